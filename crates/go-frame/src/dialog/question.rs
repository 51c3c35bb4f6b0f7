//! A question or a report, with answers as buttons or as a list.

use go_app::Text;
use iced::widget::text::Wrapping;
use iced::widget::{Column, container, row};
use iced::{Center, Fill};

use super::{Dialog, Event, Message, Page};
use crate::frame;
use crate::theme::Look;
use crate::widget::{action, clipped, dim, line, text};

enum Label {
    Button(Text),
    /// A name and a remark.
    Row(String, String),
}

pub struct Question {
    title: Text,
    body: String,
    /// The first is the one that Enter gives.
    answers: Vec<(Label, frame::Message)>,
    dismissal: Text,
}

impl Question {
    pub fn new(title: Text, body: impl Into<String>) -> Self {
        Self { title, body: body.into(), answers: vec![], dismissal: Text::Close }
    }

    pub fn answer(mut self, label: Text, message: frame::Message) -> Self {
        self.answers.push((Label::Button(label), message));
        self.dismissed_by(Text::Cancel)
    }

    pub fn list(
        mut self,
        rows: impl IntoIterator<Item = (String, String, frame::Message)>,
    ) -> Self {
        self.answers.extend(
            rows.into_iter().map(|(name, remark, message)| (Label::Row(name, remark), message)),
        );
        self
    }

    pub fn dismissed_by(self, dismissal: Text) -> Self {
        Self { dismissal, ..self }
    }

    pub(super) fn answered(&self, index: usize) -> Event {
        self.answers
            .get(index)
            .map_or(Event::Close, |(_, message)| Event::Answer(Box::new(message.clone())))
    }

    pub(super) fn page(&self) -> Page<'_> {
        let intro = (!self.body.is_empty())
            .then(|| container(text(&self.body).wrapping(Wrapping::WordOrGlyph)).padding([4, 0]));
        let mut body = Column::new().spacing(4).push(intro);
        let dismissal = if self.answers.is_empty() { Message::Submit } else { Message::Cancel };
        let mut buttons = vec![(self.dismissal, Some(dismissal))];
        for (index, (label, _)) in self.answers.iter().enumerate() {
            let answer = Some(Message::Answer(index));
            match label {
                Label::Button(label) => buttons.insert(1, (*label, answer)),
                Label::Row(name, remark) => {
                    let remark = container(dim(remark).wrapping(Wrapping::None)).clip(true);
                    let content = row![line(clipped(name, 40)), remark].spacing(12).align_y(Center);
                    let look = if index == 0 { Look::Highlighted } else { Look::Raised };
                    body = body.push(action(content, look, answer).width(Fill));
                }
            }
        }
        Page { width: 460.0, buttons, ..Page::closable(self.title, body) }
    }
}

impl From<Question> for Dialog {
    fn from(question: Question) -> Self {
        Dialog::Question(question)
    }
}

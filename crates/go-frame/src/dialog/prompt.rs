//! A dialog with one input.

use go_app::Text;
use go_doc::Point;

use super::{Dialog, Event, FIRST_FIELD, Message, Page};
use crate::widget::input;

enum Subject {
    MoveNumber,
    Search,
    Label(Point),
}

pub struct Prompt {
    subject: Subject,
    text: String,
}

impl Prompt {
    pub fn move_number() -> Self {
        Self { subject: Subject::MoveNumber, text: String::new() }
    }

    pub fn search(last: &str) -> Self {
        Self { subject: Subject::Search, text: last.into() }
    }

    pub fn label(point: Point, present: Option<&str>) -> Self {
        Self { subject: Subject::Label(point), text: present.unwrap_or_default().into() }
    }

    pub(super) fn update(&mut self, text: String) -> Option<Event> {
        self.text = text;
        None
    }

    pub(super) fn submit(&self) -> Option<Event> {
        let text = self.text.trim();
        match self.subject {
            Subject::MoveNumber => text.parse().ok().map(Event::GoToMove),
            Subject::Search => (!text.is_empty()).then(|| Event::Search(text.into())),
            Subject::Label(point) => Some(Event::Label(point, text.into())),
        }
    }

    pub(super) fn page(&self) -> Page<'_> {
        let title = match self.subject {
            Subject::MoveNumber => Text::GoToMove,
            Subject::Search => Text::Find,
            Subject::Label(_) => Text::Label,
        };
        let field =
            input("", &self.text, Message::Prompt).id(FIRST_FIELD).on_submit(Message::Submit);
        Page { width: 340.0, ..Page::form(title, field, Text::Ok, self.submit().is_some()) }
    }
}

impl From<Prompt> for Dialog {
    fn from(prompt: Prompt) -> Self {
        Dialog::Prompt(prompt)
    }
}

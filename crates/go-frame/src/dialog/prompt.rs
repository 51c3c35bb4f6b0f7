//! A dialog with one field.

use go_doc::Point;
use go_session::{Edit, Input, Place, Session, SessionId, Step, label_at, last_move_number};
use go_text::{Phrase, TextId};
use iced::widget::column;

use super::reply::Reply;
use crate::intent::Intent;
use crate::theme;
use crate::widget::focus::FIRST;
use crate::widget::sheet::Sheet;
use crate::widget::{Ui, dim, input};

#[derive(Debug, Clone)]
pub enum Message {
    Typed(String),
    Submit,
    Cancel,
}

enum Subject {
    MoveNumber { last: u32 },
    Search,
    Label(Place, Point),
}

pub struct Prompt {
    tab: SessionId,
    subject: Subject,
    text: String,
}

impl Prompt {
    pub fn move_number(session: &Session) -> Self {
        let subject = Subject::MoveNumber { last: last_move_number(session.document()) };
        Self { tab: session.id(), subject, text: String::new() }
    }

    pub fn search(session: &Session, last: &str) -> Self {
        Self { tab: session.id(), subject: Subject::Search, text: last.into() }
    }

    pub fn label(session: &Session, place: Place, point: Point) -> Self {
        let text = label_at(session.document().node(), point).unwrap_or_default().into();
        Self { tab: session.id(), subject: Subject::Label(place, point), text }
    }

    pub fn into_search(self) -> Option<String> {
        matches!(self.subject, Subject::Search).then(|| self.text.trim().into())
    }

    fn input(&self) -> Option<Input> {
        let text = self.text.trim();
        match self.subject {
            Subject::MoveNumber { .. } => Some(Input::Go(Step::Move(text.parse().ok()?))),
            Subject::Search => (!text.is_empty()).then(|| Input::FindComment(text.into())),
            Subject::Label(place, point) => {
                Some(Input::EditAt(place, Edit::Label(point, text.into())))
            }
        }
    }

    pub fn update<M>(&mut self, message: Message) -> Reply<M> {
        match (message, self.input()) {
            (Message::Typed(text), _) => self.text = text,
            (Message::Submit, Some(input)) => return Reply::Close(Intent::send(self.tab, input)),
            (Message::Submit, None) => {}
            (Message::Cancel, _) => return Reply::CLOSE,
        }
        Reply::STAY
    }

    pub fn sheet(&self, ui: Ui) -> Sheet<'_, Message> {
        let (title, range) = match self.subject {
            Subject::MoveNumber { last } => {
                let typed = self.text.trim();
                let is_within =
                    typed.is_empty() || typed.parse().is_ok_and(|number: u32| number <= last);
                let range = dim(ui.say(Phrase::BadRange { last: &last }));
                (
                    TextId::GoToMove,
                    Some(range.style(if is_within { theme::dim } else { theme::alert })),
                )
            }
            Subject::Search => (TextId::Find, None),
            Subject::Label(..) => (TextId::Label, None),
        };
        Sheet::new(
            title,
            340.0,
            column![input("", &self.text, Message::Typed).id(FIRST), range].spacing(6),
        )
        .button(TextId::Cancel, Message::Cancel)
        .main_button(TextId::Ok, self.input().map(|_| Message::Submit))
    }
}

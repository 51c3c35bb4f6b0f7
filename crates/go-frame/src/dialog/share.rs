//! Share this board.

use go_session::{Input, RemoteInput, SessionId};
use go_text::{Locale, Phrase, TextId};
use iced::widget::column;

use super::introduction::{Introduction, name_field, name_or, relay_notice, to_remember};
use super::reply::Reply;
use crate::intent::{Intent, Page, ViewChange};
use crate::widget::sheet::Sheet;
use crate::widget::{Ui, text};

#[derive(Debug, Clone)]
pub enum Message {
    Name(String),
    Submit,
    Cancel,
}

pub struct Form {
    pub tab: SessionId,
    pub host: Introduction,
}

impl Form {
    pub fn update<M>(&mut self, message: Message, locale: Locale) -> Reply<M> {
        match message {
            Message::Name(name) => {
                self.host.name = name;
                Reply::STAY
            }
            Message::Submit => {
                let name = name_or(&self.host.name, locale.get(TextId::Host)).into();
                let share = Intent::send(self.tab, Input::Remote(RemoteInput::Share(name)));
                Reply::Close(
                    share.then(to_remember(&self.host.name)).then(ViewChange::Page(Page::Chat)),
                )
            }
            Message::Cancel => Reply::CLOSE,
        }
    }

    pub fn sheet(&self, ui: Ui) -> Sheet<'_, Message> {
        let body = column![
            text(ui.say(Phrase::ShareBody { limit: &go_net::limits::GUESTS })),
            name_field(&self.host.name, TextId::Host, Message::Name, ui),
            self.host.uses_public_relay.then(|| relay_notice(ui)),
        ];
        Sheet::new(TextId::ShareBoard, 480.0, body.spacing(12))
            .button(TextId::Cancel, Message::Cancel)
            .main_button(TextId::ShareShort, Message::Submit)
    }
}

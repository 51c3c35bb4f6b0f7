//! What the people in a room say to each other.

use go_net::{ChatLine, Order, limits};
use go_session::{Input, RemoteInput, Session};
use go_text::TextId;
use iced::widget::{Column, column, container, row};
use iced::{Element, Fill};

use crate::tab::message::{Message, PanelMessage};
use crate::tab::panel::context::View;
use crate::theme;
use crate::widget::{card, clipped, dim, input, line, paragraph, scrolling};

#[derive(Default)]
pub struct ChatPane {
    draft: String,
    /// How many lines there had been when the chat was last on show.
    read: usize,
}

fn count(session: &Session) -> usize {
    session.remote().map_or(0, |remote| remote.view().chat.count())
}

impl ChatPane {
    pub fn type_in(&mut self, text: &str) {
        self.draft = text.chars().take(limits::CHAT_CHARACTERS).collect();
    }

    pub fn submit(&mut self) -> Input {
        Input::Remote(RemoteInput::Order(Order::Say(std::mem::take(&mut self.draft))))
    }

    pub fn mark_read(&mut self, session: &Session) {
        self.read = count(session);
    }

    pub fn has_unread(&self, session: &Session) -> bool {
        count(session) > self.read
    }

    pub fn view<'a>(&'a self, view: View<'a>) -> Element<'a, Message> {
        let ui = view.ui;
        let Some(remote) = view.session.remote() else { return column![].into() };
        let said = |said: &'a ChatLine| {
            let is_own = said.author == remote.view().own_id;
            let name = line(clipped(&said.name, 12)).size(13);
            let name = name.style(if is_own { theme::dim } else { theme::good });
            row![name, paragraph(&said.text).size(13).width(Fill)].spacing(8).into()
        };
        let lines = remote.view().chat.lines();
        let history = Column::with_children(lines.iter().map(said))
            .push(lines.is_empty().then(|| dim(ui.get(TextId::ChatEmpty))))
            .spacing(4);
        let history = container(scrolling(history).anchor_bottom().width(Fill)).align_bottom(Fill);
        let typed = |text| Message::from(PanelMessage::TypeChat(text));
        let field = input(ui.get(TextId::ChatHint), &self.draft, typed);
        let field = remote.is_open().then(|| field.on_submit(PanelMessage::SendChat.into()));
        card(column![history, field].spacing(6)).padding([8, 10]).height(Fill).into()
    }
}

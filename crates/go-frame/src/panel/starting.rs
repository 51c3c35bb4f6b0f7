//! An outside engine that is slow to start, with what it last wrote.

use go_app::Text;
use go_play::Startup;
use iced::widget::text::Wrapping;
use iced::widget::{column, row};
use iced::{Center, Element, Fill};

use crate::frame::engines::Message;
use crate::theme::Look;
use crate::widget::{Ui, clipped, dim, labelled_button, text};

pub fn view<'a>(startup: &Startup, ui: Ui) -> Option<Element<'a, Message>> {
    let last_line = startup.last_line()?;
    let cancel = Some(Message::CancelStart(startup.clone()));
    let title = row![
        text(ui.get(Text::EngineStarting)).width(Fill),
        labelled_button(ui.get(Text::Cancel), Look::Raised, cancel),
    ];
    let last_line = dim(clipped(&last_line, 90)).size(12).wrapping(Wrapping::WordOrGlyph);
    Some(column![title.spacing(8).align_y(Center), last_line].spacing(4).into())
}

//! How every dialog looks: a title, a body that scrolls if it must, and a row of buttons.

use go_text::TextId;
use iced::widget::{Row, center, column, container};
use iced::{Element, Fill, Size};

use super::button::labelled;
use super::label::line;
use super::layout::scrolling;
use super::ui::Ui;
use crate::theme::{self, Look};

/// The id of the part that scrolls.
pub const BODY: &str = "dialog-body";
pub const TALLEST: f32 = 760.0;

pub struct SheetButton<M> {
    pub label: TextId,
    /// It is greyed without one.
    pub message: Option<M>,
    /// Whether it is the one that Enter presses.
    pub is_main: bool,
}

pub struct Sheet<'a, M> {
    pub title: TextId,
    pub width: f32,
    /// For a sheet that grows and shrinks, and whose top must not move under the pointer.
    pub usual_height: Option<f32>,
    pub body: Element<'a, M>,
    /// Under the body, and always in view.
    pub footer: Option<Element<'a, M>>,
    /// From the left.
    pub buttons: Vec<SheetButton<M>>,
}

impl<'a, M: Clone + 'a> Sheet<'a, M> {
    pub fn new(title: TextId, width: f32, body: impl Into<Element<'a, M>>) -> Self {
        Self { title, width, usual_height: None, body: body.into(), footer: None, buttons: vec![] }
    }

    pub fn button(mut self, label: TextId, message: impl Into<Option<M>>) -> Self {
        self.buttons.push(SheetButton { label, message: message.into(), is_main: false });
        self
    }

    pub fn main_button(mut self, label: TextId, message: impl Into<Option<M>>) -> Self {
        self.buttons.push(SheetButton { label, message: message.into(), is_main: true });
        self
    }

    pub fn footer(self, footer: Option<impl Into<Element<'a, M>>>) -> Self {
        Self { footer: footer.map(Into::into), ..self }
    }

    pub fn usual_height(self, height: f32) -> Self {
        Self { usual_height: Some(height), ..self }
    }

    /// The sheet over a dimmed window.
    pub fn view(self, ui: Ui, room: Size) -> Element<'a, M> {
        let buttons = self.buttons.into_iter().map(|button| {
            let look = if button.is_main { Look::Main } else { Look::Raised };
            labelled(ui.get(button.label), look, button.message).into()
        });
        let around_the_body = if self.footer.is_some() { 185.0 } else { 135.0 };
        let body = container(scrolling(self.body).id(BODY).width(Fill));
        let content = column![
            line(ui.plain(self.title)).size(18),
            body.max_height(room.height.min(TALLEST) - around_the_body),
            column![
                self.footer,
                container(Row::with_children(buttons).spacing(6)).align_right(Fill)
            ]
            .spacing(14),
        ];
        let sheet =
            container(content.spacing(14)).padding(18).max_width(self.width).style(theme::floating);
        let backdrop = center(sheet).padding(8).style(theme::backdrop);
        match self.usual_height {
            Some(height) => {
                let top = ((room.height - height) / 2.0).max(8.0);
                backdrop.padding(iced::padding::all(8).top(top)).align_y(iced::Top).into()
            }
            None => backdrop.into(),
        }
    }
}

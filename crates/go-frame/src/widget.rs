//! The parts from which the toolbar, the panel and the dialogs are built.

mod icon;
mod sense;
mod typing;

use std::time::Duration;

use go_app::{Text, Words};
use go_view::{Figure, Picture, Rgba, Ruling, Shape, Stone};
use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{
    self, Button, Container, Row, button, column, container, row, scrollable, tooltip,
};
use iced::{Center, Element, Fill};

use crate::theme::{self, Look, Palette};
pub use icon::Icon;
pub use sense::{Sensed, cut_off, repeating, sense};
pub use typing::{Input, Notepad, input};

/// What every view needs to know.
#[derive(Clone, Copy)]
pub struct Ui {
    pub words: Words,
    pub colors: &'static Palette,
    pub board: go_view::Style,
    /// Physical pixels to a logical one.
    pub scale: f32,
}

impl Ui {
    pub fn get(self, text: Text) -> &'static str {
        self.words.get(text)
    }

    pub fn icon<'a, M: 'a>(self, icon: Icon) -> Element<'a, M> {
        Picture::new(18, 18, self.scale, move |_, ink| icon.figures(ink)).into()
    }

    /// A side's stone, or its X or O on a scrap of paper.
    pub fn piece(self, color: go_doc::Color, radius: f32) -> Vec<Figure> {
        let disc = Shape::Circle { centre: [0.0; 2], radius };
        let paper =
            (self.board.ruling == Ruling::Cells).then(|| disc.clone().filled(self.board.board));
        let size = if paper.is_some() { 1.6 } else { 2.06 } * radius;
        let stone = Stone { color, is_faded: false }
            .figures(&self.board)
            .into_iter()
            .map(|figure| figure.placed(size, [0.0; 2]));
        paper
            .into_iter()
            .chain(stone)
            .chain([disc.stroked(Rgba::from(self.colors.dim).faded(0.5), 1.0)])
            .collect()
    }

    pub fn stone<'a, M: 'a>(self, color: go_doc::Color, side: f32) -> Element<'a, M> {
        let figures = move |_, _| {
            self.piece(color, side / 2.0 - 1.0)
                .into_iter()
                .map(|f| f.placed(1.0, [side / 2.0; 2]))
                .collect()
        };
        Picture::new(side, side, self.scale, figures).into()
    }

    /// A labelled row of a form.
    pub fn field<'a, M: 'a>(
        self,
        label: Text,
        control: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        self.labelled(self.get(label), control)
    }

    pub fn labelled<'a, M: 'a>(
        self,
        label: &'a str,
        control: impl Into<Element<'a, M>>,
    ) -> Element<'a, M> {
        row![container(dim(label)).width(104).center_y(30), container(control).width(Fill)]
            .spacing(8)
            .into()
    }
}

/// Any text, made safe to shape.
pub fn text<'a>(content: impl IntoFragment<'a>) -> widget::Text<'a> {
    #[expect(clippy::disallowed_methods)]
    widget::text(go_view::shapeable(content.into_fragment(), ' '))
}

/// Text that stays on one line.
pub fn line<'a>(content: impl IntoFragment<'a>) -> widget::Text<'a> {
    text(content).wrapping(Wrapping::None)
}

pub fn dim<'a>(content: impl IntoFragment<'a>) -> widget::Text<'a> {
    text(content).size(13).style(theme::dim)
}

pub fn heading<'a>(content: impl IntoFragment<'a>) -> widget::Text<'a> {
    text(content).size(16)
}

/// The start of a user's text, on one line.
pub fn clipped(text: &str, most: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(most).collect();
    start.extend(chars.next().map(|_| '…'));
    start
}

/// A button that is greyed when it has no message.
pub fn action<'a, M: Clone + 'a>(
    content: impl Into<Element<'a, M>>,
    look: Look,
    message: Option<M>,
) -> Button<'a, M> {
    button(container(content).center_y(30))
        .padding([0, 11])
        .style(theme::button_style(look))
        .on_press_maybe(message)
}

pub fn labelled_button<'a, M: Clone + 'a>(
    label: impl IntoFragment<'a>,
    look: Look,
    message: Option<M>,
) -> Element<'a, M> {
    action(line(label), look, message).into()
}

pub fn lit_if(is_on: bool) -> Look {
    if is_on { Look::Lit } else { Look::Raised }
}

/// Buttons of which the chosen one is lit.
pub fn choices<'a, T: PartialEq, M: Clone + 'a>(
    options: impl IntoIterator<Item = (impl IntoFragment<'a>, T)>,
    chosen: T,
    on_choose: impl Fn(T) -> M,
) -> Element<'a, M> {
    let option = |(label, value)| {
        action(line(label), lit_if(value == chosen), Some(on_choose(value))).into()
    };
    wrapped(options.into_iter().map(option))
}

pub fn wrapped<'a, M: 'a>(items: impl IntoIterator<Item = Element<'a, M>>) -> Element<'a, M> {
    Row::with_children(items).spacing(4).align_y(Center).wrap().into()
}

pub fn check<'a, M: 'a>(
    label: &'a str,
    is_on: bool,
    on_toggle: impl Fn(bool) -> M + 'a,
) -> Element<'a, M> {
    widget::checkbox(is_on).label(label).on_toggle(on_toggle).size(17).into()
}

pub fn card<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> Container<'a, M> {
    container(content).padding([10, 14]).width(Fill).style(theme::card)
}

pub fn scrolling<'a, M: 'a>(content: impl Into<Element<'a, M>>) -> widget::Scrollable<'a, M> {
    let bar = scrollable::Scrollbar::new().width(6).scroller_width(6).spacing(4);
    scrollable(content).direction(scrollable::Direction::Vertical(bar)).style(theme::scrollbar)
}

pub fn with_tip<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    label: &'a str,
    keys: Option<String>,
) -> Element<'a, M> {
    let tip = row![line(label).size(13)].push(keys.map(dim)).spacing(10);
    let tip = container(column![tip]).padding([5, 9]).style(theme::floating);
    tooltip(content, tip, tooltip::Position::Bottom).gap(4).delay(Duration::from_millis(450)).into()
}

//! Text. All of it is made safe to shape here.

use iced::widget::text::{IntoFragment, Wrapping};
use iced::widget::{self, Text};

use crate::theme;

pub fn text<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    #[expect(clippy::disallowed_methods)]
    widget::text(go_view::shapeable(content.into_fragment(), ' '))
}

/// Text that stays on one line.
pub fn line<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    text(content).wrapping(Wrapping::None)
}

/// Text that may hold a word too long for a line, such as a path.
pub fn paragraph<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    text(content).wrapping(Wrapping::WordOrGlyph)
}

pub fn dim<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    text(content).size(13).style(theme::dim)
}

pub fn heading<'a>(content: impl IntoFragment<'a>) -> Text<'a> {
    text(content).size(17)
}

/// The start of a user's text, on one line.
pub fn clipped(text: &str, most: usize) -> String {
    let mut chars = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut start: String = chars.by_ref().take(most).collect();
    if chars.next().is_some() {
        start.push('…');
    }
    start
}

/// Ends a name with dots where it would be cut off.
pub fn shortened(name: String, size: f32, room: f32) -> String {
    let fits = |text: &str| size * go_view::text_width(text) <= room;
    if fits(&name) {
        return name;
    }
    let mut start = String::new();
    for character in name.chars() {
        if !fits(&format!("{start}{character}…")) {
            break;
        }
        start.push(character);
    }
    start + "…"
}

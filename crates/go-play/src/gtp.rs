//! The Go Text Protocol, with KataGo's and Leela Zero's extensions: Igo as an engine, and Igo as
//! an engine's controller.

pub(crate) mod board;
pub(crate) mod client;
mod reports;
mod rules;
mod server;

use go_doc::{Action, Color, Size};

pub use client::{Identity, identify};
pub use rules::parse as parse_rules;
pub use server::{Settings, serve};

/// A point of the board, or `pass`.
pub fn vertex(size: Size, action: Action) -> String {
    let Action::Place(point) = action else { return "pass".into() };
    size.vertex(point).unwrap_or_else(|| "pass".into())
}

pub fn parse_vertex(size: Size, text: &str) -> Option<Action> {
    let pass = text.eq_ignore_ascii_case("pass").then_some(Action::Pass);
    pass.or_else(|| size.parse_vertex(text).map(Action::Place))
}

/// `B` or `W`.
pub fn letter(color: Color) -> &'static str {
    if color == Color::Black { "B" } else { "W" }
}

pub(crate) fn parse_color(text: &str) -> Option<Color> {
    match text.to_ascii_lowercase().as_str() {
        "b" | "black" => Some(Color::Black),
        "w" | "white" => Some(Color::White),
        _ => None,
    }
}

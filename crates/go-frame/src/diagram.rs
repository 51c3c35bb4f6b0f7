//! A document as a diagram.

use go_app::Settings;
use go_doc::Document;
use go_text::Locale;
use go_view::{Diagram, Numbering, Style};

use crate::theme;

#[derive(Debug, Clone, Default)]
pub struct DiagramChoices {
    pub numbering: Option<Numbering>,
    pub for_print: bool,
    pub whole_board: bool,
}

impl DiagramChoices {
    pub fn draw(&self, document: &Document, settings: &Settings, locale: Locale) -> Diagram {
        let mut document = document.scratch();
        if let Some(numbering) = &self.numbering {
            document.go_to_move(*numbering.moves.end() as usize);
        }
        let on_screen = theme::board_style(settings, document.game().rules());
        let style = if self.for_print {
            Style { coordinates: on_screen.coordinates, ..Style::PRINT }
        } else {
            on_screen
        };
        let diagram = Diagram::new(&document, self.numbering.as_ref(), style, !self.whole_board);
        diagram.captioned(locale.heading(document.tree().info()), |number, at| {
            locale.repeat(number, at)
        })
    }
}

//! What an outside engine is doing or has done wrong, in words.

use std::path::Path;

use go_play::{EngineError, EngineErrorKind, Startup};
use go_text::{Locale, Phrase, TextId};
use iced::widget::{column, row};
use iced::{Center, Element, Fill};

use crate::theme::{self, Look};
use crate::widget::{Ui, clipped, dim, labelled, paragraph, text};

/// With the engine's last words.
pub fn describe(engine: &str, error: &EngineError, locale: Locale) -> String {
    let engine = &engine;
    let what = match &error.cause {
        EngineErrorKind::NotStarted(cause) => {
            locale.say(Phrase::EngineNotStarted { engine, cause })
        }
        EngineErrorKind::Hung => locale.say(Phrase::EngineHung { engine }),
        EngineErrorKind::Cancelled => return locale.get(TextId::StartCancelled).into(),
        EngineErrorKind::Died => locale.say(Phrase::EngineDied { engine }),
        EngineErrorKind::Flooded => locale.say(Phrase::EngineFlooded { engine }),
        EngineErrorKind::CannotAnalyse => locale.say(Phrase::EngineCannotAnalyse { engine }),
        EngineErrorKind::Refused => locale.say(Phrase::EngineRefused { engine }),
        EngineErrorKind::IllegalMove(why) => {
            locale.say(Phrase::EngineIllegal { engine, cause: &locale.illegal(*why) })
        }
    };
    if error.last_words.is_empty() {
        return what;
    }
    format!("{what}\n{}", locale.say(Phrase::LastWords { words: &error.last_words }))
}

/// An engine that is slow to start, with what it last wrote. One that should speak GTP may be
/// waiting for other arguments.
pub fn slow_start<'a, M: Clone + 'a>(
    startup: &Startup,
    is_gtp: bool,
    cancel: M,
    ui: Ui,
) -> Option<Element<'a, M>> {
    let last_line = startup.last_line()?;
    let title = row![
        text(ui.get(TextId::EngineStarting)).width(Fill),
        labelled(ui.get(TextId::Cancel), Look::Raised, cancel)
    ];
    let mut lines = column![title.spacing(8).align_y(Center)].spacing(4);
    if !last_line.is_empty() {
        lines = lines.push(paragraph(clipped(&last_line, 90)).size(12).style(theme::dim));
    }
    if is_gtp {
        lines = lines.push(dim(ui.get(TextId::EngineArgumentsHint)).size(12));
    }
    Some(lines.into())
}

/// The command that starts a program, with the arguments that a well-known one needs to speak GTP.
pub fn command_for(program: &Path) -> String {
    let name = program.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let known =
        [("katago", " gtp"), ("gnugo", " --mode gtp"), ("leelaz", " --gtp"), ("igo", " gtp")];
    let arguments = known
        .iter()
        .find(|(start, _)| name.starts_with(start))
        .map_or("", |(_, arguments)| arguments);
    go_play::quote_program(program) + arguments
}

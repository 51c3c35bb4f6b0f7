//! The status bar: the last message or else whose turn it is, and the facts of the game.

use go_app::{Text, Words};
use go_doc::Document;
use iced::widget::{container, row};
use iced::{Center, Element, Fill};

use crate::frame::{Frame, Message};
use crate::table::{Mode, Table};
use crate::theme;
use crate::widget::{Ui, clipped, dim, text};

/// A message that stays until the user does something else.
#[derive(Debug, Clone, PartialEq)]
pub struct Note {
    pub text: String,
    pub is_alert: bool,
}

impl Note {
    pub fn plain(text: impl Into<String>) -> Self {
        Self { text: text.into(), is_alert: false }
    }

    pub fn alert(text: String) -> Self {
        Self { text, is_alert: true }
    }
}

/// The note, or what the position calls for.
pub fn headline(frame: &Frame, words: Words) -> Note {
    let illegality = frame.table.document().illegality();
    let flag = illegality
        .map(|why| Note::alert(words.fill(Text::IllegalInRecord, &[&words.illegal(why)])));
    let note = frame.note.clone().or(frame.candidate_details().map(Note::plain)).or(flag);
    note.unwrap_or_else(|| Note::plain(situation(&frame.table, words)))
}

fn situation(table: &Table, words: Words) -> String {
    let document = table.document();
    let (position, mover) = (document.position(), words.color(document.position().turn()));
    if let (Mode::Play, Some(result)) = (table.mode(), result(document, words)) {
        return clipped(&result, 80);
    }
    match table.mode() {
        Mode::Count(_) => words.get(Text::CountHint).into(),
        Mode::Problem(problem, _) if problem.verdict().is_some() => String::new(),
        Mode::Play if table.is_paused() => words.get(Text::Paused).into(),
        Mode::Play if document.handicap_to_place() > 0 => words.count(
            document.handicap_to_place(),
            Text::PlaceHandicapOne,
            Text::PlaceHandicapMany,
        ),
        Mode::Play if position.passes() % 2 == 1 && document.game().rules().is_go() => {
            words.fill(Text::Passed, &[&words.color(position.turn().opponent())])
        }
        _ => words.fill(Text::ToPlay, &[&mover]),
    }
}

/// How the game has ended, if it has at the cursor.
pub fn result(document: &Document, words: Words) -> Option<String> {
    let on_the_board = document.position().outcome().map(|outcome| words.outcome(outcome));
    on_the_board.or_else(|| words.result(document.tree().info()).filter(|_| document.is_finished()))
}

/// The number of the last move of the present line.
pub fn last_move(document: &Document) -> u32 {
    let ahead = &document.line()[document.depth() + 1..];
    document.position().move_number()
        + ahead.iter().filter(|&&id| document.tree().node(id).played.is_some()).count() as u32
}

pub fn view<'a>(frame: &Frame, ui: Ui, is_wide: bool) -> Element<'a, Message> {
    let (words, document) = (ui.words, frame.table.document());
    let (tree, note) = (document.tree(), headline(frame, ui.words));
    let number = document.position().move_number();
    let progress = match frame.table.is_quiz() {
        true => words.fill(Text::MoveNumber, &[&number]),
        false => words.fill(Text::MoveOf, &[&number, &last_move(document)]),
    };
    let games = document.games().len();

    let is_modified = frame.table.record.is_modified();
    let facts = [
        (games > 1).then(|| words.fill(Text::GameOf, &[&(document.selected() + 1), &games])),
        Some(progress),
        is_wide.then(|| format!("{}×{}", tree.size().width(), tree.size().height())),
        is_wide.then(|| words.game(tree.info())),
        (is_modified || frame.files.source.is_some())
            .then(|| words.get(if is_modified { Text::Unsaved } else { Text::Saved }).into()),
    ];
    let facts = facts.into_iter().flatten().collect::<Vec<_>>().join("   ·   ");
    let is_crowded = !is_wide && note.text.len() > 56;
    let message = text(note.text).size(13).width(Fill).style(if note.is_alert {
        theme::alert
    } else {
        iced::widget::text::default
    });
    let content = row![message].push((!is_crowded).then(|| dim(facts))).spacing(16).align_y(Center);
    container(content).padding([0, 14]).center_y(28).clip(true).style(theme::bar).into()
}

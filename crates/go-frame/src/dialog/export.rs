//! The choices for a diagram.

use go_app::Text;
use go_doc::Document;
use go_view::Numbering;
use iced::Center;
use iced::widget::{column, row};

use super::{Event, Page};
use crate::theme;
use crate::widget::{Ui, choices, dim, input, text};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// With its extension.
    File(&'static str),
    Clipboard,
}

#[derive(Debug, Clone)]
pub struct Export {
    pub numbering: Option<Numbering>,
    pub for_print: bool,
    pub whole_board: bool,
    pub destination: Destination,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    None,
    AsPlayed,
    FromOne,
}

#[derive(Debug, Clone)]
pub enum Message {
    Print(bool),
    WholeBoard(bool),
    Numbers(Numbers),
    From(String),
    To(String),
    Send(Destination),
}

pub struct Form {
    for_print: bool,
    whole_board: bool,
    is_cropped: bool,
    numbers: Numbers,
    from: String,
    to: String,
    last_move: u32,
}

impl Form {
    pub fn new(document: &Document) -> Self {
        let last_move = crate::status::last_move(document);
        let to =
            Some(document.position().move_number()).filter(|&now| now > 0).unwrap_or(last_move);
        let is_cropped = document.view().is_some();
        Self {
            for_print: false,
            whole_board: false,
            is_cropped,
            numbers: Numbers::None,
            from: "1".into(),
            to: to.to_string(),
            last_move,
        }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Print(for_print) => self.for_print = for_print,
            Message::WholeBoard(whole_board) => self.whole_board = whole_board,
            Message::Numbers(numbers) => self.numbers = numbers,
            Message::From(from) => self.from = from,
            Message::To(to) => self.to = to,
            Message::Send(destination) => return self.submit(destination),
        }
        None
    }

    pub fn submit(&self, destination: Destination) -> Option<Event> {
        let mut numbering = None;
        if self.numbers != Numbers::None {
            let moves = self.from.trim().parse().ok()?..=self.to.trim().parse().ok()?;
            let is_valid =
                *moves.start() > 0 && !moves.is_empty() && *moves.end() <= self.last_move;
            numbering = Some(
                is_valid
                    .then_some(Numbering { moves, from_one: self.numbers == Numbers::FromOne })?,
            );
        }
        Some(Event::Export(Export {
            numbering,
            for_print: self.for_print,
            whole_board: self.whole_board,
            destination,
        }))
    }

    pub(super) fn page(&self, ui: Ui) -> Page<'_> {
        let send = super::Message::Export;
        let is_valid = self.submit(Destination::Clipboard).is_some();
        let looks = [(ui.get(Text::AsOnScreen), false), (ui.get(Text::ForPrint), true)];
        let parts = [(ui.get(Text::CroppedPart), false), (ui.get(Text::WholeBoard), true)];
        let part = match self.is_cropped {
            true => choices(parts, self.whole_board, |whole| send(Message::WholeBoard(whole))),
            false => dim(ui.get(Text::CropHint)).into(),
        };
        let numbers = [
            (Text::NoNumbers, Numbers::None),
            (Text::AsPlayed, Numbers::AsPlayed),
            (Text::FromOne, Numbers::FromOne),
        ];
        let range = row![
            input("", &self.from, move |from| send(Message::From(from))).width(64),
            text("–"),
            input("", &self.to, move |to| send(Message::To(to))).width(64),
            (!is_valid).then(|| text(ui.words.fill(Text::BadRange, &[&self.last_move]))
                .size(13)
                .style(theme::alert)),
        ];
        let body = column![
            ui.field(
                Text::Look,
                choices(looks, self.for_print, |print| send(Message::Print(print)))
            ),
            ui.field(Text::Board, part),
            ui.field(
                Text::MoveNumbers,
                choices(numbers.map(|(label, n)| (ui.get(label), n)), self.numbers, |n| send(
                    Message::Numbers(n)
                ))
            ),
            (self.numbers != Numbers::None)
                .then(|| ui.field(Text::MenuMoves, range.spacing(8).align_y(Center))),
        ];
        let mut page = Page::form(Text::ExportDiagram, body.spacing(8), Text::SavePng, is_valid);
        let others =
            [(Text::Copy, Destination::Clipboard), (Text::SaveSvg, Destination::File("svg"))];
        page.buttons.splice(
            1..1,
            others.map(|(label, to)| (label, is_valid.then_some(send(Message::Send(to))))),
        );
        page
    }
}

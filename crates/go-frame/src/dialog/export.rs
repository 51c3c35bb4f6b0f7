//! The choices for a diagram.

use std::sync::Arc;

use go_app::Settings;
use go_doc::Document;
use go_session::{Session, SessionId, last_move_number};
use go_text::{Locale, Phrase, TextId};
use go_view::Numbering;
use iced::widget::{column, row};
use iced::{Center, Element};

use super::reply::Reply;
use crate::diagram::DiagramChoices;
use crate::intent::{ClipboardTask, FileTask, Purpose};
use crate::theme;
use crate::widget::sheet::Sheet;
use crate::widget::{Choices, Ui, dim, input, text};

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
    /// With the file's extension.
    Save(&'static str),
    Copy,
    Cancel,
}

pub struct Form {
    tab: SessionId,
    /// As it was when the dialog opened.
    document: Document,
    for_print: bool,
    whole_board: bool,
    numbers: Numbers,
    from: String,
    to: String,
}

impl Form {
    pub fn new(session: &Session) -> Self {
        let document = session.document().scratch();
        let to = match document.position().move_number() {
            0 => last_move_number(&document),
            present => present,
        };
        Self {
            tab: session.id(),
            document,
            for_print: false,
            whole_board: false,
            numbers: Numbers::None,
            from: "1".into(),
            to: to.to_string(),
        }
    }

    pub fn update<M>(&mut self, message: Message, settings: &Settings, locale: Locale) -> Reply<M> {
        match message {
            Message::Print(for_print) => self.for_print = for_print,
            Message::WholeBoard(whole_board) => self.whole_board = whole_board,
            Message::Numbers(numbers) => self.numbers = numbers,
            Message::From(from) => self.from = from,
            Message::To(to) => self.to = to,
            Message::Cancel => return Reply::CLOSE,
            Message::Save(_) | Message::Copy => {
                let Some(choices) = self.choices() else { return Reply::STAY };
                let locale = locale.for_rules(self.document.game().rules());
                let diagram = Arc::new(choices.draw(&self.document, settings, locale));
                return Reply::Close(match message {
                    Message::Save(extension) => {
                        FileTask::Choose(Purpose::Diagram { tab: self.tab, diagram, extension })
                            .into()
                    }
                    _ => ClipboardTask::CopyPicture(diagram).into(),
                });
            }
        }
        Reply::STAY
    }

    /// `None` while the range of moves is not one of the game.
    fn choices(&self) -> Option<DiagramChoices> {
        let mut choices = DiagramChoices {
            numbering: None,
            for_print: self.for_print,
            whole_board: self.whole_board,
        };
        if self.numbers != Numbers::None {
            let from = self.from.trim().parse().ok()?;
            let to = self.to.trim().parse().ok()?;
            if from == 0 || from > to || to > last_move_number(&self.document) {
                return None;
            }
            choices.numbering =
                Some(Numbering { moves: from..=to, from_one: self.numbers == Numbers::FromOne });
        }
        Some(choices)
    }

    pub fn sheet(&self, ui: Ui) -> Sheet<'_, Message> {
        let is_valid = self.choices().is_some();
        let looks = [(ui.get(TextId::AsOnScreen), false), (ui.get(TextId::ForPrint), true)];
        let parts = [(ui.get(TextId::CroppedPart), false), (ui.get(TextId::WholeBoard), true)];
        let part: Element<'_, Message> = match self.document.view() {
            Some(_) => Choices::new(parts, self.whole_board, Message::WholeBoard).into(),
            None => dim(ui.get(TextId::CropHint)).into(),
        };
        let numbers = [
            (ui.get(TextId::NoNumbers), Numbers::None),
            (ui.get(TextId::AsPlayed), Numbers::AsPlayed),
            (ui.get(TextId::FromOne), Numbers::FromOne),
        ];
        let refusal = (!is_valid).then(|| {
            dim(ui.say(Phrase::BadRange { last: &last_move_number(&self.document) }))
                .style(theme::alert)
        });
        let range = row![
            input("", &self.from, Message::From).width(64),
            text("–"),
            input("", &self.to, Message::To).width(64),
            refusal
        ];
        let body = column![
            ui.field(TextId::Look, Choices::new(looks, self.for_print, Message::Print)),
            ui.field(TextId::Board, part),
            ui.field(TextId::MoveNumbers, Choices::new(numbers, self.numbers, Message::Numbers)),
            (self.numbers != Numbers::None)
                .then(|| ui.field(TextId::MenuMoves, range.spacing(8).align_y(Center))),
        ];
        Sheet::new(TextId::ExportDiagram, 520.0, body.spacing(8))
            .usual_height(280.0)
            .button(TextId::Cancel, Message::Cancel)
            .button(TextId::Copy, is_valid.then_some(Message::Copy))
            .button(TextId::SaveSvg, is_valid.then_some(Message::Save("svg")))
            .main_button(TextId::SavePng, is_valid.then_some(Message::Save("png")))
    }
}

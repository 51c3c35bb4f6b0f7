//! What is wrong with the open record, each with one click to see it or put it right.

use go_app::{Notice, Text, Words};
use go_doc::{Document, Field};
use iced::widget::text::Wrapping;
use iced::widget::{column, row};
use iced::{Element, Fill};

use crate::dialog::{Dialog, Question};
use crate::table::Table;
use crate::theme::{self, Look};
use crate::widget::{Icon, Ui, action, card, clipped, line, text};

#[derive(Debug, Clone)]
pub enum Message {
    Act(usize),
    Dismiss(usize),
    SetKomi(f64),
    KeepKomi,
    DismissWarning(usize),
    DismissFont,
}

#[derive(Default)]
pub struct Notices {
    of_record: Vec<Notice>,
    /// About the program's own files. They outlast the record.
    warnings: Vec<String>,
    is_komi_kept: bool,
    lacks_font: bool,
}

impl Notices {
    pub fn open(&mut self, notices: Vec<Notice>, document: &Document) {
        let tree = document.tree();
        let comments =
            tree.descendants(tree.root()).take(500).map(|id| tree.node(id).comment.as_str());
        let texts = tree.info().iter().map(|(_, text)| text).chain(comments);
        let is_east_asian = |c: &char| matches!(c, '\u{3040}'..='\u{30FF}' | '\u{4E00}'..='\u{9FA5}' | '\u{AC00}'..='\u{D7A3}');
        let sample: String =
            texts.flat_map(|text| text.chars().take(1000)).filter(is_east_asian).take(2).collect();
        self.lacks_font = !sample.is_empty() && !go_view::can_draw(&sample);
        (self.of_record, self.is_komi_kept) = (notices, false);
    }

    pub fn warn(&mut self, text: String) {
        if !self.warnings.contains(&text) {
            self.warnings.push(text);
        }
    }

    pub fn update(&mut self, message: Message, table: &mut Table, words: Words) -> Option<Dialog> {
        match message {
            Message::Act(index) => match self.of_record.get_mut(index)? {
                Notice::Damage(warnings) => {
                    let lines = warnings.iter().map(|warning| words.warning(warning));
                    let body = [words.get(Text::DamagedBody).into(), String::new()]
                        .into_iter()
                        .chain(lines);
                    return Some(
                        Question::new(Text::Damaged, body.collect::<Vec<_>>().join("\n")).into(),
                    );
                }
                Notice::IllegalMoves(places) => {
                    table.go_to(places[0].0, places[0].1);
                    places.rotate_left(1);
                }
            },
            Message::Dismiss(index) if index < self.of_record.len() => {
                _ = self.of_record.remove(index)
            }
            Message::DismissWarning(index) if index < self.warnings.len() => {
                _ = self.warnings.remove(index)
            }
            Message::Dismiss(_) | Message::DismissWarning(_) => {}
            Message::DismissFont => self.lacks_font = false,
            Message::KeepKomi => self.is_komi_kept = true,
            Message::SetKomi(komi) => {
                let mut info = table.record.tree().info().clone();
                info.set(Field::Komi, komi.to_string());
                table.record.set_info(info);
            }
        }
        None
    }

    pub fn view<'a>(&'a self, table: &Table, ui: Ui) -> Vec<Element<'a, Message>> {
        let words = ui.words;
        let warnings = self.warnings.iter().enumerate();
        let mut cards: Vec<_> = warnings
            .map(|(i, text)| notice(ui, text.clone(), None, Message::DismissWarning(i)))
            .collect();
        cards.extend(
            self.lacks_font.then(|| {
                notice(ui, ui.get(Text::FontForRecord).into(), None, Message::DismissFont)
            }),
        );
        if table.is_on_copy() {
            return cards;
        }
        for (index, of_record) in self.of_record.iter().enumerate() {
            let (text, label) = match of_record {
                Notice::Damage(warnings) => (words.warning(&warnings[0]), Text::Details),
                Notice::IllegalMoves(places) => (
                    words.count(places.len(), Text::IllegalMovesOne, Text::IllegalMovesMany),
                    Text::Show,
                ),
            };
            cards.push(notice(
                ui,
                text,
                Some((ui.get(label).into(), Message::Act(index))),
                Message::Dismiss(index),
            ));
        }
        let tree = table.record.tree();
        if let Some(komi) = go_record::suggested_komi(tree).filter(|_| !self.is_komi_kept) {
            let stated = clipped(tree.info().get(Field::Komi).unwrap_or_default(), 20);
            let text = words.fill(Text::DoubtfulKomi, &[&stated]);
            cards.push(notice(
                ui,
                text,
                Some((words.fill(Text::SetKomi, &[&komi]), Message::SetKomi(komi))),
                Message::KeepKomi,
            ));
        }
        cards
    }
}

fn notice<'a>(
    ui: Ui,
    message: String,
    remedy: Option<(String, Message)>,
    dismiss: Message,
) -> Element<'a, Message> {
    let remedy =
        remedy.map(|(label, message)| action(line(label).size(13), Look::Raised, Some(message)));
    let message = text(message).size(13).wrapping(Wrapping::WordOrGlyph).style(theme::alert);
    let close = action(ui.icon(Icon::Cross), Look::Flat, Some(dismiss)).padding([0, 6]);
    card(row![column![message, remedy].spacing(6).padding([6, 0]).width(Fill), close])
        .padding(iced::padding::all(4).left(14))
        .into()
}

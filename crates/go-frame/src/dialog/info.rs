//! Game information. A field that is not touched keeps its text to the letter.

use go_app::Text;
use go_doc::Color::{Black, White};
use go_doc::{Field, GameInfo, RuleSet};
use iced::widget::{Column, row, text_editor};

use super::new_game::parse_komi;
use super::{Event, FIRST_FIELD, Page};
use crate::theme;
use crate::widget::{Notepad, Ui, choices, clipped, input, text};

/// Longer text would stall its input, so it is shown in part.
const LONGEST: usize = 4000;

const ROWS: [(Text, &[(Field, Text)]); 12] = [
    (
        Text::Black,
        &[
            (Field::Name(Black), Text::Name),
            (Field::Rank(Black), Text::Rank),
            (Field::Team(Black), Text::Team),
        ],
    ),
    (
        Text::White,
        &[
            (Field::Name(White), Text::Name),
            (Field::Rank(White), Text::Rank),
            (Field::Team(White), Text::Team),
        ],
    ),
    (Text::Komi, &[(Field::Komi, Text::Komi)]),
    (Text::Handicap, &[(Field::Handicap, Text::Handicap)]),
    (Text::Result, &[(Field::Result, Text::ResultExample)]),
    (Text::Title, &[(Field::Title, Text::Title)]),
    (Text::Event, &[(Field::Event, Text::Event), (Field::Round, Text::Round)]),
    (Text::Date, &[(Field::Date, Text::DateExample)]),
    (Text::Place, &[(Field::Place, Text::Place)]),
    (Text::Time, &[(Field::Time, Text::MainTime), (Field::Overtime, Text::Overtime)]),
    (Text::Annotator, &[(Field::Annotator, Text::Name)]),
    (Text::Source, &[(Field::Source, Text::Source), (Field::Copyright, Text::Copyright)]),
];

#[derive(Debug, Clone)]
pub enum Message {
    Set(Field, String),
    Notes(text_editor::Action),
}

pub struct Form {
    original: GameInfo,
    info: GameInfo,
    notes: Notepad,
}

impl Form {
    pub fn new(info: &GameInfo) -> Self {
        let notes = info.get(Field::Notes).unwrap_or_default();
        let notes = Notepad::new(&notes[..notes.floor_char_boundary(8 * LONGEST)]);
        Self { original: info.clone(), info: info.clone(), notes }
    }

    pub fn update(&mut self, message: Message) -> Option<Event> {
        match message {
            Message::Set(field, text) if text.is_empty() => _ = self.info.remove(field),
            Message::Set(field, text) => self.info.set(field, text),
            Message::Notes(action) => {
                let is_edit = action.is_edit();
                self.notes.perform(action);
                return is_edit
                    .then(|| self.update(Message::Set(Field::Notes, self.notes.text().into())))?;
            }
        }
        None
    }

    fn changed(&self, field: Field) -> Option<&str> {
        self.info.get(field).filter(|&text| Some(text) != self.original.get(field))
    }

    fn problem(&self) -> Option<Text> {
        let bad_komi = self.changed(Field::Komi).filter(|komi| parse_komi(komi).is_none());
        let bad_handicap =
            self.changed(Field::Handicap).filter(|stones| stones.trim().parse::<u8>().is_err());
        bad_komi.map(|_| Text::BadKomi).or(bad_handicap.map(|_| Text::BadHandicap))
    }

    pub fn submit(&self) -> Option<Event> {
        let mut info = self.info.clone();
        self.changed(Field::Komi)
            .and_then(parse_komi)
            .into_iter()
            .for_each(|komi| info.set(Field::Komi, komi.to_string()));
        self.problem().is_none().then_some(Event::Info(info))
    }

    pub(super) fn page(&self, ui: Ui) -> Page<'_> {
        let set = |field, text| super::Message::Info(Message::Set(field, text));
        let entry = |&(field, placeholder): &(Field, Text)| {
            let value = self.info.iter().find(|entry| entry.0 == field).map_or("", |entry| entry.1);
            let entry =
                input(ui.get(placeholder), &clipped(value, LONGEST), move |text| set(field, text));
            let entry = entry.on_submit(super::Message::Submit);
            match field {
                Field::Name(Black) => entry.id(FIRST_FIELD).into(),
                Field::Rank(_) | Field::Round => entry.width(70).into(),
                Field::Team(_) => entry.width(100).into(),
                _ => entry.into(),
            }
        };
        let mut rows: Vec<_> = ROWS
            .iter()
            .map(|(label, fields)| ui.field(*label, row(fields.iter().map(entry)).spacing(4)))
            .collect();
        let unusual = self.original.rule_set().filter(|set| !RuleSet::ALL.contains(set));
        let sets = RuleSet::ALL.iter().copied().chain(unusual);
        let sets = sets.map(|rules| (ui.words.rule_set(rules), Some(rules)));
        let choose =
            |rules: Option<RuleSet>| set(Field::Rules, rules.map_or("", RuleSet::name).into());
        if self.info.rules().is_go() {
            rows.insert(2, ui.field(Text::Rules, choices(sets, self.info.rule_set(), choose)));
        } else {
            rows.splice(
                2..4,
                [ui.field(Text::Rules, text(ui.words.game(&self.info)).line_height(2.1))],
            );
        }
        let notes = text_editor(self.notes.content())
            .on_action(|action| super::Message::Info(Message::Notes(action)));
        rows.push(ui.field(Text::Notes, notes.min_height(50).padding([6, 8]).style(theme::notes)));
        let footer = self.problem().map(|problem| text(ui.get(problem)).style(theme::alert).into());
        Page {
            width: 560.0,
            footer,
            ..Page::form(
                Text::GameInfo,
                Column::with_children(rows).spacing(6),
                Text::Ok,
                self.problem().is_none(),
            )
        }
    }
}

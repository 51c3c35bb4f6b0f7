use std::collections::BTreeMap;

use crate::{Color, Outcome, RowRules, RuleSet, Rules};

/// An item of game information.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Field {
    Name(Color),
    Rank(Color),
    Team(Color),
    Rules,
    Komi,
    Handicap,
    Result,
    Title,
    Event,
    Round,
    Date,
    Place,
    Time,
    Overtime,
    Annotator,
    Source,
    Copyright,
    Notes,
}

/// Game information, kept as the text that the record gave, so that nothing is lost by reading it.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct GameInfo {
    fields: BTreeMap<Field, String>,
    is_row_game: bool,
}

impl GameInfo {
    /// The text of a field, unless it is missing or blank.
    pub fn get(&self, field: Field) -> Option<&str> {
        self.fields.get(&field).map(String::as_str).filter(|text| !text.trim().is_empty())
    }

    pub fn set(&mut self, field: Field, text: impl Into<String>) {
        self.fields.insert(field, text.into());
    }

    pub fn remove(&mut self, field: Field) -> Option<String> {
        self.fields.remove(&field)
    }

    /// Every field that is present, blank ones too.
    pub fn iter(&self) -> impl Iterator<Item = (Field, &str)> {
        self.fields.iter().map(|(&field, text)| (field, text.as_str()))
    }

    /// The komi, if it is a number. A decimal comma is read as a point.
    pub fn komi(&self) -> Option<f64> {
        let komi: f64 = self.get(Field::Komi)?.trim().replace(',', ".").parse().ok()?;
        komi.is_finite().then_some(komi)
    }

    /// The stated handicap, which places no stones by itself.
    pub fn handicap(&self) -> u32 {
        self.get(Field::Handicap).and_then(|text| text.trim().parse().ok()).unwrap_or(0)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::parse(self.get(Field::Result)?)
    }

    /// The rule set, if the record names one that is known.
    pub fn rule_set(&self) -> Option<RuleSet> {
        RuleSet::from_name(self.get(Field::Rules)?)
    }

    /// Says that the record is of a row game, as SGF's `GM[4]` does, and leaves its rules as named.
    pub fn set_row_game(&mut self) {
        self.is_row_game = true;
    }

    pub fn set_row_rules(&mut self, rules: RowRules) {
        self.set_row_game();
        self.set(Field::Rules, rules.name());
    }

    /// The rules to play by. Unless the record names others, they are Japanese or freestyle.
    pub fn rules(&self) -> Rules {
        if self.is_row_game {
            return self
                .get(Field::Rules)
                .and_then(RowRules::from_name)
                .unwrap_or(RowRules::Freestyle)
                .into();
        }
        self.rule_set().unwrap_or(RuleSet::Japanese).into()
    }
}

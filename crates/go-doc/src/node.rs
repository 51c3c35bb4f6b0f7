use std::collections::{BTreeMap, BTreeSet};

use crate::{Color, Point};

/// What a player does on a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Place(Point),
    Pass,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    pub color: Color,
    pub action: Action,
}

impl Move {
    /// Where the stone went; `None` for a pass.
    pub const fn point(self) -> Option<Point> {
        match self.action {
            Action::Place(point) => Some(point),
            Action::Pass => None,
        }
    }
}

/// A sign drawn on a point.
#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Mark {
    Triangle,
    Square,
    Circle,
    Cross,
    Selected,
    Dimmed,
    Territory(Color),
    Label(String),
}

/// A line or an arrow between two points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    pub from: Point,
    pub to: Point,
    pub arrow: bool,
}

/// An annotator's verdict on a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quality {
    VeryGood,
    Good,
    Interesting,
    Doubtful,
    Bad,
    VeryBad,
}

/// A property that has no typed field. Its values are kept as SGF wrote them, escapes included.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
}

/// One step of a record. Its setup applies before its move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    pub played: Option<Move>,
    /// Stones put down, or with `None` lifted, without capturing.
    pub setup: BTreeMap<Point, Option<Color>>,
    /// The side to play next, where the record says.
    pub turn: Option<Color>,
    pub comment: String,
    pub quality: Option<Quality>,
    pub marks: BTreeSet<(Point, Mark)>,
    pub lines: BTreeSet<Line>,
    /// The points to show from this node on. An empty set restores the whole board.
    pub view: Option<BTreeSet<Point>>,
    pub properties: Vec<Property>,
}

impl Node {
    /// The values of a property that has no typed field.
    pub fn property(&self, name: &str) -> Option<&[String]> {
        let property = self.properties.iter().find(|property| property.name == name)?;
        Some(&property.values)
    }

    /// Turns the `L` and `M` properties of old SGF into letter labels and crosses. They are
    /// otherwise kept as they came, so do this before showing or changing marks.
    pub fn upgrade_marks(&mut self) {
        for old in self.properties.extract_if(.., |old| matches!(old.name.as_str(), "L" | "M")) {
            for (value, letter) in old.values.iter().zip(('a'..='z').cycle()) {
                if let &[x @ b'a'..=b'z', y @ b'a'..=b'z'] = value.as_bytes() {
                    let mark =
                        if old.name == "L" { Mark::Label(letter.into()) } else { Mark::Cross };
                    self.marks.insert((Point::new(x - b'a', y - b'a'), mark));
                }
            }
        }
    }
}

impl From<Move> for Node {
    fn from(played: Move) -> Self {
        Self { played: Some(played), ..Self::default() }
    }
}

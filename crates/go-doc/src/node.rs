use std::collections::{BTreeMap, BTreeSet};

use crate::{Color, Point};

/// What a player does on a turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    /// Puts a stone on a point.
    Place(Point),
    /// Gives up the turn.
    Pass,
}

/// An action, and the side that takes it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Move {
    /// The side that moves.
    pub color: Color,
    /// What that side does.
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
    /// A triangle; SGF's `TR`.
    Triangle,
    /// A square; SGF's `SQ`.
    Square,
    /// A circle; SGF's `CR`.
    Circle,
    /// An X; SGF's `MA`.
    Cross,
    /// A selected point; SGF's `SL`.
    Selected,
    /// A point that is greyed out; SGF's `DD`.
    Dimmed,
    /// A point that this side owns; SGF's `TB` and `TW`.
    Territory(Color),
    /// A letter or other text; SGF's `LB`.
    Label(String),
}

/// A line or an arrow between two points.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Line {
    /// Where it starts.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// Whether it has an arrowhead at `to`.
    pub arrow: bool,
}

/// An annotator's verdict on a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Quality {
    /// A very good move; SGF's `TE[2]`.
    VeryGood,
    /// A good move, or tesuji; SGF's `TE[1]`.
    Good,
    /// An interesting move; SGF's `IT`.
    Interesting,
    /// A doubtful move; SGF's `DO`.
    Doubtful,
    /// A bad move; SGF's `BM[1]`.
    Bad,
    /// A very bad move; SGF's `BM[2]`.
    VeryBad,
}

/// A property that has no typed field. Its values are kept as SGF wrote them, escapes included.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Property {
    /// Its name in SGF, such as `BL`.
    pub name: String,
    /// The text inside each pair of brackets.
    pub values: Vec<String>,
}

/// One step of a record. Its setup applies before its move.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Node {
    /// The move, if the node has one.
    pub played: Option<Move>,
    /// Stones put down, or with `None` lifted, without capturing.
    pub setup: BTreeMap<Point, Option<Color>>,
    /// The side to play next, where the record says.
    pub turn: Option<Color>,
    /// The comment as plain text; empty if there is none.
    pub comment: String,
    /// The annotator's verdict on the move.
    pub quality: Option<Quality>,
    /// The signs on the board. A point may have several.
    pub marks: BTreeSet<(Point, Mark)>,
    /// The lines and arrows on the board.
    pub lines: BTreeSet<Line>,
    /// The points to show from this node on. An empty set restores the whole board.
    pub view: Option<BTreeSet<Point>>,
    /// The properties that fit none of the other fields.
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

//! The property names of typed fields, for reading and writing alike.

use go_doc::Color::{Black, White};
use go_doc::{Color, Field, Mark, Quality};

pub(super) const FIELDS: [(&str, Field); 21] = [
    ("PB", Field::Name(Black)),
    ("BR", Field::Rank(Black)),
    ("BT", Field::Team(Black)),
    ("PW", Field::Name(White)),
    ("WR", Field::Rank(White)),
    ("WT", Field::Team(White)),
    ("RU", Field::Rules),
    ("KM", Field::Komi),
    ("HA", Field::Handicap),
    ("RE", Field::Result),
    ("GN", Field::Title),
    ("EV", Field::Event),
    ("RO", Field::Round),
    ("DT", Field::Date),
    ("PC", Field::Place),
    ("TM", Field::Time),
    ("OT", Field::Overtime),
    ("AN", Field::Annotator),
    ("SO", Field::Source),
    ("CP", Field::Copyright),
    ("GC", Field::Notes),
];

/// In the order in which they apply.
pub(super) const SETUP: [(&str, Option<Color>); 3] =
    [("AE", None), ("AB", Some(Black)), ("AW", Some(White))];

pub(super) const MARKS: [(&str, Mark); 8] = [
    ("TR", Mark::Triangle),
    ("SQ", Mark::Square),
    ("CR", Mark::Circle),
    ("MA", Mark::Cross),
    ("SL", Mark::Selected),
    ("DD", Mark::Dimmed),
    ("TB", Mark::Territory(Black)),
    ("TW", Mark::Territory(White)),
];

pub(super) const QUALITIES: [(&str, &str, Quality); 6] = [
    ("TE", "2", Quality::VeryGood),
    ("TE", "1", Quality::Good),
    ("IT", "", Quality::Interesting),
    ("DO", "", Quality::Doubtful),
    ("BM", "1", Quality::Bad),
    ("BM", "2", Quality::VeryBad),
];

pub(super) const fn letter(color: Color) -> &'static str {
    match color {
        Black => "B",
        White => "W",
    }
}

pub(super) fn lookup<T: Clone>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|entry| entry.0 == name).map(|entry| entry.1.clone())
}

//! The line-based formats of servers and other programs, which are read but never written.

mod gib;
mod ngf;
mod psq;
mod ugf;

use go_doc::{Action, Color, Field, GameTree, Move, NodeId, Point, Size};

use crate::limits::Budget;
use crate::problem::{Report, excerpt};
use crate::{Damage, Format, ReadError};
pub(crate) use {gib::gib, ngf::ngf, psq::psq, ugf::ugf};

/// The format of a text that begins unmistakably, whatever its file is called.
pub(crate) fn recognise(text: &str) -> Option<Format> {
    let start = text.trim_start();
    let signs = [
        ("\\HS", Format::Gib),
        ("[Header]", Format::Ugf),
        ("Piskvorky ", Format::Psq),
        ("(;", Format::Sgf),
    ];
    signs.into_iter().find(|(sign, _)| start.starts_with(sign)).map(|(_, format)| format)
}

/// Each line without its line break, and its byte offset. Any kind of break counts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
        let line = &rest[..rest.find(['\r', '\n']).unwrap_or(rest.len())];
        let start = offset;
        let ending = ["\r\r\n", "\r\n"].into_iter().find(|end| rest[line.len()..].starts_with(end));
        offset += line.len() + ending.map_or(1, str::len);
        Some((start, line))
    })
}

fn square_board(lines: &str) -> Result<Size, ReadError> {
    let side = lines.trim().parse().ok();
    side.and_then(|side| Size::new(side, side).ok())
        .ok_or_else(|| ReadError::BoardSize(excerpt(lines)))
}

/// A date as SGF spells it, from a year, a month and a day with anything or nothing between them.
fn iso_date(text: &str) -> Option<String> {
    let mut numbers = text.split(|c: char| !c.is_ascii_digit()).filter(|part| !part.is_empty());
    let first = numbers.next()?;
    let (year, month, day) = match first.len() {
        8 => (&first[..4], &first[4..6], &first[6..]),
        4 => (first, numbers.next()?, numbers.next()?),
        _ => return None,
    };
    Some(format!("{year}-{month:0>2}-{day:0>2}"))
}

/// SGF reads any other white space as a space, so it would not survive saving.
fn plain(line: &str) -> String {
    line.replace(['\t', '\x0b', '\x0c'], " ")
}

/// A game being put together from lines.
struct Draft<'a> {
    tree: GameTree,
    last: NodeId,
    budget: Budget,
    report: &'a mut Report,
}

impl<'a> Draft<'a> {
    fn new(size: Size, report: &'a mut Report) -> Self {
        let tree = GameTree::new(size);
        Self { last: tree.root(), tree, budget: Budget::default(), report }
    }

    /// Sets a field, unless the file left it blank.
    fn set(&mut self, field: Field, text: Option<impl ToString>) {
        if let Some(text) = text.map(|text| text.to_string()).filter(|text| !text.trim().is_empty())
        {
            self.tree.info_mut().set(field, plain(text.trim()));
        }
    }

    fn place_handicap(&mut self, stones: u32) {
        self.set(Field::Handicap, Some(stones).filter(|&stones| stones > 0));
        for point in go_doc::fixed_handicap(self.tree.size(), stones).unwrap_or_default() {
            self.set_up(point, Color::Black);
        }
    }

    fn set_up(&mut self, point: Point, color: Color) {
        let root = self.tree.root();
        self.tree.node_mut(root).setup.insert(point, Some(color));
    }

    /// The point at a column and row counted from 0, if it is on the board.
    fn point(&self, x: i64, y: i64) -> Option<Point> {
        let point = Point::new(x.try_into().ok()?, y.try_into().ok()?);
        self.tree.size().contains(point).then_some(point)
    }

    /// Adds a move; without a point, a pass.
    fn play(&mut self, color: Color, point: Option<Point>) -> Result<(), ReadError> {
        self.budget.node()?;
        let played = Move { color, action: point.map_or(Action::Pass, Action::Place) };
        self.last = self.tree.append(self.last, played.into());
        Ok(())
    }

    fn turn(&self) -> Color {
        let node = self.tree.node(self.last);
        let first = if node.setup.is_empty() { Color::Black } else { Color::White };
        node.played.map_or(first, |played| played.color.opponent())
    }

    fn comment(&mut self, node: NodeId, line: &str) {
        let comment = &mut self.tree.node_mut(node).comment;
        if !comment.is_empty() {
            comment.push('\n');
        }
        comment.push_str(&plain(line));
    }

    fn skip(&mut self, offset: usize, line: &str) {
        self.report.add(offset, Damage::stray(line));
    }
}

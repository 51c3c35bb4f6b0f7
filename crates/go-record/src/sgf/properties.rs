//! Values to the typed fields of a node. A value that fits none is kept as it came.

use std::collections::HashMap;

use go_doc::{Action, Color, GameInfo, Line, Mark, Move, Node, Point, Property, Size};

use super::grammar::Value;
use super::names::{FIELDS, MARKS, QUALITIES, SETUP, lookup};
use super::values::{coordinates, field_text, point, points, unescape};
use crate::limits::Budget;
use crate::problem::{Report, excerpt};
use crate::{Damage, ReadError};

pub(super) struct NodeReader<'a> {
    size: Size,
    budget: &'a mut Budget,
    report: &'a mut Report,
    node: Node,
    further_moves: Vec<Move>,
    /// The [`Value::name_offset`] of the last untyped property. Comparing names would cost their
    /// length for each value.
    last_kept: Option<usize>,
}

impl<'a> NodeReader<'a> {
    pub fn new(size: Size, budget: &'a mut Budget, report: &'a mut Report) -> Self {
        Self { size, budget, report, node: Node::default(), further_moves: vec![], last_kept: None }
    }

    /// The node, and any moves after its first, which want nodes of their own.
    pub fn finish(mut self) -> (Node, Vec<Move>) {
        if self.node.properties.len() > 1 {
            self.node.properties = merged(self.node.properties);
        }
        self.node.properties.shrink_to_fit();
        (self.node, self.further_moves)
    }

    pub fn read_root(&mut self, value: &Value<'_>, info: &mut GameInfo) -> Result<(), ReadError> {
        match lookup(&FIELDS, &value.name) {
            Some(field) if info.get(field).is_none() => {
                info.set(field, field_text(field, value.raw));
            }
            _ if value.name == "GM" || value.name == "SZ" => {}
            _ => self.read(value)?,
        }
        Ok(())
    }

    pub fn read(&mut self, value: &Value<'_>) -> Result<(), ReadError> {
        let (name, raw) = (&*value.name, value.raw);
        match name {
            "B" => self.read_move(Color::Black, value),
            "W" => self.read_move(Color::White, value),
            "C" if self.node.comment.is_empty() => self.node.comment = unescape(raw, '\n'),
            "C" => self.node.comment.extend(["\n", &unescape(raw, '\n')]),
            "PL" => match raw.trim() {
                "B" | "b" | "1" | "Black" => self.node.turn = Some(Color::Black),
                "W" | "w" | "2" | "White" => self.node.turn = Some(Color::White),
                _ => self.keep_bad(value),
            },
            "LB" => match self.pair(raw) {
                Some((at, text)) => {
                    _ = self.node.marks.insert((at, Mark::Label(unescape(text, ' '))))
                }
                None => self.keep_bad(value),
            },
            "AR" | "LN" => {
                match self.pair(raw).and_then(|(a, b)| Some((a, point(b, self.size)?))) {
                    Some((from, to)) => {
                        _ = self.node.lines.insert(Line { from, to, arrow: name == "AR" })
                    }
                    None => self.keep_bad(value),
                }
            }
            "VW" if raw.trim().is_empty() => _ = self.node.view.get_or_insert_default(),
            "VW" => {
                for point in self.points(value)? {
                    self.node.view.get_or_insert_default().insert(point);
                }
            }
            "TE" | "BM" | "IT" | "DO" => self.read_quality(value),
            _ => self.read_points(value)?,
        }
        Ok(())
    }

    pub fn keep(&mut self, value: &Value<'_>) {
        let is_same = self.last_kept == Some(value.name_offset);
        match self.node.properties.last_mut().filter(|_| is_same) {
            Some(last) => last.values.push(value.raw.into()),
            None => {
                let property =
                    Property { name: value.name.to_string(), values: vec![value.raw.into()] };
                self.node.properties.push(property);
                self.last_kept = Some(value.name_offset);
            }
        }
    }

    fn keep_bad(&mut self, value: &Value<'_>) {
        if !value.raw.trim().is_empty() {
            let quoted = format!("{}[{}]", &*value.name, excerpt(value.raw));
            self.report.add(value.offset, Damage::BadValue(quoted));
        }
        self.keep(value);
    }

    fn read_move(&mut self, color: Color, value: &Value<'_>) {
        let action = point(value.raw, self.size).map_or(Action::Pass, Action::Place);
        let is_usual_pass = || {
            matches!(value.raw.trim(), "" | "``" | "pass" | "PASS")
                || coordinates(value.raw) == Some(Point::new(19, 19))
        };
        if action == Action::Pass && !is_usual_pass() {
            self.report.add(value.offset, Damage::MoveOffBoard(excerpt(value.raw)));
        }
        if self.node.played.is_none() {
            self.node.played = Some(Move { color, action });
        } else {
            self.report.add(value.offset, Damage::SeveralMoves);
            self.further_moves.push(Move { color, action });
        }
    }

    /// Korean and Japanese servers use `TE` for the event, so any other value stays untyped.
    fn read_quality(&mut self, value: &Value<'_>) {
        let known =
            QUALITIES.iter().find(|&&(name, raw, _)| value.name == name && raw == value.raw);
        match known.filter(|_| self.node.quality.is_none()) {
            Some(&(_, _, quality)) => self.node.quality = Some(quality),
            None => self.keep(value),
        }
    }

    fn read_points(&mut self, value: &Value<'_>) -> Result<(), ReadError> {
        if let Some(stone) = lookup(&SETUP, &value.name) {
            for point in self.points(value)? {
                // Whatever their order in the file, `AW` wins over `AB`, and both over `AE`.
                let placed = self.node.setup.entry(point).or_default();
                *placed = stone.max(*placed);
            }
        } else if let Some(mark) = lookup(&MARKS, &value.name) {
            for point in self.points(value)? {
                self.node.marks.insert((point, mark.clone()));
            }
        } else {
            self.keep(value);
        }
        Ok(())
    }

    fn points(&mut self, value: &Value<'_>) -> Result<Vec<Point>, ReadError> {
        let Some(points) = points(value.raw, self.size) else {
            self.keep_bad(value);
            return Ok(vec![]);
        };
        self.budget.values(points.len() - 1)?;
        Ok(points)
    }

    fn pair<'v>(&self, raw: &'v str) -> Option<(Point, &'v str)> {
        let (first, second) = raw.split_once(':')?;
        Some((point(first, self.size)?, second))
    }
}

/// Adds the values of a repeated property to its first occurrence.
fn merged(properties: Vec<Property>) -> Vec<Property> {
    let mut places = HashMap::new();
    let mut merged: Vec<Property> = vec![];
    for mut property in properties {
        let place = *places.entry(property.name.clone()).or_insert(merged.len());
        match merged.get_mut(place) {
            Some(first) => first.values.append(&mut property.values),
            None => merged.push(property),
        }
    }
    merged
}

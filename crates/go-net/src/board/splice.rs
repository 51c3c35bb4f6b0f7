//! Sending a text as the difference from the one before it. Each direction has a text of its own.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::record::Record;
use crate::ending::{Farewell, foul};
use crate::limits;
use crate::line::Line;
use crate::wire::Message;

/// The text of a message, as JSON. The rest is left for its other fields.
const PART_BYTES: usize = limits::MESSAGE_BYTES - 1024;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Change {
    /// The [term](super::view::Roster::term) in which it was made.
    pub term: u64,
    /// How many bytes stay at the start of the last text, and at its end.
    pub keep: [usize; 2],
    /// What goes between them, after any parts that came first.
    pub text: String,
    pub game: u32,
    pub cursor: usize,
}

#[derive(Default)]
pub(super) struct Outgoing {
    last: Arc<str>,
}

impl Outgoing {
    pub fn send(&mut self, record: &Record, term: u64, line: &mut Line) {
        let keep = common_ends(&self.last, &record.text);
        let mut rest = &record.text[keep[0]..record.text.len() - keep[1]];
        while let Some(length) = first_part(rest) {
            line.send(Message::Part { text: rest[..length].into() });
            rest = &rest[length..];
        }
        let (game, cursor) = (record.shown.game, record.shown.cursor);
        line.send(Message::Change(Change { term, keep, text: rest.into(), game, cursor }));
        self.last = record.text.clone();
    }
}

/// The bytes that two texts share at their start, and after that at their end.
fn common_ends(old: &str, new: &str) -> [usize; 2] {
    let is_same = |(one, other): &(u8, u8)| one == other;
    let start = new.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(is_same).count());
    let (old, new) = (&old[start..], &new[start..]);
    let end = old.bytes().rev().zip(new.bytes().rev()).take_while(is_same).count();
    [start, new.len() - new.ceil_char_boundary(new.len() - end)]
}

/// How much of a text fits into a message; `None` if all of it does.
fn first_part(text: &str) -> Option<usize> {
    let mut escaped = 0;
    let (length, _) = text.char_indices().find(|&(_, character)| {
        escaped += match character {
            '"' | '\\' | '\n' => 2,
            ..' ' => 6,
            other => other.len_utf8(),
        };
        escaped > PART_BYTES
    })?;
    Some(length)
}

#[derive(Default)]
pub(super) struct Incoming {
    last: Arc<str>,
    parts: String,
}

impl Incoming {
    pub fn take_part(&mut self, text: &str) -> Result<(), Farewell> {
        if self.parts.len() + text.len() > limits::RECORD_BYTES {
            return Err(foul("too large a record"));
        }
        self.parts.push_str(text);
        Ok(())
    }

    /// The whole text after a change.
    pub fn take(&mut self, change: &Change) -> Result<Arc<str>, Farewell> {
        self.take_part(&change.text)?;
        let middle = std::mem::take(&mut self.parts);
        let kept = self.last.split_at_checked(change.keep[0]).and_then(|(start, rest)| {
            Some((start, rest.get(rest.len().checked_sub(change.keep[1])?..)?))
        });
        let (start, end) = kept.ok_or_else(|| foul("a change that does not fit the record"))?;
        if start.len() + middle.len() + end.len() > limits::RECORD_BYTES {
            return Err(foul("too large a record"));
        }
        self.last = [start, &middle, end].concat().into();
        Ok(self.last.clone())
    }
}

//! What people say. Each line has a random id, so one that is sent again is not shown twice.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::ending::{Farewell, foul};
use crate::keys::random;
use crate::line::Line;
use crate::wire::{Message, PersonId};
use crate::{limits, text};

const KEPT_LINES: usize = 100;
/// So many of the longest lines fit into a message.
pub(crate) const BATCH: usize = 10;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    pub id: u32,
    pub author: PersonId,
    pub name: String,
    pub text: String,
}

impl ChatLine {
    /// `None` if there is nothing to say.
    pub(crate) fn new(author: PersonId, name: &str, text: &str) -> Option<Self> {
        let text = text::one_line(text, limits::CHAT_CHARACTERS);
        let id = u32::from_le_bytes(random());
        (!text.is_empty()).then(|| Self { id, author, name: name.into(), text })
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chat {
    lines: Arc<Vec<ChatLine>>,
    /// How many lines there have been.
    count: usize,
}

impl Chat {
    /// The latest ones.
    pub fn lines(&self) -> &[ChatLine] {
        &self.lines
    }

    pub fn count(&self) -> usize {
        self.count
    }

    pub(crate) fn add(&mut self, line: ChatLine) -> Result<(), Farewell> {
        if line.text.chars().count() > limits::CHAT_CHARACTERS {
            return Err(foul("too long a line of chat"));
        }
        if self.lines.iter().any(|known| known.id == line.id) {
            return Ok(());
        }
        let name = text::name(&line.name, "?");
        let text = text::one_line(&line.text, limits::CHAT_CHARACTERS);
        let lines = Arc::make_mut(&mut self.lines);
        lines.push(ChatLine { name, text, ..line });
        if lines.len() > KEPT_LINES {
            lines.remove(0);
        }
        self.count = self.count.saturating_add(1);
        Ok(())
    }

    /// The lines after the first `known`, as far as they are kept.
    pub(crate) fn since(&self, known: usize) -> &[ChatLine] {
        let missed = self.count.saturating_sub(known).min(self.lines.len());
        &self.lines[self.lines.len() - missed..]
    }
}

pub(crate) fn send(lines: &[ChatLine], line: &mut Line) {
    for lines in lines.chunks(BATCH) {
        line.send(Message::Chat { lines: lines.into() });
    }
}

//! A page of a lesson: a text, and some moves that play themselves.

use go_doc::{Document, NodeId};
use go_text::TextId;

#[derive(Debug, Clone)]
pub struct Page {
    pub text: TextId,
    document: Document,
    from: NodeId,
    to: NodeId,
}

impl Page {
    pub(crate) fn new(record: &Document, from: NodeId, to: NodeId, text: TextId) -> Self {
        let mut page = Self { text, document: record.scratch(), from, to };
        page.replay();
        page
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn has_moves(&self) -> bool {
        self.from != self.to
    }

    pub(super) fn is_playing(&self) -> bool {
        self.document.cursor() != self.to
    }

    pub(super) fn play_on(&mut self) {
        if self.is_playing() {
            self.document.forward(1);
        }
    }

    pub(super) fn replay(&mut self) {
        self.document.go_to(self.from);
    }
}

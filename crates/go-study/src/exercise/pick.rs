//! A question that is answered by pointing at a stone or a point, with no move.

use go_doc::{Document, Point};

use crate::tries::{Tries, Words};

#[derive(Debug, Clone)]
pub struct Pick {
    pub words: Words,
    pub(super) tries: Tries,
    document: Document,
    right: Vec<Point>,
    picked: Option<Point>,
}

impl Pick {
    pub(crate) fn new(document: Document, right: Vec<Point>, words: Words) -> Self {
        Self { words, tries: Tries::default(), document, right, picked: None }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn right(&self) -> &[Point] {
        &self.right
    }

    /// The last point that was picked, and whether it was right.
    pub fn picked(&self) -> Option<(Point, bool)> {
        self.picked.map(|point| (point, self.right.contains(&point)))
    }

    /// There is nothing to punish, so help comes at once.
    pub fn pick(&mut self, point: Point) {
        if self.tries.is_solved() {
            return;
        }
        self.picked = Some(point);
        if self.right.contains(&point) {
            self.tries.note(true);
        } else {
            self.tries.give_help();
        }
    }
}

//! Starting and ending a count, and whose word on the dead stones holds.

use go_doc::{Color, Count, Mark, Point, Position};

use super::{Mode, Table};

/// How far the engine has come with the dead stones of a count.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Marking {
    Wanted,
    Asked,
    /// It has answered, or the players have marked stones themselves.
    Done,
}

impl Table {
    pub fn start_counting(&mut self) {
        let (position, node) = (self.record.position(), self.record.node());
        let mut count = Count::under(position, &self.record.tree().conditions());
        let earlier =
            self.last_count.as_ref().filter(|count| count.position().grid() == position.grid());
        let is_taken = |&(point, color): &(Point, Color)| match earlier {
            Some(count) => count.is_dead(point),
            None => node.marks.contains(&(point, Mark::Territory(color.opponent()))),
        };
        count.set_dead(position.grid().stones().filter(is_taken).map(|(point, _)| point));
        let has_marks = node.marks.iter().any(|(_, mark)| matches!(mark, Mark::Territory(_)));
        let marking = if earlier.is_some() || has_marks { Marking::Done } else { Marking::Wanted };
        self.set_mode(Mode::Count(Box::new(count)));
        self.marking = marking;
    }

    pub fn accept_count(&mut self) {
        if let Mode::Count(count) = &self.mode {
            self.record.accept(count);
            self.set_mode(Mode::Play);
        }
    }

    /// True once for each count that should start from the engine's dead stones.
    pub fn take_request_for_dead_stones(&mut self) -> bool {
        let is_wanted = self.marking == Marking::Wanted;
        self.marking = if is_wanted { Marking::Asked } else { self.marking };
        is_wanted
    }

    pub fn suggest_dead_stones(&mut self, position: &Position, dead: Vec<Point>) {
        if let (Mode::Count(count), Marking::Asked) = (&mut self.mode, self.marking)
            && count.position() == position
        {
            count.set_dead(dead);
            self.marking = Marking::Done;
        }
    }
}

//! What a match means for the table.

use std::time::Instant;

use go_app::Text;
use go_doc::{Action, Document, Illegal};
use go_play::LocalMatch;

use super::{Mode, Table};

impl Table {
    pub fn is_match_under_way(&self) -> bool {
        self.contest.as_ref().is_some_and(LocalMatch::is_under_way)
    }

    pub fn is_paused(&self) -> bool {
        self.contest.as_ref().is_some_and(|contest| contest.is_paused)
    }

    /// The clocks and the computer wait during a question, and while the board is used for
    /// anything but play.
    pub fn follow_match(&mut self, now: Instant, is_asking: bool) {
        if let Some(contest) = &mut self.contest {
            contest.is_held = is_asking || !matches!(self.mode, Mode::Play);
            contest.follow(&self.record, now);
        }
    }

    /// Why a person cannot move in the record now.
    pub(super) fn obstacle(&self) -> Option<Text> {
        let has_ended = self.record.position().outcome().is_some();
        [
            (has_ended, Text::IllegalGameOver),
            (self.record.is_finished(), Text::GameIsOver),
            (self.is_paused(), Text::Paused),
            (self.is_computers_turn(), Text::ComputersTurn),
        ]
        .into_iter()
        .find_map(|(holds, why)| holds.then_some(why))
    }

    fn is_computers_turn(&self) -> bool {
        self.contest
            .as_ref()
            .is_some_and(|contest| !contest.is_person(self.record.position().turn()))
    }

    pub(super) fn play_in_record(&mut self, action: Action) -> Result<(), Illegal> {
        match &self.contest {
            Some(contest) => contest.play(action, &mut self.record, Instant::now())?,
            None => self.record.play(action)?,
        }
        // A move that was played before has its answer in the tree already.
        if self.is_computers_turn() {
            self.record.forward(1);
        }
        Ok(())
    }

    /// Undoes, redoes or takes back. In a match the computer's move goes with the person's.
    pub fn step(&mut self, step: fn(&mut Document)) {
        match (&mut self.contest, &self.mode) {
            (Some(contest), Mode::Play) => contest.step_back(&mut self.record, step),
            _ => step(self.document_mut()),
        }
    }
}

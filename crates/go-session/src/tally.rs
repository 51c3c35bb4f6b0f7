//! The wins, losses and draws since the program was started.

use go_doc::{ByColor, Outcome, Rules};
use go_play::Terms;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: ByColor<u32>,
    pub draws: u32,
}

#[derive(Debug, Clone, Default)]
pub struct WinTally(Vec<(Rules, Terms, Outcome)>);

impl WinTally {
    pub(crate) fn add(&mut self, rules: Rules, terms: Terms, outcome: Outcome) {
        self.0.push((rules, terms, outcome));
    }

    /// The results of this game between these players. A person who changes sides keeps the score.
    pub fn between(&self, rules: Rules, terms: &Terms) -> Tally {
        let mut tally = Tally::default();
        for (played, seats, outcome) in &self.0 {
            let is_same = seats.black == terms.black && seats.white == terms.white;
            let is_swapped = seats.black == terms.white && seats.white == terms.black;
            match *outcome {
                _ if *played != rules || !(is_same || is_swapped) => {}
                Outcome::Win(winner, _) if is_same => tally.wins[winner] += 1,
                Outcome::Win(winner, _) => tally.wins[winner.opponent()] += 1,
                _ => tally.draws += 1,
            }
        }
        tally
    }
}

//! The tally of wins, losses and draws since the program was started.

use go_doc::{ByColor, Document, Outcome, Rules};
use go_play::{Seat, Terms};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: ByColor<u32>,
    pub draws: u32,
}

/// The game and who plays it: results count together when these are the same.
type Pairing = (Rules, [Seat; 2]);

/// The results in documents that have been closed. Those of the open one are read from it, so
/// that taking back a win takes it off the tally.
#[derive(Default)]
pub struct Sitting(Vec<(Pairing, Outcome)>);

fn results<'a>(
    document: &'a Document,
    terms: Option<&Terms>,
) -> impl Iterator<Item = (Pairing, Outcome)> + 'a {
    let seats = seats(terms);
    document.games().iter().filter_map(move |game| {
        Some(((game.info().rules(), seats.clone()), game.info().outcome()?))
    })
}

fn seats(terms: Option<&Terms>) -> [Seat; 2] {
    terms.map_or([Seat::Person, Seat::Person], |terms| [terms.black.clone(), terms.white.clone()])
}

impl Sitting {
    pub fn close(&mut self, document: &Document, terms: Option<&Terms>) {
        self.0.extend(results(document, terms));
    }

    pub fn tally(&self, document: &Document, terms: Option<&Terms>) -> Tally {
        let (rules, seats) = (document.tree().info().rules(), seats(terms));
        let mut tally = Tally::default();
        for ((played, [black, white]), outcome) in
            self.0.iter().cloned().chain(results(document, terms))
        {
            // A person who changes sides keeps the score.
            let is_same = [&black, &white] == [&seats[0], &seats[1]];
            let is_swapped = [&white, &black] == [&seats[0], &seats[1]];
            match outcome {
                _ if played != rules || !(is_same || is_swapped) => {}
                Outcome::Win(winner, _) => {
                    tally.wins[if is_same { winner } else { winner.opponent() }] += 1
                }
                _ => tally.draws += 1,
            }
        }
        tally
    }
}

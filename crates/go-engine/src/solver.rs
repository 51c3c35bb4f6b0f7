//! Does this group live? The network searches the fight, and exact reading tries to prove what it
//! expects.
//!
//! | Module | Job |
//! |---|---|
//! | `survey`, `groups`, `fight` | Find the stones at stake, and the part of the board that bears on them |
//! | `stage` | Wall that part off, on a small board for the network |
//! | `tree` | Search it with the network |
//! | `arena`, `proof` | Read it out exactly |
//! | `attempts` | Choose what to prove next, and add up the proofs |
//! | `reading` | Share the threads between the search and the proofs |
//! | `recount` | Read the doubtful groups of a finished game |
//! | `glimpse` | Try a short proof, with no search, for a review |
//! | `reader` | Read a small fight after any moves, for setting problems |
//! | `drill` | Make the examples that the proofs' hunches learn from |

mod arena;
mod attempts;
mod drill;
mod fight;
mod glimpse;
mod groups;
mod proof;
mod reader;
mod reading;
mod recount;
mod stage;
mod survey;
mod tree;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use go_doc::{Action, Color, Move, Point};
use go_nn::{Evaluator, Line, Spot};

pub use drill::drill;
pub use glimpse::Glimpse;
pub use proof::Example;
pub use reader::Reader;
pub(crate) use recount::{Recount, recount};
pub(crate) use stage::Outlook;
use survey::Survey;

const LEAST_VISITS: u32 = 300;

/// What becomes of a group, from the attacker's best to the defender's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fate {
    Dies,
    Ko,
    Seki,
    Lives,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    /// A stone of the group. Without one, the group with most at stake is meant.
    pub stone: Option<Point>,
    /// Moves made since the fight was found. They change neither the group nor the wall.
    pub moves: Vec<Move>,
    pub turn: Color,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Solution {
    /// The stones at stake, as they stood before the question's moves.
    pub group: Vec<Point>,
    /// The stone of it that asks about this very group again.
    pub stone: Point,
    pub owner: Color,
    pub turn: Color,
    /// `None` if the search could not tell.
    pub fate: Option<Fate>,
    pub is_proved: bool,
    /// The best moves, or the best tries, from the side to move.
    pub line: Vec<Action>,
}

impl Solution {
    pub fn best_move(&self) -> Action {
        self.line.first().copied().unwrap_or(Action::Pass)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct SolverLimits<'a> {
    /// Of the search. Exact reading goes on beside it.
    pub visits: u32,
    /// A proof ends the search only after these, since a better move may work too.
    pub least_visits: u32,
    pub deadline: Option<Instant>,
    pub stop: &'a AtomicBool,
}

impl<'a> SolverLimits<'a> {
    pub fn new(visits: u32, stop: &'a AtomicBool) -> Self {
        Self { visits, least_visits: LEAST_VISITS, deadline: None, stop }
    }

    fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    fn is_up(&self) -> bool {
        self.is_stopped() || self.deadline.is_some_and(|deadline| Instant::now() >= deadline)
    }
}

/// Reads with a thread for each evaluator. The fight is found whatever the deadline. `None` if it
/// was stopped, or there is no such stone.
pub fn solve(
    evaluators: &mut [Evaluator],
    line: &Line,
    question: &Question,
    limits: &SolverLimits,
) -> Option<Solution> {
    let mut survey = Survey {
        evaluator: evaluators.first_mut()?,
        stops: &|| limits.is_stopped(),
        board: line.board(),
        size: line.size(),
        played: question.moves.iter().filter_map(|played| played.point()).collect(),
    };
    let mut fight = survey.fight(question.stone.map(Spot::from))?;
    let mut now = line.clone();
    for played in &question.moves {
        now.set_turn(played.color);
        now.play(played.action.into());
    }
    now.set_turn(question.turn);
    if !question.moves.is_empty() {
        fight.outlook = fight.stage.outlook(survey.evaluator, now.board(), survey.stops)?;
    }
    let finding = reading::read(evaluators, &fight, now.board(), question.turn, limits);
    if limits.is_stopped() {
        return None;
    }
    Some(Solution {
        group: fight.target.iter().filter_map(Spot::point).collect(),
        stone: fight.stone.point()?,
        owner: fight.defender,
        turn: question.turn,
        fate: finding.fate,
        is_proved: finding.is_proved,
        line: playable(now, &finding.line),
    })
}

/// A line as far as its first pass after the first move, or its first ko that needs a threat.
fn playable(mut line: Line, moves: &[Spot]) -> Vec<Action> {
    let mut actions = vec![];
    for &spot in moves {
        let is_playable =
            if spot == Spot::PASS { actions.is_empty() } else { line.legal().contains(spot) };
        if !is_playable {
            break;
        }
        line.play(spot);
        actions.push(spot.into());
    }
    actions
}

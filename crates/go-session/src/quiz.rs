//! The activities in which the record's next moves are a secret, and Igo answers the person's.

use go_doc::{Action, Color, Document, Illegal};
use go_play::{Solution, SolverRequest};
use go_study::{Drill, Guess, Inquiry, Problem, Sparring};

pub enum Quiz {
    Problem(Problem),
    /// With its place in [`go_study::LESSONS`].
    Lesson(Problem, usize),
    Guess(Guess),
    Drill(Drill),
    Inquiry {
        inquiry: Inquiry,
        /// Whether it was begun from a count, which it then returns to.
        interrupts_count: bool,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuizInput {
    Retry,
    Next,
    ShowSolution,
    /// Whose moves to guess; `None` for both sides.
    GuessSide(Option<Color>),
    /// The side to play a group's fight out with; `None` goes back to the answer.
    TakeSide(Option<Color>),
    ReadLonger,
}

impl Quiz {
    pub(crate) fn lesson(index: usize) -> Option<Self> {
        Some(Quiz::Lesson(go_study::LESSONS.get(index)?.problem()?, index))
    }

    pub fn document(&self) -> &Document {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.document(),
            Quiz::Guess(guess) => guess.document(),
            Quiz::Drill(drill) => drill.document(),
            Quiz::Inquiry { inquiry, .. } => inquiry.document(),
        }
    }

    pub(crate) fn awaits_move(&self) -> bool {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.awaits_move(),
            Quiz::Guess(guess) => !guess.is_over() && !guess.awaits_reply(),
            Quiz::Drill(drill) => drill.is_open(),
            Quiz::Inquiry { inquiry, .. } => inquiry.sparring().is_some_and(Sparring::awaits_move),
        }
    }

    pub(crate) fn play(&mut self, action: Action) -> Result<(), Illegal> {
        match (self, action) {
            (Quiz::Problem(problem) | Quiz::Lesson(problem, _), _) => problem.play(action),
            (Quiz::Guess(guess), Action::Place(point)) => guess.play(point),
            (Quiz::Guess(_), Action::Pass) => Ok(()),
            (Quiz::Drill(drill), _) => drill.play(action),
            (Quiz::Inquiry { inquiry, .. }, _) => inquiry.play(action),
        }
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.awaits_reply(),
            Quiz::Guess(guess) => guess.awaits_reply(),
            Quiz::Drill(drill) => drill.awaits_reply(),
            Quiz::Inquiry { inquiry, .. } => inquiry.sparring().is_some_and(Sparring::awaits_reply),
        }
    }

    /// Plays the other side's move.
    pub(crate) fn reply(&mut self) {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.reply(),
            Quiz::Guess(guess) => guess.reply(),
            Quiz::Drill(drill) => drill.reply(),
            Quiz::Inquiry { inquiry, .. } => inquiry.reply(),
        }
    }

    pub(crate) fn retry(&mut self) {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.retry(),
            Quiz::Drill(drill) => drill.retry(),
            Quiz::Guess(_) => {}
            Quiz::Inquiry { inquiry, .. } => inquiry.retry(),
        }
    }

    /// What the solver is to be asked next.
    pub fn request(&self) -> Option<SolverRequest> {
        match self {
            Quiz::Problem(problem) => problem.request(),
            Quiz::Inquiry { inquiry, .. } => inquiry.request(),
            Quiz::Lesson(..) | Quiz::Guess(_) | Quiz::Drill(_) => None,
        }
    }

    pub(crate) fn learn(&mut self, solution: Option<Solution>) {
        match self {
            Quiz::Problem(problem) => problem.learn(solution),
            Quiz::Inquiry { inquiry, .. } => inquiry.learn(solution),
            Quiz::Lesson(..) | Quiz::Guess(_) | Quiz::Drill(_) => {}
        }
    }

    /// Whether a click chooses a group to ask about.
    pub fn is_pointing(&self) -> bool {
        matches!(self, Quiz::Inquiry { inquiry, .. } if inquiry.sparring().is_none())
    }
}

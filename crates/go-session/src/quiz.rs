//! The activities in which the record's next moves are a secret.

use go_doc::{Action, Color, Document, Illegal};
use go_study::{Drill, Guess, Problem};

pub enum Quiz {
    Problem(Problem),
    /// With its place in [`go_study::LESSONS`].
    Lesson(Problem, usize),
    Guess(Guess),
    Drill(Drill),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum QuizInput {
    Retry,
    Next,
    ShowSolution,
    /// Whose moves to guess; `None` for both sides.
    GuessSide(Option<Color>),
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
        }
    }

    pub(crate) fn awaits_move(&self) -> bool {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => {
                problem.verdict().is_none() && !problem.awaits_reply()
            }
            Quiz::Guess(guess) => !guess.is_over() && !guess.awaits_reply(),
            Quiz::Drill(drill) => drill.is_open(),
        }
    }

    pub(crate) fn play(&mut self, action: Action) -> Result<(), Illegal> {
        match (self, action) {
            (Quiz::Problem(problem) | Quiz::Lesson(problem, _), _) => problem.play(action),
            (Quiz::Guess(guess), Action::Place(point)) => guess.play(point),
            (Quiz::Guess(_), Action::Pass) => Ok(()),
            (Quiz::Drill(drill), _) => drill.play(action),
        }
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.awaits_reply(),
            Quiz::Guess(guess) => guess.awaits_reply(),
            Quiz::Drill(_) => false,
        }
    }

    /// Plays the other side's move.
    pub(crate) fn reply(&mut self) {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.reply(),
            Quiz::Guess(guess) => guess.reply(),
            Quiz::Drill(_) => {}
        }
    }

    pub(crate) fn retry(&mut self) {
        match self {
            Quiz::Problem(problem) | Quiz::Lesson(problem, _) => problem.retry(),
            Quiz::Drill(drill) => drill.retry(),
            Quiz::Guess(_) => {}
        }
    }
}

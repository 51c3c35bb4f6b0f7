//! The activities in which the record's next moves are a secret, and Igo answers the person's.

use go_doc::{Action, Color, Document, Illegal, Point};
use go_play::{Solution, SolverRequest};
use go_study::exercises::{Achievement, Exercise, Exercises};
use go_study::{Drill, Guess, Inquiry, Judgement, Problem, Sparring};

#[expect(clippy::large_enum_variant, reason = "an activity holds it in a box")]
pub enum Quiz {
    Problem(Problem),
    /// A lesson, a day's practice or a set of problems. They have boards of their own.
    Exercises(Exercises),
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
    Back,
    /// The hint, and after that the answer.
    Help,
    ShowSolution,
    /// Whose moves to guess; `None` for both sides.
    GuessSide(Option<Color>),
    /// The side to play a group's fight out with; `None` goes back to the answer.
    TakeSide(Option<Color>),
    ReadLonger,
}

impl Quiz {
    pub fn exercise(&self) -> Option<&Exercise> {
        if let Quiz::Exercises(exercises) = self { Some(exercises.current()) } else { None }
    }

    /// That of Try again, or of a mistake that is practised.
    pub fn drill(&self) -> Option<&Drill> {
        match (self, self.exercise()) {
            (Quiz::Drill(drill), _) => Some(drill),
            (_, Some(Exercise::Mistake(mistake))) => Some(&mistake.drill),
            _ => None,
        }
    }

    pub(crate) fn judge(&mut self, judgement: Judgement) {
        match self {
            Quiz::Drill(drill) => drill.judge(judgement),
            Quiz::Exercises(exercises) => {
                if let Exercise::Mistake(mistake) = exercises.current_mut() {
                    mistake.drill.judge(judgement);
                }
            }
            _ => {}
        }
    }

    pub fn document(&self) -> &Document {
        match self {
            Quiz::Problem(problem) => problem.document(),
            Quiz::Exercises(exercises) => exercises.current().document(),
            Quiz::Guess(guess) => guess.document(),
            Quiz::Drill(drill) => drill.document(),
            Quiz::Inquiry { inquiry, .. } => inquiry.document(),
        }
    }

    pub(crate) fn awaits_move(&self) -> bool {
        match self {
            Quiz::Problem(problem) => problem.awaits_move(),
            Quiz::Exercises(exercises) => exercises.current().awaits_move(),
            Quiz::Guess(guess) => !guess.is_over() && !guess.awaits_reply(),
            Quiz::Drill(drill) => drill.is_open(),
            Quiz::Inquiry { inquiry, .. } => inquiry.sparring().is_some_and(Sparring::awaits_move),
        }
    }

    pub(crate) fn play(&mut self, action: Action) -> Result<(), Illegal> {
        match (self, action) {
            (Quiz::Problem(problem), _) => problem.play(action),
            (Quiz::Exercises(exercises), _) => exercises.current_mut().play(action),
            (Quiz::Guess(guess), Action::Place(point)) => guess.play(point),
            (Quiz::Guess(_), Action::Pass) => Ok(()),
            (Quiz::Drill(drill), _) => drill.play(action),
            (Quiz::Inquiry { inquiry, .. }, _) => inquiry.play(action),
        }
    }

    pub(crate) fn awaits_reply(&self) -> bool {
        match self {
            Quiz::Problem(problem) => problem.awaits_reply(),
            Quiz::Exercises(exercises) => exercises.current().awaits_reply(),
            Quiz::Guess(guess) => guess.awaits_reply(),
            Quiz::Drill(drill) => drill.awaits_reply(),
            Quiz::Inquiry { inquiry, .. } => inquiry.sparring().is_some_and(Sparring::awaits_reply),
        }
    }

    /// Plays the other side's move.
    pub(crate) fn reply(&mut self) {
        match self {
            Quiz::Problem(problem) => problem.reply(),
            Quiz::Exercises(exercises) => exercises.current_mut().reply(),
            Quiz::Guess(guess) => guess.reply(),
            Quiz::Drill(drill) => drill.reply(),
            Quiz::Inquiry { inquiry, .. } => inquiry.reply(),
        }
    }

    pub(crate) fn retry(&mut self) {
        match self {
            Quiz::Problem(problem) => problem.retry(),
            Quiz::Exercises(exercises) => exercises.current_mut().retry(),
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
            Quiz::Exercises(exercises) => exercises.current().request(),
            Quiz::Guess(_) | Quiz::Drill(_) => None,
        }
    }

    pub(crate) fn learn(&mut self, solution: Option<Solution>) {
        match self {
            Quiz::Problem(problem) => problem.learn(solution),
            Quiz::Inquiry { inquiry, .. } => inquiry.learn(solution),
            Quiz::Exercises(exercises) => exercises.current_mut().learn(solution),
            Quiz::Guess(_) | Quiz::Drill(_) => {}
        }
    }

    /// Whether a click answers a question, and makes no move.
    pub(crate) fn is_picking(&self) -> bool {
        matches!(self.exercise(), Some(Exercise::Pick(_)))
    }

    pub(crate) fn point_at(&mut self, point: Point) {
        match self {
            Quiz::Inquiry { inquiry, .. } => inquiry.point_at(point),
            Quiz::Exercises(exercises) => {
                if let Exercise::Pick(pick) = exercises.current_mut() {
                    pick.pick(point);
                }
            }
            _ => {}
        }
    }

    /// What is to be remembered since the last call.
    pub(crate) fn take_achievements(&mut self) -> Vec<Achievement> {
        match self {
            Quiz::Exercises(exercises) => exercises.take_achievements(),
            Quiz::Problem(problem) => Vec::from_iter(problem.take_achievement()),
            _ => vec![],
        }
    }

    /// Whether a click chooses a group to ask about.
    pub fn is_pointing(&self) -> bool {
        matches!(self, Quiz::Inquiry { inquiry, .. } if inquiry.sparring().is_none())
    }
}

//! One exercise of any kind.

mod page;
mod pick;
mod puzzle;

use go_doc::{Action, Document, Illegal};
use go_play::{Challenge, Solution, SolverRequest};
use go_text::TextId;

use crate::own_mistakes::OwnMistake;
use crate::tries::{Help, Outcome, Tries};
use crate::{CaptureGo, Grade, Verdict};
pub use page::Page;
pub use pick::Pick;
pub use puzzle::Puzzle;

#[derive(Debug, Clone)]
pub enum Exercise {
    Page(Page),
    Pick(Pick),
    Puzzle(Puzzle),
    CaptureGo(Box<CaptureGo>, TextId),
    /// The page that leads to a real game.
    Game(Page, Challenge),
    Mistake(Box<OwnMistake>),
}

impl Exercise {
    pub fn document(&self) -> &Document {
        match self {
            Exercise::Page(page) | Exercise::Game(page, _) => page.document(),
            Exercise::Pick(pick) => pick.document(),
            Exercise::Puzzle(puzzle) => puzzle.problem().document(),
            Exercise::CaptureGo(game, _) => game.document(),
            Exercise::Mistake(mistake) => mistake.drill.document(),
        }
    }

    pub fn awaits_move(&self) -> bool {
        match self {
            Exercise::Puzzle(puzzle) => {
                puzzle.problem().awaits_move() && puzzle.verdict().is_none()
            }
            Exercise::CaptureGo(game, _) => game.awaits_move(),
            Exercise::Mistake(mistake) => mistake.drill.is_open(),
            Exercise::Page(_) | Exercise::Game(..) | Exercise::Pick(_) => false,
        }
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        match self {
            Exercise::Puzzle(puzzle) => puzzle.play(action),
            Exercise::CaptureGo(game, _) => game.play(action),
            Exercise::Mistake(mistake) => mistake.drill.play(action),
            Exercise::Page(_) | Exercise::Game(..) | Exercise::Pick(_) => Ok(()),
        }
    }

    /// Whether it is for [`Exercise::reply`] to move.
    pub fn awaits_reply(&self) -> bool {
        match self {
            Exercise::Page(page) | Exercise::Game(page, _) => page.is_playing(),
            Exercise::Pick(_) => false,
            Exercise::Puzzle(puzzle) => puzzle.problem().awaits_reply(),
            Exercise::CaptureGo(game, _) => game.awaits_reply(),
            Exercise::Mistake(mistake) => mistake.drill.awaits_reply(),
        }
    }

    pub fn reply(&mut self) {
        match self {
            Exercise::Page(page) | Exercise::Game(page, _) => page.play_on(),
            Exercise::Pick(_) => {}
            Exercise::Puzzle(puzzle) => puzzle.reply(),
            Exercise::CaptureGo(game, _) => game.reply(),
            Exercise::Mistake(mistake) => mistake.drill.reply(),
        }
    }

    pub fn retry(&mut self) {
        match self {
            Exercise::Page(page) | Exercise::Game(page, _) => page.replay(),
            Exercise::Pick(_) => {}
            Exercise::Puzzle(puzzle) => puzzle.retry(),
            Exercise::CaptureGo(game, _) => game.restart(),
            Exercise::Mistake(mistake) => mistake.drill.retry(),
        }
    }

    /// Gives the hint, or the answer if that has been given.
    pub fn ask_for_help(&mut self) {
        match self {
            Exercise::Pick(pick) => pick.tries.give_help(),
            Exercise::Puzzle(puzzle) => puzzle.help(),
            Exercise::Mistake(mistake) => mistake.drill.show_answer(),
            Exercise::Page(_) | Exercise::Game(..) | Exercise::CaptureGo(..) => {}
        }
    }

    pub fn help(&self) -> Help {
        self.tries().map_or(Help::None, |tries| tries.help)
    }

    /// What the solver is to be asked next.
    pub fn request(&self) -> Option<SolverRequest> {
        if let Exercise::Puzzle(puzzle) = self { puzzle.problem().request() } else { None }
    }

    pub fn learn(&mut self, solution: Option<Solution>) {
        if let Exercise::Puzzle(puzzle) = self {
            puzzle.learn(solution);
        }
    }

    fn tries(&self) -> Option<Tries> {
        match self {
            Exercise::Pick(pick) => Some(pick.tries),
            Exercise::Puzzle(puzzle) => Some(puzzle.tries),
            Exercise::Mistake(mistake) => Some(mistake.drill.tries()),
            Exercise::Page(_) | Exercise::Game(..) | Exercise::CaptureGo(..) => None,
        }
    }

    /// Whether a wrong answer has been played out, so that the next thing is to try again.
    pub fn has_failed(&self) -> bool {
        match self {
            Exercise::Puzzle(puzzle) => puzzle.verdict() == Some(Verdict::Wrong),
            Exercise::Mistake(mistake) => {
                mistake.drill.grade().is_some_and(|grade| grade != Grade::Good)
            }
            _ => false,
        }
    }

    pub fn is_done(&self) -> bool {
        match self {
            Exercise::CaptureGo(game, _) => game.winner().is_some(),
            _ => self.tries().is_none_or(|tries| tries.is_solved()),
        }
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.tries()?.outcome
    }

    /// What practice knows it by, if it is practised.
    pub fn key(&self) -> Option<&str> {
        match self {
            Exercise::Puzzle(puzzle) => puzzle.key.as_deref(),
            Exercise::Mistake(mistake) => Some(&mistake.key),
            _ => None,
        }
    }
}

//! Exact reading of one small fight, move after move, for setting problems and checking lessons.

use go_doc::Color;
use go_nn::{Board, Evaluator, Line, Spot, Spots};

use super::proof::{Claim, Field, Goal, Means, Prover, State, Verdict};
use super::survey::Survey;
use super::{Fate, arena};

/// Ladders and nets; see [`State::chase`].
const CHASE_ORDER: u8 = 2;
/// The positions that one claim reads before the opposite one has its turn.
const TURN: u32 = 60;

pub struct Reader {
    method: Method,
    target: Spots,
    /// The positions that may be read for one question.
    budget: u32,
}

enum Method {
    Chase(Field, Box<State>),
    Enclosed(Box<Provers>),
}

struct Provers {
    eyes: Prover,
    capture: Prover,
    survival: Prover,
}

impl Reader {
    /// For a chain with up to three liberties. It lives if no ladder or net takes it.
    pub fn chase(board: &Board, target: Spots, turn: Color, budget: u32) -> Option<Self> {
        let defender = board.stone(target.first()?)?;
        let field = Field { defender, arena: board.points(), anchors: Spots::NONE };
        let start = Box::new(State::new(*board, turn, target));
        Some(Self { method: Method::Chase(field, start), target, budget })
    }

    /// For the enclosed group of a stone. `None` if it has too much room.
    pub fn enclosed(
        evaluator: &mut Evaluator,
        line: &Line,
        stone: Spot,
        budget: u32,
    ) -> Option<Self> {
        let board = line.board();
        let mut survey =
            Survey { evaluator, stops: &|| false, board, size: line.size(), played: Spots::NONE };
        let fight = survey.fight(Some(stone))?;
        let prover = |goal, reach| {
            let (field, start) = arena::enclosed(&fight, board, line.turn(), goal, reach)?;
            Some(Prover::new(field, Claim::outright(goal), start))
        };
        let provers = Provers {
            eyes: prover(Goal::Eyes, arena::CLOSE)?,
            capture: prover(Goal::Capture, arena::WIDE)?,
            survival: prover(Goal::Survival, arena::CLOSE)?,
        };
        Some(Self { method: Method::Enclosed(Box::new(provers)), target: fight.target, budget })
    }

    /// The stones at stake.
    pub fn target(&self) -> Spots {
        self.target
    }

    /// Whether the target has this fate after some legal moves. That may take less reading than
    /// finding which fate it has.
    pub fn comes_to(&mut self, fate: Fate, moves: &[Spot]) -> Option<bool> {
        match &self.method {
            Method::Chase(field, start) if fate != Fate::Ko => {
                let claim = Claim { goal: Goal::Capture, by_ko: fate != Fate::Dies };
                let is_caught = chase(field, **start, claim, moves, self.budget)?;
                Some(is_caught == (fate == Fate::Dies))
            }
            _ => Some(self.fate_after(moves)? == fate),
        }
    }

    /// What becomes of the target after some legal moves. A fight that neither side wins outright
    /// counts as a ko. `None` if the budget does not suffice.
    pub fn fate_after(&mut self, moves: &[Spot]) -> Option<Fate> {
        if let Method::Enclosed(provers) = &mut self.method {
            return provers.read(moves, self.budget);
        }
        for fate in [Fate::Dies, Fate::Lives] {
            if self.comes_to(fate, moves)? {
                return Some(fate);
            }
        }
        Some(Fate::Ko)
    }
}

fn chase(
    field: &Field,
    mut state: State,
    claim: Claim,
    moves: &[Spot],
    mut budget: u32,
) -> Option<bool> {
    for &spot in moves {
        state = field.after_any(&state, spot)?;
    }
    state.chase = Some(CHASE_ORDER);
    decide(&mut Prover::new(field.clone(), claim, state), &[], &mut budget)
}

impl Provers {
    fn read(&mut self, moves: &[Spot], mut budget: u32) -> Option<Fate> {
        let budget = &mut budget;
        loop {
            let lives = read_on(&mut self.eyes, moves, budget);
            if lives == Some(true) {
                return Some(Fate::Lives);
            }
            let dies = read_on(&mut self.capture, moves, budget);
            if dies == Some(true) {
                return Some(Fate::Dies);
            }
            if lives.is_some() && dies.is_some() {
                let survives = decide(&mut self.survival, moves, budget)?;
                return Some(if survives { Fate::Seki } else { Fate::Ko });
            }
            if *budget == 0 {
                return None;
            }
        }
    }
}

fn decide(prover: &mut Prover, moves: &[Spot], budget: &mut u32) -> Option<bool> {
    while *budget > 0 {
        if let Some(holds) = read_on(prover, moves, budget) {
            return Some(holds);
        }
    }
    None
}

/// Reads for one turn. `None` if the claim is still open. A move outside the arena is a pass.
fn read_on(prover: &mut Prover, moves: &[Spot], budget: &mut u32) -> Option<bool> {
    let arena = prover.field().arena;
    let inside = |&spot: &Spot| if arena.contains(spot) { spot } else { Spot::PASS };
    let moves: Vec<Spot> = moves.iter().map(inside).collect();
    let mut means = Means { stops: &|| false, budget: TURN };
    let verdict = prover.prove(&moves, &mut means);
    *budget = budget.saturating_sub((TURN - means.budget).max(1));
    match verdict {
        Verdict::Proved(_) => Some(true),
        Verdict::Failed => Some(false),
        Verdict::Unfinished => None,
    }
}

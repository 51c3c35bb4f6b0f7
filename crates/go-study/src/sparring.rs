//! Playing a fight out against the solver.

use go_doc::{Action, Color, Document, Illegal, Move};
use go_play::{Fate, Solution, SolverRequest};

use crate::Verdict;
use crate::prospects::Prospects;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Phase {
    PersonsTurn,
    Solving,
    /// Igo is losing, and asks whether its best try still threatens anything.
    Testing(Action),
    Replying(Action),
}

#[derive(Debug, Clone)]
pub struct Sparring {
    document: Document,
    /// Since the position that the prospects are of.
    moves: Vec<Move>,
    person: Color,
    /// The fate that the person plays for.
    goal: Fate,
    phase: Phase,
    /// Whether Igo plays the person's side too.
    is_demonstration: bool,
    standing: Option<Solution>,
    last_reply: Option<Action>,
    verdict: Option<Verdict>,
}

impl Sparring {
    /// `moves` have led to the document's position.
    pub(crate) fn new(document: Document, moves: Vec<Move>, person: Color, goal: Fate) -> Self {
        let is_persons_turn = document.position().turn() == person;
        Self {
            document,
            moves,
            person,
            goal,
            phase: if is_persons_turn { Phase::PersonsTurn } else { Phase::Solving },
            is_demonstration: false,
            standing: None,
            last_reply: None,
            verdict: None,
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn person(&self) -> Color {
        self.person
    }

    /// What the solver made of the person's last move.
    pub fn standing(&self) -> Option<&Solution> {
        self.standing.as_ref()
    }

    /// Igo's answer to that move, once it is on the board.
    pub fn last_reply(&self) -> Option<Action> {
        self.last_reply
    }

    /// Wrong once a move has thrown the goal away, and right once Igo has no threat left.
    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    pub fn is_demonstration(&self) -> bool {
        self.is_demonstration
    }

    pub fn is_reading(&self) -> bool {
        matches!(self.phase, Phase::Solving | Phase::Testing(_))
    }

    pub fn awaits_move(&self) -> bool {
        self.phase == Phase::PersonsTurn && self.verdict != Some(Verdict::Right)
    }

    pub fn awaits_reply(&self) -> bool {
        matches!(self.phase, Phase::Replying(_))
    }

    pub(crate) fn play(&mut self, action: Action) -> Result<(), Illegal> {
        if self.awaits_move() {
            self.make(action)?;
            self.phase = Phase::Solving;
        }
        Ok(())
    }

    /// Lets Igo play both sides from here.
    pub(crate) fn demonstrate(&mut self) {
        self.is_demonstration = true;
        if self.awaits_move() {
            self.phase = Phase::Solving;
        }
    }

    fn make(&mut self, action: Action) -> Result<(), Illegal> {
        let color = self.turn();
        self.document.play(action)?;
        self.moves.push(Move { color, action });
        self.last_reply = (color != self.person).then_some(action);
        Ok(())
    }

    fn turn(&self) -> Color {
        self.document.position().turn()
    }

    pub(crate) fn request(&self, prospects: &Prospects) -> Option<SolverRequest> {
        let mut moves = self.moves.clone();
        match self.phase {
            Phase::Solving => {}
            Phase::Testing(action) => moves.push(Move { color: self.turn(), action }),
            Phase::PersonsTurn | Phase::Replying(_) => return None,
        }
        Some(prospects.request_after(moves, self.turn()))
    }

    /// Whether the person gets the goal or better; `None` if the solver could not tell.
    fn meets_goal(&self, solution: &Solution) -> Option<bool> {
        let fate = solution.fate?;
        Some(if solution.owner == self.person { fate >= self.goal } else { fate <= self.goal })
    }

    pub(crate) fn learn(&mut self, solution: Option<Solution>) {
        let Some(solution) = solution else {
            self.phase = Phase::Replying(Action::Pass);
            return;
        };
        let meets_goal = self.meets_goal(&solution);
        let action = solution.best_move();
        match self.phase {
            Phase::Testing(_) if meets_goal == Some(true) => self.finish(),
            Phase::Testing(threat) => self.phase = Phase::Replying(threat),
            _ if self.turn() == self.person => self.phase = Phase::Replying(action),
            _ => {
                self.standing = Some(solution);
                self.phase = Phase::Replying(action);
                match meets_goal {
                    Some(false) => self.verdict = Some(Verdict::Wrong),
                    Some(true) if self.verdict.is_some() => {}
                    Some(true) if action == Action::Pass || self.is_the_ko() => self.finish(),
                    Some(true) => self.phase = Phase::Testing(action),
                    None => {}
                }
            }
        }
    }

    /// Whether the goal is a ko, and it has begun.
    fn is_the_ko(&self) -> bool {
        let fate = self.standing.as_ref().and_then(|standing| standing.fate);
        fate == Some(Fate::Ko) && self.goal == Fate::Ko && self.document.position().ko().is_some()
    }

    fn finish(&mut self) {
        self.verdict = self.verdict.or(Some(Verdict::Right));
        self.phase = Phase::PersonsTurn;
    }

    pub(crate) fn reply(&mut self) {
        let Phase::Replying(mut action) = self.phase else { return };
        // The record's rules may forbid a move that the solver's allow.
        if self.make(action).is_err() {
            action = Action::Pass;
            _ = self.make(action);
        }
        let has_ended = action == Action::Pass || self.document.position().ko().is_some();
        let goes_on = self.turn() != self.person || self.is_demonstration && !has_ended;
        self.phase = if goes_on { Phase::Solving } else { Phase::PersonsTurn };
        if !goes_on && self.is_the_ko() {
            self.finish();
        }
    }
}

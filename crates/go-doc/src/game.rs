//! One line of play. Checking a move and applying it are separate, because real records hold
//! illegal moves and must still replay.

use crate::grid::{Effect, PointSet};
use crate::{
    Action, Color, Forbidden, GoRules, KoRule, Move, Point, Position, RowRules, Rules, Size, renju,
};

/// Far more moves than any known cycle has.
const LONGEST_CYCLE: usize = 200;

/// Why a move is refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Illegal {
    #[error("the point is off the board")]
    OffBoard,
    #[error("the point already has a stone")]
    Occupied,
    #[error("the move is suicide")]
    Suicide,
    #[error("the move retakes a ko at once")]
    Ko,
    #[error("the move repeats an earlier position")]
    Superko,
    #[error(transparent)]
    Forbidden(Forbidden),
    #[error("this game has no passing")]
    NoPassing,
    #[error("the game is over")]
    GameOver,
}

/// A position, the rules in force, and the earlier positions that superko needs.
#[derive(Debug, Clone)]
pub struct Game {
    rules: Rules,
    position: Position,
    /// The hash of each position so far, with the side to move in the lowest bit.
    seen: Vec<u64>,
    /// How many of `seen` came before the first move's position was set up, and so were never played.
    unplayed: usize,
    /// At least every point that has held a stone. A stone elsewhere makes a new position.
    used: PointSet,
}

/// A moment to which a [`Game`] can return.
#[derive(Debug, Clone)]
pub(crate) struct Checkpoint {
    position: Position,
    seen: usize,
    unplayed: usize,
}

const fn situation(hash: u64, turn: Color) -> u64 {
    hash & !1 | turn as u64
}

impl Game {
    pub fn new(size: Size, rules: Rules) -> Self {
        let mut game = Self {
            rules,
            position: Position::new(size),
            seen: vec![],
            unplayed: 0,
            used: PointSet::default(),
        };
        game.remember();
        game
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the side to move may do this.
    pub fn check(&self, action: Action) -> Result<(), Illegal> {
        self.check_move(Move { color: self.position.turn(), action })
    }

    /// Whether moves with no pass among them have brought back an earlier position, as in a triple
    /// ko. Only simple ko allows that, and the game may then end with no result.
    pub fn is_in_long_cycle(&self) -> bool {
        let [earlier @ .., now] = &self.seen[self.seen.len().saturating_sub(LONGEST_CYCLE)..]
        else {
            return false;
        };
        let mut later = now;
        for (moves_between, seen) in earlier.iter().rev().enumerate() {
            if seen | 1 == later | 1 {
                return false;
            }
            if seen == now {
                // Two moves are a ko that was retaken at once.
                return moves_between >= 2;
            }
            later = seen;
        }
        false
    }

    /// The points that Renju forbids to the side to move. Other games have none.
    pub fn forbidden_points(&self) -> impl Iterator<Item = Point> + '_ {
        let is_renju = self.rules == RowRules::Renju.into();
        let points = is_renju.then(|| self.position.grid().size().points()).into_iter().flatten();
        points
            .filter(|&point| matches!(self.check(Action::Place(point)), Err(Illegal::Forbidden(_))))
    }

    /// Checks and makes a move for the side to move. A refused move changes nothing.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        let color = self.position.turn();
        if let (Rules::Go(rules), Action::Place(point)) = (self.rules, action) {
            self.place(&self.legal_effect(point, color, rules)?);
        } else {
            self.check(action)?;
            self.apply(Move { color, action });
        }
        Ok(())
    }

    /// Makes a move as recorded, legal or not: the stone replaces any that is there, opposing
    /// chains without liberties go, then its own. A point off the board is a pass.
    pub fn apply(&mut self, played: Move) {
        match played.action {
            Action::Place(point) if self.position.grid().size().contains(point) => {
                if let Rules::Row(rules) = self.rules {
                    return self.position.place_in_row(point, played.color, rules);
                }
                self.position.set_stone(point, None);
                self.place(&self.position.grid().effect(point, played.color));
            }
            _ => self.pass(played.color),
        }
    }

    /// Adds and removes stones without capturing, and may hand the turn to a side.
    pub fn set_up(
        &mut self,
        stones: impl IntoIterator<Item = (Point, Option<Color>)>,
        turn: Option<Color>,
    ) {
        let size = self.position.grid().size();
        for (point, stone) in stones.into_iter().filter(|&(point, _)| size.contains(point)) {
            self.position.set_stone(point, stone);
            self.used.insert(point);
        }
        if let Some(turn) = turn {
            self.position.set_turn(turn);
        }
        if self.position.move_number() == 0 {
            self.unplayed = self.seen.len();
        }
        self.remember();
    }

    pub(crate) fn check_move(&self, played: Move) -> Result<(), Illegal> {
        match (self.rules, played.action) {
            _ if self.position.outcome().is_some() => Err(Illegal::GameOver),
            (rules, Action::Pass) => rules.allows_passing().then_some(()).ok_or(Illegal::NoPassing),
            (Rules::Go(rules), Action::Place(point)) => {
                self.legal_effect(point, played.color, rules).map(drop)
            }
            (Rules::Row(rules), Action::Place(point)) => {
                self.check_vacant(point)?;
                let is_restricted = rules == RowRules::Renju && played.color == Color::Black;
                let why = is_restricted
                    .then(|| renju::forbidden(&mut self.position.grid().clone(), point));
                why.flatten().map_or(Ok(()), |why| Err(Illegal::Forbidden(why)))
            }
        }
    }

    pub(crate) fn checkpoint(&self) -> Checkpoint {
        Checkpoint {
            position: self.position.clone(),
            seen: self.seen.len(),
            unplayed: self.unplayed,
        }
    }

    /// Returns to a checkpoint taken earlier in this line of play.
    pub(crate) fn rewind(&mut self, checkpoint: &Checkpoint) {
        self.position = checkpoint.position.clone();
        self.seen.truncate(checkpoint.seen);
        self.unplayed = checkpoint.unplayed;
    }

    fn check_vacant(&self, point: Point) -> Result<(), Illegal> {
        let grid = self.position.grid();
        if !grid.size().contains(point) {
            return Err(Illegal::OffBoard);
        }
        grid.get(point).map_or(Ok(()), |_| Err(Illegal::Occupied))
    }

    fn legal_effect(&self, point: Point, color: Color, rules: GoRules) -> Result<Effect, Illegal> {
        self.check_vacant(point)?;
        if self.position.ko() == Some(point) && color == self.position.turn() {
            return Err(Illegal::Ko);
        }
        let effect = self.position.grid().effect(point, color);
        // A lone stone's suicide leaves the board as it was, so no rule set has a use for it.
        if effect.suicide && (!rules.suicide || effect.removed == 1) {
            return Err(Illegal::Suicide);
        }
        let after = situation(effect.hash, color.opponent());
        let seen = &self.seen[self.unplayed..];
        let repeats = (effect.suicide || self.used.contains(point))
            && match rules.ko {
                KoRule::Simple => false,
                KoRule::Positional => seen.iter().any(|seen| seen | 1 == after | 1),
                KoRule::Situational => seen.contains(&after),
            };
        if repeats { Err(Illegal::Superko) } else { Ok(effect) }
    }

    fn place(&mut self, effect: &Effect) {
        self.position.place(effect);
        self.used.insert(effect.point);
        self.remember();
    }

    fn pass(&mut self, color: Color) {
        self.position.pass(color);
        self.remember();
    }

    fn remember(&mut self) {
        self.seen.push(situation(self.position.grid().hash(), self.position.turn()));
    }
}

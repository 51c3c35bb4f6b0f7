//! A line of play, with as much of its past as the rules and the network need.

use go_doc::{Color, GoRules, Grid, KoRule, Position, Scoring, Size};

use crate::board::mix;
use crate::{Board, Spot, Spots};

/// How many moves the network is shown.
pub(crate) const SHOWN_MOVES: usize = 5;

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("the networks play on boards of up to 19x19, not {0}")]
pub struct TooLarge(pub Size);

/// What a game is played under.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Terms {
    pub rules: GoRules,
    /// With any points that White receives for handicap stones.
    pub komi: f32,
}

impl Terms {
    /// Whether dead stones must be captured before passing, as under Tromp-Taylor's rules.
    pub fn needs_cleanup(&self) -> bool {
        let GoRules { scoring, ko, suicide, .. } = self.rules;
        scoring == Scoring::Area && ko == KoRule::Positional && suicide
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Moment {
    pub size: Size,
    pub terms: Terms,
    /// The board now, one move ago and two moves ago.
    pub boards: [Board; 3],
    pub turn: Color,
    /// The latest move first.
    pub moves: [Option<(Color, Spot)>; SHOWN_MOVES],
    pub passes: u32,
    pub is_over: bool,
    /// Black's stones less White's, counting those that have been captured.
    stone_balance: i32,
    /// Every point that has held a stone. A stone elsewhere makes a new position.
    used: Spots,
}

#[derive(Debug, Clone)]
pub struct Line {
    pub(crate) now: Moment,
    /// The hash of each position so far, with the side to move in the lowest bit.
    seen: Vec<u64>,
    /// Those of `seen` in which the side to move passed.
    passed: Vec<u64>,
}

fn situation(board: &Board, turn: Color) -> u64 {
    board.hash() & !1 | turn as u64
}

impl Line {
    /// Starts from a grid, with no moves behind it.
    pub fn new(grid: &Grid, turn: Color, terms: Terms) -> Result<Self, TooLarge> {
        let size = grid.size();
        if size.width().max(size.height()) > Size::NINETEEN.width() {
            return Err(TooLarge(size));
        }
        Ok(Self::from_board(Board::new(grid, None), size, turn, terms))
    }

    /// Starts from a board of that size, with no moves behind it.
    pub fn from_board(board: Board, size: Size, turn: Color, terms: Terms) -> Self {
        let stones = |color| board.stones(color).len() as i32;
        let now = Moment {
            size,
            terms,
            boards: [board; 3],
            turn,
            moves: [None; SHOWN_MOVES],
            passes: 0,
            is_over: false,
            stone_balance: stones(Color::Black) - stones(Color::White),
            used: board.occupied(),
        };
        Self { now, seen: vec![situation(&board, turn)], passed: vec![] }
    }

    /// Starts from a position, whose prisoners count.
    pub fn from_position(position: &Position, terms: Terms) -> Result<Self, TooLarge> {
        let mut line = Self::new(position.grid(), position.turn(), terms)?;
        line.now.boards[0] = Board::new(position.grid(), position.ko().map(Spot::from));
        let prisoners = position.captures();
        line.now.stone_balance += prisoners.white as i32 - prisoners.black as i32;
        Ok(line)
    }

    /// Becomes a copy of another line, in the memory that this one has.
    pub fn copy_from(&mut self, other: &Line) {
        self.now = other.now;
        self.seen.clone_from(&other.seen);
        self.passed.clone_from(&other.passed);
    }

    pub fn size(&self) -> Size {
        self.now.size
    }

    pub fn terms(&self) -> Terms {
        self.now.terms
    }

    pub fn set_komi(&mut self, komi: f32) {
        self.now.terms.komi = komi;
    }

    pub fn set_rules(&mut self, rules: GoRules) {
        self.now.terms.rules = rules;
    }

    /// The points that White is given beyond the board's area: komi and, where territory is
    /// counted, one for each stone that Black has played more.
    pub fn area_komi(&self) -> f32 {
        let by_area = self.now.terms.rules.scoring == Scoring::Area;
        self.now.terms.komi + if by_area { 0.0 } else { self.now.stone_balance as f32 }
    }

    pub fn board(&self) -> &Board {
        &self.now.boards[0]
    }

    pub fn turn(&self) -> Color {
        self.now.turn
    }

    /// Gives the move to a side. The ko does not bind the side that took it.
    pub fn set_turn(&mut self, turn: Color) {
        if turn != self.now.turn {
            self.now.turn = turn;
            self.now.boards[0] = self.board().after(Spot::PASS, turn);
        }
    }

    /// The last few moves, the latest first.
    pub fn recent_moves(&self) -> impl Iterator<Item = (Color, Spot)> + use<> {
        self.now.moves.into_iter().flatten()
    }

    /// How many moves have been made since the line's start.
    pub fn length(&self) -> usize {
        self.seen.len() - 1
    }

    /// How many passes in a row led here.
    pub fn passes(&self) -> u32 {
        self.now.passes
    }

    /// How often this position, with this side to move, has come up before.
    pub fn repetitions(&self) -> usize {
        let now = situation(self.board(), self.turn());
        self.seen[..self.length()].iter().filter(|&&seen| seen == now).count()
    }

    /// Whether two lines came to one position in the same way, so that the same moves are legal
    /// in all that follows.
    pub fn has_same_past(&self, other: &Line) -> bool {
        self.key() == other.key() && self.seen == other.seen
    }

    /// Makes a move for the side to move, legal or not.
    pub fn play(&mut self, spot: Spot) {
        let color = self.now.turn;
        let on_board = self.board().occupied() | self.board().empty();
        let spot = if on_board.contains(spot) { spot } else { Spot::PASS };
        let ends = spot == Spot::PASS && self.pass_would_end();
        let now = &mut self.now;
        if now.is_over {
            now.moves[1..].fill(None);
        }
        if spot == Spot::PASS {
            self.passed.push(situation(&now.boards[0], color));
            now.passes += 1;
        } else {
            now.passes = 0;
            now.used |= spot.into();
            now.stone_balance += if color == Color::Black { 1 } else { -1 };
        }
        now.boards = [now.boards[0].after(spot, color), now.boards[0], now.boards[1]];
        now.moves.rotate_right(1);
        now.moves[0] = Some((color, spot));
        now.is_over = ends;
        now.turn = color.opponent();
        self.seen.push(situation(&now.boards[0], now.turn));
    }

    /// Forgets the latest moves and passes, so that the network judges the stones alone.
    pub fn forget_moves(&mut self) {
        (self.now.moves, self.now.passes, self.now.is_over) = ([None; SHOWN_MOVES], 0, false);
        self.passed.clear();
    }

    /// The points where the side to move may play, and those that only ko or superko forbids.
    pub(crate) fn legal_and_banned(&self) -> (Spots, Spots) {
        let (board, rules, turn) = (self.board(), self.now.terms.rules, self.turn());
        let mut banned = board.ko().map_or(Spots::NONE, Spots::from);
        let open = board.empty() - banned;
        let mut legal = open & board.empty().around();
        let ignored_bit = u64::from(rules.ko == KoRule::Positional);
        if rules.ko != KoRule::Simple {
            legal -= self.now.used;
        }
        for spot in (open - legal).iter() {
            let next = board.after(spot, turn);
            if next.empty().contains(spot) && (!rules.suicide || next.empty() == board.empty()) {
                continue;
            }
            let repeats = rules.ko != KoRule::Simple && {
                let after = situation(&next, turn.opponent()) | ignored_bit;
                self.seen.iter().any(|seen| seen | ignored_bit == after)
            };
            *(if repeats { &mut banned } else { &mut legal }) |= spot.into();
        }
        (legal, banned)
    }

    /// The points where the side to move may play.
    pub fn legal(&self) -> Spots {
        self.legal_and_banned().0
    }

    pub(crate) fn pass_would_end(&self) -> bool {
        self.now.passes > 0 || self.has_passed_here()
    }

    /// Under simple ko, a second pass in one position ends a cycle such as "sending two".
    pub(crate) fn has_passed_here(&self) -> bool {
        self.now.terms.rules.ko == KoRule::Simple
            && !self.passed.is_empty()
            && self.passed.contains(&situation(self.board(), self.turn()))
    }

    /// A hash of the stones, the turn, the ko, the passes, the terms and the last move. Lines that
    /// share it are judged alike, though their earlier moves may differ.
    pub fn key(&self) -> u64 {
        let Moment { size, terms: Terms { rules, .. }, .. } = self.now;
        let spot = |spot: Option<Spot>| spot.map_or(0, |spot| spot.index() as u64 + 1);
        [
            u64::from(size.width()) << 8 | u64::from(size.height()),
            spot(self.board().ko()) << 16 | spot(self.now.moves[0].map(|(_, last)| last)),
            u64::from(self.now.passes.min(2)) << 32 | u64::from(self.area_komi().to_bits()),
            (rules.ko as u64) << 2 | (rules.scoring as u64) << 1 | u64::from(rules.suicide),
        ]
        .into_iter()
        .fold(situation(self.board(), self.turn()), mix)
    }
}

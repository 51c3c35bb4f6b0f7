//! A position with Black to play and stones at stake, before its answers are known.

use go_doc::{ByColor, Color, GameTree, Grid, Mark, RuleSet, Size};
use go_engine::{Fate, Reader};
use go_nn::{Board, Evaluator, Line, Spot, Spots, Symmetry, Terms};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// A chain with few liberties, on the open board.
    Chase,
    /// A group that is shut in.
    Enclosed,
}

#[derive(Debug, Clone, Copy)]
pub struct Draft {
    pub kind: Kind,
    pub size: Size,
    pub board: Board,
    pub target: Spots,
}

impl Draft {
    /// The stones of a record's root, of which those with a triangle are at stake.
    pub fn of(tree: &GameTree) -> Self {
        let theme = tree.node(tree.root()).property("GE").and_then(<[String]>::first);
        let is_enclosed = theme.is_some_and(|theme| theme == "live" || theme == "kill");
        let kind = if is_enclosed { Kind::Enclosed } else { Kind::Chase };
        let marks = tree.node(tree.root()).marks.iter();
        let target = marks.filter(|(_, mark)| *mark == Mark::Triangle).map(|&(at, _)| at).collect();
        let board = Board::new(tree.game_at(tree.root()).position().grid(), None);
        Self { kind, size: tree.size(), board, target }
    }

    pub fn is_attack(&self) -> bool {
        self.target.meets(self.board.stones(Color::White))
    }

    /// The target's colour.
    pub fn owner(&self) -> Color {
        if self.is_attack() { Color::White } else { Color::Black }
    }

    /// The fate that Black plays for, and the one that White does.
    pub fn aims(&self) -> ByColor<Fate> {
        if self.is_attack() {
            ByColor { black: Fate::Dies, white: Fate::Lives }
        } else {
            ByColor { black: Fate::Lives, white: Fate::Dies }
        }
    }

    pub fn line(&self) -> Line {
        let terms = Terms { rules: RuleSet::Chinese.rules(), komi: 0.5 };
        Line::from_board(self.board, self.size, Color::Black, terms)
    }

    pub fn reader(&self, evaluator: &mut Evaluator, budget: u32) -> Option<Reader> {
        match self.kind {
            Kind::Chase => Reader::chase(&self.board, self.target, Color::Black, budget),
            Kind::Enclosed => {
                let main = self.target.parts().max_by_key(|chain| chain.len())?;
                Reader::enclosed(evaluator, &self.line(), main.first()?, budget)
            }
        }
    }

    /// The board after some moves, Black's first.
    pub fn after(&self, moves: &[Spot]) -> Board {
        let turns = moves.iter().zip(Color::BOTH.into_iter().cycle());
        turns.fold(self.board, |board, (&spot, color)| board.after(spot, color))
    }

    /// The legal moves that may have to do with the fight, after some moves.
    pub fn nearby(&self, moves: &[Spot]) -> Spots {
        let board = self.after(moves);
        let owner = self.owner();
        let chains = (self.target & board.stones(owner)).flood(board.stones(owner));
        let besiegers = board.stones(owner.opponent());
        let touching = (chains.widened() & besiegers).flood(besiegers);
        let weak: Spots = touching.parts().filter(|&it| !board.liberties(it).exceeds(3)).sum();
        let steps = if self.kind == Kind::Chase { 2 } else { 3 };
        let near = (chains | self.target).spread(steps, board.empty()) | board.liberties(weak);
        let turn = Color::BOTH[moves.len() % 2];
        (near & board.empty()).iter().filter(|&spot| board.attempt(spot, turn).is_some()).collect()
    }

    #[must_use]
    pub fn with_colors_swapped(&self) -> Self {
        let stones = ByColor::from_fn(|color: Color| self.board.stones(color.opponent()));
        Self { board: Board::from_parts(stones, self.board.empty()), ..*self }
    }

    #[must_use]
    pub fn turned(&self, symmetry: Symmetry) -> Self {
        let turn = |spots: Spots| -> Spots {
            spots.iter().filter_map(Spot::point).map(|at| symmetry.point(at, self.size)).collect()
        };
        let stones = ByColor::from_fn(|color| turn(self.board.stones(color)));
        let board = Board::from_parts(stones, turn(self.board.empty()));
        Self { board, target: turn(self.target), ..*self }
    }

    /// Turned so that its stones lie in the upper left corner, or along the top.
    #[must_use]
    pub fn upright(&self) -> Self {
        let depth = |draft: &Draft| -> (u32, u32) {
            let points = draft.board.occupied().iter().filter_map(Spot::point);
            points.fold((0, 0), |(y, x), at| (y + u32::from(at.y), x + u32::from(at.x)))
        };
        Symmetry::all().map(|symmetry| self.turned(symmetry)).min_by_key(depth).unwrap_or(*self)
    }

    /// The same stones on another board, from its upper left corner.
    #[must_use]
    pub fn on(&self, size: Size) -> Self {
        let stones = ByColor::from_fn(|color| self.board.stones(color));
        let empty = Board::new(&Grid::new(size), None).empty() - self.board.occupied();
        Self { size, board: Board::from_parts(stones, empty), ..*self }
    }

    /// The same for the stones among `spots`, however they are turned, mirrored or shifted, and
    /// whichever colour the target has.
    pub fn shape_of(&self, spots: Spots) -> Vec<(u8, u8, bool)> {
        let part = Self { board: self.board.without(self.board.points() - spots), ..*self };
        let shape = |symmetry| {
            let board = part.turned(symmetry).board;
            let points = || board.occupied().iter().filter_map(Spot::point);
            let left = points().map(|at| at.x).min().unwrap_or(0);
            let top = points().map(|at| at.y).min().unwrap_or(0);
            let is_owners = |at| board.stones(self.owner()).contains(Spot::from(at));
            points().map(|at| (at.y - top, at.x - left, is_owners(at))).collect::<Vec<_>>()
        };
        Symmetry::all().map(shape).min().unwrap_or_default()
    }

    /// The points on the edge of the board.
    pub fn first_line(&self) -> Spots {
        let points = self.board.points();
        points.iter().filter(|&spot| (Spots::from(spot).widened() & points).len() < 9).collect()
    }
}

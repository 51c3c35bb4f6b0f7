use crate::grid::Effect;
use crate::{ByColor, Color, Grid, Margin, Outcome, Point, RowRules, Size};

/// The grid, whose turn it is, the ko point and the captures, at one moment of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    turn: Color,
    ko: Option<Point>,
    captures: ByColor<u32>,
    passes: u32,
    moves: u32,
    winning_row: Option<[Point; 2]>,
    is_full: bool,
}

impl Position {
    pub(crate) fn new(size: Size) -> Self {
        Self {
            grid: Grid::new(size),
            turn: Color::Black,
            ko: None,
            captures: ByColor::default(),
            passes: 0,
            moves: 0,
            winning_row: None,
            is_full: false,
        }
    }

    /// The stones on the board.
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The side to move.
    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The point where the side to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        self.ko
    }

    /// The stones that each side has taken. A suicide counts for the opponent.
    ///
    /// ```
    /// use go_doc::{Action, ByColor, Game, RuleSet, Size};
    ///
    /// let at = |vertex| Size::NINE.parse_vertex(vertex).unwrap();
    /// let mut game = Game::new(Size::NINE, RuleSet::Japanese.into());
    ///
    /// // White plays elsewhere twice, and Black makes a ponnuki around E5.
    /// for vertex in ["E6", "E5", "D5", "C3", "F5", "G3", "E4"] {
    ///     game.play(Action::Place(at(vertex)))?;
    /// }
    /// assert_eq!(game.position().grid().get(at("E5")), None);
    /// assert_eq!(game.position().captures(), ByColor { black: 1, white: 0 });
    /// # Ok::<(), go_doc::Illegal>(())
    /// ```
    pub fn captures(&self) -> ByColor<u32> {
        self.captures
    }

    /// How many passes in a row led here.
    pub fn passes(&self) -> u32 {
        self.passes
    }

    /// How many moves led here, passes included.
    pub fn move_number(&self) -> u32 {
        self.moves
    }

    /// The ends of the row that has won a row game.
    pub fn winning_row(&self) -> Option<[Point; 2]> {
        self.winning_row
    }

    /// How a row game has ended: won by a row, or drawn on a full board. Always `None` in Go,
    /// which ends by agreement.
    pub fn outcome(&self) -> Option<Outcome> {
        let winner = self.winning_row.and_then(|[end, _]| self.grid.get(end));
        winner
            .map(|color| Outcome::Win(color, Margin::Unknown))
            .or(self.is_full.then_some(Outcome::Draw))
    }

    /// A move of a row game, which captures nothing.
    pub(crate) fn place_in_row(&mut self, point: Point, color: Color, rules: RowRules) {
        self.set_stone(point, Some(color));
        self.winning_row = rules.winning_run(&self.grid, point).map(|run| run.ends);
        self.is_full = self.grid.size().points().all(|point| self.grid.get(point).is_some());
        self.turn = color.opponent();
        self.moves += 1;
    }

    pub(crate) fn set_turn(&mut self, turn: Color) {
        if turn != self.turn {
            self.turn = turn;
            self.ko = None;
        }
    }

    pub(crate) fn set_stone(&mut self, point: Point, stone: Option<Color>) {
        self.grid.set(point, stone);
        (self.winning_row, self.is_full) = (None, false);
        self.ko = None;
        self.passes = 0;
    }

    pub(crate) fn pass(&mut self, color: Color) {
        self.turn = color.opponent();
        self.ko = None;
        self.passes += 1;
        self.moves += 1;
    }

    pub(crate) fn place(&mut self, effect: &Effect) {
        self.grid.commit(effect);
        let captor = if effect.suicide { effect.color.opponent() } else { effect.color };
        self.captures[captor] = self.captures[captor].saturating_add(effect.removed);
        self.turn = effect.color.opponent();
        self.ko = effect.ko;
        self.passes = 0;
        self.moves += 1;
    }
}

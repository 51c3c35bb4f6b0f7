use crate::grid::Effect;
use crate::{ByColor, Color, Grid, Point, Size};

/// The grid, whose turn it is, the ko point and the captures, at one moment of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Position {
    grid: Grid,
    turn: Color,
    ko: Option<Point>,
    captures: ByColor<u32>,
    passes: u32,
    moves: u32,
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
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    /// The point where the side to move may not retake a ko.
    pub fn ko(&self) -> Option<Point> {
        self.ko
    }

    /// The stones that each side has taken. A suicide counts for the opponent.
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

    pub(crate) fn set_turn(&mut self, turn: Color) {
        if turn != self.turn {
            self.turn = turn;
            self.ko = None;
        }
    }

    pub(crate) fn set_stone(&mut self, point: Point, stone: Option<Color>) {
        self.grid.set(point, stone);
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

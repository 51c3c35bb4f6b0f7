//! The stones on a board, and capture by flood fill.

use std::fmt;

use crate::{Color, Point, Size};

// A border of `Edge` cells lets the flood fill step to a neighbour without testing coordinates.
const STRIDE: usize = Size::MAX as usize + 1;
const CELLS: usize = (Size::MAX as usize + 2) * STRIDE + 1;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Black,
    White,
    Empty,
    Edge,
}

impl From<Color> for Cell {
    fn from(color: Color) -> Self {
        match color {
            Color::Black => Cell::Black,
            Color::White => Cell::White,
        }
    }
}

const fn cell_of(point: Point) -> usize {
    (point.y as usize + 1) * STRIDE + point.x as usize + 1
}

const fn point_of(cell: usize) -> Point {
    Point::new((cell % STRIDE - 1) as u8, (cell / STRIDE - 1) as u8)
}

const fn around(cell: usize) -> [usize; 4] {
    [cell - STRIDE, cell - 1, cell + 1, cell + STRIDE]
}

/// A Zobrist key, by SplitMix64.
const fn key(cell: usize, color: Color) -> u64 {
    let mut z = (cell as u64 * 2 + color as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    z = (z ^ (z >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ (z >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ (z >> 31)
}

#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct PointSet([u64; CELLS.div_ceil(64)]);

impl PointSet {
    pub fn insert(&mut self, point: Point) {
        self.add(cell_of(point));
    }

    pub fn contains(&self, point: Point) -> bool {
        self.has(cell_of(point))
    }

    fn add(&mut self, cell: usize) {
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    fn has(&self, cell: usize) -> bool {
        self.0[cell / 64] >> (cell % 64) & 1 == 1
    }

    fn pop(&mut self) -> Option<usize> {
        let (index, word) = self.0.iter_mut().enumerate().find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(index * 64 + bit)
    }
}

/// What placing a stone would do, worked out before anything changes.
pub(crate) struct Effect {
    pub point: Point,
    pub color: Color,
    /// How many stones leave the board: the opponent's, or the mover's own in a suicide.
    pub removed: u32,
    pub suicide: bool,
    pub ko: Option<Point>,
    /// The grid's hash afterwards.
    pub hash: u64,
    stones: PointSet,
}

impl Effect {
    fn remove(&mut self, mut chain: PointSet, color: Color) {
        while let Some(cell) = chain.pop() {
            if !self.stones.has(cell) {
                self.stones.add(cell);
                self.removed += 1;
                self.hash ^= key(cell, color);
            }
        }
    }
}

/// The stones on a board. It displays as a diagram: `X` black, `O` white, `.` empty.
///
/// It holds any arrangement of stones. To play moves that capture, use a [`Game`](crate::Game).
///
/// ```
/// use go_doc::{Color, Grid, Point, Size};
///
/// let mut grid = Grid::new(Size::new(3, 2)?);
/// grid.set(Point::new(0, 0), Some(Color::Black));
/// grid.set(Point::new(2, 1), Some(Color::White));
/// assert_eq!(grid.to_string(), "X..\n..O");
/// # Ok::<(), go_doc::SizeError>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    hash: u64,
    cells: [Cell; CELLS],
}

impl Grid {
    /// An empty board.
    pub fn new(size: Size) -> Self {
        let mut cells = [Cell::Edge; CELLS];
        for y in 0..size.height() {
            let start = cell_of(Point::new(0, y));
            cells[start..start + usize::from(size.width())].fill(Cell::Empty);
        }
        Self { size, hash: 0, cells }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point; `None` if it is empty or off the board.
    pub fn get(&self, point: Point) -> Option<Color> {
        match self.size.contains(point).then(|| self.cells[cell_of(point)]) {
            Some(Cell::Black) => Some(Color::Black),
            Some(Cell::White) => Some(Color::White),
            _ => None,
        }
    }

    /// Puts down or lifts a stone without capturing. A point off the board is ignored.
    pub fn set(&mut self, point: Point, stone: Option<Color>) {
        if !self.size.contains(point) {
            return;
        }
        let cell = cell_of(point);
        for color in self.get(point).into_iter().chain(stone) {
            self.hash ^= key(cell, color);
        }
        self.cells[cell] = stone.map_or(Cell::Empty, Cell::from);
    }

    /// Every stone, row by row from the top.
    pub fn stones(&self) -> impl Iterator<Item = (Point, Color)> + '_ {
        self.size.points().filter_map(|point| Some((point, self.get(point)?)))
    }

    pub(crate) fn hash(&self) -> u64 {
        self.hash
    }

    /// The effect of a stone on an empty point. Opposing chains go before suicide is judged.
    pub(crate) fn effect(&self, point: Point, color: Color) -> Effect {
        let cell = cell_of(point);
        let hash = self.hash ^ key(cell, color);
        let stones = PointSet::default();
        let mut effect =
            Effect { point, color, removed: 0, suicide: false, ko: None, hash, stones };
        let (mut breathes, mut connects) = (false, false);
        for next in around(cell) {
            match self.cells[next] {
                Cell::Edge => {}
                Cell::Empty => breathes = true,
                stone if stone == color.into() => connects = true,
                stone => {
                    if let Some(chain) = self.smothered_chain(next, stone, cell) {
                        effect.remove(chain, color.opponent());
                    }
                }
            }
        }
        if breathes {
            return effect;
        }
        if effect.removed == 1 && !connects {
            effect.ko =
                around(cell).into_iter().find(|&next| effect.stones.has(next)).map(point_of);
        } else if effect.removed == 0
            && let Some(chain) = self.smothered_chain(cell, color.into(), cell)
        {
            effect.suicide = true;
            effect.remove(chain, color);
        }
        effect
    }

    pub(crate) fn commit(&mut self, effect: &Effect) {
        self.cells[cell_of(effect.point)] = effect.color.into();
        self.hash = effect.hash;
        if effect.removed > 0 {
            let mut stones = effect.stones;
            while let Some(cell) = stones.pop() {
                self.cells[cell] = Cell::Empty;
            }
        }
    }

    /// The chain at `start` if it has no liberty but `filled`. The fill stops at the first one.
    fn smothered_chain(&self, start: usize, stone: Cell, filled: usize) -> Option<PointSet> {
        let is_liberty = |cell: usize| self.cells[cell] == Cell::Empty && cell != filled;
        let mut chain = PointSet::default();
        let mut frontier = PointSet::default();
        chain.add(start);
        let mut cell = start;
        loop {
            if around(cell).into_iter().any(is_liberty) {
                return None;
            }
            for next in around(cell) {
                if self.cells[next] == stone && !chain.has(next) {
                    chain.add(next);
                    frontier.add(next);
                }
            }
            match frontier.pop() {
                Some(next) => cell = next,
                None => return Some(chain),
            }
        }
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for point in self.size.points() {
            if point.x == 0 && point.y > 0 {
                f.write_str("\n")?;
            }
            f.write_str(match self.get(point) {
                Some(Color::Black) => "X",
                Some(Color::White) => "O",
                None => ".",
            })?;
        }
        Ok(())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{self}\n")
    }
}

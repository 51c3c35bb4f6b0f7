use std::fmt;

use crate::Rules;

const COLUMN_LETTERS: &[u8; 25] = b"ABCDEFGHJKLMNOPQRSTUVWXYZ";

/// An intersection: column and row, counted from 0 at the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    /// The column, from 0 at the left.
    pub x: u8,
    /// The row, from 0 at the top.
    pub y: u8,
}

impl Point {
    /// The point in column `x` and row `y`. [`Size::contains`] says whether a board has it.
    pub const fn new(x: u8, y: u8) -> Self {
        Self { x, y }
    }
}

/// The columns and rows of a board, which need not be square. It displays as `19x19`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size {
    width: u8,
    height: u8,
}

/// A board was asked for with too few or too many lines.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("a board has {} to {} lines, not {width}x{height}", Size::MIN, Size::MAX)]
#[non_exhaustive]
pub struct SizeError {
    /// The columns that were asked for.
    pub width: usize,
    /// The rows that were asked for.
    pub height: usize,
}

impl Size {
    /// The fewest lines on a side.
    pub const MIN: u8 = 2;
    /// The most lines on a side: as many as GTP has column letters.
    pub const MAX: u8 = 25;
    /// The 9x9 board.
    pub const NINE: Size = Size { width: 9, height: 9 };
    /// The 13x13 board.
    pub const THIRTEEN: Size = Size { width: 13, height: 13 };
    /// The 19x19 board.
    pub const NINETEEN: Size = Size { width: 19, height: 19 };

    /// A board of `width` columns and `height` rows.
    ///
    /// ```
    /// use go_doc::Size;
    ///
    /// assert_eq!(Size::new(19, 19)?.area(), 361);
    /// assert_eq!(Size::new(9, 13)?.to_string(), "9x13");
    /// assert!(Size::new(26, 26).is_err());
    /// # Ok::<(), go_doc::SizeError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`SizeError`] if a side is below [`Size::MIN`] or above [`Size::MAX`].
    pub fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let side = |lines| u8::try_from(lines).ok().filter(|n| (Self::MIN..=Self::MAX).contains(n));
        match (side(width), side(height)) {
            (Some(width), Some(height)) => Ok(Self { width, height }),
            _ => Err(SizeError { width, height }),
        }
    }

    pub(crate) const fn square(lines: u8) -> Self {
        Self { width: lines, height: lines }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of points.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether the point is on the board.
    pub const fn contains(self, point: Point) -> bool {
        point.x < self.width && point.y < self.height
    }

    /// The place of a point in [`Size::points`]. It means nothing for a point off the board.
    pub const fn index(self, point: Point) -> usize {
        point.y as usize * self.width as usize + point.x as usize
    }

    /// Every point, row by row from the top.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Point::new(x, y)))
    }

    /// The point so many columns and rows away, if it is on the board.
    pub fn offset(self, point: Point, dx: i8, dy: i8) -> Option<Point> {
        let moved = Point::new(point.x.checked_add_signed(dx)?, point.y.checked_add_signed(dy)?);
        self.contains(moved).then_some(moved)
    }

    pub(crate) fn neighbours(self, point: Point) -> impl Iterator<Item = Point> {
        [(0, -1), (-1, 0), (1, 0), (0, 1)]
            .into_iter()
            .filter_map(move |(dx, dy)| self.offset(point, dx, dy))
    }

    pub(crate) const fn transposed(self) -> Self {
        Self { width: self.height, height: self.width }
    }

    /// A point as GTP writes it: `D4`, with no letter I and row 1 at the bottom. `None` if the
    /// point is off the board.
    ///
    /// ```
    /// use go_doc::{Point, Size};
    ///
    /// // The star point in the upper right corner.
    /// let star = Point::new(15, 3);
    /// assert_eq!(Size::NINETEEN.vertex(star).unwrap(), "Q16");
    /// assert_eq!(Size::NINETEEN.parse_vertex("q16"), Some(star));
    /// assert_eq!(Size::NINE.vertex(star), None);
    /// ```
    pub fn vertex(self, point: Point) -> Option<String> {
        self.contains(point).then(|| {
            format!("{}{}", char::from(COLUMN_LETTERS[usize::from(point.x)]), self.height - point.y)
        })
    }

    /// A point as the players of a game write it. Go leaves out the letter I, and the row games
    /// keep it. `None` if the point is off the board.
    ///
    /// ```
    /// use go_doc::{Point, RowRules, RuleSet, Size};
    ///
    /// let point = Point::new(8, 0);
    /// assert_eq!(Size::NINE.point_name(point, RuleSet::Japanese.into()).unwrap(), "J9");
    /// assert_eq!(Size::NINE.point_name(point, RowRules::Renju.into()).unwrap(), "I9");
    /// ```
    pub fn point_name(self, point: Point, rules: Rules) -> Option<String> {
        if rules.is_go() {
            return self.vertex(point);
        }
        self.contains(point)
            .then(|| format!("{}{}", char::from(b'A' + point.x), self.height - point.y))
    }

    /// The reverse of [`Size::vertex`], in either letter case. `None` unless the text names a
    /// point of this board.
    pub fn parse_vertex(self, vertex: &str) -> Option<Point> {
        let letter = vertex.bytes().next()?.to_ascii_uppercase();
        let x = COLUMN_LETTERS.iter().position(|&column| column == letter)?;
        let row: u8 = vertex[1..].parse().ok()?;
        let point = Point::new(x as u8, self.height.checked_sub(row)?);
        self.contains(point).then_some(point)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

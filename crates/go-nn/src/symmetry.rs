use go_doc::{Point, Size};

/// One of the eight ways to turn and mirror a board, numbered as KataGo numbers them.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    pub const IDENTITY: Symmetry = Symmetry(0);

    /// Takes the lowest three bits: flip the rows, flip the columns, then transpose.
    pub const fn new(number: u8) -> Self {
        Self(number % 8)
    }

    pub fn all() -> impl Iterator<Item = Symmetry> {
        (0..8).map(Self)
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn size(self, size: Size) -> Size {
        let transposed = Size::new(size.height().into(), size.width().into());
        transposed.ok().filter(|_| self.0 & 4 != 0).unwrap_or(size)
    }

    /// Where a point of a board of this size goes.
    pub fn point(self, point: Point, size: Size) -> Point {
        let y = if self.0 & 1 == 0 { point.y } else { size.height() - 1 - point.y };
        let x = if self.0 & 2 == 0 { point.x } else { size.width() - 1 - point.x };
        if self.0 & 4 == 0 { Point::new(x, y) } else { Point::new(y, x) }
    }
}

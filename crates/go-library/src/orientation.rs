//! One key for a position in all eight of its orientations. Keys are stored, so nothing here may
//! change without a migration.

use go_doc::{Color, Document, Grid, Point, Size};

const ORIENTATIONS: usize = 8;
const SIDE: u16 = Size::MAX as u16;

/// SplitMix64.
fn scramble(number: u64) -> u64 {
    let mut z = number.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    z = (z ^ z >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    z = (z ^ z >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    z ^ z >> 31
}

/// The hash of a board in each orientation.
pub struct Hashes {
    size: Size,
    each: [u64; ORIENTATIONS],
}

impl Hashes {
    pub fn of(grid: &Grid, is_go: bool) -> Self {
        let size = grid.size();
        let empty = |orientation: usize| {
            let (width, height) = (u64::from(size.width()), u64::from(size.height()));
            let sides =
                if orientation & 4 == 0 { width << 8 | height } else { height << 8 | width };
            scramble(1 << 32 | u64::from(is_go) << 16 | sides)
        };
        let mut hashes = Self { size, each: std::array::from_fn(empty) };
        grid.stones().for_each(|(point, color)| hashes.toggle(point, color));
        hashes
    }

    fn place(&self, point: Point, orientation: usize) -> u16 {
        let y = if orientation & 1 == 0 { point.y } else { self.size.height() - 1 - point.y };
        let x = if orientation & 2 == 0 { point.x } else { self.size.width() - 1 - point.x };
        let (x, y) = if orientation & 4 == 0 { (x, y) } else { (y, x) };
        u16::from(y) * SIDE + u16::from(x)
    }

    /// Puts a stone down, or lifts it.
    pub fn toggle(&mut self, point: Point, color: Color) {
        for orientation in 0..ORIENTATIONS {
            self.each[orientation] ^=
                scramble(u64::from(self.place(point, orientation)) * 2 + color as u64);
        }
    }

    fn least(&self) -> u64 {
        self.each.into_iter().min().unwrap_or(0)
    }

    pub fn key(&self) -> u64 {
        scramble(self.least())
    }

    /// A number below 625 for a point, which is the same in every orientation of this position,
    /// and for points that its own symmetry makes alike.
    pub fn name(&self, point: Point) -> u16 {
        let standard =
            (0..ORIENTATIONS).filter(|&orientation| self.each[orientation] == self.least());
        standard.map(|orientation| self.place(point, orientation)).min().unwrap_or(0)
    }
}

/// Moves the cursor forward to where its line has these stones in any orientation, if it does.
pub fn go_to_position(document: &mut Document, grid: &Grid) {
    let (start, key) = (document.depth(), |grid: &Grid| Hashes::of(grid, true).key());
    let wanted = key(grid);
    let found = (start..document.line().len()).find(|&depth| {
        document.seek(depth);
        key(document.position().grid()) == wanted
    });
    document.seek(found.unwrap_or(start));
}

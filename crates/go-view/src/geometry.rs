//! Where the points are. Drawing, snapping, hover and export all ask here.

use go_doc::{Point, Size};

use crate::Ruling;

// In steps, the distance between two lines.
const MARGIN: f32 = 0.75;
const COORDINATE_BAND: f32 = 0.65;
const LINE: f32 = 0.03;
const OUTER_LINE: f32 = 1.6 * LINE;
const REACH: f32 = 0.45;
/// On a board of few lines the coordinates take no more than this part of its side.
const WIDEST_BAND: f32 = 1.0 / 28.0;

/// A rectangle of points, its corners included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Region {
    pub first: Point,
    pub last: Point,
}

impl Region {
    pub fn whole(size: Size) -> Self {
        Self { first: Point::new(0, 0), last: Point::new(size.width() - 1, size.height() - 1) }
    }

    /// The smallest region that holds the points.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self { first: point, last: point }).reduce(|a, b| Self {
            first: Point::new(a.first.x.min(b.first.x), a.first.y.min(b.first.y)),
            last: Point::new(a.last.x.max(b.last.x), a.last.y.max(b.last.y)),
        })
    }

    /// The corner or side in which the points lie: room around them, and any edge that is near.
    pub fn framing(points: impl IntoIterator<Item = Point>, size: Size) -> Self {
        let whole = Self::whole(size);
        let Some(tight) = Self::around(points) else { return whole };
        let low = |line: u8| if line <= 4 { 0 } else { line - 2 };
        let high =
            |line: u8, edge: u8| if line.saturating_add(4) >= edge { edge } else { line + 2 };
        Self {
            first: Point::new(low(tight.first.x), low(tight.first.y)),
            last: Point::new(high(tight.last.x, whole.last.x), high(tight.last.y, whole.last.y)),
        }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.first.x..=self.last.x).contains(&point.x)
            && (self.first.y..=self.last.y).contains(&point.y)
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |y| (self.first.x..=self.last.x).map(move |x| Point::new(x, y));
        (self.first.y..=self.last.y).flat_map(row)
    }

    fn gaps(self) -> [u32; 2] {
        [self.last.x - self.first.x, self.last.y - self.first.y].map(u32::from)
    }
}

/// A board laid out in physical pixels, measured from the top left of its wood.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Geometry {
    pub(crate) size: Size,
    pub(crate) region: Region,
    step: u32,
    /// From the edge of the wood to the first pixel of the first line.
    margin: u32,
    pub(crate) has_cells: bool,
}

impl Geometry {
    /// The largest board that fits the room. The step is whole, so that every line is sharp.
    pub fn fit(size: Size, region: Region, room: [u32; 2], coordinates: bool) -> Self {
        let gaps = region.gaps();
        let widest_band = room[0].min(room[1]) as f32 * WIDEST_BAND;
        let step_along = |axis: usize| {
            let (room, steps) = (room[axis] as f32, gaps[axis] as f32 + 2.0 * MARGIN);
            match coordinates {
                true => {
                    (room / (steps + 2.0 * COORDINATE_BAND)).max((room - 2.0 * widest_band) / steps)
                }
                false => room / steps,
            }
        };
        let step = (step_along(0).min(step_along(1)) as u32).max(2);
        let mut geometry = Self { size, region, step, margin: 0, has_cells: false };
        let spare = |axis: usize| room[axis].saturating_sub(geometry.extent()[axis]) / 2;
        geometry.margin = spare(0).min(spare(1)).max(1);
        geometry
    }

    /// A board with the given step, as for export.
    pub fn with_step(size: Size, region: Region, step: u32, coordinates: bool) -> Self {
        let margin = MARGIN + if coordinates { COORDINATE_BAND } else { 0.0 };
        Self { size, region, step, margin: (margin * step as f32) as u32, has_cells: false }
    }

    /// With cells the points stay where they are, and the lines run between them.
    #[must_use]
    pub fn ruled(self, ruling: Ruling) -> Self {
        Self { has_cells: ruling == Ruling::Cells, ..self }
    }

    /// The width and height of the wood.
    pub fn extent(&self) -> [u32; 2] {
        self.region.gaps().map(|gaps| gaps * self.step + self.line_width() + 2 * self.margin)
    }

    pub fn step(&self) -> f32 {
        self.step as f32
    }

    pub fn centre(&self, point: Point) -> [f32; 2] {
        self.corner(point).map(|pixel| pixel as f32 + self.line_width() as f32 / 2.0)
    }

    /// The point within 0.45 of a step on both axes, if there is one. Any part of a cell counts.
    pub fn snap(&self, pixel: [f32; 2]) -> Option<Point> {
        let origin = self.centre(self.region.first);
        let line = |axis: usize| {
            let steps = (pixel[axis] - origin[axis]) / self.step();
            let nearest = steps.round();
            let is_line = (0.0..=self.region.gaps()[axis] as f32).contains(&nearest);
            (is_line && (self.has_cells || (steps - nearest).abs() <= REACH))
                .then_some(nearest as u8)
        };
        Some(Point::new(self.region.first.x + line(0)?, self.region.first.y + line(1)?))
    }

    /// The top left pixel of the crossing of a point's lines.
    pub(crate) fn corner(&self, point: Point) -> [i32; 2] {
        let first = self.region.first;
        let pixel = |line: u8, first: u8| (i32::from(line) - i32::from(first)) * self.step as i32;
        [pixel(point.x, first.x), pixel(point.y, first.y)].map(|pixel| pixel + self.margin as i32)
    }

    pub(crate) fn line_width(&self) -> u32 {
        ((self.step() * LINE).round() as u32).clamp(1, 6)
    }

    pub(crate) fn outer_line_width(&self) -> u32 {
        ((self.step() * OUTER_LINE).round() as u32).min(9).max(self.line_width() + 1)
    }

    /// The width of the strip outside the stones of the first line.
    pub(crate) fn band(&self) -> f32 {
        self.margin as f32 - self.step() / 2.0
    }
}

//! Pixels to paint on.

use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, Transform};

use crate::{Figure, Rgba, Shape, stone, text};

/// A finished picture: rows of red, green, blue and alpha, not premultiplied.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Bitmap {
    pub width: u32,
    pub height: u32,
    pub pixels: Vec<u8>,
}

/// A rectangle of pixels: `start` is inside it and `end` is not.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Area {
    pub start: [i32; 2],
    pub end: [i32; 2],
}

impl Area {
    pub fn of([width, height]: [u32; 2]) -> Self {
        Self { start: [0, 0], end: [width as i32, height as i32] }
    }

    pub fn around([x, y]: [i32; 2], [across, down]: [i32; 2]) -> Self {
        Self { start: [x - across, y - down], end: [x + across + 1, y + down + 1] }
    }

    pub fn extent(self) -> [u32; 2] {
        [0, 1].map(|axis| (self.end[axis] - self.start[axis]) as u32)
    }

    pub fn overlap(self, other: Area) -> Option<Area> {
        let start = [0, 1].map(|axis| self.start[axis].max(other.start[axis]));
        let end = [0, 1].map(|axis| self.end[axis].min(other.end[axis]));
        (start[0] < end[0] && start[1] < end[1]).then_some(Area { start, end })
    }

    pub fn union(self, other: Area) -> Area {
        Area {
            start: [0, 1].map(|axis| self.start[axis].min(other.start[axis])),
            end: [0, 1].map(|axis| self.end[axis].max(other.end[axis])),
        }
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Area {
        Area {
            start: [self.start[0] + x, self.start[1] + y],
            end: [self.end[0] + x, self.end[1] + y],
        }
    }
}

/// Premultiplied pixels that cover one area of a larger picture.
#[derive(Clone)]
pub(crate) struct Canvas {
    area: Area,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    pub fn new(area: Area) -> Self {
        let [width, height] = area.extent();
        Self { area, pixels: vec![[0; 4]; width as usize * height as usize] }
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// The pixels of row `y` that lie in `area`, which must be on the canvas.
    pub fn row(&self, area: Area, y: i32) -> &[[u8; 4]] {
        &self.pixels[self.offset(area.start[0], y)..][..area.extent()[0] as usize]
    }

    pub fn row_mut(&mut self, area: Area, y: i32) -> &mut [[u8; 4]] {
        let offset = self.offset(area.start[0], y);
        &mut self.pixels[offset..][..area.extent()[0] as usize]
    }

    fn offset(&self, x: i32, y: i32) -> usize {
        (y - self.area.start[1]) as usize * self.area.extent()[0] as usize
            + (x - self.area.start[0]) as usize
    }

    /// Replaces the pixels of an area with those of another canvas.
    pub fn copy(&mut self, source: &Canvas, area: Area) {
        if let Some(area) = area.overlap(self.area).and_then(|area| area.overlap(source.area)) {
            for y in area.start[1]..area.end[1] {
                self.row_mut(area, y).copy_from_slice(source.row(area, y));
            }
        }
    }

    /// Lays a sprite over the canvas, its origin moved to `at`.
    pub fn stamp(&mut self, sprite: &Canvas, at: [i32; 2]) {
        let Some(area) = sprite.area.moved(at).overlap(self.area) else { return };
        let source = area.moved([-at[0], -at[1]]);
        for y in area.start[1]..area.end[1] {
            for (below, &above) in
                self.row_mut(area, y).iter_mut().zip(sprite.row(source, y - at[1]))
            {
                *below = over(above, *below);
            }
        }
    }

    /// Lays over each pixel of an area the colour that `shade` gives for its centre.
    pub fn shade(&mut self, area: Area, shade: impl Fn([f32; 2]) -> Rgba) {
        let Some(area) = area.overlap(self.area) else { return };
        for y in area.start[1]..area.end[1] {
            for (pixel, x) in self.row_mut(area, y).iter_mut().zip(area.start[0]..) {
                let Rgba([red, green, blue, alpha]) = shade([x as f32 + 0.5, y as f32 + 0.5]);
                let premultiplied = scaled(u32::from_le_bytes([red, green, blue, 255]), alpha);
                *pixel = over(premultiplied.to_le_bytes(), *pixel);
            }
        }
    }

    pub fn draw(&mut self, figure: &Figure) {
        let mut path = PathBuilder::new();
        match &figure.shape {
            Shape::Text { centre, size, text } => {
                return text::draw(self, text, *centre, *size, figure.color);
            }
            Shape::Stone { centre, radius, surface } => {
                return stone::draw(self, *centre, *radius, figure.color, *surface);
            }
            Shape::Circle { centre, radius } => path.push_circle(centre[0], centre[1], *radius),
            Shape::Polygon(points) | Shape::Polyline(points) => {
                points.iter().take(1).for_each(|&[x, y]| path.move_to(x, y));
                points.iter().skip(1).for_each(|&[x, y]| path.line_to(x, y));
                if matches!(figure.shape, Shape::Polygon(_)) {
                    path.close();
                }
            }
        }
        let [width, height] = self.area.extent();
        let pixmap =
            tiny_skia::PixmapMut::from_bytes(self.pixels.as_flattened_mut(), width, height);
        let (Some(path), Some(mut pixmap)) = (path.finish(), pixmap) else { return };
        let mut paint = Paint::default();
        let Rgba([red, green, blue, alpha]) = figure.color;
        paint.set_color_rgba8(red, green, blue, alpha);
        let shift =
            Transform::from_translate(-self.area.start[0] as f32, -self.area.start[1] as f32);
        match figure.stroke {
            Some(width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(&path, &paint, &stroke, shift, None);
            }
            None => pixmap.fill_path(&path, &paint, FillRule::Winding, shift, None),
        }
    }

    /// The canvas without its empty border, which would only cost time to stamp.
    pub fn trimmed(&self) -> Canvas {
        let rows = (self.area.start[1]..self.area.end[1]).filter_map(|y| {
            let row = self.row(self.area, y);
            let left = self.area.start[0] + row.iter().position(|pixel| pixel[3] > 0)? as i32;
            let right = self.area.start[0] + row.iter().rposition(|pixel| pixel[3] > 0)? as i32;
            Some(Area { start: [left, y], end: [right + 1, y + 1] })
        });
        let mut trimmed = Canvas::new(rows.reduce(Area::union).unwrap_or(Area::of([0, 0])));
        trimmed.copy(self, self.area);
        trimmed
    }

    pub fn bitmap(&self, area: Area) -> Bitmap {
        let [width, height] = area.extent();
        let mut pixels = Vec::with_capacity(width as usize * height as usize);
        (area.start[1]..area.end[1]).for_each(|y| pixels.extend_from_slice(self.row(area, y)));
        for pixel in pixels.iter_mut().filter(|pixel| (1..255).contains(&pixel[3])) {
            let alpha = u32::from(pixel[3]);
            pixel[..3].iter_mut().for_each(|c| *c = (u32::from(*c) * 255 / alpha).min(255) as u8);
        }
        Bitmap { width, height, pixels: pixels.into_flattened() }
    }

    pub fn png(self) -> std::io::Result<Vec<u8>> {
        let [width, height] = self.area.extent();
        let size = tiny_skia::IntSize::from_wh(width, height);
        let pixmap = size.and_then(|size| Pixmap::from_vec(self.pixels.into_flattened(), size));
        let pixmap = pixmap.ok_or_else(|| std::io::Error::other("the picture is empty"))?;
        pixmap.encode_png().map_err(std::io::Error::other)
    }
}

/// All four channels times `factor / 255`, two at a time.
fn scaled(pixel: u32, factor: u8) -> u32 {
    let pair = |channels: u32| {
        let product = (channels & 0x00FF_00FF) * u32::from(factor) + 0x0080_0080;
        (product + ((product >> 8) & 0x00FF_00FF)) >> 8 & 0x00FF_00FF
    };
    pair(pixel) | pair(pixel >> 8) << 8
}

fn over(above: [u8; 4], below: [u8; 4]) -> [u8; 4] {
    let remaining = scaled(u32::from_le_bytes(below), 255 - above[3]);
    u32::from_le_bytes(above).wrapping_add(remaining).to_le_bytes()
}

//! The surface of the board: straight grain that wanders a little, computed so that it never tiles.

use crate::canvas::{Area, Canvas};
use crate::{Style, Surface};

/// Entries of the grain table for each pixel, so that the grain can shift by less than one.
const FINENESS: usize = 8;

/// Smooth noise between -1 and 1 that changes about once in a unit.
fn noise(at: f32, seed: u32) -> f32 {
    let value = |cell: f32| {
        let mut hash =
            (cell as i32 as u32).wrapping_mul(0x9E37_79B1) ^ seed.wrapping_mul(0x85EB_CA77);
        hash = (hash ^ hash >> 15).wrapping_mul(0x2C1B_3C6D);
        hash = (hash ^ hash >> 13).wrapping_mul(0x297A_2D39);
        (hash >> 16) as f32 / 32768.0 - 1.0
    };
    let (cell, part) = (at.floor(), at - at.floor());
    let eased = part * part * (3.0 - 2.0 * part);
    value(cell) * (1.0 - eased) + value(cell + 1.0) * eased
}

/// The bare board, with its corners rounded by `rounding` pixels.
pub(crate) fn paint(extent: [u32; 2], style: &Style, rounding: f32) -> Canvas {
    let mut canvas = Canvas::new(Area::of(extent));
    match style.surface {
        Surface::Flat => canvas.shade(canvas.area(), |_| style.board),
        Surface::Wood => grain(&mut canvas, style),
    }
    round_corners(&mut canvas, rounding);
    canvas
}

fn grain(canvas: &mut Canvas, style: &Style) {
    let area = canvas.area();
    let [width, height] = area.extent();
    // Sizes are in thousandths of the board, so that it is the same plank at every size.
    let unit = width.max(height).max(500) as f32 / 1000.0;
    let sway = 14.0 * unit;
    let table = |bands: &[(f32, f32)], seed: u32| -> Vec<f32> {
        let entries = (width as usize + 2 * sway as usize + 4) * FINENESS;
        let at = |entry: usize| entry as f32 / FINENESS as f32 / unit;
        let sum = |x: f32| {
            bands.iter().zip(seed..).map(|(&(size, weight), s)| weight * noise(x / size, s)).sum()
        };
        (0..entries).map(at).map(sum).collect()
    };
    // Two sets of fibres drift apart and together, which makes streaks begin and end.
    let first = table(&[(170.0, 0.45), (23.0, 0.30), (5.0, 0.40), (1.9, 0.36)], 1);
    let second = table(&[(61.0, 0.28), (8.0, 0.32), (2.6, 0.40)], 11);
    // Darker wood is also redder.
    let tones: Vec<[u8; 4]> = (0..=255u8)
        .map(|level| {
            let depth = f32::from(level) / 64.0 - 2.0;
            let channel =
                |i: usize, range: f32| (f32::from(style.board.0[i]) * (1.0 + depth * range)) as u8;
            [channel(0, 0.026), channel(1, 0.042), channel(2, 0.075), 255]
        })
        .collect();
    for y in 0..height as i32 {
        let down = y as f32 / unit;
        let start =
            |size: f32, seed: u32| (0.5 + 0.35 * noise(down / size, seed)) * sway * FINENESS as f32;
        let a = first[start(520.0, 21) as usize..].iter().step_by(FINENESS);
        let b = second[start(340.0, 22) as usize..].iter().step_by(FINENESS);
        for (pixel, (a, b)) in canvas.row_mut(area, y).iter_mut().zip(a.zip(b)) {
            *pixel = tones[usize::from(((a + b + 2.0) * 64.0) as u8)];
        }
    }
}

fn round_corners(canvas: &mut Canvas, radius: f32) {
    let area = canvas.area();
    let [width, height] = area.extent().map(|pixels| pixels as f32);
    let past = |at: f32, side: f32| (radius - at.min(side - at)).max(0.0);
    for y in (0..area.end[1]).filter(|&y| past(y as f32 + 0.5, height) > 0.0) {
        for (x, pixel) in canvas.row_mut(area, y).iter_mut().enumerate() {
            let outside = past(x as f32 + 0.5, width).hypot(past(y as f32 + 0.5, height)) - radius;
            let coverage = (0.5 - outside).clamp(0.0, 1.0);
            *pixel = pixel.map(|channel| (f32::from(channel) * coverage) as u8);
        }
    }
}

//! Stones and their shadows, shaded pixel by pixel and lit from the upper left.

use crate::canvas::{Area, Canvas};
use crate::{Rgba, Surface};

/// Where the light strikes, in radii from the centre.
pub(crate) const HIGHLIGHT: [f32; 2] = [-0.34, -0.40];
/// How far a shadow falls, in steps.
pub(crate) const SHADOW_OFFSET: [f32; 2] = [0.05, 0.07];
pub(crate) const SHADOW: Rgba = Rgba([0x2A, 0x16, 0x02, 125]);
/// The width of a flat stone's outline, in radii.
pub(crate) const OUTLINE: f32 = 0.07;

fn smooth(from: f32, to: f32, value: f32) -> f32 {
    let part = ((value - from) / (to - from)).clamp(0.0, 1.0);
    part * part * (3.0 - 2.0 * part)
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn disc(centre: [f32; 2], radius: f32) -> Area {
    Area::around(centre.map(|axis| axis.floor() as i32), [radius.ceil() as i32 + 1; 2])
}

/// The colour of a shaded stone at a distance from its highlight, in radii.
pub(crate) fn tone(color: Rgba, from_highlight: f32) -> Rgba {
    if color.is_dark() {
        let gleam = 0.30 * (-(from_highlight / 0.36).powi(2)).exp()
            + 0.10 * smooth(1.1, 0.0, from_highlight);
        color
            .mix(Rgba::hex(0xE6ECF5), gleam)
            .mix(Rgba::BLACK, 0.55 * smooth(0.7, 1.6, from_highlight))
    } else {
        let lit = color.mix(Rgba::WHITE, 0.9 * smooth(0.7, 0.0, from_highlight));
        lit.mix(Rgba::hex(0x55524A), 0.40 * smooth(0.55, 1.75, from_highlight))
    }
}

pub(crate) fn outline(color: Rgba) -> Rgba {
    color.mix(Rgba::BLACK, if color == Rgba::WHITE { 1.0 } else { 0.7 })
}

pub(crate) fn draw(
    canvas: &mut Canvas,
    centre: [f32; 2],
    radius: f32,
    color: Rgba,
    surface: Surface,
) {
    let opacity = f32::from(color.0[3]) / 255.0;
    let color = Rgba([color.0[0], color.0[1], color.0[2], 255]);
    let highlight = [0, 1].map(|axis| centre[axis] + HIGHLIGHT[axis] * radius);
    canvas.shade(disc(centre, radius), |pixel| {
        let inside = radius - distance(pixel, centre);
        let body = match surface {
            Surface::Wood => tone(color, distance(pixel, highlight) / radius),
            Surface::Flat => {
                let past_outline = inside - (radius * OUTLINE).max(1.0);
                outline(color).mix(color, (past_outline + 0.5).clamp(0.0, 1.0))
            }
        };
        body.faded(opacity * (inside + 0.5).clamp(0.0, 1.0))
    });
}

pub(crate) fn draw_shadow(canvas: &mut Canvas, centre: [f32; 2], step: f32) {
    let centre = [0, 1].map(|axis| centre[axis] + SHADOW_OFFSET[axis] * step);
    canvas.shade(disc(centre, 0.58 * step), |pixel| {
        SHADOW.faded(smooth(0.58, 0.36, distance(pixel, centre) / step))
    });
}

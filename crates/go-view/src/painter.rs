//! Paints any part of a scene. Each stone and sign is rendered once, then stamped.

use std::collections::HashMap;

use go_doc::Point;

use crate::canvas::{Area, Canvas};
use crate::sign::{LABEL_REACH, overlay};
use crate::{Geometry, Scene, Sign, Spot, Stone, Style, Surface, ruling, stone, wood};

/// Move numbers and labels are without end, so the cache is emptied now and then.
const MOST_SPRITES: usize = 1200;

#[derive(Clone, PartialEq, Eq, Hash)]
enum Sprite {
    Shadow,
    Stone(Stone),
    Sign(Sign, Option<Stone>),
}

pub(crate) struct Painter {
    pub geometry: Geometry,
    pub style: Style,
    bare: Canvas,
    ruled: Canvas,
    sprites: HashMap<Sprite, Canvas>,
}

impl Painter {
    pub fn new(geometry: Geometry, style: Style, rounding: f32) -> Self {
        let bare = wood::paint(geometry.extent(), &style, rounding);
        let mut ruled = bare.clone();
        let ink = style.line();
        ruling::lines(&geometry).into_iter().for_each(|line| ruled.shade(line, |_| ink));
        let print = [ruling::stars(&geometry, &style), ruling::coordinates(&geometry, &style)];
        print.iter().flatten().for_each(|figure| ruled.draw(figure));
        Self { geometry, style, bare, ruled, sprites: HashMap::new() }
    }

    pub fn area(&self) -> Area {
        self.bare.area()
    }

    /// The pixels that depend on what stands on a point.
    pub fn reach(&self, point: Point, spot: &Spot) -> Area {
        let across = if spot.signs.iter().any(Sign::clears_grid) { LABEL_REACH } else { 0.7 };
        let steps = [across, 0.7].map(|steps| (steps * self.geometry.step()) as i32 + 3);
        Area::around(self.geometry.corner(point), steps)
    }

    pub fn paint(&mut self, scene: &Scene, area: Area) -> Canvas {
        let mut canvas = Canvas::new(area);
        canvas.copy(&self.ruled, area);
        let is_near =
            |&(point, spot): &(Point, &Spot)| self.reach(point, spot).overlap(area).is_some();
        let spots: Vec<(Point, &Spot)> = scene.spots().filter(is_near).collect();
        if self.sprites.len() > MOST_SPRITES {
            self.sprites.clear();
        }

        let clearing = [(self.geometry.step() * 0.42) as i32; 2];
        for &(point, _) in spots.iter().filter(|(_, spot)| spot.clears_grid()) {
            canvas.copy(&self.bare, Area::around(self.geometry.corner(point), clearing));
        }
        for &(point, spot) in &spots {
            if let Some(wash) = spot.wash {
                let tint = wash.tint(&self.style);
                let step = self.geometry.step() as i32;
                let corner = self.geometry.corner(point).map(|pixel| pixel - step / 2);
                canvas.shade(Area::of([step as u32; 2]).moved(corner), |_| tint);
            }
        }
        for &(point, spot) in &spots {
            if spot.casts_shadow() && self.style.surface == Surface::Wood {
                self.stamp(&mut canvas, point, spot, Sprite::Shadow);
            }
        }
        for &(point, spot) in &spots {
            if let Some(stone) = spot.stone {
                self.stamp(&mut canvas, point, spot, Sprite::Stone(stone));
            }
        }
        overlay(scene, &self.geometry, &self.style).iter().for_each(|figure| canvas.draw(figure));
        for &(point, spot) in &spots {
            for sign in &spot.signs {
                self.stamp(&mut canvas, point, spot, Sprite::Sign(sign.clone(), spot.stone));
            }
        }
        canvas
    }

    fn stamp(&mut self, canvas: &mut Canvas, point: Point, spot: &Spot, sprite: Sprite) {
        let (corner, step) = (self.geometry.corner(point), self.geometry.step());
        let bounds = self.reach(point, spot).moved([-corner[0], -corner[1]]);
        let centre = [self.geometry.line_width() as f32 / 2.0; 2];
        let rendered = self.sprites.entry(sprite).or_insert_with_key(|sprite| {
            let mut canvas = Canvas::new(bounds);
            let figures = match sprite {
                Sprite::Stone(stone) => stone.figures(&self.style),
                Sprite::Sign(sign, stone) => sign.figures(*stone, &self.style),
                Sprite::Shadow => {
                    stone::draw_shadow(&mut canvas, centre, step);
                    vec![]
                }
            };
            figures.into_iter().for_each(|figure| canvas.draw(&figure.placed(step, centre)));
            canvas.trimmed()
        });
        canvas.stamp(rendered, corner);
    }
}

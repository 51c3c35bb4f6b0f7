//! The few shapes of which every picture is made. The canvas and the SVG writer both draw them.

use crate::{Rgba, Surface};

#[derive(Debug, Clone, PartialEq)]
pub enum Shape {
    Circle {
        centre: [f32; 2],
        radius: f32,
    },
    Polygon(Vec<[f32; 2]>),
    Polyline(Vec<[f32; 2]>),
    /// Centred on a point.
    Text {
        centre: [f32; 2],
        size: f32,
        text: String,
    },
    Stone {
        centre: [f32; 2],
        radius: f32,
        surface: Surface,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Figure {
    pub shape: Shape,
    pub color: Rgba,
    /// The width of the outline; without one the shape is filled.
    pub stroke: Option<f32>,
}

impl Shape {
    pub fn rectangle([left, top]: [f32; 2], [right, bottom]: [f32; 2]) -> Self {
        Shape::Polygon(vec![[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    pub fn filled(self, color: Rgba) -> Figure {
        Figure { shape: self, color, stroke: None }
    }

    pub fn stroked(self, color: Rgba, width: f32) -> Figure {
        Figure { shape: self, color, stroke: Some(width) }
    }
}

impl Figure {
    /// Scales the figure about zero, then moves it.
    #[must_use]
    pub fn placed(mut self, scale: f32, [x, y]: [f32; 2]) -> Self {
        let place = |point: &mut [f32; 2]| *point = [point[0] * scale + x, point[1] * scale + y];
        match &mut self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) => points.iter_mut().for_each(place),
            Shape::Circle { centre, radius: length }
            | Shape::Stone { centre, radius: length, .. }
            | Shape::Text { centre, size: length, .. } => {
                place(centre);
                *length *= scale;
            }
        }
        self.stroke = self.stroke.map(|width| width * scale);
        self
    }
}

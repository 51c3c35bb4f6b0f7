//! The variation tree. It draws only what is in view, and follows the cursor until it is dragged.

use go_doc::{Document, NodeId, Quality};
use go_view::{Figure, Picture, Rgba, Shape, Surface};
use iced::advanced::Shell;
use iced::{Element, Event, Fill, Point, Size, Vector, mouse, touch};

use super::tree_layout::{Cell, TreeLayout};
use crate::table::{Stamp, Table};
use crate::widget::{Sensed, Ui, sense};

/// From node to node, in logical pixels.
const PITCH: f32 = 29.0;
const RADIUS: f32 = 10.5;
/// A press that moves further than this is a drag.
const SLOP: f32 = 5.0;

#[derive(Debug, Clone)]
pub enum Message {
    Click(Point, Size),
    Pan(Vector, Size),
}

#[derive(Default)]
pub struct TreePane {
    layout: TreeLayout,
    stamp: Option<Stamp>,
    cursor: Option<NodeId>,
    /// The column and row in the middle of the view. A deep tree is beyond `f32`.
    centre: [f64; 2],
}

#[derive(Default)]
struct Drag {
    last: Option<Point>,
    has_moved: bool,
}

impl TreePane {
    pub fn follow(&mut self, table: &Table) {
        let (document, stamp) = (table.document(), Some(table.stamp()));
        if table.is_quiz() {
            return;
        }
        if std::mem::replace(&mut self.stamp, stamp) != stamp {
            self.layout = TreeLayout::new(document.tree());
            self.cursor = None;
        }
        if self.cursor.replace(document.cursor()) != self.cursor
            && let Some(cell) = self.layout.find(document.cursor(), document.depth())
        {
            self.centre = [cell.column, cell.row].map(|place| f64::from(place) + 0.5);
        }
    }

    pub fn has_variations(&self) -> bool {
        self.layout.extent[1] > 1
    }

    /// Spares a large tree a new layout for an edit that cannot have changed its shape.
    pub fn keep_layout(&mut self, before: Stamp, after: Stamp) {
        if self.stamp == Some(before) {
            self.stamp = Some(after);
        }
    }

    /// Returns the node that was clicked.
    pub fn update(&mut self, message: Message) -> Option<NodeId> {
        match message {
            Message::Click(at, size) => {
                let corner = self.corner(size);
                let [column, row] = [(0, at.x), (1, at.y)]
                    .map(|(axis, at)| (corner[axis] + f64::from(at / PITCH)) as u32);
                let cell = self
                    .layout
                    .around(column..column + 1, row..row + 1)
                    .find(|cell| cell.row == row)?;
                // The view stays still under the pointer.
                self.cursor = Some(cell.node);
                self.cursor
            }
            Message::Pan(by, size) => {
                let corner = self.corner(size);
                let middle = [size.width / 2.0 - by.x, size.height / 2.0 - by.y];
                self.centre = [0, 1].map(|axis| corner[axis] + f64::from(middle[axis] / PITCH));
                None
            }
        }
    }

    /// The column and row at the top left of the view.
    fn corner(&self, size: Size) -> [f64; 2] {
        let span = [size.width, size.height].map(|pixels| f64::from(pixels / PITCH));
        [0, 1].map(|axis| {
            (self.centre[axis] - span[axis] / 2.0)
                .min(f64::from(self.layout.extent[axis]) - span[axis])
                .max(0.0)
        })
    }

    pub fn view<'a>(
        &'a self,
        document: &'a Document,
        ui: Ui,
        tallest: f32,
    ) -> Element<'a, Message> {
        let full_height = self.layout.extent[1] as f32 * PITCH;
        let height = full_height.min(tallest);
        let picture =
            Picture::new(Fill, height, ui.scale, move |size, _| self.figures(document, ui, size));
        sense(picture, move |drag, sensed, shell| {
            listen(drag, &sensed, shell, full_height > height)
        })
    }

    fn figures(&self, document: &Document, ui: Ui, size: Size) -> Vec<Figure> {
        let corner = self.corner(size);
        let range = |axis: usize, pixels: f32| {
            corner[axis] as u32..(corner[axis] + f64::from(pixels / PITCH)) as u32 + 2
        };
        // Clamped, because a line may come from a parent far out of view.
        let at = |column: u32, row: u32| {
            [(0, column), (1, row)].map(|(axis, place)| {
                ((f64::from(place) + 0.5 - corner[axis]) as f32 * PITCH)
                    .round()
                    .clamp(-99.0, 2000.0)
            })
        };
        let (mut links, mut nodes) = (vec![], vec![]);
        for cell in self.layout.around(range(0, size.width), range(1, size.height)) {
            let centre = at(cell.column, cell.row);
            let is_on_line = document.line().get(cell.column as usize) == Some(&cell.node);
            if let Some(before) = cell.column.checked_sub(1) {
                let bend = at(before, cell.row.saturating_sub(1).max(cell.parent_row));
                let color = if is_on_line { ui.colors.dim } else { ui.colors.hovered };
                let link = Shape::Polyline(vec![at(before, cell.parent_row), bend, centre])
                    .stroked(color.into(), 1.5);
                links.insert(if is_on_line { links.len() } else { 0 }, link);
            }
            nodes.extend(
                node_figures(document, cell, ui)
                    .into_iter()
                    .map(|figure| figure.placed(1.0, centre)),
            );
        }
        links.extend(nodes);
        links
    }
}

/// A node, around zero: a numbered stone or a diamond, with a dot for a comment.
fn node_figures(document: &Document, cell: &Cell, ui: Ui) -> Vec<Figure> {
    let (node, centre) = (document.tree().node(cell.node), [0.0; 2]);
    let ring = |radius| Shape::Circle { centre, radius };
    let mut figures = match node.played {
        None => vec![
            Shape::Polygon(vec![[0.0, -7.0], [7.0, 0.0], [0.0, 7.0], [-7.0, 0.0]])
                .filled(ui.colors.dim.into()),
        ],
        Some(played) => {
            let color = ui.board.stones[played.color];
            let text =
                if played.point().is_some() { cell.move_number.to_string() } else { "–".into() };
            let size = (32.0 / text.len() as f32).min(11.0);
            let rim = match node.quality {
                Some(Quality::Bad | Quality::VeryBad | Quality::Doubtful) => {
                    ring(RADIUS).stroked(Rgba::hex(0xE8590C), 2.0)
                }
                Some(_) => ring(RADIUS).stroked(Rgba::hex(0x3D8BF0), 2.0),
                None => ring(RADIUS).stroked(Rgba::from(ui.colors.dim).faded(0.6), 1.0),
            };
            let stone =
                Shape::Stone { centre, radius: RADIUS, surface: Surface::Flat }.filled(color);
            vec![stone, rim, Shape::Text { centre, size, text }.filled(color.contrasting())]
        }
    };
    figures.extend(
        (cell.node == document.cursor())
            .then(|| ring(RADIUS + 2.8).stroked(ui.colors.accent.into(), 2.0)),
    );
    let dot = Shape::Circle { centre: [8.5, -8.5], radius: 3.5 };
    figures.extend((!node.comment.is_empty()).then(|| dot.filled(Rgba::hex(0x4FA8F0))));
    figures
}

fn listen(
    drag: &mut Drag,
    sensed: &Sensed<'_>,
    shell: &mut Shell<'_, Message>,
    scrolls_down: bool,
) {
    let (size, position) =
        (sensed.bounds.size(), sensed.cursor.position_from(sensed.bounds.position()));
    match (sensed.event, drag.last.zip(position)) {
        _ if sensed.is_press() => *drag = Drag { last: position, has_moved: false },
        _ if sensed.is_release() => {
            if let Drag { last: Some(at), has_moved: false } = std::mem::take(drag) {
                shell.publish(Message::Click(at, size));
            }
        }
        (
            Event::Mouse(mouse::Event::CursorMoved { .. })
            | Event::Touch(touch::Event::FingerMoved { .. }),
            Some((last, now)),
        ) if drag.has_moved || last.distance(now) > SLOP => {
            *drag = Drag { last: position, has_moved: true };
            shell.publish(Message::Pan(now - last, size));
        }
        (&Event::Mouse(mouse::Event::WheelScrolled { delta }), _)
            if sensed.cursor.is_over(sensed.bounds) =>
        {
            let by = match delta {
                mouse::ScrollDelta::Lines { x, y } => Vector::new(x, y) * PITCH,
                mouse::ScrollDelta::Pixels { x, y } => Vector::new(x, y),
            };
            shell.publish(Message::Pan(
                if scrolls_down { by } else { Vector::new(by.x + by.y, 0.0) },
                size,
            ));
            shell.capture_event();
        }
        _ => {}
    }
}

//! The tools that change a node.

use go_doc::{Action, Color, Document, Line, Mark, Node, Point};

use crate::event::Refusal;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tool {
    Stone(Color),
    Erase,
    Shape(Mark),
    Letter,
    Number,
    /// Its text is asked for, and comes back as an edit.
    Label,
    Line {
        arrow: bool,
    },
    Crop,
    CorrectMove,
}

pub struct Editor {
    pub tool: Tool,
    /// The first of the two points of a line or a crop.
    pub anchor: Option<Point>,
}

impl Editor {
    pub(crate) fn new(tool: Tool) -> Self {
        Self { tool, anchor: None }
    }

    pub(crate) fn click(&mut self, document: &mut Document, point: Point) -> Result<(), Refusal> {
        match &self.tool {
            Tool::Stone(color) => toggle_stone(document, point, *color),
            Tool::Erase => erase(document, point),
            Tool::Shape(shape) => document.edit_node(|node| {
                if !take_marks(node, point).contains(shape) {
                    node.marks.insert((point, shape.clone()));
                }
            }),
            Tool::Letter => {
                toggle_label(document, point, ('A'..='Z').chain('a'..='z').map(String::from))
            }
            Tool::Number => {
                toggle_label(document, point, (1..).map(|number: u32| number.to_string()))
            }
            Tool::Label => {}
            Tool::CorrectMove if document.node().played.is_none() => {
                return Err(Refusal::NoMoveHere);
            }
            Tool::CorrectMove => document.correct_move(Action::Place(point))?,
            Tool::Line { .. } | Tool::Crop => match self.anchor.take() {
                None => self.anchor = Some(point),
                Some(from) if from == point => {}
                Some(from) => document.edit_node(|node| match self.tool {
                    Tool::Line { arrow } => toggle_line(node, Line { from, to: point, arrow }),
                    _ => crop(node, from, point),
                }),
            },
        }
        Ok(())
    }

    /// The other colour with a stone tool, and the eraser with any other.
    pub(crate) fn right_click(&self, document: &mut Document, point: Point) {
        match self.tool {
            Tool::Stone(color) => toggle_stone(document, point, color.opponent()),
            _ => erase(document, point),
        }
    }
}

fn toggle_line(node: &mut Node, line: Line) {
    let reversed = Line { from: line.to, to: line.from, ..line };
    let was_there = node.lines.remove(&line) || !line.arrow && node.lines.remove(&reversed);
    if !was_there {
        node.lines.insert(line);
    }
}

fn crop(node: &mut Node, from: Point, to: Point) {
    let view = node.view.insert(Default::default());
    for y in from.y.min(to.y)..=from.y.max(to.y) {
        for x in from.x.min(to.x)..=from.x.max(to.x) {
            view.insert(Point::new(x, y));
        }
    }
}

fn toggle_stone(document: &mut Document, point: Point, color: Color) {
    let is_there = document.position().grid().get(point) == Some(color);
    document.set_stone(point, if is_there { None } else { Some(color) });
}

/// Removes the marks and lines of a point or, if it has none, its stone.
fn erase(document: &mut Document, point: Point) {
    let before = document.revision();
    document.edit_node(|node| {
        take_marks(node, point);
        node.lines.retain(|line| line.from != point && line.to != point);
    });
    if document.revision() == before {
        document.set_stone(point, None);
    }
}

fn take_marks(node: &mut Node, point: Point) -> Vec<Mark> {
    node.upgrade_marks();
    node.marks.extract_if(.., |(marked, _)| *marked == point).map(|(_, mark)| mark).collect()
}

/// Removes a label, or adds the first of the series that is not in use.
fn toggle_label(document: &mut Document, point: Point, series: impl Iterator<Item = String>) {
    document.edit_node(|node| {
        let had_label = take_marks(node, point).iter().any(|mark| matches!(mark, Mark::Label(_)));
        let is_free = |label: &Mark| node.marks.iter().all(|(_, mark)| mark != label);
        if !had_label && let Some(label) = series.map(Mark::Label).find(is_free) {
            node.marks.insert((point, label));
        }
    });
}

pub fn label_at(node: &Node, point: Point) -> Option<&str> {
    node.marks.iter().find_map(|entry| match entry {
        (marked, Mark::Label(text)) if *marked == point => Some(text.as_str()),
        _ => None,
    })
}

pub(crate) fn set_label(document: &mut Document, point: Point, text: String) {
    document.edit_node(|node| {
        take_marks(node, point);
        if !text.is_empty() {
            node.marks.insert((point, Mark::Label(text)));
        }
    });
}

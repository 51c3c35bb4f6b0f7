//! The tools that change a node.

use go_app::Text;
use go_doc::{Action, Color, Document, Line, Mark, Node, Point};
use go_view::Region;

use super::Reaction;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Tool {
    Stone(Color),
    Erase,
    Shape(Mark),
    Letter,
    Number,
    Label,
    Line { arrow: bool },
    Crop,
    CorrectMove,
}

pub struct Editor {
    pub tool: Tool,
    /// The first of the two points of a line or a crop.
    pub anchor: Option<Point>,
}

impl Editor {
    pub fn new(tool: Tool) -> Self {
        Self { tool, anchor: None }
    }

    pub(super) fn click(&mut self, document: &mut Document, point: Point) -> Reaction {
        match &self.tool {
            Tool::Stone(color) => toggle_stone(document, point, *color),
            Tool::Erase => erase(document, point),
            Tool::Shape(shape) => document.edit_node(|node| {
                let was_there = take_marks(node, point).contains(shape);
                node.marks.extend((!was_there).then(|| (point, shape.clone())));
            }),
            Tool::Letter => {
                toggle_label(document, point, ('A'..='Z').chain('a'..='z').map(String::from))
            }
            Tool::Number => {
                toggle_label(document, point, (1..).map(|number: u32| number.to_string()))
            }
            Tool::Label => return Reaction::AskLabel(point),
            Tool::CorrectMove if document.node().played.is_none() => {
                return Reaction::Say(Text::NoMoveHere);
            }
            Tool::CorrectMove => {
                return document
                    .correct_move(Action::Place(point))
                    .map_or_else(Reaction::Refused, |()| Reaction::None);
            }
            Tool::Line { .. } | Tool::Crop => match self.anchor.take() {
                None => self.anchor = Some(point),
                Some(from) if from != point => {
                    document.edit_node(|node| self.join(node, from, point))
                }
                Some(_) => {}
            },
        }
        Reaction::None
    }

    /// The other colour with a stone tool, and the eraser with any other.
    pub(super) fn right_click(&mut self, document: &mut Document, point: Point) {
        match self.tool {
            Tool::Stone(color) => toggle_stone(document, point, color.opponent()),
            _ => erase(document, point),
        }
    }

    fn join(&self, node: &mut Node, from: Point, to: Point) {
        let Tool::Line { arrow } = self.tool else {
            node.view = Region::around([from, to]).map(|region| region.points().collect());
            return;
        };
        let line = Line { from, to, arrow };
        let was_there = node.lines.remove(&line)
            || !arrow && node.lines.remove(&Line { from: to, to: from, arrow });
        node.lines.extend((!was_there).then_some(line));
    }
}

fn toggle_stone(document: &mut Document, point: Point, color: Color) {
    let is_there = document.position().grid().get(point) == Some(color);
    document.set_stone(point, (!is_there).then_some(color));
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
        let next =
            series.map(Mark::Label).find(|label| node.marks.iter().all(|(_, mark)| mark != label));
        node.marks.extend(next.filter(|_| !had_label).map(|label| (point, label)));
    });
}

impl super::Table {
    pub fn label(&self, point: Point) -> Option<&str> {
        self.record.node().marks.iter().find_map(|entry| match entry {
            (marked, Mark::Label(text)) if *marked == point => Some(text.as_str()),
            _ => None,
        })
    }

    /// Puts a free label on a point; an empty one removes it.
    pub fn set_label(&mut self, point: Point, text: &str) {
        self.record.edit_node(|node| {
            take_marks(node, point);
            node.marks.extend((!text.is_empty()).then(|| (point, Mark::Label(text.into()))));
        });
    }
}

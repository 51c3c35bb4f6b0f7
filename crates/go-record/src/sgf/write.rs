use std::borrow::Borrow;
use std::collections::BTreeSet;

use go_doc::{Field, GameTree, Mark, Node, NodeId, Point};

use super::names::{FIELDS, MARKS, QUALITIES, SETUP, letter};
use super::scattered::Scattered;
use super::values::{push_point, push_raw, push_text};

const LINE_WIDTH: usize = 72;

/// Writes games as SGF `FF[4]`, declared as UTF-8. An untyped property is left out unless it has a
/// value, and its name is a capital letter followed by any capitals and digits.
///
/// ```
/// use go_doc::{Action, Document, GameTree, Point, Size};
///
/// // Two first moves: the centre, and the 3-3 point as a variation.
/// let mut document = Document::from(GameTree::new(Size::NINE));
/// document.play(Action::Place(Point::new(4, 4)))?;
/// document.back(1);
/// document.play(Action::Place(Point::new(6, 2)))?;
/// assert_eq!(
///     go_record::to_sgf(document.games()),
///     "(;GM[1]FF[4]CA[UTF-8]SZ[9]\n(;B[ee])\n(;B[gc]))\n"
/// );
/// # Ok::<(), go_doc::Illegal>(())
/// ```
pub fn to_sgf(games: &[impl Borrow<GameTree>]) -> String {
    let mut out = String::new();
    games.iter().for_each(|game| write_game(&mut out, game.borrow()));
    out
}

fn write_game(out: &mut String, tree: &GameTree) {
    enum Next {
        Variation(NodeId),
        Close,
    }
    let scattered = Scattered::of(tree);
    let mut pending = vec![Next::Variation(tree.root())];
    while let Some(next) = pending.pop() {
        let Next::Variation(first) = next else {
            out.push(')');
            continue;
        };
        if first != tree.root() {
            out.push('\n');
        }
        let mut line_start = out.len();
        out.push('(');
        pending.push(Next::Close);
        for id in tree.line_from(first) {
            if id != first && (out.len() - line_start > LINE_WIDTH || tree.depth(id) == 1) {
                out.push('\n');
                line_start = out.len();
            }
            let mut writer = NodeWriter::new(out, tree.node(id));
            if id == tree.root() {
                writer.root(tree, &scattered.in_place);
            }
            writer.finish(|name| scattered.outdated.contains(&(id, name)));
            if tree.children(id).len() > 1 {
                pending.extend(tree.children(id).iter().rev().map(|&child| Next::Variation(child)));
                break;
            }
        }
    }
    out.push('\n');
}

struct NodeWriter<'a> {
    out: &'a mut String,
    node: &'a Node,
    /// Names whose untyped values have been written after typed ones. SGF allows a name once.
    joined: Vec<&'a str>,
}

impl<'a> NodeWriter<'a> {
    fn new(out: &'a mut String, node: &'a Node) -> Self {
        out.push(';');
        Self { out, node, joined: vec![] }
    }

    fn root(&mut self, tree: &GameTree, left_out: &[Field]) {
        // A game that cannot be shown carries its own `GM` and `SZ` among its untyped properties.
        let is_typed = self.node.property("GM").or(self.node.property("SZ")).is_none();
        let size = match (tree.size().width(), tree.size().height()) {
            (width, height) if width == height => width.to_string(),
            (width, height) => format!("{width}:{height}"),
        };
        self.texts(
            "GM",
            is_typed.then_some(if tree.info().rules().is_counted() { "1" } else { "4" }),
        );
        self.texts("FF", Some("4"));
        self.texts("CA", Some("UTF-8"));
        self.texts("SZ", is_typed.then_some(&size));
        for (name, field) in FIELDS.into_iter().filter(|(_, field)| !left_out.contains(field)) {
            self.texts(
                name,
                tree.info().iter().find(|entry| entry.0 == field).map(|entry| entry.1),
            );
        }
    }

    fn finish(mut self, is_outdated: impl Fn(&'a str) -> bool) {
        let node = self.node;
        if let Some(played) = node.played {
            self.property(letter(played.color), [played.point()], |out, point| {
                point.into_iter().for_each(|point| push_point(out, point));
            });
        }
        for (name, stone) in SETUP {
            let points = node.setup.iter().filter(|entry| *entry.1 == stone);
            self.property(name, points.map(|entry| *entry.0), push_point);
        }
        self.texts("PL", node.turn.map(letter));
        if let Some(&(name, value, _)) =
            QUALITIES.iter().find(|entry| Some(entry.2) == node.quality)
        {
            self.texts(name, Some(value));
        }
        self.markup();
        self.texts("C", Some(node.comment.as_str()).filter(|comment| !comment.is_empty()));
        for property in &node.properties {
            let name = property.name.as_str();
            let is_name = name.starts_with(|c: char| c.is_ascii_uppercase())
                && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
            let is_left_out = self.joined.contains(&name) || is_outdated(name);
            if is_name && !property.values.is_empty() && !is_left_out {
                self.out.push_str(name);
                self.values(&property.values, |out, raw| push_raw(out, raw));
            }
        }
    }

    fn markup(&mut self) {
        let node = self.node;
        for (name, mark) in &MARKS {
            let points = node.marks.iter().filter(|entry| entry.1 == *mark);
            self.property(name, points.map(|entry| entry.0), push_point);
        }
        let labels = node.marks.iter().filter_map(|(point, mark)| match mark {
            Mark::Label(text) => Some((*point, text)),
            _ => None,
        });
        self.property("LB", labels, |out, (point, text)| {
            push_point(out, point);
            out.push(':');
            push_text(out, text, true);
        });
        for (name, arrow) in [("AR", true), ("LN", false)] {
            let lines = node.lines.iter().filter(|line| line.arrow == arrow);
            self.property(name, lines.map(|line| (line.from, line.to)), push_pair);
        }
        match node.view.as_ref().map(|view| (view, rectangle(view))) {
            Some((_, Some(corners))) => self.property("VW", [corners], push_pair),
            Some((view, _)) if view.is_empty() => self.texts("VW", Some("")),
            Some((view, _)) => self.property("VW", view.iter().copied(), push_point),
            None => {}
        }
    }

    fn texts(&mut self, name: &'static str, text: Option<&str>) {
        self.property(name, text, |out, text| push_text(out, text, false));
    }

    fn property<T>(
        &mut self,
        name: &'static str,
        values: impl IntoIterator<Item = T>,
        push: impl Fn(&mut String, T),
    ) {
        let mut values = values.into_iter().peekable();
        if values.peek().is_none() {
            return;
        }
        self.out.push_str(name);
        self.values(values, push);
        if let Some(untyped) = self.node.property(name) {
            self.values(untyped, |out, raw| push_raw(out, raw));
            self.joined.push(name);
        }
    }

    fn values<T>(&mut self, values: impl IntoIterator<Item = T>, push: impl Fn(&mut String, T)) {
        for value in values {
            self.out.push('[');
            push(self.out, value);
            self.out.push(']');
        }
    }
}

fn push_pair(out: &mut String, (first, second): (Point, Point)) {
    push_point(out, first);
    out.push(':');
    push_point(out, second);
}

/// The corners, if the points fill a rectangle of more than one.
fn rectangle(points: &BTreeSet<Point>) -> Option<(Point, Point)> {
    let (&first, &last) = (points.first()?, points.last()?);
    let rows = first.y..=last.y;
    let area = (first.x..=last.x).count() * rows.clone().count();
    let is_full = area == points.len() && points.iter().all(|point| rows.contains(&point.y));
    (is_full && area > 1).then_some((first, last))
}

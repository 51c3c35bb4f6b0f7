//! Game information that is not where SGF usually has it: in a later node, which FF[4] allows, or
//! under the names that Sina and CyberOro use. It is understood, and stays where it was.

use go_doc::{Field, GameTree, NodeId, Property};

use super::names::{FIELDS, lookup};
use super::values::field_text;

/// Read in the root only, since on a move `KO` has a meaning of its own.
const SERVERS_FIELDS: [(&str, Field); 3] =
    [("KO", Field::Komi), ("RD", Field::Date), ("HD", Field::Handicap)];

/// Fills the fields that the root leaves out or blank, from the main line.
pub(super) fn gather(tree: &mut GameTree) {
    let mut found: Vec<(Field, Property)> = vec![];
    for id in tree.main_line() {
        for property in &tree.node(id).properties {
            let Some(field) = field_of(tree, id, property) else { continue };
            if tree.info().get(field).is_none() && found.iter().all(|(known, _)| *known != field) {
                found.push((field, property.clone()));
            }
        }
    }
    for (field, property) in found {
        tree.info_mut().set(field, text_of(field, &property));
        tree.info_mut().set_origin(field, property);
    }
}

/// The field that an untyped property states, unless it is blank.
fn field_of(tree: &GameTree, node: NodeId, property: &Property) -> Option<Field> {
    let names: &[_] = if node == tree.root() { &SERVERS_FIELDS } else { &FIELDS };
    let field = lookup(names, &property.name)?;
    (!text_of(field, property).trim().is_empty()).then_some(field)
}

fn text_of(field: Field, property: &Property) -> String {
    field_text(field, property.values.first().map_or("", String::as_str))
}

/// How the gathered fields of a game are written.
#[derive(Default)]
pub(super) struct Scattered<'a> {
    /// Unchanged, and so not repeated in the root.
    pub in_place: Vec<Field>,
    /// Properties that an edit has outdated, and that would bring the old text back.
    pub outdated: Vec<(NodeId, &'a str)>,
}

impl<'a> Scattered<'a> {
    pub fn of(tree: &'a GameTree) -> Self {
        let mut scattered = Self::default();
        for (_, field) in FIELDS {
            let Some(origin) = tree.info().origin(field) else { continue };
            let holds_it = |&id: &NodeId| tree.node(id).properties.contains(origin);
            let Some(node) = tree.main_line().find(holds_it) else { continue };
            if tree.info().get(field) == Some(&text_of(field, origin)) {
                scattered.in_place.push(field);
            } else {
                scattered.outdated.push((node, &origin.name));
            }
        }
        scattered
    }
}

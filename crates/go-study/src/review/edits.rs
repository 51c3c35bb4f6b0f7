//! The small changes to a record that storing and annotating a review are made of.

use go_doc::{Document, Node, NodeId, Property};

pub fn set_property(node: &mut Node, name: &str, values: Vec<String>) {
    node.properties.retain(|property| property.name != name);
    node.properties.extend((!values.is_empty()).then(|| Property { name: name.into(), values }));
}

pub fn edit(document: &mut Document, node: NodeId, change: impl FnOnce(&mut Node)) {
    document.go_to(node);
    document.edit_node(change);
}

/// Makes changes to the selected game as one edit, and leaves the cursor where it was.
pub fn as_one_edit(document: &mut Document, change: impl FnOnce(&mut Document)) {
    let (mut copy, line, depth) = (document.scratch(), document.line().to_vec(), document.depth());
    change(&mut copy);
    let nearest = |line: &[NodeId]| line.iter().rev().copied().find(|&node| copy.holds(node));
    for node in [nearest(&line), nearest(&line[..=depth])].into_iter().flatten() {
        copy.go_to(node);
    }
    document.adopt(&copy);
}

//! A problem as SGF.

use go_doc::{Color, GameTree, Mark, Move, Node, NodeId, Property};
use go_nn::Spot;

use crate::answers::Answer;
use crate::draft::Draft;

pub fn problem(draft: &Draft, theme: &str, kyu: u8) -> GameTree {
    let mut tree = GameTree::new(draft.size);
    let root = tree.root();
    let root = tree.node_mut(root);
    let stone = |spot: Spot| Some((spot.point()?, draft.board.stone(spot)));
    root.setup = draft.board.occupied().iter().filter_map(stone).collect();
    root.marks = draft.target.iter().filter_map(|it| Some((it.point()?, Mark::Triangle))).collect();
    for (name, value) in [("GE", theme.to_owned()), ("DI", format!("{kyu}k"))] {
        root.properties.push(Property { name: name.into(), values: vec![value] });
    }
    tree
}

pub fn add_answers(tree: &mut GameTree, from: NodeId, answers: &[Answer]) {
    for answer in answers {
        let own = add_line(tree, from, Color::Black, &[answer.played()]);
        match answer {
            Answer::GoesOn { reply, answers, .. } => {
                let reply = add_line(tree, own, Color::White, &[*reply]);
                add_answers(tree, reply, answers);
            }
            Answer::Solves { sequel, .. } => {
                tree.node_mut(own).comment = "RIGHT".into();
                add_line(tree, own, Color::White, sequel);
            }
            Answer::Fails { refutation, .. } => {
                add_line(tree, own, Color::White, refutation);
            }
        }
    }
}

/// Gives the line's last node.
fn add_line(tree: &mut GameTree, mut node: NodeId, mut color: Color, line: &[Spot]) -> NodeId {
    for &spot in line {
        node = tree.append(node, Node::from(Move { color, action: spot.into() }));
        color = color.opponent();
    }
    node
}

pub fn label<'a>(tree: &'a GameTree, name: &str) -> Option<&'a str> {
    Some(tree.node(tree.root()).property(name)?.first()?)
}

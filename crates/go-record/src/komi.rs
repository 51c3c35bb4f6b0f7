//! Komi that a record states in other units, or probably states wrongly.

use go_doc::{Assumption, Field, GameTree};

fn is_from_fox(tree: &GameTree) -> bool {
    let programs = tree.node(tree.root()).property("AP").unwrap_or_default();
    programs.iter().any(|program| program.starts_with("foxwq"))
}

/// Fox writes hundredths of a point or of a stone, and the value survives other programs.
pub(crate) fn convert_fox_units(tree: &mut GameTree) {
    let points = match tree.info().komi() {
        Some(275.0 | 550.0) => 5.5,
        Some(325.0 | 650.0) => 6.5,
        Some(350.0 | 700.0) => 7.0,
        Some(375.0 | 750.0) => 7.5,
        Some(50.0) if is_from_fox(tree) => 0.5,
        _ => return,
    };
    tree.info_mut().set(Field::Komi, f64::to_string(&points));
}

/// The komi that was probably meant, when the stated one is doubtful: none in an even game from
/// Fox, none although the margin ends in a half, or one that makes no sense.
pub fn suggested_komi(tree: &GameTree) -> Option<f64> {
    if !tree.info().rules().is_counted() {
        return None;
    }
    tree.conditions().assumptions.into_iter().find_map(|assumption| match assumption {
        Assumption::BadKomi(usual) | Assumption::DoubtfulKomi { usual } => Some(usual),
        _ => None,
    })
}

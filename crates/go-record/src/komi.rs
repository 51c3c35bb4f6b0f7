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

/// The komi that was probably meant, when the stated one is doubtful: 0 in an even game from the
/// Fox server, 0 although the margin ends in a half, or one that makes no sense. Otherwise `None`.
///
/// ```
/// use go_record::{Format, read, suggested_komi};
///
/// // Without a komi, nobody wins by half a point.
/// let record = read(b"(;RU[Japanese]KM[0]RE[W+0.5];B[pd];W[dp])", Format::Sgf)?;
/// assert_eq!(suggested_komi(&record.games[0]), Some(6.5));
/// # Ok::<(), go_record::ReadError>(())
/// ```
pub fn suggested_komi(tree: &GameTree) -> Option<f64> {
    if !tree.info().rules().is_counted() {
        return None;
    }
    tree.conditions().assumptions.into_iter().find_map(|assumption| match assumption {
        Assumption::BadKomi(usual) | Assumption::DoubtfulKomi { usual } => Some(usual),
        _ => None,
    })
}

//! A Gomoku position as players pass one around: `h8i9j10`. Columns have an I, and row 1 is at the
//! bottom.

use go_doc::{GameTree, Size};

use super::Draft;
use crate::ReadError;
use crate::problem::Report;

/// A full board of the largest size, with a separator after each move.
const LONGEST: usize = 4000;
const USUAL_SIDE: usize = 15;
/// The boards that are tried, in this order.
const SIDES: [usize; 3] = [USUAL_SIDE, 20, Size::MAX as usize];

/// The column and the row of each move, from 1; `None` unless the text holds nothing else.
pub(super) fn moves(text: &str) -> Option<Vec<(usize, usize)>> {
    let is_separator = |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '"');
    let whole = text.trim_matches(is_separator);
    if whole.len() > LONGEST {
        return None;
    }
    let mut moves = vec![];
    let mut rest = whole;
    while let Some(letter) = rest.bytes().next() {
        let column = letter.to_ascii_lowercase().checked_sub(b'a')? + 1;
        let number = rest.get(1..)?;
        let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
        let row = number[..number.len() - after.len()].parse().ok().filter(|&row| row > 0)?;
        moves.push((usize::from(column), row));
        rest = after.trim_start_matches(is_separator);
    }
    // With spaces, points beyond the usual board are more likely to be of Go.
    let largest = if whole.contains([' ', ',']) { USUAL_SIDE } else { Size::MAX.into() };
    let is_position = moves.len() > 1 || moves == [(8, 8)];
    (is_position && reach(&moves) <= largest).then_some(moves)
}

fn reach(moves: &[(usize, usize)]) -> usize {
    moves.iter().map(|&(column, row)| column.max(row)).max().unwrap_or(0)
}

pub(crate) fn pos(text: &str, report: &mut Report) -> Result<GameTree, ReadError> {
    let moves = moves(text).ok_or_else(|| ReadError::no_game(text))?;
    let side = SIDES.into_iter().find(|&side| side >= reach(&moves)).ok_or(ReadError::NoGame)?;
    let mut draft = Draft::new(Size::new(side, side).map_err(|_| ReadError::NoGame)?, report);
    for (column, row) in moves {
        let point = draft.point(column as i64 - 1, (side - row) as i64);
        draft.play(draft.turn(), point)?;
    }
    Ok(draft.into_row_game(None))
}

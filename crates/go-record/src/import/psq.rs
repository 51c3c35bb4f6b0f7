//! Piskvork's PSQ: a header with the size, a line for each move, then perhaps the players and the
//! rules.

use go_doc::{Color, Field, GameTree, RowRules, Size};

use super::{Draft, lines};
use crate::problem::{Report, excerpt};
use crate::{Damage, ReadError};

/// Two names, a status and the tournament, with room to spare.
const CLOSING_LINES: usize = 8;

pub(crate) fn psq(text: &str, report: &mut Report) -> Result<GameTree, ReadError> {
    let mut lines = lines(text).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let header = lines.next().map_or("", |(_, line)| line);
    let sides =
        |word: &str| word.split_once('x').and_then(|(w, h)| w.parse().ok().zip(h.parse().ok()));
    let (width, height) =
        header.split([' ', ',']).find_map(sides).ok_or_else(|| ReadError::no_game(text))?;
    let size = Size::new(width, height)
        .map_err(|_| ReadError::BoardSize(excerpt(&format!("{width}x{height}"))))?;
    let mut draft = Draft::new(size, report);

    let numbers = |line: &str| {
        line.split(',').take(4).map(|n| n.trim().parse().ok()).collect::<Option<Vec<i64>>>()
    };
    while let Some(&(offset, line)) = lines.peek() {
        let Some(&[x, y, ..]) = numbers(line).as_deref() else { break };
        let point = draft.point(x.saturating_sub(1), y.saturating_sub(1));
        if point.is_none() {
            draft.report.add(offset, Damage::MoveOffBoard(excerpt(line)));
        }
        draft.play(draft.turn(), point)?;
        lines.next();
    }

    // The last number of the header says which of the two players began, and so had Black.
    let second_began = header.rsplit(',').next().is_some_and(|last| last.trim() == "1");
    let colors = if second_began { [Color::White, Color::Black] } else { Color::BOTH };
    let rest: Vec<&str> = lines.map(|(_, line)| line.trim()).take(CLOSING_LINES).collect();
    let is_name = |line: &&&str| numbers(line).is_none() && tournament(line).is_none();
    for (color, name) in colors.into_iter().zip(rest.iter().take_while(is_name)) {
        draft.set(Field::Name(color), Some(name));
    }
    let tournament = rest.iter().find_map(|line| tournament(line));
    Ok(draft.into_row_game(tournament.and_then(rules_of)))
}

/// Gomocup ends a file with a line such as `1,Renju`: a result, and the tournament's name.
fn tournament(line: &str) -> Option<&str> {
    let (result, name) = line.split_once(',')?;
    result.trim().parse::<i8>().ok().map(|_| name)
}

fn rules_of(tournament: &str) -> Option<RowRules> {
    match RowRules::from_name(tournament)? {
        RowRules::Caro => Some(RowRules::CaroLeague),
        rules => Some(rules),
    }
}

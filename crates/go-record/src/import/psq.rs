//! Piskvork's PSQ: a header with the size, a line for each move, then perhaps the players.

use go_doc::{Color, Field, GameTree, RowRules, Size};

use super::{Draft, lines};
use crate::problem::{Report, excerpt};
use crate::{Damage, ReadError};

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
    let names = lines.map(|(_, line)| line.trim()).take_while(|line| numbers(line).is_none());
    colors
        .into_iter()
        .zip(names)
        .for_each(|(color, name)| draft.set(Field::Name(color), Some(name)));

    // The rules are not stored: take the first under which play did not go on after a win.
    let mut tree = draft.tree;
    let candidates = [RowRules::Freestyle, RowRules::ExactFive, RowRules::CaroLeague];
    let fitting = candidates.into_iter().find(|&rules| {
        tree.info_mut().set_row_rules(rules);
        tree.illegal_moves().iter().all(|&(_, why)| why != go_doc::Illegal::GameOver)
    });
    tree.info_mut().set_row_rules(fitting.unwrap_or(RowRules::Freestyle));
    if let Some(outcome) = tree.game_at(draft.last).position().outcome() {
        tree.info_mut().set(Field::Result, outcome.to_string());
    }
    Ok(tree)
}

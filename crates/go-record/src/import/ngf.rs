//! WBaduk's NGF: a header whose lines are known by their order, then a `PM` line for each move.

use go_doc::{Color, Field, GameTree, Outcome};

use super::{Draft, iso_date, lines, square_board};
use crate::problem::Report;
use crate::{Damage, ReadError};

/// The line number of each item.
struct Layout {
    size: usize,
    white: usize,
    black: usize,
    place: usize,
    date: usize,
    handicap: usize,
    komi: usize,
    result: Option<usize>,
    moves: usize,
}

const CURRENT: Layout = Layout {
    size: 1,
    white: 2,
    black: 3,
    place: 4,
    handicap: 5,
    komi: 7,
    date: 8,
    result: Some(10),
    moves: 11,
};

/// Old files begin each header line with `GI`.
const OLD: Layout = Layout {
    white: 1,
    black: 2,
    place: 3,
    date: 5,
    size: 6,
    handicap: 7,
    komi: 9,
    result: None,
    moves: 10,
};

pub(crate) fn ngf(text: &str, report: &mut Report) -> Result<GameTree, ReadError> {
    // The title may be blank, so blank lines are padding only if the size does not follow the
    // first.
    let is_size = |(_, line): (usize, &str)| line.trim().parse::<u32>().is_ok();
    let padding = lines(text).take_while(|(_, line)| line.trim().is_empty()).count();
    let padding =
        padding - usize::from(padding > 0 && lines(text).nth(padding).is_some_and(is_size));
    let header: Vec<&str> =
        lines(text).skip(padding).take(CURRENT.moves + 1).map(|(_, line)| line.trim()).collect();
    let is_old = header.iter().take(3).all(|line| line.starts_with("GI"));
    let (layout, prefix) = if is_old { (OLD, "GI") } else { (CURRENT, "") };
    let item = |line: usize| header.get(line).and_then(|line| line.strip_prefix(prefix));
    let side = item(layout.size).filter(|side| side.parse::<u32>().is_ok());
    let mut draft =
        Draft::new(square_board(side.ok_or_else(|| ReadError::no_game(text))?)?, report);

    draft.set(Field::Title, item(0));
    draft.set(Field::Place, item(layout.place));
    draft.set(Field::Date, item(layout.date).and_then(iso_date));
    for (color, line) in [(Color::White, layout.white), (Color::Black, layout.black)] {
        let mut words = item(line).unwrap_or_default().split_whitespace();
        draft.set(Field::Name(color), words.next());
        draft.set(Field::Rank(color), words.last().map(|rank| rank.trim_end_matches('*')));
    }
    let handicap = item(layout.handicap).and_then(|stones| stones.parse().ok()).unwrap_or(0);
    draft.place_handicap(handicap);
    let komi = item(layout.komi).and_then(|komi| komi.parse::<f64>().ok());
    let has_hidden_half = |komi: f64| handicap == 0 && komi.fract() == 0.0;
    draft.set(Field::Komi, komi.map(|komi| if has_hidden_half(komi) { komi + 0.5 } else { komi }));
    let result = layout.result.and_then(item);
    draft.set(
        Field::Result,
        result.map(|words| outcome(words).map_or(words.into(), |o| o.to_string())),
    );

    let mut moves = vec![draft.last];
    for (offset, line) in lines(text).skip(padding + layout.moves + 1) {
        match line.trim().as_bytes() {
            &[b'P', b'M', _, _, side @ (b'B' | b'W'), x, y, ..] => {
                let color = if side == b'B' { Color::Black } else { Color::White };
                let axis = |letter: u8| i64::from(letter) - i64::from(b'B');
                draft.play(color, draft.point(axis(x), axis(y)))?;
                moves.push(draft.last);
            }
            [] | [b'G', b'I', ..] => {}
            _ => match remark(line).and_then(|(number, text)| Some((*moves.get(number)?, text))) {
                Some((node, text)) => draft.comment(node, text),
                None => draft.skip(offset, line),
            },
        }
    }
    let stated: Option<usize> = item(layout.moves).and_then(|count| count.parse().ok());
    if stated.is_none_or(|stated| stated >= moves.len()) {
        draft.report.add(text.trim_end().len(), Damage::Unclosed);
    }
    Ok(draft.tree)
}

/// A comment on a move: `IDB[211] text[EndTxt]`.
fn remark(line: &str) -> Option<(usize, &str)> {
    let (number, text) = line.split_once('[')?.1.split_once(']')?;
    Some((number.parse().ok()?, text.trim().trim_end_matches("[EndTxt]")))
}

/// A margin in stones and their fractions stays in its words, which say it better than points.
fn outcome(words: &str) -> Option<Outcome> {
    Outcome::from_words(words).filter(|_| !words.contains(['/', '子']))
}

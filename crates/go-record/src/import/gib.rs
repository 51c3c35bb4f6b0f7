//! Tygem's GIB: `\[KEY=value\]` lines, then one line for each move.

use std::collections::HashMap;

use go_doc::{Color, Field, GameTree, Margin, Outcome, Size};

use super::{Draft, iso_date, lines};
use crate::problem::Report;
use crate::{Damage, ReadError};

pub(crate) fn gib(text: &str, report: &mut Report) -> Result<GameTree, ReadError> {
    let mut draft = Draft::new(Size::NINETEEN, report);
    let mut header = HashMap::new();
    let mut is_closed = false;
    for (offset, line) in lines(text) {
        let line = line.trim();
        if let Some((key, value)) = line.strip_prefix("\\[").and_then(|entry| entry.split_once('='))
        {
            draft.budget.values(1)?;
            header.insert(key, value.strip_suffix("\\]").unwrap_or(value));
            continue;
        }
        let mut words = line.split_whitespace();
        let command = words.next();
        let numbers: Vec<i64> = words.take(5).map_while(|word| word.parse().ok()).collect();
        match (command, numbers.as_slice()) {
            (Some("INI"), &[_, _, stones, ..]) => {
                draft.place_handicap(stones.try_into().unwrap_or(0))
            }
            (Some("STO"), &[_, _, side @ (1 | 2), x, y]) => {
                let color = if side == 1 { Color::Black } else { Color::White };
                draft.play(color, draft.point(x, y))?;
            }
            (Some("SKI"), _) => draft.play(draft.turn(), None)?,
            (Some("INI" | "STO"), _) => draft.skip(offset, line),
            (Some("\\GE"), _) => is_closed = true,
            _ => {}
        }
    }
    if header.is_empty() && draft.last == draft.tree.root() {
        return Err(ReadError::no_game(text));
    }
    if !is_closed {
        draft.report.add(text.trim_end().len(), Damage::Unclosed);
    }
    read_header(&mut draft, &header);
    Ok(draft.tree)
}

fn read_header(draft: &mut Draft<'_>, header: &HashMap<&str, &str>) {
    let entry = |key: &str| header.get(key).copied();
    for (color, key) in [(Color::Black, "GAMEBLACKNAME"), (Color::White, "GAMEWHITENAME")] {
        let player = entry(key).unwrap_or_default().trim();
        let ranked = player.strip_suffix(')').and_then(|player| player.rsplit_once('('));
        draft.set(Field::Name(color), Some(ranked.map_or(player, |(name, _)| name)));
        draft.set(Field::Rank(color), ranked.map(|(_, rank)| rank));
    }
    draft.set(Field::Title, entry("GAMENAME"));
    draft.set(Field::Place, entry("GAMEPLACE"));
    draft.set(Field::Date, entry("GAMEDATE").and_then(iso_date));
    draft.set(Field::Overtime, entry("GAMETIME"));
    draft.set(Field::Notes, entry("GAMECOMMENT"));

    // The same figures stand in up to three places, depending on the client's age.
    let figure = |name: &str, tag: char| {
        let items = |key| entry(key).unwrap_or_default().split(',').map(str::trim);
        let in_main =
            items("GAMEINFOMAIN").find_map(|item| item.strip_prefix(name)?.strip_prefix(':'));
        let in_tag = items("GAMETAG").find_map(|item| item.strip_prefix(tag));
        in_main.or(entry(&format!("GAME{name}"))).or(in_tag)?.trim().parse::<i32>().ok()
    };
    let tenths = |figure: i32| f64::from(figure) / 10.0;
    draft.set(Field::Komi, figure("GONGJE", 'G').map(tenths));
    let points = figure("ZIPSU", 'Z').map_or(Margin::Unknown, |n| Margin::Points(tenths(n)));
    let outcome = match figure("GRLT", 'W') {
        Some(0) => Some(Outcome::Win(Color::Black, points)),
        Some(1) => Some(Outcome::Win(Color::White, points)),
        Some(3) => Some(Outcome::Win(Color::Black, Margin::Resignation)),
        Some(4) => Some(Outcome::Win(Color::White, Margin::Resignation)),
        Some(7) => Some(Outcome::Win(Color::Black, Margin::Time)),
        Some(8) => Some(Outcome::Win(Color::White, Margin::Time)),
        _ => None,
    };
    let in_words = entry("GAMERESULT").map(str::to_owned);
    draft.set(Field::Result, outcome.map(|outcome| outcome.to_string()).or(in_words));
}

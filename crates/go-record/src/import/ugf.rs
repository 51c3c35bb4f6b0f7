//! Pandanet's UGF and UGI: sections of `key=value` lines, moves, and a review with variations.

use std::collections::HashMap;

use go_doc::{Color, Field, GameTree, Margin, NodeId, Outcome, RuleSet};

use super::{Draft, iso_date, lines, square_board};
use crate::ReadError;
use crate::problem::Report;

pub(crate) fn ugf(text: &str, report: &mut Report) -> Result<GameTree, ReadError> {
    let entries = section(text, "[Header]").take(1000).filter_map(|(_, line)| line.split_once('='));
    let header: HashMap<&str, &str> =
        entries.map(|(key, value)| (key.trim(), value.trim())).collect();
    if header.is_empty() {
        return Err(ReadError::no_game(text));
    }
    let field =
        |key, index| header.get(key).and_then(|value| value.split(',').nth(index)).map(str::trim);
    if field("Crypt", 0).is_some_and(|method| !matches!(method, "" | "0")) {
        return Err(ReadError::Encrypted);
    }
    let side = field("Size", 0).filter(|side| !side.is_empty()).unwrap_or("19");
    let mut draft = Draft::new(square_board(side)?, report);

    for (color, key) in [(Color::Black, "PlayerB"), (Color::White, "PlayerW")] {
        draft.set(Field::Name(color), field(key, 0));
        draft.set(Field::Rank(color), field(key, 1));
    }
    draft.set(Field::Event, field("Title", 1));
    draft.set(Field::Title, field("Title", 2));
    draft.set(Field::Place, header.get("Place"));
    draft.set(Field::Copyright, header.get("Copyright"));
    draft.set(Field::Notes, header.get("Comment"));
    draft.set(Field::Date, field("Date", 0).and_then(iso_date));
    draft.set(
        Field::Rules,
        field("Rule", 0).map(|n| RuleSet::from_name(n).map_or(n, |set| set.name())),
    );
    draft.set(Field::Handicap, field("Hdcp", 0).filter(|&stones| stones != "0"));
    draft.set(Field::Komi, field("Hdcp", 1).and_then(|komi| komi.parse::<f64>().ok()));
    draft.set(Field::Result, outcome(field("Winner", 0), field("Winner", 1).unwrap_or_default()));

    let from_bottom =
        field("CoordinateType", 0).is_some_and(|kind| kind.eq_ignore_ascii_case("IGS"));
    read_moves(&mut draft, text, from_bottom)?;
    let reviewed = read_review(&mut draft, text)?;
    read_comments(&mut draft, section(text, "[ReviewComment]"), ".Comment,", &reviewed);
    let numbered = draft.tree.main_line().enumerate().collect();
    read_comments(&mut draft, section(text, "[Figure]"), ".Text,", &numbered);
    Ok(draft.tree)
}

fn section<'a>(text: &'a str, title: &'a str) -> impl Iterator<Item = (usize, &'a str)> {
    let is_title = |line: &str| {
        let name = line.trim_end().strip_prefix('[').and_then(|line| line.strip_suffix(']'));
        name.is_some_and(|name| name.bytes().all(|byte| byte.is_ascii_alphabetic()))
    };
    let from_title =
        lines(text).skip_while(move |(_, line)| !line.trim().eq_ignore_ascii_case(title));
    from_title.skip(1).take_while(move |(_, line)| !is_title(line))
}

fn outcome(winner: Option<&str>, margin: &str) -> Option<Outcome> {
    let margin = match margin.parse::<f64>() {
        Ok(points) if points > 0.0 && points.is_finite() => Margin::Points(points),
        _ if margin.starts_with(['C', 'R']) => Margin::Resignation,
        _ if margin.starts_with('T') => Margin::Time,
        _ if margin.starts_with('F') => Margin::Forfeit,
        _ => Margin::Unknown,
    };
    match winner? {
        "B" => Some(Outcome::Win(Color::Black, margin)),
        "W" => Some(Outcome::Win(Color::White, margin)),
        "D" => Some(Outcome::Draw),
        _ => None,
    }
}

/// Lines such as `QD,B1,1,0`: point, side, move number and time. Number 0 is a handicap stone.
fn read_moves(draft: &mut Draft<'_>, text: &str, from_bottom: bool) -> Result<(), ReadError> {
    let last_row = i64::from(draft.tree.size().height()) - 1;
    for (offset, line) in section(text, "[Data]").filter(|(_, line)| !line.trim().is_empty()) {
        let fields: Vec<&[u8]> =
            line.split(',').take(3).map(|field| field.trim().as_bytes()).collect();
        let &[&[x, y], &[side @ (b'B' | b'W'), ..], number @ &[_, ..]] = fields.as_slice() else {
            draft.skip(offset, line);
            continue;
        };
        if offset + line.len() == text.len() && line.split(',').count() < 4 {
            // The line is cut short, so its number may be too.
            draft.report.add(offset, crate::Damage::Unclosed);
        }
        let color = if side == b'B' { Color::Black } else { Color::White };
        let [x, y] = [x, y].map(|letter| i64::from(letter.to_ascii_uppercase()) - i64::from(b'A'));
        match draft.point(x, if from_bottom { last_row - y } else { y }) {
            Some(point) if number == b"0" => draft.set_up(point, color),
            None if number == b"0" => draft.skip(offset, line),
            point => draft.play(color, point)?,
        }
    }
    Ok(())
}

/// The review repeats the game as `NODE,id,side,column,row` lines. A `VARIATION` block branches
/// off after the node before it. Returns the node of each id.
fn read_review(draft: &mut Draft<'_>, text: &str) -> Result<HashMap<usize, NodeId>, ReadError> {
    let mut nodes = HashMap::new();
    let mut forks = vec![];
    draft.last = draft.tree.root();
    for (offset, line) in section(text, "[ReviewNode]") {
        let mut fields = line.trim().split(',');
        let command = fields.next().unwrap_or_default();
        let numbers: Vec<i64> = fields.take(4).map_while(|field| field.parse().ok()).collect();
        draft.budget.values(1)?;
        match (command, numbers.as_slice()) {
            ("VARIATION", _) => forks.push(draft.last),
            ("VARIATIONEND", _) => draft.last = forks.pop().unwrap_or(draft.last),
            ("NODE", &[id, side, x, y]) if id >= 0 => {
                let recorded = draft.tree.children(draft.last).first().filter(|_| forks.is_empty());
                let color = if side == 1 { Color::Black } else { Color::White };
                let point = draft.point(x.saturating_sub(1), y.saturating_sub(1));
                let is_handicap = draft.last == draft.tree.root()
                    && point.is_some_and(|point| {
                        draft.tree.node(draft.last).setup.contains_key(&point)
                    });
                match (side, recorded) {
                    _ if is_handicap => {}
                    (1 | 2, Some(&recorded)) => draft.last = recorded,
                    (1 | 2, None) if !forks.is_empty() => draft.play(color, point)?,
                    _ => {}
                }
                nodes.insert(id as usize, draft.last);
            }
            ("", _) => {}
            _ => draft.skip(offset, line),
        }
    }
    Ok(nodes)
}

/// Blocks of text, each under a line such as `.Comment,19` that names its node.
fn read_comments<'a>(
    draft: &mut Draft<'_>,
    lines: impl Iterator<Item = (usize, &'a str)>,
    heading: &str,
    nodes: &HashMap<usize, NodeId>,
) {
    let mut node = None;
    for (offset, line) in lines {
        if let Some(id) = line.strip_prefix(heading) {
            let id = id.split(',').next().and_then(|id| id.trim().parse().ok());
            node = id.and_then(|id| nodes.get(&id).copied());
        } else if line.starts_with(".End") {
            node = None;
        } else if let Some(node) = node {
            draft.comment(node, line);
        } else if !line.trim().is_empty() {
            draft.skip(offset, line);
        }
    }
}

//! Tic-tac-toe's three players. They play through `go-doc`, which is quick enough for nine cells.

use std::collections::HashMap;

use go_doc::{Action, Color, Game, Move, Outcome, Point};

use crate::{Thought, Verdict};

/// A larger board, which a record can ask for, is past minimax.
const MOST_CELLS: usize = 9;

fn empty_cells(game: &Game) -> Vec<Point> {
    let grid = game.position().grid();
    grid.size().points().filter(|&point| grid.get(point).is_none()).collect()
}

fn after(game: &Game, color: Color, point: Point) -> Game {
    let mut next = game.clone();
    next.apply(Move { color, action: Action::Place(point) });
    next
}

fn winning_cells(game: &Game, color: Color) -> Vec<Point> {
    let wins = |&point: &Point| after(game, color, point).position().winning_row().is_some();
    empty_cells(game).into_iter().filter(wins).collect()
}

/// What a move is worth to its maker: 100 less the plies to a win, the reverse for a loss, or 0.
fn minimax(game: &Game, point: Point, known: &mut HashMap<String, i32>) -> i32 {
    let next = after(game, game.position().turn(), point);
    if let Some(outcome) = next.position().outcome() {
        return if outcome == Outcome::Draw { 0 } else { 99 };
    }
    let key = next.position().grid().to_string();
    if let Some(&score) = known.get(&key) {
        return score;
    }
    let reply =
        empty_cells(&next).into_iter().map(|reply| minimax(&next, reply, known)).max().unwrap_or(0);
    *known.entry(key).or_insert(reply.signum() - reply)
}

pub fn choose(game: &Game, level: u8, random: &mut fastrand::Rng) -> Option<Thought> {
    let (cells, own) = (empty_cells(game), game.position().turn());
    if level >= 3 && cells.len() <= MOST_CELLS {
        let mut known = HashMap::new();
        let scored: Vec<(i32, Point)> =
            cells.iter().map(|&point| (minimax(game, point, &mut known), point)).collect();
        let best = scored.iter().map(|entry| entry.0).max()?;
        let (_, point) = random
            .choice(scored.into_iter().filter(|entry| entry.0 == best).collect::<Vec<_>>())?;
        let verdict = match best {
            0 => Verdict::Draw,
            1.. => Verdict::Wins(100 - best as u32),
            _ => Verdict::Loses((100 + best) as u32),
        };
        return Some(Thought {
            point,
            depth: cells.len() as u32,
            verdict,
            nodes: known.len() as u64,
        });
    }

    let those = |test: &dyn Fn(Point) -> bool| {
        cells.iter().copied().filter(|&point| test(point)).collect::<Vec<_>>()
    };
    let is_opening = cells.len() + 1 >= game.position().grid().size().area();
    let preferences = match level {
        // Easy takes a win, but sees a threat only half of the time.
        1 => vec![
            winning_cells(game, own),
            if random.bool() { winning_cells(game, own.opponent()) } else { vec![] },
        ],
        _ if is_opening => vec![those(&|point| (point.x + point.y) % 2 == 0)],
        _ => vec![
            winning_cells(game, own),
            winning_cells(game, own.opponent()),
            those(&|point| {
                cells.len() <= MOST_CELLS && winning_cells(&after(game, own, point), own).len() > 1
            }),
        ],
    };
    let choice = preferences.into_iter().find(|cells| !cells.is_empty()).unwrap_or(cells);
    random.choice(choice).map(Thought::at_a_glance)
}

//! Each move of a game as numbers: what a network makes of it with no search, and its shape.

use go_doc::{Color, Point, Size};
use go_nn::{Board, Evaluation, Evaluator, Line, Spot, Spots, Symmetry};

use crate::settlement::area_rules;

/// A distance or a count of liberties is never taken to be greater.
const FAR: u8 = 8;
const MANY_LIBERTIES: usize = 4;
const DIAGONALS: [(i8, i8); 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
const JUMPS: [(i8, i8); 4] = [(2, 0), (-2, 0), (0, 2), (0, -2)];
const KNIGHTS_MOVES: [(i8, i8); 8] =
    [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)];

#[derive(Debug, Clone, PartialEq)]
pub struct Observation {
    pub color: Color,
    /// The fitted weights depend on their order.
    pub features: Vec<f32>,
}

/// The stones that were played in turn, up to one for each point of the board. `None` if it was stopped.
pub fn observe(
    evaluators: &mut [Evaluator],
    mut line: Line,
    moves: &[(Color, Spot)],
    stops: &(dyn Fn() -> bool + Sync),
) -> Option<Vec<Observation>> {
    line.set_rules(area_rules());
    let moves = &moves[..moves.len().min(line.size().area())];
    let mut lines = vec![];
    for &(color, spot) in moves {
        line.set_turn(color);
        lines.push(line.clone());
        line.play(spot);
    }
    lines.push(line);
    let views = evaluate(evaluators, &lines, stops)?;

    let mut observations = vec![];
    for (index, &(color, spot)) in moves.iter().enumerate() {
        let line = &lines[index];
        // Handicap stones may be a run of Black's moves.
        let is_in_turn =
            lines[index + 1].turn() != color && (index == 0 || moves[index - 1].0 != color);
        let Some(point) = spot.point().filter(|_| is_in_turn) else { continue };
        let (before, after) = (&views[index], &views[index + 1]);
        let gift = if index > 0 { views[index - 1].lead + before.lead } else { 0.0 };
        let features = [
            &choice(spot, before)[..],
            &outcome(line, spot, gift, before, after),
            &place(line, point, before),
            &shape(line, point),
            &tactics(line.board(), spot, color),
        ];
        observations.push(Observation { color, features: features.concat() });
    }
    Some(observations)
}

fn evaluate(
    evaluators: &mut [Evaluator],
    lines: &[Line],
    stops: &(dyn Fn() -> bool + Sync),
) -> Option<Vec<Evaluation>> {
    let mut views = vec![Evaluation::default(); lines.len()];
    let share = lines.len().div_ceil(evaluators.len().max(1));
    let shares = lines.chunks(share).zip(views.chunks_mut(share));
    std::thread::scope(|scope| {
        for (evaluator, (lines, views)) in evaluators.iter_mut().zip(shares) {
            scope.spawn(move || {
                let input = |line| (evaluator.encode(line), Symmetry::IDENTITY);
                let inputs: Vec<_> = lines.iter().map(input).collect();
                evaluator.evaluate_unless(&inputs, views, stops)
            });
        }
    });
    (!stops()).then_some(views)
}

fn surprise(chance: f32) -> f32 {
    -chance.max(5e-5).ln()
}

/// How the policy ranks the move, on the whole board and among its neighbours.
fn choice(spot: Spot, before: &Evaluation) -> [f32; 7] {
    let prior = before.policy[spot.index()];
    let near = Spots::from(spot).widened().widened() & before.legal;
    let nearby = || near.iter().map(|other| before.policy[other.index()]);
    let preferred = before.moves().filter(|&(_, other)| other > prior).count();
    [
        surprise(prior),
        (preferred as f32).ln_1p(),
        before.policy[before.best_move().index()],
        before.moves().map(|(_, chance)| chance * surprise(chance)).sum(),
        surprise(nearby().sum()),
        (nearby().filter(|&other| other > prior).count() as f32).ln_1p(),
        before.policy[Spot::PASS.index()],
    ]
}

/// What the move changes. `gift` is what the opponent's last move lost.
fn outcome(
    line: &Line,
    spot: Spot,
    gift: f32,
    before: &Evaluation,
    after: &Evaluation,
) -> [f32; 7] {
    let fall = |at: Spot| before.ownership[at.index()] + after.ownership[at.index()];
    let own_stones = line.board().stones(line.turn());
    [
        line.board().occupied().len() as f32 / line.size().area() as f32,
        (before.lead / 30.0).tanh(),
        (before.lead + after.lead).asinh(),
        gift.asinh(),
        before.ownership[spot.index()],
        -after.ownership[spot.index()],
        own_stones.iter().map(fall).sum::<f32>().asinh(),
    ]
}

/// How far the move and the policy's favourite are from the edge and from the last moves.
fn place(line: &Line, point: Point, before: &Evaluation) -> [f32; 7] {
    let favourite = before.best_move().point().unwrap_or(point);
    let earlier = |back| line.recent_moves().nth(back).and_then(|(_, spot)| spot.point());
    let distance = |from: Option<Point>, to: Point| {
        from.map_or(FAR, |from| from.x.abs_diff(to.x) + from.y.abs_diff(to.y)).min(FAR)
    };
    let steps = [
        height(point, line.size()),
        height(favourite, line.size()),
        distance(earlier(0), point),
        distance(earlier(0), favourite),
        distance(earlier(1), point),
        distance(Some(favourite), point),
        // The board's size, which is 19 in most of the games that were fitted to.
        19 - line.size().width().max(line.size().height()).clamp(9, 19),
    ];
    steps.map(f32::from)
}

/// From 0 on the edge to 4.
fn height(point: Point, size: Size) -> u8 {
    let edges = [point.x, point.y, size.width() - 1 - point.x, size.height() - 1 - point.y];
    edges.into_iter().fold(4, u8::min)
}

/// Each side's stones around the move, and the empty triangles and lumps that it makes.
fn shape(line: &Line, point: Point) -> [f32; 10] {
    let (own, opponent) = (Some(line.turn()), Some(line.turn().opponent()));
    let stone =
        |(x, y)| line.size().offset(point, x, y).and_then(|at| line.board().stone(at.into()));
    let count =
        |steps: &[(i8, i8)], color| steps.iter().filter(|&&step| stone(step) == color).count();
    let sides = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    let squares_with = |wanted: usize| {
        let squares = DIAGONALS.map(|(x, y)| [(x, 0), (0, y), (x, y)]);
        squares.iter().any(|square| count(square, own) == wanted && count(square, opponent) == 0)
    };
    let counts = [
        count(&sides, own),
        count(&sides, opponent),
        count(&DIAGONALS, own),
        count(&DIAGONALS, opponent),
        count(&JUMPS, own),
        count(&JUMPS, opponent),
        count(&KNIGHTS_MOVES, own),
        count(&KNIGHTS_MOVES, opponent),
        squares_with(2).into(),
        squares_with(3).into(),
    ];
    counts.map(|count| count as f32)
}

/// Whether it helps or attacks a chain that is short of liberties, and how many it has itself.
fn tactics(board: &Board, spot: Spot, color: Color) -> [f32; 6] {
    let fewest = |color| {
        let touching = (Spots::from(spot).around() & board.stones(color)).iter();
        touching.map(|stone| board.liberties(board.chain(stone)).len()).min()
    };
    let (own, opponents) = (fewest(color), fewest(color.opponent()));
    let after = board.after(spot, color);
    [
        f32::from(own == Some(1)),
        f32::from(own == Some(2)),
        f32::from(opponents == Some(1)),
        f32::from(opponents == Some(2)),
        f32::from(opponents == Some(3)),
        after.liberties(after.chain(spot)).len().min(MANY_LIBERTIES) as f32,
    ]
}

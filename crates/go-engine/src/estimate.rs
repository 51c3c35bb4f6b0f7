//! Who owns what, and which stones are dead.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

use go_doc::{ByColor, Color, Point};
use go_nn::{Board, Evaluation, Evaluator, Line, Spot, Spots, Symmetry};

use crate::settlement::{Ownership, Settlement, area_rules, dead_stones, neither_can_fill, sign};
use crate::solver::{Outlook, Recount, SolverLimits, recount};

/// Evaluations are fewer with a network that costs more than this many operations in all.
const BUDGET: usize = 30_000_000_000;
/// The most for each doubtful group and each side.
const RECOUNT_VISITS: u32 = 200;

#[derive(Debug, Clone, PartialEq)]
pub struct Estimate {
    /// Black's lead in points, with the side to move playing on.
    pub lead: f32,
    /// From -1, White's, to 1, Black's, row by row from the top.
    pub ownership: Vec<f32>,
    /// The stones that are dead if the game is over.
    pub dead: Vec<Point>,
    /// Living stones beside a point where neither side can play without being captured.
    pub seki: Vec<Point>,
    /// The groups that live or die by who plays first.
    pub unsettled: Vec<Vec<Point>>,
}

/// Limits on the looks that are averaged. A first look is always taken.
#[derive(Debug, Clone, Copy, Default)]
pub struct EstimateLimits {
    pub evaluations: Option<u32>,
    pub deadline: Option<Instant>,
}

/// The same for the same position and network. `None` if it was stopped.
pub fn estimate(
    evaluator: &mut Evaluator,
    line: &Line,
    limits: EstimateLimits,
    stop: &AtomicBool,
) -> Option<Estimate> {
    let stops = &|| stop.load(Ordering::Relaxed);
    let affordable = BUDGET / evaluator.network().operations(line.size()).max(1);
    let affordable = affordable.min(limits.evaluations.unwrap_or(u32::MAX) as usize);
    let mut present = line.clone();
    if line.passes() > 0 {
        present.forget_moves();
    }
    let views = evaluate(evaluator, &vec![present; affordable.clamp(1, 8)], stops)?;
    let lead = views.iter().map(|view| view.lead).sum::<f32>() / views.len() as f32;
    let ownership = black_ownership(views.iter().map(|view| (line.turn(), view)));
    let black_lead = sign(line.turn(), Color::Black) * lead;
    let outlook = outlook_at_the_end(evaluator, line, affordable, limits.deadline, stops)?;
    let ByColor { black, white } = &outlook.blacks;
    let last = std::array::from_fn(|index| (black[index] + white[index]) / 2.0);
    let certain = |color: Color| line.board().pass_alive(color, false);
    let board = line.board().with_ko(None);
    let visits = (affordable as u32).saturating_mul(2).min(RECOUNT_VISITS);
    let reading = SolverLimits { visits, least_visits: 0, deadline: limits.deadline, stop };
    let doomed = dead_stones(&board, &last, Color::Black);
    let Recount { mut dead, unsettled } =
        recount(evaluator, &board, line.size(), &outlook, doomed, &reading);
    for color in Color::BOTH {
        let (area, stones) = (certain(color), line.board().stones(color.opponent()));
        dead = (dead - area) | (area & stones);
    }
    if line.terms().needs_cleanup() && line.passes() >= 2 {
        dead = Spots::NONE;
    }
    Some(Estimate {
        lead: black_lead,
        ownership: line.size().points().map(|at| ownership[Spot::from(at).index()]).collect(),
        dead: dead.iter().filter_map(Spot::point).collect(),
        unsettled: unsettled
            .iter()
            .map(|group| group.iter().filter_map(Spot::point).collect())
            .collect(),
        seki: seki(line.board(), dead).iter().filter_map(Spot::point).collect(),
    })
}

fn seki(board: &Board, dead: Spots) -> Spots {
    let is_barred = |&spot: &Spot| neither_can_fill(board, spot);
    let barred: Spots = Settlement::new(board, dead).open.iter().filter(is_barred).collect();
    let beside =
        |color| (barred.around() & (board.stones(color) - dead)).flood(board.stones(color));
    beside(Color::Black) | beside(Color::White)
}

/// Each line under a symmetry of its own.
fn evaluate(
    evaluator: &mut Evaluator,
    lines: &[Line],
    stops: &dyn Fn() -> bool,
) -> Option<Vec<Evaluation>> {
    let input = |(n, line)| (evaluator.encode(line), Symmetry::new(n as u8));
    let inputs: Vec<_> = lines.iter().enumerate().map(input).collect();
    let mut outputs = vec![Evaluation::default(); lines.len()];
    evaluator.evaluate_unless(&inputs, &mut outputs, stops).map(|()| outputs)
}

fn black_ownership<'a>(views: impl ExactSizeIterator<Item = (Color, &'a Evaluation)>) -> Ownership {
    let (mut mean, count) = ([0.0; Spot::COUNT], views.len() as f32);
    for (turn, view) in views {
        let scale = sign(turn, Color::Black) / count;
        mean.iter_mut().zip(view.ownership).for_each(|(mean, owner)| *mean += scale * owner);
    }
    mean
}

/// Ownership with each side moving first, under area rules, where proving a capture costs nothing.
/// The second look has a fair komi, so that neither side is expected to play safe or to gamble.
fn outlook_at_the_end(
    evaluator: &mut Evaluator,
    line: &Line,
    affordable: usize,
    deadline: Option<Instant>,
    stops: &dyn Fn() -> bool,
) -> Option<Outlook> {
    let rules = area_rules();
    let start = |turn, komi| {
        let mut start = line.clone();
        start.forget_moves();
        start.set_rules(rules);
        start.set_komi(komi);
        start.set_turn(turn);
        start
    };
    let mut lines = Color::BOTH.map(|turn| start(turn, 0.5)).to_vec();
    let mut views = evaluate(evaluator, &lines, stops)?;
    if affordable >= 4 && deadline.is_none_or(|deadline| Instant::now() < deadline) {
        let fair = ((views[0].lead - views[1].lead) / 2.0).round().clamp(-60.0, 60.0) + 0.5;
        lines = Color::BOTH.map(|turn| vec![start(turn, fair); (affordable / 2).min(8)]).concat();
        views = evaluate(evaluator, &lines, stops)?;
    }
    let (blacks, whites) = views.split_at(views.len() / 2);
    let views = ByColor { black: blacks, white: whites };
    let ownership = |turn| black_ownership(views[turn].iter().map(|view| (turn, view)));
    Some(Outlook { blacks: ByColor::from_fn(ownership) })
}

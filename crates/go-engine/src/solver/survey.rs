//! Finding the fight around a group, and walling it off.

use go_doc::{ByColor, Color, Size};
use go_nn::{Board, Evaluator, Spot, Spots};

use super::fight::Fight;
use super::groups::{group_of, most_contested, nearer, nearest};
use super::stage::{Bounds, Stage};

/// Stones that span more than this share of the board are a game, not a problem.
const LARGEST_PROBLEM: f32 = 0.6;
/// With fewer stones than this of either side, nothing is enclosed.
const FEWEST_STONES: usize = 3;
/// Fewer stones than this, with others far away, are more likely a ladder and its breaker.
const SMALLEST_PROBLEM: usize = 12;
/// A side that is nearest to less than this share of a problem's wall gets none of it.
const LEAST_SHARE: f32 = 0.2;
/// A problem with more points than this may be several fights side by side.
const LARGEST_FIGHT: usize = 150;
/// An open fight is followed this far from the stones in it.
const STEPS: usize = 4;
/// A safe chain must keep this much ownership on a smaller board.
const STILL_SAFE: f32 = 0.3;

/// What finding a fight needs.
pub(super) struct Survey<'a> {
    pub evaluator: &'a mut Evaluator,
    pub stops: &'a dyn Fn() -> bool,
    pub board: &'a Board,
    pub size: Size,
    /// Points that will be played.
    pub played: Spots,
}

impl Survey<'_> {
    /// Around a stone's group, or else the one with most at stake. `None` if there is no such
    /// stone, or if it was stopped.
    pub fn fight(&mut self, stone: Option<Spot>) -> Option<Fight> {
        let Some(stage) = self.problem_stage(stone) else {
            let fight = self.fight_on(Stage::whole(self.size), stone)?;
            return self.cut_down(fight);
        };
        let is_large = stage.size().area() > LARGEST_FIGHT;
        let fight = Fight { is_problem: true, ..self.fight_on(stage, stone)? };
        if is_large && stone.is_some() { self.cut_down(fight) } else { Some(fight) }
    }

    fn fight_on(&mut self, mut stage: Stage, stone: Option<Spot>) -> Option<Fight> {
        let board = stage.dressed(self.board);
        let has_wall = ByColor::from_fn(|color| !stage.wall[color].is_empty());
        let is_enclosed = |color: &Color| !has_wall[*color] && has_wall[color.opponent()];
        let enclosed = Color::BOTH.into_iter().find(is_enclosed);
        stage.komi = rough_komi(&board, enclosed);
        let outlook = stage.outlook(self.evaluator, &board, self.stops)?;
        let joined = |color| stage.wall[color].flood(board.stones(color));
        let among = stage.open - joined(Color::Black) - joined(Color::White);
        let stone = stone.or_else(|| most_contested(&board, &outlook, among, enclosed))?;
        let defender = board.stone(stone)?;
        let group = group_of(&board, &outlook, board.chain(stone), defender);
        Some(Fight::new(stage, outlook, stone, group, defender))
    }

    /// A problem's stones stand together on an empty board, and the outer ones are meant to be
    /// safe. So each stretch of its wall goes to the side that is nearest.
    fn problem_stage(&self, stone: Option<Spot>) -> Option<Stage> {
        let board = self.board;
        let mut clusters = (board.occupied().widened().widened() & board.points()).parts();
        let cluster = match stone {
            Some(stone) => clusters.find(|cluster| cluster.contains(stone))?,
            None => clusters.max_by_key(|cluster| (*cluster & board.occupied()).len())?,
        };
        let (stones, others) = (board.occupied() & cluster, board.occupied() - cluster);
        let bounds = Bounds::of(self.with_moves(stones));
        let is_large = bounds.spots().len() as f32 > LARGEST_PROBLEM * self.size.area() as f32;
        let is_small = !others.is_empty() && stones.len() < SMALLEST_PROBLEM.max(others.len());
        let is_few = |color| (stones & board.stones(color)).len() < FEWEST_STONES;
        let is_open = Color::BOTH.into_iter().any(is_few);
        if is_large || is_small || is_open {
            return None;
        }
        let open = bounds.grown(1, 1, self.size).spots();
        let reached = nearest(&self.outer_stones(stones), board.points() - stones);
        let rim = open.around() & (board.points() - open);
        let length =
            |color: Color| (rim & (reached[color] - reached[color.opponent()])).len() as f32;
        let blacks = match length(Color::Black) / (length(Color::Black) + length(Color::White)) {
            share if share > 1.0 - LEAST_SHARE => board.points(),
            share if share > 0.5 => reached.black,
            share if share > LEAST_SHARE => board.points() - reached.white,
            _ => Spots::NONE,
        };
        Stage::walled(self.size, open, blacks)
    }

    /// Some points, and the moves that go on from them, which must be inside the wall too.
    fn with_moves(&self, spots: Spots) -> Spots {
        spots | (self.played & spots.flood((spots | self.played).widened()))
    }

    /// The stones by how late they reach out: low stones and weak ones set out later.
    fn outer_stones(&self, stones: Spots) -> Vec<ByColor<Spots>> {
        let mut seeds = vec![];
        for spot in stones.iter() {
            let (Some(color), Some(at)) = (self.board.stone(spot), spot.point()) else { continue };
            let edges = [at.x, at.y, self.size.width() - 1 - at.x, self.size.height() - 1 - at.y];
            let lowness = 2_u8.saturating_sub(edges.into_iter().min().unwrap_or(0));
            let liberties = self.board.liberties(self.board.chain(spot)).len();
            let delay = usize::from(lowness) + 2 * 3_usize.saturating_sub(liberties);
            seeds.resize(seeds.len().max(delay + 1), ByColor::from_fn(|_| Spots::NONE));
            seeds[delay][color] |= spot.into();
        }
        seeds
    }

    /// The fight on a smaller board, if it is shut in by safe stones that stay safe there.
    pub fn cut_down(&mut self, mut fight: Fight) -> Option<Fight> {
        let board = &fight.stage.dressed(self.board);
        let safe = fight.safe_stones(board);
        let (home, room) = home(board, fight.target, safe.black | safe.white);
        let near = self.with_moves(home.widened()) & fight.stage.open;
        if fight.stage.size() == self.size {
            fight.region = near.widened() & fight.stage.open;
        }
        let is_shut_in = (room - near.widened()).is_empty();
        // A wall would catch any ladder.
        let may_run = !board.liberties(fight.target).exceeds(2);
        let open = Bounds::of(near).grown(0, 1, self.size).spots() & fight.stage.open;
        let stage = Stage::walled(self.size, open, nearest(&[safe], board.points()).black);
        let is_smaller = |stage: &Stage| stage.size().area() * 4 < fight.stage.size().area() * 3;
        let Some(stage) = stage.filter(|stage| is_shut_in && !may_run && is_smaller(stage)) else {
            return Some(fight);
        };
        let on =
            |stage, outlook| Fight::new(stage, outlook, fight.stone, fight.target, fight.defender);
        let stage = on(stage, fight.outlook.clone()).stage;
        let outlook = stage.outlook(self.evaluator, self.board, self.stops)?;
        let stays_safe = |color: Color| {
            let mut chains = (safe[color] & near).flood(safe[color] & open).parts();
            chains.all(|chain| outlook.hold(color, chain).1 > STILL_SAFE)
        };
        Some(if Color::BOTH.into_iter().all(stays_safe) { on(stage, outlook) } else { fight })
    }
}

/// The komi that evens the game if each point goes to the nearest stone, and an enclosed side's are
/// at stake.
fn rough_komi(board: &Board, enclosed: Option<Color>) -> f32 {
    let reached = nearest(&[ByColor::from_fn(|color| board.stones(color))], board.empty());
    let points = |color| if enclosed == Some(color) { 0.0 } else { reached[color].len() as f32 };
    points(Color::Black) - points(Color::White) + 0.5
}

/// The space within a few steps of the target and of the weak stones around it, and all the space
/// that is nearer to them than to the `safe` ones.
fn home(board: &Board, target: Spots, safe: Spots) -> (Spots, Spots) {
    let (weak, space) = (board.occupied() - safe, board.points() - safe);
    let within_reach = target.spread(STEPS + 1, space) & weak;
    let mut involved = target;
    loop {
        let room = nearer(involved, safe, space);
        let home = room & involved.spread(STEPS, space);
        let grown = involved | (home.widened() & within_reach).flood(weak);
        if grown == involved {
            return (home, room);
        }
        involved = grown;
    }
}

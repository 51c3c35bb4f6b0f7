//! A fight: the stones at stake, and the stage on which they are judged.

use go_doc::{ByColor, Color, Size};
use go_nn::{Board, Spot, Spots};

use super::groups::{largest, nearest};
use super::stage::{Outlook, Stage};
use crate::settlement::sign;

/// A chain whose ownership is above this, whoever moves first, is taken to be safe.
const SAFE: f32 = 0.6;
/// A group takes about this many points with it for each of its stones.
const POINTS_PER_STONE: f32 = 1.6;

#[derive(Debug, Clone)]
pub(super) struct Fight {
    pub stage: Stage,
    /// The stone that the group was found from.
    pub stone: Spot,
    pub defender: Color,
    /// The stones at stake.
    pub target: Spots,
    /// Where the search plays.
    pub region: Spots,
    pub outlook: Outlook,
    /// Whether it is set as a problem, whose outer stones are meant to be safe.
    pub is_problem: bool,
}

impl Fight {
    pub fn new(stage: Stage, outlook: Outlook, stone: Spot, group: Spots, defender: Color) -> Self {
        let (region, target) = (stage.open, group & stage.open);
        let mut fight = Self { stage, stone, defender, target, region, outlook, is_problem: false };
        fight.even_the_komi();
        fight
    }

    /// With no wall.
    pub fn on_the_board(size: Size, group: Spots, defender: Color, outlook: &Outlook) -> Self {
        let stone = largest(group).first().unwrap_or(Spot::PASS);
        Self::new(Stage::whole(size), outlook.clone(), stone, group, defender)
    }

    /// The chains besides the target's that live whoever moves first. `board` has the wall on it.
    pub fn safe_stones(&self, board: &Board) -> ByColor<Spots> {
        let group = self.target.flood(board.stones(self.defender)) & board.stones(self.defender);
        // In a problem, a side that has no part of the wall has no stones to run to.
        let is_shut_in = self.is_problem && self.stage.wall[self.defender].is_empty();
        ByColor::from_fn(|color| {
            if is_shut_in && color == self.defender {
                return board.pass_alive(color, false) & (board.stones(color) - group);
            }
            let is_safe = |chain: &Spots| {
                let (first, second) = self.outlook.hold(color, *chain);
                first.min(second) > SAFE || chain.meets(self.stage.wall[color])
            };
            (board.stones(color) - group).parts().filter(is_safe).sum()
        })
    }

    /// The points that the target's life is worth.
    pub fn stake(&self) -> f32 {
        POINTS_PER_STONE * self.target.len() as f32
    }

    /// Sets a komi under which the target's fate decides the game, so that the network plays for it.
    fn even_the_komi(&mut self) {
        let Stage { open, wall, .. } = &self.stage;
        let walls = nearest(&[*wall], self.stage.points() - *open);
        let beyond = walls.black.len() as f32 - walls.white.len() as f32;
        let (first, second) = self.outlook.hold(self.defender, self.target);
        let expected = sign(self.defender, Color::Black) * (first + second) / 2.0 * self.stake();
        self.stage.komi = (self.outlook.black_area(*open) + beyond - expected).round() + 0.5;
    }
}

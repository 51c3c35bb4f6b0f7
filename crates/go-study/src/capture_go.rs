//! Capture Go against the computer, which looks two moves ahead at most and so answers at once.

use fastrand::Rng;
use go_doc::{Action, Color, Document, Illegal, Point};
use go_nn::{Board, Spot, Spots};

// What White sees in a move, for each stone or chain.
const CAPTURE: f32 = 100.0;
const OWN_IN_ATARI: f32 = -40.0;
const OWN_SHORT_OF_LIBERTIES: f32 = -3.0;
const ATARI: f32 = 5.0;
const CONTACT: f32 = 2.0;
const NOISE: f32 = 3.0;

#[derive(Debug, Clone)]
pub struct CaptureGo {
    start: Document,
    document: Document,
    /// The prisoners that win.
    goal: u32,
    /// From 1 to 3.
    level: u8,
    random: Rng,
}

impl CaptureGo {
    /// The person has Black.
    pub fn new(start: Document, goal: u32, level: u8) -> Self {
        Self { document: start.clone(), start, goal, level, random: Rng::new() }
    }

    #[must_use]
    pub fn seeded(self, seed: u64) -> Self {
        Self { random: Rng::with_seed(seed), ..self }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn goal(&self) -> u32 {
        self.goal
    }

    /// There is no passing, so a side that has no legal move loses.
    pub fn winner(&self) -> Option<Color> {
        let position = self.document.position();
        let has_enough = |&color: &Color| position.captures()[color] >= self.goal;
        let is_stuck = || self.legal_points().next().is_none();
        Color::BOTH
            .into_iter()
            .find(has_enough)
            .or_else(|| is_stuck().then(|| position.turn().opponent()))
    }

    fn legal_points(&self) -> impl Iterator<Item = Point> + '_ {
        let points = self.document.tree().size().points();
        points.filter(|&point| self.document.game().check(Action::Place(point)).is_ok())
    }

    fn is_turn_of(&self, color: Color) -> bool {
        self.document.position().turn() == color && self.winner().is_none()
    }

    pub fn awaits_move(&self) -> bool {
        self.is_turn_of(Color::Black)
    }

    pub fn awaits_reply(&self) -> bool {
        self.is_turn_of(Color::White)
    }

    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        if action == Action::Pass || !self.awaits_move() {
            return Ok(());
        }
        self.document.play(action)
    }

    pub fn reply(&mut self) {
        if !self.awaits_reply() {
            return;
        }
        let board = Board::new(self.document.position().grid(), None);
        let carelessness = match self.level {
            1 => 0.6,
            2 => 0.25,
            _ => 0.0,
        };
        let is_careful = self.random.f32() >= carelessness;
        let mut best = None;
        for point in self.legal_points().collect::<Vec<_>>() {
            let merit = merit(&board, point.into(), is_careful) + NOISE * self.random.f32();
            if best.is_none_or(|(most, _)| merit > most) {
                best = Some((merit, point));
            }
        }
        if let Some((_, point)) = best {
            _ = self.document.play(Action::Place(point));
        }
    }

    pub fn restart(&mut self) {
        self.document = self.start.clone();
    }
}

/// A capture is never overlooked, since that is how the person learns to watch for atari.
fn merit(board: &Board, spot: Spot, is_careful: bool) -> f32 {
    let after = board.after(spot, Color::White);
    let chains_with = |color, liberties| {
        after.stones(color).parts().filter(move |&chain| after.liberties(chain).len() == liberties)
    };
    let captured = board.stones(Color::Black) - after.stones(Color::Black);
    let touches = Spots::from(spot).around().meets(board.stones(Color::Black));
    let mut merit = CAPTURE * captured.len() as f32 + CONTACT * f32::from(touches);
    if is_careful {
        merit += OWN_IN_ATARI * chains_with(Color::White, 1).sum::<Spots>().len() as f32
            + OWN_SHORT_OF_LIBERTIES * chains_with(Color::White, 2).count() as f32
            + ATARI * chains_with(Color::Black, 1).count() as f32;
    }
    merit
}

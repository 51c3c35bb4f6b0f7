//! Games that cover what Igo meets: every rule set, many komis, handicaps, beginners and endings.

use fastrand::Rng;
use go_doc::{ByColor, Color, Grid, KoRule, Point, RuleSet, Size, fixed_handicap};
use go_nn::{Evaluation, Line, Spot, Terms, TooLarge};

/// How a side picks from the teacher's policy.
#[derive(Clone, Copy)]
struct Style {
    temperature: f32,
    /// How often a move is picked at a far higher temperature, as a search or a beginner might.
    lapses: f32,
    /// How many times likelier a move beside the last one becomes.
    nearness: f32,
}

const STRONG: Style = Style { temperature: 0.75, lapses: 0.02, nearness: 1.0 };
const AMATEUR: Style = Style { temperature: 1.15, lapses: 0.05, nearness: 2.0 };
const BEGINNER: Style = Style { temperature: 1.7, lapses: 0.15, nearness: 8.0 };

pub struct Game {
    line: Line,
    styles: ByColor<Style>,
    /// Whether komi follows the lead, so that the win rate stays worth learning.
    stays_close: bool,
    moves_left: usize,
    /// After the end, the stones alone are labelled for each side, as they are for counting.
    is_finished: bool,
}

/// Roughly normal, with a deviation of one.
fn noise(random: &mut Rng) -> f32 {
    (random.f32() + random.f32() + random.f32() - 1.5) * 2.0
}

fn komi_near(komi: f32, random: &mut Rng) -> f32 {
    if random.f32() < 0.8 { komi.floor() + 0.5 } else { komi.round() }
}

impl Game {
    pub fn new(size: Size, random: &mut Rng) -> Result<Self, TooLarge> {
        let set = match random.u8(..10) {
            0..4 => RuleSet::Japanese,
            4..8 => RuleSet::Chinese,
            _ => RuleSet::ALL[random.usize(..RuleSet::ALL.len())],
        };
        let mut rules = set.rules();
        if set == RuleSet::Chinese && random.bool() {
            rules.ko = KoRule::Simple;
        }
        let mut grid = Grid::new(size);
        let most = u32::from(size.width().min(size.height()) / 2).max(2);
        let handicap = if random.f32() < 0.15 { random.u32(2..=most) } else { 0 };
        let stones = fixed_handicap(size, handicap).unwrap_or_default();
        stones.iter().for_each(|&point| grid.set(point, Some(Color::Black)));
        let spread = [0.0, 0.0, 2.0, 7.0][random.usize(..4)];
        let komi = set.komi(stones.len() as u32) as f32 + (spread * noise(random)).round();
        let turn = if stones.is_empty() { Color::Black } else { Color::White };
        let mut line = Line::new(&grid, turn, Terms { rules, komi })?;
        // Stray first moves give openings that the teacher would never choose.
        for _ in 0..if random.f32() < 0.3 { random.usize(1..=2 + size.area() / 40) } else { 0 } {
            let mut inside = |lines: u8| if lines > 2 { random.u8(1..lines - 1) } else { 0 };
            let spot = Point::new(inside(size.width()), inside(size.height())).into();
            if line.legal().contains(spot) {
                line.play(spot);
            }
        }
        let styles = match random.u8(..20) {
            0..9 => [STRONG, STRONG],
            9..15 => [AMATEUR, AMATEUR],
            15..17 => [AMATEUR, STRONG],
            17 => [BEGINNER, AMATEUR],
            18 => [STRONG, BEGINNER],
            _ => [BEGINNER, BEGINNER],
        };
        // Many games stop early, since the last moves of a long one teach little.
        let length = if random.f32() < 0.45 { 0.2 + 0.5 * random.f32() } else { 1.5 };
        Ok(Self {
            line,
            styles: ByColor { black: styles[0], white: styles[1] },
            stays_close: random.f32() < 0.6,
            moves_left: (length * size.area() as f32) as usize,
            is_finished: false,
        })
    }

    /// The position to label. Some come without their last moves, as a set-up position does.
    pub fn question(&self, random: &mut Rng) -> Line {
        let mut line = self.line.clone();
        if self.is_finished || line.passes() == 0 && random.f32() < 0.04 {
            line.forget_moves();
        }
        line
    }

    /// Plays a move, given the question's label. `false` once the game has nothing more to give.
    pub fn advance(&mut self, label: &Evaluation, random: &mut Rng) -> bool {
        if self.stays_close && label.lead.abs() > 3.0 && random.f32() < 0.25 {
            let sign = if self.line.turn() == Color::White { 1.0 } else { -1.0 };
            let fair = self.line.terms().komi - sign * label.lead + 2.5 * noise(random);
            let limit = self.line.size().area() as f32 / 3.0;
            self.line.set_komi(komi_near(fair.clamp(-limit, limit), random));
        }
        let spot = if self.is_finished { Spot::PASS } else { self.pick(label, random) };
        self.line.play(spot);
        self.moves_left = self.moves_left.saturating_sub(1);
        if self.line.passes() == 2 && !self.is_finished {
            (self.is_finished, self.moves_left) = (true, 2);
        }
        self.moves_left > 0
    }

    fn pick(&self, label: &Evaluation, random: &mut Rng) -> Spot {
        let style = self.styles[self.line.turn()];
        let pass = label.policy[Spot::PASS.index()];
        // A pass in the middle of a game must be learnt too.
        if random.f32() < pass * 1.5 + 0.002 {
            return Spot::PASS;
        }
        let temperature = if random.f32() < style.lapses { 3.0 } else { style.temperature };
        let last = self.line.recent_moves().next().and_then(|(_, spot)| spot.point());
        let weight = |spot: Spot| {
            let is_near = last
                .zip(spot.point())
                .is_some_and(|(a, b)| a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= 3);
            label.policy[spot.index()].powf(1.0 / temperature)
                * if is_near { style.nearness } else { 1.0 }
        };
        let mut left = random.f32() * label.legal.iter().map(weight).sum::<f32>();
        let reaches = |&spot: &Spot| {
            left -= weight(spot);
            left <= 0.0
        };
        label.legal.iter().find(reaches).unwrap_or(Spot::PASS)
    }
}

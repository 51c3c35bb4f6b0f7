//! Games that cover what Igo meets: every rule set, many komis, handicaps, beginners and endings.

use std::collections::VecDeque;

use fastrand::Rng;
use go_doc::{ByColor, Color, GoRules, Grid, KoRule, Point, RuleSet, Size, fixed_handicap};
use go_nn::{Evaluation, Line, Spot, Spots, Terms, TooLarge};

use crate::amateurs::Record;
use crate::style::{self, Style};

pub struct Game {
    line: Line,
    /// A record's moves, which come before the styles take over.
    script: VecDeque<(Color, Spot)>,
    styles: ByColor<Style>,
    /// Where the styles may play.
    region: Spots,
    /// Whether komi follows the lead, so that the win rate stays worth learning.
    stays_close: bool,
    moves_left: usize,
    /// After the end, the stones alone are labelled for each side, as they are for counting.
    is_finished: bool,
}

/// Roughly normal, with a deviation of one.
pub fn noise(random: &mut Rng) -> f32 {
    (random.f32() + random.f32() + random.f32() - 1.5) * 2.0
}

pub fn komi_near(komi: f32, random: &mut Rng) -> f32 {
    if random.f32() < 0.8 { komi.floor() + 0.5 } else { komi.round() }
}

fn any_rules(random: &mut Rng) -> (RuleSet, GoRules) {
    let set = match random.u8(..10) {
        0..4 => RuleSet::Japanese,
        4..8 => RuleSet::Chinese,
        _ => RuleSet::ALL[random.usize(..RuleSet::ALL.len())],
    };
    let mut rules = set.rules();
    if set == RuleSet::Chinese && random.bool() {
        rules.ko = KoRule::Simple;
    }
    (set, rules)
}

/// Plays a record's move, unless these rules forbid it.
fn follow(line: &mut Line, (color, spot): (Color, Spot)) -> bool {
    line.set_turn(color);
    let is_legal = spot == Spot::PASS || line.legal().contains(spot);
    if is_legal {
        line.play(spot);
    }
    is_legal
}

impl Game {
    fn starting_from(line: Line, moves_left: usize, random: &mut Rng) -> Self {
        Self {
            script: VecDeque::new(),
            styles: style::any_pair(random),
            region: line.size().points().collect(),
            stays_close: random.f32() < 0.5,
            moves_left,
            is_finished: false,
            line,
        }
    }

    /// A few moves of a record, and then a line that branches from it, as a search's would.
    pub fn excerpt(record: &Record, random: &mut Rng) -> Result<Self, TooLarge> {
        let start = random.usize(..record.moves.len());
        let script: VecDeque<_> =
            record.moves[start..].iter().copied().take(random.usize(1..=8)).collect();
        let length = script.len() + random.usize(1..=14);
        Ok(Self { script, ..Self::starting_from(replay(record, start, random)?, length, random) })
    }

    /// From a position of a record, both sides play on in one corner alone.
    pub fn corner_fight(record: &Record, random: &mut Rng) -> Result<Self, TooLarge> {
        let line = replay(record, random.usize(..record.moves.len().min(140)), random)?;
        let size = line.size();
        let mut band = |lines: u8| {
            let width = random.u8(5..=9).min(lines);
            if random.bool() { 0..width } else { lines - width..lines }
        };
        let (columns, rows) = (band(size.width()), band(size.height()));
        let region =
            size.points().filter(|at| columns.contains(&at.x) && rows.contains(&at.y)).collect();
        Ok(Self { region, ..Self::starting_from(line, random.usize(8..=26), random) })
    }

    pub fn self_play(size: Size, random: &mut Rng) -> Result<Self, TooLarge> {
        let (set, rules) = any_rules(random);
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
        // Many games stop early, since the last moves of a long one teach little.
        let length = if random.f32() < 0.45 { 0.2 + 0.5 * random.f32() } else { 1.5 };
        Ok(Self::starting_from(line, (length * size.area() as f32) as usize, random))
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
        if let Some(recorded) = self.script.pop_front() {
            if !follow(&mut self.line, recorded) {
                return false;
            }
        } else if self.is_finished {
            self.line.play(Spot::PASS);
        } else {
            let style = self.styles[self.line.turn()];
            self.line.play(style.pick(&self.line, label, self.region, random));
        }
        self.moves_left = self.moves_left.saturating_sub(1);
        if self.line.passes() == 2 && !self.is_finished {
            self.is_finished = true;
            self.moves_left = 2;
        }
        self.moves_left > 0
    }
}

/// The position after a record's first moves, under any rules.
pub fn replay(record: &Record, moves: usize, random: &mut Rng) -> Result<Line, TooLarge> {
    let terms = Terms { rules: any_rules(random).1, komi: komi_near(record.komi, random) };
    let mut line = Line::new(&record.start, record.moves[0].0, terms)?;
    for &recorded in &record.moves[..moves] {
        if !follow(&mut line, recorded) {
            break;
        }
    }
    Ok(line)
}

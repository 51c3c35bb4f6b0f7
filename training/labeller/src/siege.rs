//! Life-and-death fights, walled off as the solver walls them off.
//!
//! While the defender lives, the attacker gains moves and the defender loses stones; while it is
//! dead, the reverse. Once the first move decides, a few lines are played out.

use fastrand::Rng;
use go_doc::{Color, GoRules, Grid, KoRule, RuleSet, Size};
use go_nn::{Board, Evaluation, Line, Spot, Spots, Terms, TooLarge};

use crate::amateurs::Record;
use crate::enclosure::Enclosure;
use crate::game::{komi_near, noise};
use crate::style::READER;

/// The first move decides if it changes the fate of this many stones.
const AT_STAKE: usize = 3;
const LABELS: usize = 70;

enum Phase {
    AttackerFirst,
    DefenderFirst { before: Box<Evaluation> },
    Playing { moves_left: usize, lines_left: usize },
}

pub struct Siege {
    start: Board,
    open: Spots,
    defender: Color,
    line: Line,
    phase: Phase,
    labels_left: usize,
}

fn any_of(spots: Spots, random: &mut Rng) -> Option<Spot> {
    spots.iter().nth(random.usize(..spots.len().max(1)))
}

impl Siege {
    pub fn new(size: Size, records: &[Record], random: &mut Rng) -> Result<Self, TooLarge> {
        let Enclosure { board: start, open, defender } = Enclosure::any(size, records, random)?;
        let ko = if random.f32() < 0.8 { KoRule::Simple } else { KoRule::Positional };
        let mut rules: GoRules = RuleSet::Chinese.rules();
        rules.ko = ko;
        let line = Line::new(&Grid::new(size), defender, Terms { rules, komi: 0.0 })?;
        let phase = Phase::AttackerFirst;
        let mut siege = Self { start, open, defender, line, phase, labels_left: LABELS };
        siege.probe(start, random);
        Ok(siege)
    }

    pub fn question(&self) -> Line {
        self.line.clone()
    }

    /// Goes on, given the question's label. `false` once the siege has nothing more to give.
    pub fn advance(&mut self, label: &Evaluation, random: &mut Rng) -> bool {
        match std::mem::replace(&mut self.phase, Phase::AttackerFirst) {
            Phase::AttackerFirst => self.after_attacker(label, random),
            Phase::DefenderFirst { before } => self.after_defender(&before, label, random),
            Phase::Playing { moves_left, lines_left } => {
                self.line.play(READER.pick(&self.line, label, self.open, random));
                if moves_left > 0 && self.line.passes() < 2 {
                    self.phase = Phase::Playing { moves_left: moves_left - 1, lines_left };
                } else if lines_left > 0 {
                    self.begin_line(lines_left - 1, random);
                } else {
                    self.probe(self.shaken(random), random);
                }
            }
        }
        self.labels_left -= 1;
        self.labels_left > 0 && self.start.stones(self.defender).len() >= AT_STAKE
    }

    fn after_attacker(&mut self, label: &Evaluation, random: &mut Rng) {
        let stones = self.start.stones(self.defender);
        let dying = stones.iter().filter(|spot| label.ownership[spot.index()] > -0.3).count();
        if dying >= AT_STAKE.max(stones.len() / 4) {
            self.restart(self.defender, self.line.terms().komi);
            self.phase = Phase::DefenderFirst { before: Box::new(label.clone()) };
        } else {
            self.probe(self.helping(self.defender.opponent(), label, random), random);
        }
    }

    fn after_defender(&mut self, before: &Evaluation, label: &Evaluation, random: &mut Rng) {
        // Each label is for its side to move, so their sum is what the first move changes.
        let changes =
            |spot: &Spot| before.ownership[spot.index()] + label.ownership[spot.index()] > 0.7;
        if self.start.occupied().iter().filter(changes).count() < AT_STAKE {
            return self.probe(self.helping(self.defender, label, random), random);
        }
        if random.bool() {
            let sign = if self.defender == Color::Black { 1.0 } else { -1.0 };
            let fair = self.line.terms().komi + sign * (label.lead - before.lead) / 2.0;
            self.line.set_komi(komi_near(fair + 2.0 * noise(random), random));
        }
        self.begin_line(random.usize(1..=2), random);
    }

    /// Starts again from a board, with a komi that the defender's life would outweigh.
    fn probe(&mut self, board: Board, random: &mut Rng) {
        self.start = board.after(Spot::PASS, self.defender);
        let stake = board.stones(self.defender).len() as f32 * (1.0 + random.f32());
        let lead = self.line.size().area() as f32 - stake;
        let komi = if self.defender == Color::White { lead } else { -lead };
        self.restart(self.defender.opponent(), komi_near(komi, random));
        self.phase = Phase::AttackerFirst;
    }

    fn begin_line(&mut self, lines_left: usize, random: &mut Rng) {
        self.restart(Color::BOTH[lines_left % 2], self.line.terms().komi);
        self.phase = Phase::Playing { moves_left: random.usize(2..=11), lines_left };
    }

    fn restart(&mut self, turn: Color, komi: f32) {
        let terms = Terms { komi, ..self.line.terms() };
        self.line = Line::from_board(self.start, self.line.size(), turn, terms);
    }

    /// The start, changed a little in favour of the side to move, whose label this is.
    fn helping(&self, color: Color, label: &Evaluation, random: &mut Rng) -> Board {
        let near = self.start.stones(color).around() | self.start.stones(self.defender);
        let opposing = self.start.stones(color.opponent()) & self.open & near;
        match (random.u8(..10), any_of(opposing, random)) {
            (0..3, Some(spot)) => self.start.without(spot.into()),
            (3, Some(spot)) => self.start.after(spot, color),
            _ => self.start.after(READER.pick(&self.line, label, self.open, random), color),
        }
    }

    /// The start with a stone less, and one more beside the defender.
    fn shaken(&self, random: &mut Rng) -> Board {
        let stones = self.start.stones(self.defender);
        let lifted = any_of((stones | stones.around()) & self.start.occupied() & self.open, random);
        let added = any_of(self.start.liberties(stones), random).unwrap_or(Spot::PASS);
        let board = self.start.without(lifted.into_iter().collect());
        board.after(added, Color::BOTH[random.usize(..2)])
    }
}

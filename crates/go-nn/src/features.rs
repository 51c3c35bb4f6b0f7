//! What the network is told: version 7 of KataGo's inputs. Igo's rules have no encore, button or
//! group tax, so the inputs for those stay zero.

use go_doc::{Color, KoRule, Scoring, Size};

use crate::board::{Ladders, mix};
use crate::line::{Moment, SHOWN_MOVES};
use crate::{Board, Line, Spot, Spots};

/// The planes' places in the input.
pub(crate) mod plane {
    pub const BOARD: usize = 0;
    pub const OWN: usize = 1;
    pub const OPPOSING: usize = 2;
    pub const ONE_LIBERTY: usize = 3;
    pub const BANNED: usize = 6;
    pub const LAST_MOVE: usize = 9;
    pub const LADDERED: usize = 14;
    pub const LADDER_ATARIS: usize = 17;
    pub const OWN_AREA: usize = 18;
    pub const OPPOSING_AREA: usize = 19;
}

mod global {
    pub const KOMI: usize = 5;
    pub const SUPERKO: usize = 6;
    pub const SUPERKO_KIND: usize = 7;
    pub const SUICIDE: usize = 8;
    pub const TERRITORY: usize = 9;
    pub const SEKI_TAX: usize = 10;
    pub const PASS_ENDS: usize = 14;
    pub const KOMI_PARITY: usize = 18;
}

/// One position as the side to move sees it.
#[derive(Debug, Clone, Copy)]
pub struct Features {
    pub size: Size,
    pub planes: [Spots; Features::PLANES],
    pub globals: [f32; Features::GLOBALS],
    pub legal: Spots,
}

impl Features {
    pub const PLANES: usize = 22;
    pub const GLOBALS: usize = 19;

    /// Whether a long cycle can leave the game without a result.
    pub(crate) fn may_be_void(&self) -> bool {
        self.globals[global::SUPERKO] == 0.0 || self.globals[global::TERRITORY] != 0.0
    }
}

/// Makes features. It remembers ladders, since each board is read again for the next two moves.
pub struct Encoder {
    ladders: Vec<Option<(u64, Ladders)>>,
}

impl Default for Encoder {
    fn default() -> Self {
        Self { ladders: vec![None; 2048] }
    }
}

impl Encoder {
    pub fn encode(&mut self, line: &Line) -> Features {
        let now @ Moment { turn, terms, boards: [board, ..], .. } = &line.now;
        let (legal, banned) = line.legal_and_banned();
        let mut planes = [Spots::NONE; Features::PLANES];
        let mut globals = rule_inputs(line);
        planes[plane::BOARD] = board.occupied() | board.empty();
        planes[plane::OWN] = board.stones(*turn);
        planes[plane::OPPOSING] = board.stones(turn.opponent());
        planes[plane::BANNED] = banned;
        for chain in Color::BOTH.into_iter().flat_map(|color| board.stones(color).parts()) {
            if let liberties @ 1..=3 = board.liberties(chain).iter().take(4).count() {
                planes[plane::ONE_LIBERTY + liberties - 1] |= chain;
            }
        }
        let by_area = terms.rules.scoring == Scoring::Area;
        if by_area {
            let area = board.area(terms.rules.suicide);
            planes[plane::OWN_AREA] = area[*turn];
            planes[plane::OPPOSING_AREA] = area[turn.opponent()];
        }

        // Where dead stones need no capturing, the network must not see that its pass ends the
        // game, or it would take them for alive.
        let hides_pass =
            by_area && !terms.needs_cleanup() && now.passes == 1 && !line.has_passed_here();
        globals[global::PASS_ENDS] = f32::from(!hides_pass && line.pass_would_end());
        let limit = match (hides_pass, now.is_over) {
            (true, _) => 0,
            (_, true) => 1,
            _ => SHOWN_MOVES,
        };
        let alternating = [turn.opponent(), *turn].into_iter().cycle();
        let mut shown = 0;
        for ((color, spot), expected) in line.recent_moves().zip(alternating).take(limit) {
            if color != expected {
                break;
            }
            match spot {
                Spot::PASS => globals[shown] = 1.0,
                _ => planes[plane::LAST_MOVE + shown] = spot.into(),
            }
            shown += 1;
        }

        for age in 0..3 {
            let ladders = self.ladders(&now.boards[age.min(shown)]);
            planes[plane::LADDERED + age] = ladders.caught;
            if age == 0 {
                planes[plane::LADDER_ATARIS] = ladders.ataris[turn.opponent()];
            }
        }
        Features { size: now.size, planes, globals, legal }
    }

    fn ladders(&mut self, board: &Board) -> Ladders {
        let ko = board.ko().unwrap_or(Spot::PASS);
        let key = mix(board.empty().mixed_into(board.hash()), ko.index() as u64);
        let slot = key as usize % self.ladders.len();
        match &mut self.ladders[slot] {
            Some((known, ladders)) if *known == key => *ladders,
            entry => entry.insert((key, Ladders::read(board))).1,
        }
    }
}

fn rule_inputs(line: &Line) -> [f32; Features::GLOBALS] {
    let (now, komi) = (&line.now, line.area_komi());
    let mut globals = [0.0; Features::GLOBALS];
    let (rules, area) = (now.terms.rules, now.size.area() as f32);
    let by_area = rules.scoring == Scoring::Area;
    let own_komi = if now.turn == Color::White { komi } else { -komi };
    let own_komi = own_komi.clamp(-area - 20.0, area + 20.0);
    globals[global::KOMI] = own_komi / 20.0;
    if rules.ko != KoRule::Simple {
        globals[global::SUPERKO] = 1.0;
        globals[global::SUPERKO_KIND] = if rules.ko == KoRule::Positional { 0.5 } else { -0.5 };
    }
    globals[global::SUICIDE] = f32::from(rules.suicide);
    if by_area {
        // A triangle wave that rises through zero at each komi that allows a draw.
        let phase = (own_komi - area + 0.5).rem_euclid(2.0);
        globals[global::KOMI_PARITY] = 0.5 - (phase - 1.0).abs();
    } else {
        globals[global::TERRITORY] = 1.0;
        globals[global::SEKI_TAX] = 1.0;
    }
    globals
}

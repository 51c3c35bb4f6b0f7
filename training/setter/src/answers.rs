//! Reads every move of a problem out, and keeps the lines that a person should see.

use go_doc::Color;
use go_engine::{Fate, Reader};
use go_nn::{Spot, Spots};

use crate::draft::{Draft, Kind};
use crate::ladder::ladder;
use crate::referee::Referee;

/// Black's moves in a right line. A series of ataris may go on for longer.
const MOST_MOVES: usize = 3;
const MOST_ATARIS: usize = 10;
/// With more right moves than this, a line has made its point.
const MOST_CHOICES: usize = 3;
/// The wrong first moves that get a refutation of their own, and the later ones.
const NATURAL: [usize; 2] = [3, 1];
/// A wrong move with less of the policy is not natural.
const LEAST_SHARE: f32 = 0.003;
/// White's moves that are tried as a threat.
const MOST_THREATS: usize = 5;

/// A move of Black's, and what follows.
#[derive(Debug, Clone)]
pub enum Answer {
    /// White replies, and Black has these answers.
    GoesOn { played: Spot, reply: Spot, answers: Vec<Answer> },
    /// The further moves only show the stones being taken.
    Solves { played: Spot, sequel: Vec<Spot> },
    /// A pass stands for every move that is not listed.
    Fails { played: Spot, refutation: Vec<Spot> },
}

impl Answer {
    pub fn played(&self) -> Spot {
        let (Self::GoesOn { played, .. }
        | Self::Solves { played, .. }
        | Self::Fails { played, .. }) = self;
        *played
    }

    pub fn is_right(&self) -> bool {
        !matches!(self, Self::Fails { .. })
    }

    /// Its first line, up to the verdict.
    pub fn line(&self) -> Vec<Spot> {
        match self {
            Self::GoesOn { played, reply, answers } => {
                [vec![*played, *reply], answers[0].line()].concat()
            }
            Self::Solves { played, .. } => vec![*played],
            Self::Fails { played, refutation } => [&[*played], &refutation[..]].concat(),
        }
    }
}

/// A method gives `None` if the reader cannot tell.
pub struct Setter<'a, 'b> {
    pub draft: &'a Draft,
    pub reader: &'a mut Reader,
    pub referee: &'a mut Referee<'b>,
}

fn then(moves: &[Spot], more: &[Spot]) -> Vec<Spot> {
    [moves, more].concat()
}

/// Whether a side reaches its aim. A chase on the open board can be too wide to read to its end, so
/// White's stones are taken to escape unless a capture is found. Black's aim always needs a proof.
fn wins(color: Color, draft: &Draft, reader: &mut Reader, moves: &[Spot]) -> Option<bool> {
    let is_chase_of_white = draft.kind == Kind::Chase && draft.is_attack();
    let assumed = is_chase_of_white.then_some(color == Color::White);
    reader.comes_to(draft.aims()[color], moves).or(assumed)
}

/// Black's moves that reach the aim. `None` if White has no threat, or Black has too many.
pub fn right_moves(
    draft: &Draft,
    reader: &mut Reader,
    moves: &[Spot],
    most: usize,
) -> Option<Spots> {
    let aim = draft.aims().black;
    if !wins(Color::White, draft, reader, &then(moves, &[Spot::PASS]))? {
        return None;
    }
    let mut right = Spots::NONE;
    for spot in draft.nearby(moves).iter() {
        let line = then(moves, &[spot]);
        if wins(Color::Black, draft, reader, &line)? {
            right |= spot.into();
        }
        // A seki is life of a kind, so the move would be neither right nor wrong.
        let is_life_problem = draft.kind == Kind::Enclosed && aim == Fate::Lives;
        if right.exceeds(most) || is_life_problem && reader.comes_to(Fate::Seki, &line)? {
            return None;
        }
    }
    Some(right).filter(|right| !right.is_empty())
}

impl Setter<'_, '_> {
    fn wins(&mut self, color: Color, moves: &[Spot]) -> Option<bool> {
        wins(color, self.draft, self.reader, moves)
    }

    /// The right moves first, the most natural of each kind first.
    pub fn answers(&mut self, moves: &[Spot], right: Spots) -> Option<Vec<Answer>> {
        let ranked = self.referee.ranked(moves, self.draft.nearby(moves));
        let mut answers = vec![];
        for &(played, _) in ranked.iter().filter(|(spot, _)| right.contains(*spot)) {
            answers.push(self.go_on(moves, played, answers.is_empty()));
        }
        let usual = self.refute(&then(moves, &[Spot::PASS]))?;
        let wrong = ranked.iter().filter(|(spot, _)| !right.contains(*spot));
        for (place, &(played, share)) in wrong.enumerate() {
            let line = then(moves, &[played]);
            let is_natural = place < NATURAL[moves.len().min(1)] && share >= LEAST_SHARE;
            if is_natural && moves.len() < 2 * MOST_MOVES {
                answers.push(Answer::Fails { played, refutation: self.refutation(line)? });
            } else if !self.still_refutes(&line, usual)? {
                answers.push(Answer::Fails { played, refutation: vec![self.refute(&line)?] });
            }
        }
        answers.push(Answer::Fails { played: Spot::PASS, refutation: vec![usual] });
        Some(answers)
    }

    /// After a right move White makes the most natural threat, if there is one.
    fn go_on(&mut self, moves: &[Spot], played: Spot, is_main: bool) -> Answer {
        let line = then(moves, &[played]);
        let last_liberty = self.last_liberty(&line);
        let most = if last_liberty.is_some() {
            MOST_ATARIS
        } else if is_main {
            MOST_MOVES
        } else {
            2
        };
        if moves.len() / 2 + 1 < most && !self.is_taken(&line) {
            let ranked = self.referee.ranked(&line, self.tries(&line));
            for &(reply, _) in ranked.iter().take(MOST_THREATS) {
                let next = then(&line, &[reply]);
                if let Some(right) = right_moves(self.draft, self.reader, &next, MOST_CHOICES)
                    && let Some(answers) = self.answers(&next, right)
                {
                    return Answer::GoesOn { played, reply, answers };
                }
            }
        }
        Answer::Solves { played, sequel: self.sequel(line) }
    }

    /// White's last tries in a chase, and Black's answers, until the stones are taken.
    fn sequel(&mut self, mut line: Vec<Spot>) -> Vec<Spot> {
        let start = line.len();
        let is_chase_of_white = self.draft.kind == Kind::Chase && self.draft.is_attack();
        while is_chase_of_white && !self.is_taken(&line) && line.len() < start + 2 * MOST_ATARIS {
            let run = self.capture(&line);
            if !run.is_empty() {
                line.extend(run);
                break;
            }
            let ranked = self.referee.ranked(&line, self.tries(&line));
            let attempt = ranked.first().map_or(Spot::PASS, |&(spot, _)| spot);
            let Some(answer) = self.tighten(&then(&line, &[attempt])) else { break };
            line.extend([attempt, answer]);
        }
        line.split_off(start)
    }

    /// Black's winning move that leaves the target fewest liberties.
    fn tighten(&mut self, moves: &[Spot]) -> Option<Spot> {
        let mut ranked = self.referee.ranked(moves, self.draft.nearby(moves));
        ranked.sort_by_key(|&(spot, _)| {
            let line = then(moves, &[spot]);
            self.draft.after(&line).liberties(self.chain(&line)).len()
        });
        let mut spots = ranked.into_iter().map(|(spot, _)| spot);
        spots.find(|&spot| self.wins(Color::Black, &then(moves, &[spot])) == Some(true))
    }

    /// White's moves that bear on the target itself.
    fn tries(&self, moves: &[Spot]) -> Spots {
        let board = self.draft.after(moves);
        let nearby = self.draft.nearby(moves);
        if self.draft.kind == Kind::Enclosed {
            return nearby & self.draft.target.widened();
        }
        let chain = self.chain(moves);
        let blacks = board.stones(Color::Black);
        // In a race White takes liberties too, unless the target is in atari.
        let most = if self.last_liberty(moves).is_some() { 1 } else { 3 };
        let touching =
            (chain.around() & blacks).flood(blacks).parts().map(|it| board.liberties(it));
        nearby & (board.liberties(chain) | touching.filter(|left| !left.exceeds(most)).sum())
    }

    /// The target, with the stones that have joined it.
    fn chain(&self, moves: &[Spot]) -> Spots {
        let stones = self.draft.after(moves).stones(self.draft.owner());
        (self.draft.target & stones).flood(stones)
    }

    fn is_taken(&self, moves: &[Spot]) -> bool {
        self.chain(moves).is_empty()
    }

    fn last_liberty(&self, moves: &[Spot]) -> Option<Spot> {
        let liberties = self.draft.after(moves).liberties(self.chain(moves));
        liberties.first().filter(|_| !liberties.exceeds(1) && self.draft.kind == Kind::Chase)
    }

    /// If the target's owner is to move and caught in a series of ataris: the run, up to the capture.
    fn capture(&self, moves: &[Spot]) -> Vec<Spot> {
        let is_owners_turn = self.draft.is_attack() == (moves.len() % 2 == 1);
        if is_owners_turn && self.last_liberty(moves).is_some() {
            ladder(self.draft.after(moves), self.chain(moves))
        } else {
            vec![]
        }
    }

    /// White's most natural move that reaches White's aim, or else one that denies Black's.
    fn refute(&mut self, moves: &[Spot]) -> Option<Spot> {
        let mut second_best = None;
        let ranked = self.referee.ranked(moves, self.draft.nearby(moves));
        for (spot, _) in ranked {
            let line = then(moves, &[spot]);
            if self.wins(Color::White, &line) == Some(true) {
                return Some(spot);
            }
            if second_best.is_none() && self.wins(Color::Black, &line) == Some(false) {
                second_best = Some(spot);
            }
        }
        second_best
    }

    fn still_refutes(&mut self, moves: &[Spot], reply: Spot) -> Option<bool> {
        let board = self.draft.after(moves);
        if !board.empty().contains(reply) || board.attempt(reply, Color::White).is_none() {
            return Some(false);
        }
        Some(!self.wins(Color::Black, &then(moves, &[reply]))?)
    }

    /// White's reply, and the answers to Black's further threats.
    fn refutation(&mut self, mut line: Vec<Spot>) -> Option<Vec<Spot>> {
        let start = line.len();
        line.push(self.refute(&line)?);
        loop {
            let most = if self.last_liberty(&line).is_some() { MOST_ATARIS } else { 2 };
            let has_ko = self.draft.after(&line).ko().is_some();
            if (line.len() - start).div_ceil(2) >= most || self.is_taken(&line) || has_ko {
                break;
            }
            let Some(threat) = self.threat(&line) else { break };
            let Some(reply) = self.refute(&then(&line, &[threat])) else { break };
            line.extend([threat, reply]);
        }
        line.extend(self.capture(&line));
        Some(line.split_off(start))
    }

    /// Black's most natural move, if White must answer it.
    fn threat(&mut self, moves: &[Spot]) -> Option<Spot> {
        let (spot, _) = *self.referee.ranked(moves, self.tries(moves)).first()?;
        let ignored = then(moves, &[spot, Spot::PASS]);
        self.wins(Color::Black, &ignored)?.then_some(spot)
    }
}

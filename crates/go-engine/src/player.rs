//! A move at a level.

use go_doc::Action;
use go_nn::{Line, Spot, Spots};

use crate::ending::Ending;
use crate::levels::{Strategy, strategy};
use crate::{Analysis, Limits, Options, Search};

/// The points that a pass may seem to cost in a finished game.
const PASS_MARGIN: f32 = 1.0;
/// A level that holds back does so until it is this far behind, and chooses among so many moves.
const BEHIND_FOR_EACH_POINT: f32 = 0.3;
const GENTLE_TRIES: usize = 6;

/// A move, with the figures of the side that makes it.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Choice {
    pub action: Action,
    pub win_rate: f32,
    pub lead: f32,
    pub visits: u32,
    /// Whether the game is lost beyond hope. Only levels that search say so.
    pub is_hopeless: bool,
}

impl Choice {
    fn of(analysis: &Analysis) -> Self {
        let best = analysis.best();
        Self {
            action: best.map_or(Action::Pass, |best| best.action),
            win_rate: best.map_or(analysis.win_rate, |best| best.win_rate),
            lead: best.map_or(analysis.lead, |best| best.lead).unwrap_or(0.0),
            visits: analysis.visits,
            is_hopeless: false,
        }
    }
}

pub struct Player {
    search: Search,
    strategy: Strategy,
    random: fastrand::Rng,
}

impl Player {
    pub fn new(options: &Options, level: u8) -> Self {
        let random = fastrand::Rng::with_seed(!options.seed);
        Self { search: Search::new(options), strategy: strategy(level), random }
    }

    pub fn search(&mut self) -> &mut Search {
        &mut self.search
    }

    /// A legal move; `None` only if it was stopped before the network had seen the position.
    pub fn choose(
        &mut self,
        line: &Line,
        limits: &Limits,
        mut progress: impl FnMut(Choice),
    ) -> Option<Choice> {
        self.choose_aloud(line, limits, |analysis| progress(Choice::of(analysis)))
    }

    /// Like [`Player::choose`], with each analysis on the way. A level that does not search has none.
    pub fn choose_aloud(
        &mut self,
        line: &Line,
        limits: &Limits,
        mut progress: impl FnMut(&Analysis),
    ) -> Option<Choice> {
        let evaluation = self.search.glance(line, &|| limits.is_stopped())?;
        let ending = Ending::new(line, &evaluation);
        let legal = limits.allowed.map_or(evaluation.legal, |allowed| allowed & evaluation.legal);
        let glanced = |spot: Spot| Choice {
            action: spot.into(),
            win_rate: evaluation.win_rate(),
            lead: evaluation.lead,
            visits: 1,
            is_hopeless: false,
        };
        let prior = |spot: Spot| evaluation.policy[spot.index()];
        let mut choice = match self.strategy {
            Strategy::PolicyOnly(sampling) => {
                let idle = ending.settled.iter().filter(|&spot| prior(spot) < 0.3).collect();
                let is_over = ending.is_near && evaluation.best_move() == Spot::PASS;
                let behind = BEHIND_FOR_EACH_POINT * line.size().area() as f32;
                let tries =
                    if sampling.holds_back && evaluation.lead > -behind { GENTLE_TRIES } else { 1 };
                let mut pick = |_| sampling.pick(line, &evaluation, legal - idle, &mut self.random);
                let picks: Spots = (0..tries).filter_map(&mut pick).collect();
                let picked = self.weakest(line, picks, limits);
                glanced(picked.filter(|_| !is_over).unwrap_or(Spot::PASS))
            }
            Strategy::Search { .. } if limits.is_up() => {
                let moves = legal.iter().chain([Spot::PASS]);
                glanced(moves.max_by(|&a, &b| prior(a).total_cmp(&prior(b))).unwrap_or(Spot::PASS))
            }
            Strategy::Search { visits } => {
                let limits = Limits {
                    visits: visits.min(limits.visits),
                    ends_when_decided: true,
                    examined: ending.is_near.then_some(Spot::PASS),
                    ..*limits
                };
                let analysis =
                    self.search.run_from(line, &evaluation, &limits, |found| progress(&found));
                progress(&analysis);
                conclude(line, &analysis, &ending)
            }
        };
        // Under simple ko a long cycle is legal, and would never end.
        let mut next = line.clone();
        next.play(choice.action.into());
        if choice.action == Action::Pass || next.repetitions() >= 2 {
            choice.action =
                ending.cleanup_or_pass(&mut self.search, line, &evaluation, limits).into();
        }
        choice.is_hopeless &= choice.action != Action::Pass;
        Some(choice)
    }

    /// The move after which the opponent leads by most.
    fn weakest(&mut self, line: &Line, moves: Spots, limits: &Limits) -> Option<Spot> {
        if !moves.exceeds(1) {
            return moves.first();
        }
        let mut opponents_lead = |spot| {
            let mut next = line.clone();
            next.play(spot);
            self.search.glance(&next, &|| limits.is_up()).map_or(f32::MIN, |after| after.lead)
        };
        let leads = moves.iter().map(|spot| (spot, opponents_lead(spot)));
        leads.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(spot, _)| spot)
    }
}

fn conclude(line: &Line, analysis: &Analysis, ending: &Ending) -> Choice {
    let mut choice = Choice::of(analysis);
    let is_idle = ending.settled.contains(choice.action.into());
    let costs_nothing = analysis.candidate(Action::Pass).is_some_and(|pass| {
        pass.lead >= Some(choice.lead - PASS_MARGIN) && pass.win_rate >= choice.win_rate - 0.05
    });
    if ending.is_near && is_idle && costs_nothing {
        choice.action = Action::Pass;
    }
    let area = line.size().area();
    choice.is_hopeless = choice.win_rate < 0.02
        && choice.lead < -(8.0 + area as f32 / 20.0)
        && line.board().occupied().len() >= area / 4;
    choice
}

//! The commands that ask the network.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use go_doc::{Color, Point, RuleSet};
use go_engine::{Analysis, Estimate, EstimateLimits, Limits};
use go_nn::{Line, Spot, Symmetry};

use super::commands::{SYNTAX, color, numbers};
use super::{Reply, Server};
use crate::clock::moves_for_empty_points;
use crate::gtp::{reports, vertex};

impl Server {
    pub(super) fn genmove(&mut self, words: &[&str]) -> Reply {
        let [side] = words else { return Err(SYNTAX.into()) };
        let line = self.board.line(Some(color(side)?))?;
        self.choose_and_play(&line, Limits::new(u32::MAX, &AtomicBool::new(false)), |_| ())
    }

    /// A move that is no pass while the opponent has dead stones on the board.
    pub(super) fn genmove_cleanup(&mut self, words: &[&str]) -> Reply {
        let [side] = words else { return Err(SYNTAX.into()) };
        let mut line = self.board.line(Some(color(side)?))?;
        let never = AtomicBool::new(false);
        let limits = Limits { allowed: Some(line.legal()), ..Limits::new(u32::MAX, &never) };
        line.set_komi(line.area_komi());
        line.set_rules(RuleSet::TrompTaylor.rules());
        line.forget_moves();
        self.choose_and_play(&line, limits, |_| ())
    }

    /// Thinks within the clock and the settings, and gives the move's vertex or `resign`.
    pub(super) fn choose_and_play(
        &mut self,
        line: &Line,
        limits: Limits,
        progress: impl FnMut(&Analysis),
    ) -> Reply {
        let (started, side) = (Instant::now(), line.turn());
        let to_come = moves_for_empty_points(line.board().empty().len());
        let share = self.timing.share(side, to_come);
        let time = share.min(self.settings.seconds.unwrap_or(share));
        let visits = self.settings.visits.unwrap_or(u32::MAX);
        let limits = Limits { deadline: Some(started + time), visits, ..limits };
        let choice = self.player.choose_aloud(line, &limits, progress);
        let choice = choice.ok_or("the search was stopped")?;
        self.timing.press(side, started.elapsed());
        self.thinking_time += started.elapsed();
        if choice.is_hopeless && !self.board.engine_position().has_handicap {
            return Ok("resign".into());
        }
        self.board.play(side, choice.action)?;
        Ok(vertex(line.size(), choice.action))
    }

    pub(super) fn place_free_handicap(&mut self, words: &[&str]) -> Reply {
        let ([count], size): ([usize; 1], _) = (numbers(words)?, self.board.size());
        if !(2..size.area()).contains(&count) {
            return Err("invalid number of stones".into());
        }
        self.board.check_empty()?;
        let fixed = go_doc::max_fixed_handicap(size).min(count as u32);
        let mut stones = go_doc::fixed_handicap(size, fixed).unwrap_or_default();
        let mut line = self.board.line(None)?;
        for index in 0..count.min(size.area() / 2) {
            line.set_turn(Color::Black);
            if index == stones.len() {
                line.forget_moves();
                let evaluation =
                    self.player.search().evaluator().evaluate(&line, Symmetry::IDENTITY);
                let points =
                    evaluation.moves().filter_map(|(spot, prior)| Some((spot.point()?, prior)));
                let Some((point, _)) = points.max_by(|a, b| a.1.total_cmp(&b.1)) else { break };
                stones.push(point);
            }
            line.play(Spot::from(stones[index]));
        }
        self.board.place_handicap(&stones)?;
        Ok(self.vertices(&stones))
    }

    fn estimate(&mut self) -> Result<Estimate, String> {
        let (line, evaluator) = (self.board.line(None)?, self.player.search().evaluator());
        let deadline = self.settings.seconds.map(|seconds| Instant::now() + seconds);
        let limits = EstimateLimits { evaluations: self.settings.visits, deadline };
        go_engine::estimate(evaluator, &line, limits, &AtomicBool::new(false))
            .ok_or("cannot score".into())
    }

    pub(super) fn final_score(&mut self, _: &[&str]) -> Reply {
        let dead = self.estimate()?.dead;
        Ok(self.board.outcome(dead).to_string())
    }

    pub(super) fn final_status_list(&mut self, words: &[&str]) -> Reply {
        let [status @ ("alive" | "dead" | "seki")] = words else { return Err(SYNTAX.into()) };
        let (Estimate { dead, seki, .. }, line) = (self.estimate()?, self.board.line(None)?);
        let has_status = |chain: &Vec<Point>| match *status {
            "dead" => dead.contains(&chain[0]),
            "seki" => seki.contains(&chain[0]),
            _ => !dead.contains(&chain[0]) && !seki.contains(&chain[0]),
        };
        let chains = Color::BOTH.into_iter().flat_map(|color| line.board().stones(color).parts());
        let chains =
            chains.map(|chain| chain.iter().filter_map(Spot::point).collect()).filter(has_status);
        Ok(chains.map(|chain| self.vertices(&chain)).collect::<Vec<_>>().join("\n"))
    }

    pub(super) fn raw_network(&mut self, words: &[&str]) -> Reply {
        let is_asked = |symmetry: &Symmetry| matches!(words, [word] if *word == "all" || word.parse() == Ok(symmetry.number()));
        let line = self.board.line(None)?;
        let engine = &self.settings.engine;
        let evaluator = self.exact_evaluator.get_or_insert_with(|| {
            go_nn::Evaluator::new(engine.network.clone(), engine.kernel.exact())
        });
        let report = |symmetry| reports::raw(&line, &evaluator.evaluate(&line, symmetry), symmetry);
        let reports: Vec<String> = Symmetry::all().filter(is_asked).map(report).collect();
        if reports.is_empty() {
            Err("expected a symmetry from 0 to 7, or all".into())
        } else {
            Ok(reports.join("\n"))
        }
    }
}

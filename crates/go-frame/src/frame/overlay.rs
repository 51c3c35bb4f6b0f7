//! What the engines and the library add to the board: candidates, lines and territory.

use go_app::Text;
use go_doc::{Action, Color, Document, Point};
use go_play::{Analysis, Verdict};
use go_study::review::Loss;
use go_view::{Scene, Sign};

use super::Frame;
use super::analysis::{Finding, View};
use super::review::Aspect;
use crate::table::Mode;

pub const MOST_CANDIDATES: usize = 5;
/// The loss at which a candidate is fully orange.
const WARMEST: f32 = 4.0;

/// A move on offer, with its one figure.
pub struct Suggestion {
    pub action: Action,
    pub label: String,
    pub warmth: u8,
    pub line: Vec<Action>,
    /// The mover's win rate, and the visits.
    pub details: Option<(f32, u32)>,
}

fn loss_label(loss: Loss) -> String {
    match loss.points {
        Some(..0.05) => "0".into(),
        Some(points @ ..9.95) => format!("-{points:.1}"),
        Some(points) => format!("-{points:.0}"),
        None if loss.win_rate < 0.005 => "0".into(),
        None => format!("-{:.0}%", loss.win_rate * 100.0),
    }
}

fn of_analysis(analysis: &Analysis) -> Vec<Suggestion> {
    let Some(best) = analysis.best() else { return vec![] };
    // The figure of a move that has hardly been looked at is noise.
    let explored = analysis
        .candidates
        .iter()
        .filter(|candidate| candidate.visits.saturating_mul(60) >= best.visits);
    let suggestion = |candidate: &go_play::Candidate| {
        let loss = Loss::of(best, candidate.win_rate, candidate.lead);
        let warmth = if candidate.action == best.action {
            0.0
        } else {
            20.0 + 80.0 * (loss.size() / WARMEST).min(1.0)
        };
        Suggestion {
            action: candidate.action,
            label: loss_label(loss),
            warmth: warmth as u8,
            line: candidate.line.clone(),
            details: Some((candidate.win_rate, candidate.visits)),
        }
    };
    explored.take(MOST_CANDIDATES).map(suggestion).collect()
}

fn ranked(rank: usize, action: Action, label: String) -> Suggestion {
    Suggestion { action, label, warmth: 25 * rank as u8, line: vec![action], details: None }
}

/// The position after a line, with its stones numbered. The line stops at a move that is illegal.
fn scene_after(document: &Document, line: &[Action]) -> Scene {
    let mut game = document.game().clone();
    let played: Vec<Action> =
        line.iter().copied().take_while(|&action| game.play(action).is_ok()).collect();
    let mut scene = Scene::new(game.position().grid());
    scene.zoom_as_recorded(document);
    for (index, action) in played.into_iter().enumerate().rev() {
        if let Action::Place(point) = action
            && game.position().grid().get(point).is_some()
        {
            scene.add_if_free(point, Sign::Number { number: index as u32 + 1, is_last: false });
        }
    }
    scene
}

fn shade(scene: &mut Scene, analysis: &Analysis) {
    for (point, &ownership) in scene.size().points().zip(&analysis.ownership) {
        let owner = if ownership > 0.0 { analysis.turn } else { analysis.turn.opponent() };
        let certainty = (ownership.abs() * 5.0 - 0.5).min(4.0) as u8;
        let stone = scene.spot(point).and_then(|spot| spot.stone).map(|stone| stone.color);
        if certainty > 0 && stone != Some(owner) {
            scene.add_if_free(point, Sign::Shade { owner, certainty });
        }
    }
}

impl Frame {
    /// The moves on offer in the position on show, the best first.
    pub fn suggestions(&self) -> Vec<Suggestion> {
        let live = self.analysis.finding().filter(|_| self.analysis.view == View::Moves);
        match (live, self.mistake_in_view(), self.library.explored()) {
            (Some((Finding::Go(analysis), _)), ..) => of_analysis(analysis),
            (Some((Finding::Row(thoughts), _)), ..) => {
                let label = |rank: usize, verdict| {
                    if matches!(verdict, Verdict::Wins(_)) {
                        "!".into()
                    } else {
                        (rank + 1).to_string()
                    }
                };
                let thoughts = thoughts.iter().enumerate();
                thoughts
                    .map(|(rank, t)| ranked(rank, Action::Place(t.point), label(rank, t.verdict)))
                    .collect()
            }
            (None, Some((_, analysis, _)), _) => of_analysis(analysis),
            (None, None, Some(explored)) => {
                let total: u32 = explored.continuations.iter().map(|next| next.results.games).sum();
                let share = |games: u32| format!("{:.0}%", 100.0 * games as f32 / total as f32);
                let commonest = explored.continuations.iter().take(MOST_CANDIDATES).enumerate();
                commonest
                    .map(|(rank, next)| ranked(rank, next.action, share(next.results.games)))
                    .collect()
            }
            _ => vec![],
        }
    }

    /// The suggestion under the pointer or the board's cursor.
    fn pointed_at(&self) -> Option<Suggestion> {
        let action = Action::Place(self.table.hover.or(self.table.pointer)?);
        self.suggestions().into_iter().find(|suggestion| suggestion.action == action)
    }

    /// The line that is shown as numbered stones.
    fn line_in_view(&self) -> Option<Vec<Action>> {
        if let Mode::Drill(drill) = self.table.mode() {
            return drill.shows_answer.then(|| drill.mistake().better.clone());
        }
        match self.mistake_in_view() {
            Some((judged, _, Aspect::Better)) => Some(judged.better.clone()),
            Some((judged, _, Aspect::Punishment)) => {
                Some([&[judged.played.action], &judged.punishment[..]].concat())
            }
            _ => self.pointed_at().map(|suggestion| suggestion.line).filter(|line| line.len() > 1),
        }
    }

    pub fn line_to_add(&self) -> Option<Vec<Action>> {
        self.line_in_view().or_else(|| Some(self.suggestions().into_iter().next()?.line))
    }

    /// The win rate and the visits of the candidate that is pointed at.
    pub fn candidate_details(&self) -> Option<String> {
        let (suggestion, document) = (self.pointed_at()?, self.table.document());
        let (win_rate, visits) = suggestion.details?;
        let (at, mover) = (
            go_play::gtp::vertex(document.tree().size(), suggestion.action),
            self.words.color(document.position().turn()),
        );
        Some(
            self.words
                .fill(Text::CandidateDetails, &[&at, &mover, &(win_rate * 100.0).round(), &visits]),
        )
    }

    pub fn scene(&self) -> Scene {
        if let Some(line) = self.line_in_view() {
            return scene_after(self.table.document(), &line);
        }
        let (mut scene, mut suggestions) = (self.table.scene(&self.settings), self.suggestions());
        let has_suggestions = !suggestions.is_empty();
        if let Some((judged, ..)) = self.mistake_in_view().filter(|_| !self.analysis.is_active()) {
            suggestions.retain(|suggestion| suggestion.action != judged.played.action);
            suggestions.truncate(MOST_CANDIDATES - 1);
            suggestions.push(Suggestion {
                warmth: 100,
                ..ranked(0, judged.played.action, loss_label(judged.loss))
            });
        }
        if has_suggestions {
            scene.remove_signs(|_, sign| matches!(sign, Sign::NextMove { .. }));
        }
        for Suggestion { action, label, warmth, .. } in suggestions {
            if let Action::Place(point) = action
                && self.table.document().position().grid().get(point).is_none()
            {
                scene.add(point, Sign::Candidate { label, warmth });
            }
        }
        let played: Option<(Point, Color)> =
            self.table.next_move().and_then(|next| Some((next.point()?, next.color)));
        if let Some((point, color)) = played.filter(|_| has_suggestions) {
            scene.add(point, Sign::Played(color));
        }
        if let Some((Finding::Go(analysis), _)) = self.analysis.finding()
            && (self.settings.territory || self.analysis.view == View::Estimate)
        {
            shade(&mut scene, analysis);
        }
        scene
    }
}

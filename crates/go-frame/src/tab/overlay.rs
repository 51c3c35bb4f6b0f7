//! What the engines and the library add to the board: candidates, costs, lines and territory.

use go_app::Settings;
use go_doc::{Action, NodeId, Point};
use go_library::Explored;
use go_play::{Analysis, Candidate, Verdict};
use go_session::{Activity, AnalysisView, Finding, MOST_CANDIDATES, Quiz, Session};
use go_study::review::{Loss, Review, ReviewedMove};
use go_text::{Locale, Phrase, TextId};
use go_view::{Cost, Scene, Sign, Wash};

use super::line::{LineKind, LineView};

/// The figure of a move with less than this share of the best one's visits is noise.
const LEAST_SHARE_OF_VISITS: u32 = 60;

/// By the figure as it is shown, so that every 5.0 has one colour.
pub fn cost(loss: Loss) -> Cost {
    Cost::of_points((loss.size() * 10.0).round() / 10.0)
}

/// Without a sign, and as short as it can be.
pub fn loss_figure(loss: Loss) -> String {
    match loss.points {
        Some(points @ ..9.95) => format!("{points:.1}"),
        Some(points) => format!("{points:.0}"),
        None => format!("{:.0}%", loss.win_rate * 100.0),
    }
}

/// With a minus sign, unless it rounds to nothing.
pub fn signed_loss(loss: Loss) -> String {
    let figure = loss_figure(loss);
    if figure == "0.0" || figure == "0%" { figure } else { format!("−{figure}") }
}

/// In whole points, for a stone.
pub fn rough_figure(loss: Loss) -> String {
    loss.points.map_or_else(|| loss_figure(loss), |points| format!("{points:.0}"))
}

/// What follows the figure of a move that is uncertain.
pub fn doubt(reviewed: &ReviewedMove) -> &'static str {
    if reviewed.is_uncertain { "?" } else { "" }
}

/// The candidates that are worth showing, the best first, each with what it loses.
pub fn candidates(analysis: &Analysis) -> Vec<(&Candidate, Loss)> {
    let Some(best) = analysis.best() else { return vec![] };
    let is_explored = |candidate: &&Candidate| {
        candidate.visits.saturating_mul(LEAST_SHARE_OF_VISITS) >= best.visits
    };
    let explored = analysis.candidates.iter().filter(is_explored).take(MOST_CANDIDATES);
    explored.map(|candidate| (candidate, Loss::beside(best, candidate))).collect()
}

pub struct Line {
    pub from: NodeId,
    pub moves: Vec<Action>,
}

#[derive(Clone, Copy)]
pub struct Overlay<'a> {
    pub session: &'a Session,
    pub explored: Option<&'a Explored>,
    pub line: &'a LineView,
    pub shows_review: bool,
}

impl<'a> Overlay<'a> {
    fn finding(&self) -> Option<&'a Finding> {
        let analysis = self.session.analysis();
        if analysis.view() == AnalysisView::Moves { analysis.finding() } else { None }
    }

    /// The move at the cursor as the review judges it, while the Review page is open.
    pub fn reviewed(&self) -> Option<(&'a Review, &'a ReviewedMove)> {
        if !self.shows_review || !matches!(self.session.activity(), Activity::Record) {
            return None;
        }
        let review = self.session.review().shown()?;
        let record = self.session.record();
        Some((review, review.move_at(record, record.depth())?))
    }

    fn candidate_at(&self, point: Point) -> Option<&'a Candidate> {
        let Finding::Go { analysis, .. } = self.finding()? else { return None };
        let mut shown = candidates(analysis).into_iter().map(|(candidate, _)| candidate);
        shown.find(|candidate| candidate.action == Action::Place(point))
    }

    pub fn has_line_from(&self, point: Point) -> bool {
        self.candidate_at(point).is_some_and(|candidate| candidate.line.len() > 1)
    }

    fn line_of(&self, kind: LineKind) -> Option<Line> {
        let here = self.session.document().cursor();
        Some(match kind {
            LineKind::Better => {
                let (review, reviewed) = self.reviewed()?;
                Line {
                    from: review.positions[reviewed.position].node,
                    moves: reviewed.better.clone(),
                }
            }
            LineKind::Punishment => {
                Line { from: here, moves: self.reviewed()?.1.punishment.clone() }
            }
            LineKind::Answer => {
                let Quiz::Drill(drill) = self.session.workspace().quiz()? else { return None };
                Line { from: here, moves: drill.mistake().better.clone() }
            }
            LineKind::Candidate(point) => {
                Line { from: here, moves: self.candidate_at(point)?.line.clone() }
            }
        })
    }

    /// The line that the board shows.
    pub fn line(&self) -> Option<Line> {
        self.line_of(self.line.kind()?)
    }

    /// That line, or else the best one.
    pub fn line_to_add(&self) -> Option<Line> {
        let moves = match (self.line(), self.finding(), self.explored) {
            (Some(line), ..) => return Some(line),
            (_, Some(Finding::Go { analysis, .. }), _) => analysis.best()?.line.clone(),
            (_, Some(Finding::Row { thoughts, .. }), _) => {
                vec![Action::Place(thoughts.first()?.point)]
            }
            _ if self.reviewed().is_some() => return self.line_of(LineKind::Better),
            (_, _, explored) => vec![explored?.continuations.first()?.action],
        };
        Some(Line { from: self.session.document().cursor(), moves })
    }

    /// The position after the moves of the line that are on show, with their stones numbered.
    pub fn line_scene(&self) -> Option<Scene> {
        let line = self.line()?;
        let mut document = self.session.document().scratch();
        document.go_to(line.from);
        let mut game = document.game().clone();
        let shown = line.moves.into_iter().take(self.line.moves_shown);
        let played: Vec<Action> = shown.take_while(|&action| game.play(action).is_ok()).collect();
        let mut scene = Scene::new(game.position().grid());
        scene.zoom_as_recorded(&document);
        for (index, &action) in played.iter().enumerate().rev() {
            if let Action::Place(point) = action
                && game.position().grid().get(point).is_some()
            {
                scene.add_if_free(
                    point,
                    Sign::Number { number: index as u32 + 1, is_last: index + 1 == played.len() },
                );
            }
        }
        Some(scene)
    }

    /// For the status bar, while the board shows a line.
    pub fn remark(&self, locale: Locale) -> Option<String> {
        let last = &self.line()?.moves.len();
        let number = &self.line.moves_shown.min(*last);
        Some(locale.say(if self.line.takes_arrows() {
            Phrase::LineWithArrows { number, last }
        } else {
            Phrase::LineWithWheel { number, last }
        }))
    }

    /// The moves on offer in the position on show, the best first.
    fn suggestions(&self, locale: Locale) -> Vec<(Action, Sign)> {
        let best = || Sign::Candidate { label: locale.get(TextId::Best).into(), cost: Cost::Best };
        let mut signs = vec![];
        match (self.finding(), self.explored) {
            (Some(Finding::Go { analysis, .. }), _) => {
                for (candidate, loss) in candidates(analysis) {
                    let other = Sign::Candidate {
                        label: signed_loss(loss).replace('−', "-"),
                        cost: cost(loss),
                    };
                    signs.push((candidate.action, if signs.is_empty() { best() } else { other }));
                }
            }
            (Some(Finding::Row { thoughts, .. }), _) => {
                for thought in thoughts {
                    let cost = if matches!(thought.verdict, Verdict::Loses(_)) {
                        Cost::Blunder
                    } else {
                        Cost::Slight
                    };
                    let other = Sign::Candidate { label: (signs.len() + 1).to_string(), cost };
                    signs.push((
                        Action::Place(thought.point),
                        if signs.is_empty() { best() } else { other },
                    ));
                }
            }
            (None, Some(explored)) => {
                let total: u32 = explored.continuations.iter().map(|next| next.results.games).sum();
                for next in explored.continuations.iter().take(MOST_CANDIDATES) {
                    let label = format!("{:.0}%", 100.0 * next.results.games as f32 / total as f32);
                    let cost = if signs.is_empty() { Cost::Best } else { Cost::Slight };
                    signs.push((next.action, Sign::Candidate { label, cost }));
                }
            }
            (None, None) => {
                if let Some((_, reviewed)) = self.reviewed()
                    && cost(reviewed.loss).is_marked()
                {
                    signs.extend(reviewed.better.first().map(|&action| (action, best())));
                }
            }
        }
        signs
    }

    pub fn add_to(&self, scene: &mut Scene, settings: &Settings, locale: Locale) {
        let grid = self.session.document().position().grid();
        let suggestions = self.suggestions(locale);
        let is_about_next_move = self.finding().is_some() || self.explored.is_some();
        if !suggestions.is_empty() {
            scene.remove_signs(|_, sign| matches!(sign, Sign::NextMove { .. }));
        }
        for (action, sign) in suggestions {
            if let Action::Place(point) = action
                && grid.get(point).is_none()
            {
                scene.add(point, sign);
            }
        }
        if is_about_next_move
            && let Some(next) = self.session.workspace().next_move()
            && let Some(point) = next.point()
        {
            scene.add(point, Sign::Played(next.color));
        }
        if let Some((_, reviewed)) = self.reviewed()
            && cost(reviewed.loss).is_marked()
            && let Some(point) = reviewed.played.point()
        {
            scene.remove_signs(|marked, _| marked == point);
            scene.add(
                point,
                Sign::Lost {
                    label: rough_figure(reviewed.loss) + doubt(reviewed),
                    cost: cost(reviewed.loss),
                },
            );
        }
        let live = self.session.analysis();
        if let Some(Finding::Go { analysis, .. }) = live.finding()
            && (settings.territory || live.view() == AnalysisView::Estimate)
        {
            wash(scene, analysis);
        }
    }
}

fn wash(scene: &mut Scene, analysis: &Analysis) {
    for (point, &ownership) in scene.size().points().zip(&analysis.ownership) {
        let owner = if ownership > 0.0 { analysis.turn } else { analysis.turn.opponent() };
        let certainty = (ownership.abs() * 5.0 - 0.5).min(4.0) as u8;
        if certainty > 0 {
            scene.wash(point, Wash { owner, certainty });
        }
        let stone = scene.spot(point).and_then(|spot| spot.stone);
        if certainty > 1 && stone.is_some_and(|stone| stone.color != owner && !stone.is_faded) {
            scene.add_if_free(point, Sign::Doomed(owner));
        }
    }
}

//! A whole game, judged move by move. The findings live in the record, so a review is always read
//! from a tree, and one that an edit has outdated is simply not found.

mod annotation;
mod effort;
mod job;
mod key;
mod stored;

use std::collections::HashMap;

use go_doc::{Action, Color, Document, Field, GameInfo, Move, NodeId, Size};
use go_play::{Analysis, Candidate};
use go_text::{Locale, Phrase};

pub use annotation::{annotate, standing};
pub use job::{Progress, ReviewLimits, review_game};
pub use key::KeyedConditions;
pub use stored::{has_review, remove_review, store_review};

/// The least loss, in points, that is called a mistake.
pub(crate) const MISTAKE: f32 = 2.0;
/// A move is not charged for this share of what its check moved the figures by. Where they waver,
/// the fall is more often the judge's own error.
const BENEFIT_OF_DOUBT: f32 = 1.0 / 3.0;
/// A search's mean includes the poor moves that it tried, and its best move is partly luck. A
/// position's figure takes this share from the best move.
const BEST_MOVES_SHARE: f32 = 0.25;
const LISTED_MISTAKES: usize = 5;
/// What a whole win is worth where an engine gives no points.
const POINTS_OF_A_WIN: f32 = 30.0;

/// The points that the built-in network thinks professionals lose: on average, and at worst.
const OWN_MEAN_ERROR: f32 = 1.0;
const OWN_WORST_ERROR: f32 = 15.0;

/// What made the findings.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Judge {
    pub name: String,
    pub is_built_in: bool,
}

#[derive(Debug, Clone, PartialEq)]
struct Finding {
    /// Of the position that it was made for.
    key: u64,
    /// With its figures [`settled`].
    analysis: Analysis,
    /// How far longer searches have moved the figure, in points or their stand-in.
    drift: f32,
}

/// What has been found at each node.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Findings {
    pub judge: Judge,
    by_node: HashMap<NodeId, Finding>,
}

/// A position of the main line that has a move to follow, or the last one.
#[derive(Debug, Clone, PartialEq)]
pub struct ReviewedPosition {
    pub node: NodeId,
    /// The node's place in the main line.
    pub depth: usize,
    pub turn: Color,
    /// The moves made before it.
    pub number: u32,
    /// The move that follows, and its node.
    pub next: Option<(Move, NodeId)>,
    /// Whether that move alone leads to the next position, with the other side to move.
    is_linked: bool,
    key: u64,
    /// The key that the first release gave it.
    first_key: u64,
    pub analysis: Option<Analysis>,
    drift: f32,
}

/// What a move cost its player.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Loss {
    /// `None` from an engine that does not count points.
    pub points: Option<f32>,
    pub win_rate: f32,
}

impl Loss {
    /// The fall in the mover's figures from one position to the next.
    pub fn across(before: &Analysis, after: &Analysis) -> Self {
        Self::fall(
            (before.win_rate, before.lead),
            (after.win_rate_of(before.turn), after.lead_of(before.turn)),
        )
    }

    /// What one candidate gives up beside another.
    pub fn beside(best: &Candidate, other: &Candidate) -> Self {
        Self::fall((best.win_rate, best.lead), (other.win_rate, other.lead))
    }

    fn fall(from: (f32, Option<f32>), to: (f32, Option<f32>)) -> Self {
        let points = from.1.zip(to.1).map(|(from, to)| (from - to).max(0.0));
        Self { points, win_rate: (from.0 - to.0).max(0.0) }
    }

    /// In points, or a stand-in for them.
    pub fn size(self) -> f32 {
        self.points.unwrap_or(self.win_rate * POINTS_OF_A_WIN)
    }

    pub fn phrase(self, locale: Locale) -> String {
        match self.points {
            Some(points) => locale.say(Phrase::PointsLost { loss: &format!("{points:.1}") }),
            None => locale
                .say(Phrase::WinRateLost { percent: &format!("{:.0}", self.win_rate * 100.0) }),
        }
    }
}

/// Gives an analysis the figures that the graph, the losses and Try again all use.
pub(crate) fn settled(analysis: Analysis) -> Analysis {
    towards_best_move(analysis, BEST_MOVES_SHARE)
}

fn towards_best_move(mut analysis: Analysis, share: f32) -> Analysis {
    analysis.ownership = vec![];
    let Some(best) = analysis.best().filter(|best| best.visits > 0).cloned() else {
        return analysis;
    };
    let blend = |mean: f32, best: f32| best + (1.0 - share) * (mean - best);
    analysis.win_rate = blend(analysis.win_rate, best.win_rate);
    analysis.lead = best.lead.map(|best| blend(analysis.lead.unwrap_or(best), best));
    analysis
}

/// One move, as judged.
#[derive(Debug, Clone, PartialEq)]
pub struct ReviewedMove {
    /// The index of the position before it.
    pub position: usize,
    pub number: u32,
    pub played: Move,
    pub loss: Loss,
    /// Whether it is called a mistake, though its check moved the figures by more than its loss.
    pub is_uncertain: bool,
    /// The best line, which starts with the move played if that was the best.
    pub better: Vec<Action>,
    /// The opponent's best line after the move played.
    pub punishment: Vec<Action>,
}

impl ReviewedMove {
    fn repeats(&self, other: &ReviewedMove) -> bool {
        let (Some(Action::Place(a)), Some(Action::Place(b))) =
            (self.better.first(), other.better.first())
        else {
            return false;
        };
        self.number.abs_diff(other.number) <= 30 && a.x.abs_diff(b.x) + a.y.abs_diff(b.y) <= 1
    }

    /// Its loss, with a word of doubt if it is uncertain.
    pub fn loss_phrase(&self, locale: Locale) -> String {
        let loss = self.loss.phrase(locale);
        if self.is_uncertain { locale.say(Phrase::UncertainLoss { loss: &loss }) } else { loss }
    }

    pub fn is_best(&self) -> bool {
        self.better.first() == Some(&self.played.action)
    }
}

#[derive(Debug, Clone, Copy, Default, PartialEq)]
pub struct Summary {
    /// The mean [`Loss::size`] in the opening, the middle game and the endgame, if they were reached.
    pub mean_losses: [Option<f32>; 3],
    /// The share of moves that were the engine's first choice.
    pub agreement: f32,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Review {
    pub judge: Judge,
    pub size: Size,
    pub positions: Vec<ReviewedPosition>,
    pub moves: Vec<ReviewedMove>,
    /// Whether an older Igo made it, and read the rules, the komi or the handicap differently.
    pub has_other_conditions: bool,
}

/// The positions of the selected game, with no analysis yet.
fn positions(document: &Document) -> Vec<ReviewedPosition> {
    let (mut walk, tree) = (document.scratch(), document.tree());
    let line: Vec<NodeId> = tree.main_line().collect();
    walk.go_to(line[line.len() - 1]);
    let (conditions, as_first_read) =
        (KeyedConditions::of(tree), KeyedConditions::as_first_read(tree));
    let mut positions: Vec<ReviewedPosition> = vec![];
    for (depth, &node) in line.iter().enumerate() {
        if let Some(last) = positions.last_mut().filter(|_| !tree.node(node).setup.is_empty()) {
            last.is_linked = false;
        }
        let next = line.get(depth + 1).and_then(|&id| Some((tree.node(id).played?, id)));
        if next.is_none() && depth + 1 < line.len() {
            continue;
        }
        walk.seek(depth);
        let turn = next.map_or(walk.position().turn(), |(played, _)| played.color);
        if let Some(last) = positions.last_mut() {
            last.is_linked &= last.turn != turn;
        }
        let (number, key) = (walk.position().move_number(), conditions.key(walk.position(), turn));
        let first_key = if as_first_read == conditions {
            key
        } else {
            as_first_read.key(walk.position(), turn)
        };
        positions.push(ReviewedPosition {
            node,
            depth,
            turn,
            number,
            next,
            is_linked: true,
            key,
            first_key,
            analysis: None,
            drift: 0.0,
        });
    }
    positions
}

impl Review {
    /// The review stored in the selected game, if any of it still holds.
    pub fn stored(document: &Document) -> Option<Self> {
        let review = Self::new(document, &stored::read(document.tree())?);
        review.positions.iter().any(|position| position.analysis.is_some()).then_some(review)
    }

    pub fn new(document: &Document, findings: &Findings) -> Self {
        let mut positions = positions(document);
        let mut has_other_conditions = false;
        for position in &mut positions {
            if let Some(Finding { key, analysis, drift }) = findings.by_node.get(&position.node)
                && [position.key, position.first_key].contains(key)
            {
                has_other_conditions |= *key != position.key;
                position.key = *key;
                position.analysis = Some(analysis.clone());
                position.drift = *drift;
            }
        }
        let moves = (0..positions.len()).filter_map(|index| judge(&positions, index)).collect();
        let (judge, size) = (findings.judge.clone(), document.tree().size());
        Self { judge, size, positions, moves, has_other_conditions }
    }

    /// The node that holds a move.
    pub fn node_of(&self, reviewed: &ReviewedMove) -> NodeId {
        let before = &self.positions[reviewed.position];
        before.next.map_or(before.node, |(_, node)| node)
    }

    /// The move at this depth of the document's present line, if it has been reviewed.
    pub fn move_at(&self, document: &Document, depth: usize) -> Option<&ReviewedMove> {
        let depth_of = |reviewed: &ReviewedMove| self.positions[reviewed.position].depth + 1;
        let reviewed = &self.moves[self.moves.binary_search_by_key(&depth, depth_of).ok()?];
        (document.line().get(depth) == Some(&self.node_of(reviewed))).then_some(reviewed)
    }

    /// Whether every position has had more than a first glance.
    pub fn is_complete(&self) -> bool {
        self.positions
            .iter()
            .all(|position| position.analysis.as_ref().is_some_and(|found| found.visits > 1))
    }

    /// How much work has gone into it.
    pub fn visits(&self) -> u64 {
        let analyses = self.positions.iter().flat_map(|position| &position.analysis);
        analyses.map(|found| u64::from(found.visits)).sum()
    }

    pub fn has_points(&self) -> bool {
        self.positions
            .iter()
            .flat_map(|position| &position.analysis)
            .all(|found| found.lead.is_some())
    }

    /// A player's worst moves, the worst first. A big point that is missed move after move is
    /// listed once, so that it does not crowd out the other lessons of the game.
    pub fn mistakes(&self, color: Color) -> Vec<&ReviewedMove> {
        let is_listed = |reviewed: &&ReviewedMove| {
            reviewed.played.color == color && reviewed.loss.size() >= MISTAKE
        };
        let mut mistakes: Vec<&ReviewedMove> = self.moves.iter().filter(is_listed).collect();
        mistakes.sort_by(|a, b| b.loss.size().total_cmp(&a.loss.size()));
        let mut listed: Vec<&ReviewedMove> = vec![];
        for reviewed in mistakes {
            if listed.len() < LISTED_MISTAKES && !listed.iter().any(|worse| reviewed.repeats(worse))
            {
                listed.push(reviewed);
            }
        }
        listed
    }

    /// The listed mistakes of some players, in the order of play.
    pub fn mistakes_in_order(&self, colors: &[Color]) -> Vec<&ReviewedMove> {
        let mut mistakes: Vec<&ReviewedMove> =
            colors.iter().flat_map(|&color| self.mistakes(color)).collect();
        mistakes.sort_by_key(|reviewed| reviewed.position);
        mistakes
    }

    pub fn summary(&self, color: Color) -> Summary {
        let own = || self.moves.iter().filter(move |reviewed| reviewed.played.color == color);
        // On 19x19 the opening is 50 moves, and the endgame starts after 150.
        let ends = [50, 150].map(|moves| (moves * self.size.area() / Size::NINETEEN.area()) as u32);
        let mean = |phase: usize| {
            let is_in_phase = |reviewed: &&ReviewedMove| {
                ends.partition_point(|&end| end < reviewed.number) == phase
            };
            let losses: Vec<f32> =
                own().filter(is_in_phase).map(|reviewed| reviewed.loss.size()).collect();
            (!losses.is_empty()).then(|| losses.iter().sum::<f32>() / losses.len() as f32)
        };
        let agreement = own().filter(|reviewed| reviewed.is_best()).count() as f32
            / own().count().max(1) as f32;
        Summary { mean_losses: [0, 1, 2].map(mean), agreement }
    }

    /// Whether the built-in network judged players who may well see more than it does: one has a
    /// dan rank, or over a long game it finds little wrong with either.
    pub fn is_out_of_its_depth(&self, info: &GameInfo) -> bool {
        let is_dan = |color| info.get(Field::Rank(color)).is_some_and(is_dan_rank);
        let losses = || self.moves.iter().map(|reviewed| reviewed.loss.size());
        let is_clean = self.moves.len() >= 100
            && losses().sum::<f32>() / (self.moves.len() as f32) < OWN_MEAN_ERROR
            && losses().all(|loss| loss < OWN_WORST_ERROR);
        self.judge.is_built_in
            && (Color::BOTH.into_iter().any(is_dan) || is_clean && self.is_complete())
    }
}

fn is_dan_rank(rank: &str) -> bool {
    let rank = rank.to_lowercase();
    let unit =
        rank.trim_start_matches(|c: char| c.is_ascii_digit() || c.is_whitespace() || c == '-');
    rank.contains(['段', '단']) || unit.len() < rank.len() && unit.starts_with(['d', 'p'])
}

fn judge(positions: &[ReviewedPosition], index: usize) -> Option<ReviewedMove> {
    let (position, following) = (&positions[index], positions.get(index + 1)?);
    let ((played, _), before) = (position.next?, position.analysis.as_ref()?);
    let (best, after) =
        (before.best()?, following.analysis.as_ref().filter(|_| position.is_linked));
    let mut loss = match (after, before.candidate(played.action)) {
        (Some(after), _) if best.action != played.action => Loss::across(before, after),
        (_, tried) => Loss::beside(best, tried.unwrap_or(best)),
    };
    let drift = position.drift + following.drift;
    loss.points = loss.points.map(|points| (points - BENEFIT_OF_DOUBT * drift).max(0.0));
    let is_uncertain = loss.size() >= MISTAKE && drift > loss.size();
    let punishment =
        after.and_then(Analysis::best).map(|best| best.line.clone()).unwrap_or_default();
    Some(ReviewedMove {
        position: index,
        number: position.number + 1,
        played,
        loss,
        is_uncertain,
        better: best.line.clone(),
        punishment,
    })
}

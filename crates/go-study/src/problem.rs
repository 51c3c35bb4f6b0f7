//! Solving a problem against the answers in its tree.

use std::collections::HashSet;
use std::sync::Arc;

use go_doc::{Action, Color, Document, GameTree, Illegal, Move, Node, NodeId, Point};

use crate::answer::{Verdict, keyword};
use crate::answer_key::AnswerKey;

/// How many nodes of remarks may stand before an answer's first move.
const MOST_REMARKS: usize = 8;

#[derive(Debug, Clone)]
pub struct Problem {
    /// The record at the start of the problem.
    start: Document,
    document: Document,
    solver: Color,
    key: Arc<AnswerKey>,
    /// Each node that the moves so far lead to. Several branches may begin with the same moves.
    reached: Vec<NodeId>,
    verdict: Option<Verdict>,
    /// Each retry meets the next of the opponent's replies.
    attempts: usize,
}

impl Problem {
    /// The problem that the cursor is in, or else the first of its game; `None` without moves.
    pub fn new(record: &Document) -> Option<Self> {
        let starts = starts(record.tree());
        let start =
            starts.iter().rev().find(|start| record.line().contains(start)).or(starts.first());
        Some(Self::at(record.clone(), *start?))
    }

    fn at(mut start: Document, node: NodeId) -> Self {
        start.go_to(node);
        let first = answers(start.tree(), node).find_map(|id| start.tree().node(id).played);
        let solver = first.map_or(Color::Black, |played| played.color);
        let key = Arc::new(AnswerKey::new(start.tree(), node, solver));
        let document = start.clone();
        Self { document, start, solver, key, reached: vec![node], verdict: None, attempts: 0 }
    }

    /// The next problem of the collection.
    pub fn next(&self) -> Option<Self> {
        let mut record = self.start.clone();
        let mut later = starts(record.tree()).into_iter().skip_while(|&id| id != record.cursor());
        if let Some(start) = later.nth(1) {
            return Some(Self::at(record, start));
        }
        let games = record.games().iter().enumerate().skip(record.selected() + 1);
        let (game, start) =
            games.into_iter().find_map(|(game, tree)| Some((game, *starts(tree).first()?)))?;
        record.select_game(game);
        Some(Self::at(record, start))
    }

    pub fn retry(&mut self) {
        *self = Self {
            attempts: self.attempts + 1,
            ..Self::at(self.start.clone(), self.start.cursor())
        };
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    /// The game and the node at which the problem begins.
    pub fn origin(&self) -> (usize, NodeId) {
        (self.start.selected(), self.start.cursor())
    }

    pub fn solver(&self) -> Color {
        self.solver
    }

    pub fn verdict(&self) -> Option<Verdict> {
        self.verdict
    }

    /// Whether the record marks no answer, so that its main line is taken to be right.
    pub fn is_unmarked(&self) -> bool {
        self.key.is_unmarked
    }

    /// Every point that the problem uses, for zooming in.
    pub fn points(&self) -> Vec<Point> {
        let tree = self.start.tree();
        let moves =
            tree.descendants(self.start.cursor()).filter_map(|id| tree.node(id).played?.point());
        self.start.position().grid().stones().map(|(point, _)| point).chain(moves).collect()
    }

    /// Whether it is for [`Problem::reply`] to move.
    pub fn awaits_reply(&self) -> bool {
        let next = self.options().next();
        self.verdict.is_none() && next.is_some_and(|(_, played)| played.color != self.solver)
    }

    /// The solver's move. One that the record does not know is wrong.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        if self.verdict.is_some() || self.awaits_reply() {
            return Ok(());
        }
        if self.options().any(|(_, played)| played.action == action) {
            self.follow(action);
        } else {
            self.document.play(action)?;
            self.verdict = Some(Verdict::Wrong);
        }
        Ok(())
    }

    /// Plays the opponent's answer from the tree, and from a branch that can be solved if there is one.
    pub fn reply(&mut self) {
        if !self.awaits_reply() {
            return;
        }
        let can_be_solved = self.key.leads_to_right(self.reached[0]);
        let branches =
            self.reached.iter().filter(|&&id| !can_be_solved || self.key.leads_to_right(id));
        let mut replies: Vec<Action> =
            branches.flat_map(|&id| self.options_at(id)).map(|(_, played)| played.action).collect();
        let mut seen = HashSet::new();
        replies.retain(|&reply| seen.insert(reply));
        self.follow(replies[self.attempts % replies.len()]);
    }

    /// The end of the first right answer.
    pub fn solution(&self) -> Option<NodeId> {
        self.key.solution
    }

    /// The moves that the record knows here, each with its node.
    fn options(&self) -> impl Iterator<Item = (NodeId, Move)> + '_ {
        self.reached.iter().flat_map(|&id| self.options_at(id))
    }

    fn options_at(&self, node: NodeId) -> impl Iterator<Item = (NodeId, Move)> + '_ {
        let tree = self.start.tree();
        answers(tree, node).filter_map(|id| Some((id, tree.node(id).played?)))
    }

    /// Goes down every branch that has this move next. There must be one.
    fn follow(&mut self, action: Action) {
        let tree = self.start.tree();
        let matching = self.options().filter(|(_, played)| played.action == action);
        let mut reached: Vec<NodeId> = matching.map(|(id, _)| past_remarks(tree, id)).collect();
        let has_ended = |id: NodeId| self.options_at(id).next().is_none();
        let is_solved = |id: NodeId| {
            keyword(tree.node(id)) == Some(Verdict::Right) || has_ended(id) && self.key.is_right(id)
        };
        // The first is the one on show: solved, or else with an answer ahead, or else going on.
        reached.sort_by_key(|&id| (!is_solved(id), has_ended(id), !self.key.leads_to_right(id)));
        let shown = reached[0];
        self.verdict = match (is_solved(shown), has_ended(shown)) {
            (true, _) => Some(Verdict::Right),
            (false, true) => Some(Verdict::Wrong),
            (false, false) => None,
        };
        self.document.go_to(shown);
        self.reached = reached;
    }
}

/// A closing remark or mark often has a node of its own.
fn past_remarks(tree: &GameTree, mut node: NodeId) -> NodeId {
    while let &[remark] = tree.children(node)
        && tree.node(remark).played.is_none()
        && (!tree.node(remark).comment.is_empty() || !tree.node(remark).properties.is_empty())
    {
        node = remark;
    }
    node
}

/// Whether a game looks like a problem: stones of both colours are set up, and a few moves
/// or a choice of first moves follow. Old Chinese games begin with such stones too, but go on for longer.
pub fn is_problem(tree: &GameTree) -> bool {
    let opening = || tree.main_line().take(20).map(|id| tree.node(id));
    let stones =
        || opening().take_while(|node| node.played.is_none()).flat_map(|node| node.setup.values());
    let has = |color| stones().any(|&stone| stone == Some(color));
    let has_choice = || {
        let before_moves = tree.main_line().take_while(|&id| tree.node(id).played.is_none());
        before_moves.take(20).any(|id| tree.children(id).len() > 1)
    };
    has(Color::Black)
        && has(Color::White)
        && (tree.main_line().nth(40).is_none() || has_choice())
        && opening().any(|node| node.played.is_some())
}

/// Whether a node holds only remarks, and leaves the position as it is.
fn is_remark(node: &Node) -> bool {
    node.played.is_none() && node.setup.is_empty()
}

/// The moves that can follow a node, past any remarks.
fn answers(tree: &GameTree, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
    let mut pending: Vec<NodeId> = tree.children(node).iter().rev().copied().collect();
    std::iter::from_fn(move || {
        while let Some(id) = pending.pop() {
            if is_remark(tree.node(id)) {
                pending.extend(tree.children(id).iter().rev());
            } else if tree.node(id).setup.is_empty() {
                return Some(id);
            }
        }
        None
    })
}

/// Whether a node's branches are answers of one side that each begin with a remark, such as a name.
fn has_titled_answers(tree: &GameTree, node: NodeId) -> bool {
    let first_mover = |&branch: &NodeId| {
        let mut line = tree.line_from(branch).map(|id| tree.node(id)).take(MOST_REMARKS);
        let first = line.find(|node| !is_remark(node)).filter(|node| node.setup.is_empty());
        Some(first?.played?.color)
    };
    let movers: Vec<Color> = tree.children(node).iter().filter_map(first_mover).collect();
    movers.len() > 1 && movers.iter().all(|&mover| mover == movers[0])
}

/// The positions from which moves are first played. One game may set up several.
fn starts(tree: &GameTree) -> Vec<NodeId> {
    let mut found = vec![];
    let mut pending = vec![tree.root()];
    while let Some(id) = pending.pop() {
        let children = || tree.children(id).iter().rev().map(|&child| (child, tree.node(child)));
        let is_titled = has_titled_answers(tree, id);
        if is_titled || children().any(|(_, child)| child.played.is_some()) {
            found.push(id);
        }
        for (id, child) in children() {
            if child.played.is_none() && !(is_titled && is_remark(child)) {
                pending.push(id);
            }
        }
    }
    found
}

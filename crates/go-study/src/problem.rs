//! Solving a problem against the answers in its tree.

use go_doc::{Action, Color, Document, GameTree, Illegal, NodeId, Point};

use crate::answer::{Verdict, keyword, marked_answer, marked_quality};

#[derive(Debug, Clone)]
pub struct Problem {
    /// The record at the start of the problem.
    start: Document,
    document: Document,
    solver: Color,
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
        Self { document: start.clone(), start, solver, verdict: None, attempts: 0 }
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

    /// Every point that the problem uses, for zooming in.
    pub fn points(&self) -> Vec<Point> {
        let tree = self.start.tree();
        let moves =
            tree.descendants(self.start.cursor()).filter_map(|id| tree.node(id).played?.point());
        self.start.position().grid().stones().map(|(point, _)| point).chain(moves).collect()
    }

    /// Whether it is for [`Problem::reply`] to move.
    pub fn awaits_reply(&self) -> bool {
        let next = self.options().next().and_then(|id| self.start.tree().node(id).played);
        self.verdict.is_none() && next.is_some_and(|played| played.color != self.solver)
    }

    /// The solver's move. One that the record does not know is wrong.
    pub fn play(&mut self, action: Action) -> Result<(), Illegal> {
        if self.verdict.is_some() || self.awaits_reply() {
            return Ok(());
        }
        let tree = self.start.tree();
        let known =
            self.options().find(|&id| tree.node(id).played.is_some_and(|m| m.action == action));
        match known {
            Some(answer) => self.follow(answer),
            None => {
                self.document.play(action)?;
                self.verdict = Some(Verdict::Wrong);
            }
        }
        Ok(())
    }

    /// Plays the opponent's answer from the tree.
    pub fn reply(&mut self) {
        if self.awaits_reply() {
            let replies: Vec<NodeId> = self.options().collect();
            self.follow(replies[self.attempts % replies.len()]);
        }
    }

    /// The end of the first right answer.
    pub fn solution(&self) -> Option<NodeId> {
        let tree = self.start.tree();
        let default = self.unmarked_verdict();
        let is_end = |&id: &NodeId| tree.children(id).is_empty();
        let mut ends = tree.descendants(self.start.cursor()).filter(is_end).take(1000);
        ends.find(|&end| self.judge(end, default) == Verdict::Right)
    }

    fn options(&self) -> impl Iterator<Item = NodeId> + '_ {
        answers(self.document.tree(), self.document.cursor())
    }

    fn follow(&mut self, mut node: NodeId) {
        let tree = self.start.tree();
        // A closing remark often has a node of its own.
        while let &[remark] = tree.children(node)
            && tree.node(remark).played.is_none()
            && !tree.node(remark).comment.is_empty()
        {
            node = remark;
        }
        self.document.go_to(node);
        if keyword(tree.node(node)) == Some(Verdict::Right) || self.options().next().is_none() {
            self.verdict = Some(self.judge(node, self.unmarked_verdict()));
        }
    }

    fn mark(&self, id: NodeId) -> Option<Verdict> {
        let node = self.start.tree().node(id);
        let is_solvers = node.played.is_some_and(|played| played.color == self.solver);
        marked_answer(node).or(marked_quality(node).filter(|_| is_solvers))
    }

    /// Where a record marks only right answers the others are wrong, and the other way round.
    fn unmarked_verdict(&self) -> Option<Verdict> {
        let nodes = self.start.tree().descendants(self.start.cursor()).skip(1);
        let marks: Vec<Verdict> = nodes.filter_map(|id| self.mark(id)).collect();
        let has_right = marks.contains(&Verdict::Right);
        marks.first().map(|_| if has_right { Verdict::Wrong } else { Verdict::Right })
    }

    /// The last mark on the way to `end` decides. With no marks at all, the main line is right.
    fn judge(&self, end: NodeId, default: Option<Verdict>) -> Verdict {
        let tree = self.start.tree();
        let path = || tree.ancestors(end).take_while(|&id| id != self.start.cursor());
        let strays = |id: NodeId| {
            let is_solvers = tree.node(id).played.is_some_and(|played| played.color == self.solver);
            is_solvers && tree.parent(id).is_some_and(|parent| tree.children(parent)[0] != id)
        };
        let by_main_line = || if path().any(strays) { Verdict::Wrong } else { Verdict::Right };
        path().find_map(|id| self.mark(id)).or(default).unwrap_or_else(by_main_line)
    }
}

/// Whether a game looks like a problem: stones of both colours are set up, and a few moves
/// follow. Old Chinese games begin with such stones too, but go on for longer.
pub fn is_problem(tree: &GameTree) -> bool {
    let opening = || tree.main_line().take(20).map(|id| tree.node(id));
    let stones =
        || opening().take_while(|node| node.played.is_none()).flat_map(|node| node.setup.values());
    let has = |color| stones().any(|&stone| stone == Some(color));
    has(Color::Black)
        && has(Color::White)
        && tree.main_line().nth(40).is_none()
        && opening().any(|node| node.played.is_some())
}

/// The moves that can follow a node, past any nodes that hold only remarks.
fn answers(tree: &GameTree, node: NodeId) -> impl Iterator<Item = NodeId> + '_ {
    tree.children(node).iter().filter_map(|&child| {
        let same_position = tree.line_from(child).take_while(|&id| tree.node(id).setup.is_empty());
        same_position.into_iter().find(|&id| tree.node(id).played.is_some())
    })
}

/// The positions from which moves are first played. One game may set up several.
fn starts(tree: &GameTree) -> Vec<NodeId> {
    let mut found = vec![];
    let mut pending = vec![tree.root()];
    while let Some(id) = pending.pop() {
        let is_move = |child: &NodeId| tree.node(*child).played.is_some();
        if tree.children(id).iter().any(is_move) {
            found.push(id);
        }
        pending.extend(tree.children(id).iter().rev().filter(|child| !is_move(child)));
    }
    found
}

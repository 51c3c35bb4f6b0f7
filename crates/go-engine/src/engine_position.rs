//! A position of a record, in the form that engines take: a start and legal moves from it.

use go_doc::{Action, Color, Game, GameTree, GoRules, Move, NodeId, Position, Rules};
use go_nn::{Line, Spot, Terms, TooLarge};

/// A position has up to twice this many moves, so that a position costs the same however long its
/// record is. Only a repetition from further back is missed, and real games are shorter.
const KEPT_MOVES: usize = 500;

#[derive(Debug, Clone, PartialEq)]
pub struct EnginePosition {
    /// The position after the last setup or illegal move, neither of which an engine can be sent.
    /// In a very long record it is a later one.
    pub start: Position,
    pub moves: Vec<Move>,
    pub turn: Color,
    pub rules: GoRules,
    pub komi: f32,
    /// What the rules give White for Black's handicap stones.
    pub compensation: f32,
    pub has_handicap: bool,
}

/// Problems and handicap games often leave it to their first move to say whose turn it is.
pub fn implied_turn(tree: &GameTree, node: NodeId) -> Option<Color> {
    let is_silent = tree.node(node).played.is_none() && tree.node(node).turn.is_none();
    let mut line = tree.line_from(node).take_while(|_| is_silent);
    line.find_map(|id| tree.node(id).played).map(|next| next.color)
}

/// Follows a line of a record node by node, and gives the position at each.
pub struct Replay<'a> {
    tree: &'a GameTree,
    engine_position: EnginePosition,
    /// Every move as recorded, with the prisoners.
    recorded: Game,
    /// From the position's start, to see which moves an engine would refuse.
    checked: Game,
    /// The position after the position's first [`KEPT_MOVES`] moves.
    halfway: Option<Position>,
}

impl<'a> Replay<'a> {
    /// Before the root, under the record's own conditions.
    pub fn new(tree: &'a GameTree) -> Self {
        Self::under(tree.conditions().rules, tree)
    }

    fn under(rules: GoRules, tree: &'a GameTree) -> Self {
        let (conditions, game) = (tree.conditions(), Game::new(tree.size(), Rules::Go(rules)));
        let engine_position = EnginePosition {
            start: game.position().clone(),
            moves: vec![],
            turn: Color::Black,
            rules,
            komi: conditions.komi as f32,
            compensation: rules.compensation.points(conditions.handicap).min(1000) as f32,
            has_handicap: conditions.handicap >= 2,
        };
        Self { tree, engine_position, recorded: game.clone(), checked: game, halfway: None }
    }

    /// Goes on to the root, or to a child of the node entered last.
    pub fn enter(&mut self, id: NodeId) {
        let node = self.tree.node(id);
        let is_handicap = self.recorded.position().move_number() == 0
            && !node.setup.is_empty()
            && self.tree.info().handicap() >= 2;
        let turn = node.turn.or(is_handicap.then_some(Color::White));
        self.recorded.set_up(node.setup.iter().map(|(&point, &stone)| (point, stone)), turn);
        let mut restarts = !node.setup.is_empty() || id == self.tree.root();
        if let Some(played) = node.played {
            self.recorded.apply(played);
            if played.color != self.checked.position().turn() {
                self.checked.set_up([], Some(played.color));
            }
            restarts |= self.checked.play(played.action).is_err();
            self.engine_position.moves.push(played);
        }
        if restarts {
            self.restart(self.recorded.position().clone(), self.engine_position.moves.len());
        } else if node.played.is_some()
            && self.engine_position.moves.len().is_multiple_of(KEPT_MOVES)
        {
            if let Some(halfway) = self.halfway.take() {
                self.restart(halfway, KEPT_MOVES);
            }
            self.halfway = Some(self.recorded.position().clone());
        }
        self.engine_position.turn = self.recorded.position().turn();
    }

    /// Makes `start`, the position after the position's first moves, its new start.
    fn restart(&mut self, start: Position, first_moves: usize) {
        self.engine_position.moves.drain(..first_moves);
        self.checked = Game::new(self.tree.size(), Rules::Go(self.engine_position.rules));
        let stones = start.grid().stones().map(|(point, color)| (point, Some(color)));
        self.checked.set_up(stones, Some(start.turn()));
        for &played in &self.engine_position.moves {
            self.checked.apply(played);
        }
        self.engine_position.start = start;
        self.halfway = None;
    }

    /// The position after the node entered last.
    pub fn engine_position(&self) -> &EnginePosition {
        &self.engine_position
    }
}

impl EnginePosition {
    /// Under the record's own conditions.
    pub fn at(tree: &GameTree, node: NodeId) -> Self {
        Self::under(tree.conditions().rules, tree, node)
    }

    pub fn under(rules: GoRules, tree: &GameTree, node: NodeId) -> Self {
        let path: Vec<NodeId> = tree.ancestors(node).collect();
        let mut replay = Replay::under(rules, tree);
        for &id in path.iter().rev() {
            replay.enter(id);
        }
        Self {
            turn: implied_turn(tree, node).unwrap_or(replay.engine_position.turn),
            ..replay.engine_position
        }
    }

    /// The position after one more move, which must be legal, by the side to move.
    #[must_use]
    pub fn after(&self, action: Action) -> Self {
        let mut next = Self { turn: self.turn.opponent(), ..self.clone() };
        next.moves.push(Move { color: self.turn, action });
        next
    }

    pub fn line(&self) -> Result<Line, TooLarge> {
        let terms = Terms { rules: self.rules, komi: self.komi + self.compensation };
        let mut line = Line::from_position(&self.start, terms)?;
        for played in &self.moves {
            line.set_turn(played.color);
            line.play(Spot::from(played.action));
        }
        line.set_turn(self.turn);
        Ok(line)
    }
}

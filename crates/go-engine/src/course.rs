//! A position of a record, in the form that engines take: a start and legal moves from it.

use go_doc::{Action, Color, GameTree, GoRules, Move, NodeId, Position, RuleSet, Rules};
use go_nn::{Line, Spot, Terms, TooLarge};

#[derive(Debug, Clone, PartialEq)]
pub struct Course {
    /// The position after the last setup or illegal move, neither of which an engine can be sent.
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

impl Course {
    /// Under the record's own rules and komi.
    pub fn at(tree: &GameTree, node: NodeId) -> Self {
        let rules = match tree.info().rules() {
            Rules::Go(rules) => rules,
            _ => RuleSet::Japanese.rules(),
        };
        Self::under(rules, tree, node)
    }

    pub fn under(rules: GoRules, tree: &GameTree, node: NodeId) -> Self {
        let mut path: Vec<NodeId> = tree.ancestors(node).collect();
        path.reverse();
        let is_setup = |&id: &NodeId| !tree.node(id).setup.is_empty();
        let setup = path.iter().rposition(is_setup).unwrap_or(0);
        let mut start = tree.game_at(path[setup]).position().clone();
        let size = start.grid().size();
        let mut game = go_doc::Game::new(size, Rules::Go(rules));
        game.set_up(start.grid().stones().map(|(at, color)| (at, Some(color))), Some(start.turn()));
        let (mut moves, mut restart) = (vec![], None);
        for &id in &path[setup + 1..] {
            let Some(played) = tree.node(id).played else {
                game.set_up([], tree.node(id).turn);
                continue;
            };
            if played.color != game.position().turn() {
                game.set_up([], Some(played.color));
            }
            if game.play(played.action).is_ok() {
                moves.push(played);
            } else {
                game.apply(played);
                moves.clear();
                restart = Some(id);
            }
        }
        if let Some(id) = restart {
            start = tree.game_at(id).position().clone();
        }
        let root = tree.game_at(path[path.iter().position(is_setup).unwrap_or(0)]);
        let placed: Vec<_> = root.position().grid().stones().collect();
        Self {
            start,
            moves,
            turn: implied_turn(tree, node).unwrap_or(game.position().turn()),
            rules,
            komi: tree.info().komi().unwrap_or(0.0).clamp(-1000.0, 1000.0) as f32,
            compensation: rules.compensation.points(tree.info().handicap()).min(1000) as f32,
            has_handicap: tree.info().handicap() >= 2
                || placed.len() >= 2 && placed.iter().all(|&(_, color)| color == Color::Black),
        }
    }

    /// The course after one more move, which must be legal, by the side to move.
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

//! The game that `igo gtp` is told about. A command that fails changes nothing.

use std::path::Path;

use go_doc::{
    Action, Color, Count, Field, GameInfo, GameTree, GoRules, Move, Node, NodeId, Outcome, Point,
    RuleSet, Scoring, Size,
};
use go_engine::Course;
use go_nn::Line;

use super::rules;

#[derive(Clone)]
pub struct Board {
    tree: GameTree,
    node: NodeId,
    pub rules: GoRules,
}

impl Default for Board {
    fn default() -> Self {
        let tree = GameTree::new(Size::NINETEEN);
        let mut board = Self { node: tree.root(), tree, rules: rules::chinese() };
        board.set_komi(7.5);
        board
    }
}

impl Board {
    pub fn size(&self) -> Size {
        self.tree.size()
    }

    pub fn komi(&self) -> f64 {
        self.tree.info().komi().unwrap_or(0.0)
    }

    pub fn set_komi(&mut self, komi: f64) {
        self.tree.info_mut().set(Field::Komi, komi.to_string());
    }

    /// Empties the board, and keeps the rules and the komi.
    pub fn clear(&mut self, size: Size) -> Result<(), String> {
        if !crate::can_play(RuleSet::Chinese.into(), size) {
            return Err("unacceptable size".into());
        }
        let komi = self.komi();
        self.tree = GameTree::new(size);
        self.node = self.tree.root();
        self.set_komi(komi);
        Ok(())
    }

    pub fn course(&self) -> Course {
        Course::under(self.rules, &self.tree, self.node)
    }

    /// The position, with this side or else the natural one to move.
    pub fn line(&self, turn: Option<Color>) -> Result<Line, String> {
        let mut line = self.course().line().map_err(|error| error.to_string())?;
        line.set_turn(turn.unwrap_or(line.turn()));
        Ok(line)
    }

    pub fn play(&mut self, color: Color, action: Action) -> Result<(), String> {
        if action != Action::Pass && !self.line(Some(color))?.legal().contains(action.into()) {
            return Err("illegal move".into());
        }
        self.node = self.tree.append(self.node, Move { color, action }.into());
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), String> {
        let last_move =
            self.tree.ancestors(self.node).find(|&id| self.tree.node(id).played.is_some());
        self.node = last_move.and_then(|id| self.tree.parent(id)).ok_or("cannot undo")?;
        Ok(())
    }

    pub fn check_empty(&self) -> Result<(), String> {
        self.line(None)?.board().occupied().is_empty().then_some(()).ok_or("board not empty".into())
    }

    pub fn place_handicap(&mut self, stones: &[Point]) -> Result<(), String> {
        self.check_empty()?;
        self.clear(self.size())?;
        self.tree.info_mut().set(Field::Handicap, stones.len().to_string());
        self.tree
            .node_mut(self.node)
            .setup
            .extend(stones.iter().map(|&at| (at, Some(Color::Black))));
        Ok(())
    }

    /// Sets up the position before a move of the main line, or at its end.
    pub fn load(&mut self, path: &Path, before_move: Option<usize>) -> Result<(), String> {
        let record = go_record::open(path).map_err(|error| format!("cannot load file: {error}"))?;
        let is_playable = |tree: &GameTree| {
            tree.info().rules().is_counted() && crate::can_play(tree.info().rules(), tree.size())
        };
        let tree = record.games.into_iter().next().filter(is_playable);
        let tree = tree.ok_or("cannot load file: it is not of Go on a board up to 19x19")?;
        let mut moves = tree.main_line().filter(|&id| tree.node(id).played.is_some());
        let stop = before_move.and_then(|number| moves.nth(number.saturating_sub(1)));
        drop(moves);
        let node =
            tree.main_line().take_while(|&id| Some(id) != stop).last().unwrap_or(tree.root());
        let rules = tree.info().rule_set().map_or(self.rules, RuleSet::rules);
        let komi = tree.info().komi().unwrap_or(self.komi());
        let mut turn = Node::default();
        turn.turn = stop.and_then(|id| tree.node(id).played).map(|next| next.color);
        *self = Self { tree, node, rules };
        self.node = self.tree.append(node, turn);
        self.set_komi(komi);
        Ok(())
    }

    pub fn outcome(&self, dead: Vec<Point>) -> Outcome {
        let course = self.course();
        let set =
            if self.rules.scoring == Scoring::Area { RuleSet::Chinese } else { RuleSet::Japanese };
        let mut info = GameInfo::default();
        info.set(Field::Rules, set.name());
        info.set(Field::Komi, (self.komi() + f64::from(course.compensation)).to_string());
        let mut count = Count::new(self.tree.game_at(self.node).position(), &info);
        count.set_dead(dead);
        count.outcome()
    }

    pub fn diagram(&self) -> String {
        let (game, size) = (self.tree.game_at(self.node), self.size());
        let column = |x| size.vertex(Point::new(x, 0)).and_then(|vertex| vertex.chars().next());
        let spaced =
            |row: &mut dyn Iterator<Item = char>| row.flat_map(|c| [' ', c]).collect::<String>();
        let letters = spaced(&mut (0..size.width()).filter_map(column));
        let mut text = format!("\n  {letters}\n");
        for (row, number) in
            game.position().grid().to_string().lines().zip((1..=size.height()).rev())
        {
            text += &format!("{number:2}{} {number}\n", spaced(&mut row.chars()));
        }
        let captures = game.position().captures();
        text + &format!(
            "  {letters}\nCaptured by Black (X): {}, by White (O): {}",
            captures.black, captures.white
        )
    }
}

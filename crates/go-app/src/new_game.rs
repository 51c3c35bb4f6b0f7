use go_doc::{
    ByColor, Color, Field, GameTree, Node, NodeId, Point, Property, RowRules, RuleSet, Size,
};

/// The terms of a game about to begin.
#[derive(Debug, Clone, PartialEq)]
pub struct NewGame {
    pub size: Size,
    /// With these, the rules, komi and handicap of Go do not apply.
    pub row_rules: Option<RowRules>,
    pub rules: RuleSet,
    pub komi: f64,
    pub handicap: u32,
    /// Whether Black chooses where the handicap stones go.
    pub free_placement: bool,
    pub names: ByColor<String>,
}

impl NewGame {
    pub fn even(size: Size, rules: RuleSet) -> Self {
        Self {
            size,
            row_rules: None,
            rules,
            komi: rules.komi(0),
            handicap: 0,
            free_placement: false,
            names: ByColor::default(),
        }
    }

    /// The record of the game, dated today.
    pub fn tree(&self) -> GameTree {
        let mut tree = GameTree::new(self.size);
        let info = tree.info_mut();
        if let Some(rules) = self.row_rules {
            info.set_row_rules(rules);
        } else {
            info.set(Field::Rules, self.rules.name());
            info.set(Field::Komi, self.komi.to_string());
        }
        info.set(Field::Date, today());
        if self.handicap > 0 {
            info.set(Field::Handicap, self.handicap.to_string());
        }
        for color in Color::BOTH.into_iter().filter(|&color| !self.names[color].trim().is_empty()) {
            info.set(Field::Name(color), self.names[color].trim());
        }
        let root = tree.root();
        let root = tree.node_mut(root);
        let program = concat!("Igo:", env!("CARGO_PKG_VERSION"));
        root.properties.push(Property { name: "AP".into(), values: vec![program.into()] });
        let stones = customary_handicap(self.size, self.handicap).filter(|_| !self.free_placement);
        root.setup.extend(stones.into_iter().flatten().map(|point| (point, Some(Color::Black))));
        tree
    }
}

/// As GTP places them, but for three stones, which by custom leave the upper left corner open.
fn customary_handicap(size: Size, stones: u32) -> Option<Vec<Point>> {
    if stones != 3 {
        return go_doc::fixed_handicap(size, stones);
    }
    let mut corners = go_doc::fixed_handicap(size, 4)?;
    let upper_left = corners.iter().copied().min_by_key(|corner| corner.x + corner.y)?;
    corners.retain(|&corner| corner != upper_left);
    Some(corners)
}

fn today() -> String {
    jiff::Zoned::now().date().to_string()
}

/// An empty board with the players and terms of a game.
pub fn rematch(game: &GameTree) -> GameTree {
    let mut tree = NewGame::even(game.size(), RuleSet::Japanese).tree();
    *tree.info_mut() = game.info().clone();
    tree.info_mut().remove(Field::Result);
    tree.info_mut().set(Field::Date, today());
    tree
}

/// A new game between new players, with the stones and moves that lead to a node of a record.
pub fn continuation(game: &GameTree, node: NodeId) -> GameTree {
    let mut tree = NewGame::even(game.size(), RuleSet::Japanese).tree();
    let is_a_term = |field| matches!(field, Field::Rules | Field::Komi | Field::Handicap);
    *tree.info_mut() = game.info().clone();
    game.info()
        .iter()
        .filter(|&(field, _)| !is_a_term(field))
        .for_each(|(field, _)| _ = tree.info_mut().remove(field));
    tree.info_mut().set(Field::Date, today());
    let path: Vec<NodeId> = game.ancestors(node).collect();
    let mut last = tree.root();
    for (depth, &id) in path.iter().rev().enumerate() {
        if depth > 0 {
            last = tree.append(last, Node::default());
        }
        let (from, to) = (game.node(id), tree.node_mut(last));
        (to.played, to.setup, to.turn) = (from.played, from.setup.clone(), from.turn);
    }
    tree
}

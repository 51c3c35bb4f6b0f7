use go_doc::{ByColor, Color, Field, GameTree, Property, RuleSet, Size};

/// The terms of a game about to begin.
#[derive(Debug, Clone, PartialEq)]
pub struct NewGame {
    pub size: Size,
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
        info.set(Field::Rules, self.rules.name());
        info.set(Field::Komi, self.komi.to_string());
        info.set(Field::Date, jiff::Zoned::now().date().to_string());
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
        let stones =
            go_doc::fixed_handicap(self.size, self.handicap).filter(|_| !self.free_placement);
        root.setup.extend(stones.into_iter().flatten().map(|point| (point, Some(Color::Black))));
        tree
    }
}

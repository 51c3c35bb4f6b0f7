//! A game and its variations, in an arena. Nothing here recurses, so depth costs no stack.

use std::collections::{HashMap, HashSet};
use std::sync::atomic::{AtomicU64, Ordering};

use crate::{Color, Game, GameInfo, Illegal, KoRule, Node, Rules, Size};

/// Names a node of one [`GameTree`]. It stays valid through every edit and undo, except as
/// [`Document::replace_game`](crate::Document::replace_game) says.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);

/// Names a game of a [`Document`](crate::Document). Unlike its index, it stays the same when games
/// are added, removed or reordered, through undo, and in copies of the document. It is not stored.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct GameId(u64);

impl GameId {
    pub(crate) fn new() -> Self {
        static ISSUED: AtomicU64 = AtomicU64::new(0);
        Self(ISSUED.fetch_add(1, Ordering::Relaxed))
    }
}

#[derive(Debug, Clone)]
struct Slot {
    node: Node,
    children: Vec<NodeId>,
    parent: Option<NodeId>,
    depth: u32,
}

/// One game: its board, its information and its tree of nodes. The first child is the main line.
///
/// Two trees are equal when they hold the same record, whatever their ids. A [`NodeId`] from
/// another tree either names an unrelated node or causes a panic.
///
/// ```
/// use go_doc::{Action, Color, GameTree, Move, Size};
///
/// let at = |vertex| Size::NINETEEN.parse_vertex(vertex).unwrap();
/// let stone = |color, vertex| Move { color, action: Action::Place(at(vertex)) }.into();
///
/// // Two ways for White to meet the star point.
/// let mut tree = GameTree::new(Size::NINETEEN);
/// let star = tree.append(tree.root(), stone(Color::Black, "Q16"));
/// let approach = tree.append(star, stone(Color::White, "R14"));
/// let invasion = tree.append(star, stone(Color::White, "R17"));
///
/// assert_eq!(tree.children(star), [approach, invasion]);
/// assert_eq!(tree.main_line().last(), Some(approach));
/// assert_eq!(tree.game_at(invasion).position().grid().get(at("R14")), None);
/// ```
#[derive(Debug, Clone)]
pub struct GameTree {
    pub(crate) id: GameId,
    pub(crate) size: Size,
    info: GameInfo,
    slots: Vec<Slot>,
}

impl GameTree {
    /// A game with an empty root and no information.
    pub fn new(size: Size) -> Self {
        let root = Slot { node: Node::default(), children: vec![], parent: None, depth: 0 };
        Self { id: GameId::new(), size, info: GameInfo::default(), slots: vec![root] }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The players, rules, result and other information.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// The information, for changing.
    pub fn info_mut(&mut self) -> &mut GameInfo {
        &mut self.info
    }

    /// The first node, which every tree has.
    pub fn root(&self) -> NodeId {
        NodeId(0)
    }

    /// The node with this id.
    ///
    /// # Panics
    ///
    /// May panic if `id` is from another tree.
    pub fn node(&self, id: NodeId) -> &Node {
        &self.slot(id).node
    }

    /// The node with this id, for changing.
    ///
    /// # Panics
    ///
    /// May panic if `id` is from another tree.
    pub fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.slots[id.0 as usize].node
    }

    /// The node before this one; `None` for the root.
    ///
    /// # Panics
    ///
    /// May panic if `id` is from another tree.
    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.slot(id).parent
    }

    /// The nodes that follow this one: its main continuation, then its variations.
    ///
    /// # Panics
    ///
    /// May panic if `id` is from another tree.
    pub fn children(&self, id: NodeId) -> &[NodeId] {
        &self.slot(id).children
    }

    /// How many nodes lie above this one.
    ///
    /// # Panics
    ///
    /// May panic if `id` is from another tree.
    pub fn depth(&self, id: NodeId) -> usize {
        self.slot(id).depth as usize
    }

    /// Adds a node as the last child of `parent`, and returns its id. Its move is not checked.
    ///
    /// # Panics
    ///
    /// May panic if `parent` is from another tree.
    pub fn append(&mut self, parent: NodeId, node: Node) -> NodeId {
        let id = NodeId(self.slots.len() as u32);
        let depth = self.slot(parent).depth + 1;
        self.slots.push(Slot { node, children: vec![], parent: Some(parent), depth });
        self.children_mut(parent).push(id);
        id
    }

    /// A node, its parent, and so on to the root.
    ///
    /// # Panics
    ///
    /// The iterator may panic if `id` is from another tree.
    pub fn ancestors(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.parent(id))
    }

    /// A node, its first child, and so on to a leaf.
    ///
    /// # Panics
    ///
    /// The iterator may panic if `id` is from another tree.
    pub fn line_from(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        std::iter::successors(Some(id), |&id| self.children(id).first().copied())
    }

    /// The root, its first child, and so on to a leaf.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.line_from(self.root())
    }

    /// A node and all below it, in the order in which SGF writes them.
    ///
    /// # Panics
    ///
    /// The iterator may panic if `id` is from another tree.
    pub fn descendants(&self, id: NodeId) -> impl Iterator<Item = NodeId> + '_ {
        let mut pending = vec![id];
        std::iter::from_fn(move || {
            let id = pending.pop()?;
            pending.extend(self.children(id).iter().rev());
            Some(id)
        })
    }

    /// The game after a node, with every move made as recorded. Each call replays from the root.
    ///
    /// # Panics
    ///
    /// May panic if `id` is from another tree.
    pub fn game_at(&self, id: NodeId) -> Game {
        let path: Vec<NodeId> = self.ancestors(id).collect();
        let mut game = Game::new(self.size, self.info.rules());
        for &id in path.iter().rev() {
            self.enter(&mut game, id, false);
        }
        game
    }

    /// The moves that break the rules, in every variation. Superko is not checked, which keeps the
    /// time linear.
    ///
    /// ```
    /// use go_doc::{Action, Color, GameTree, Illegal, Move, Point, Size};
    ///
    /// // The recorder has put two moves on the same point.
    /// let action = Action::Place(Point::new(4, 4));
    /// let mut tree = GameTree::new(Size::NINE);
    /// let first = tree.append(tree.root(), Move { color: Color::Black, action }.into());
    /// let second = tree.append(first, Move { color: Color::White, action }.into());
    /// assert_eq!(tree.illegal_moves(), [(second, Illegal::Occupied)]);
    /// ```
    pub fn illegal_moves(&self) -> Vec<(NodeId, Illegal)> {
        let mut rules = self.info.rules();
        if let Rules::Go(rules) = &mut rules {
            rules.ko = KoRule::Simple;
        }
        let mut game = Game::new(self.size, rules);
        let mut found = vec![];
        let mut forks = vec![(game.checkpoint(), vec![self.root()])];
        while let Some((checkpoint, waiting)) = forks.last_mut() {
            let Some(start) = waiting.pop() else { break };
            game.rewind(checkpoint);
            if waiting.is_empty() {
                forks.pop();
            }
            for id in self.line_from(start) {
                found.extend(self.enter(&mut game, id, true).map(|why| (id, why)));
                if let [_, others @ ..] = self.children(id)
                    && !others.is_empty()
                {
                    forks.push((game.checkpoint(), others.iter().rev().copied().collect()));
                }
            }
        }
        found
    }

    /// Applies a node to the game before it. With `check`, says what is wrong with its move.
    pub(crate) fn enter(&self, game: &mut Game, id: NodeId, check: bool) -> Option<Illegal> {
        let node = self.node(id);
        if !node.setup.is_empty() {
            let is_handicap = game.position().move_number() == 0 && self.info.handicap() >= 2;
            let turn = node.turn.or(is_handicap.then_some(Color::White));
            game.set_up(node.setup.iter().map(|(&point, &stone)| (point, stone)), turn);
        }
        let illegal =
            node.played.filter(|_| check).and_then(|played| game.check_move(played).err());
        match node.played {
            Some(played) => game.apply(played),
            None if node.setup.is_empty() && node.turn.is_some() => game.set_up([], node.turn),
            None => {}
        }
        illegal
    }

    /// Copies `from` and all below it in `source` to a new last child of `parent`.
    pub(crate) fn graft(&mut self, parent: NodeId, source: &GameTree, from: NodeId) -> NodeId {
        let top = NodeId(self.slots.len() as u32);
        let mut parents = vec![parent];
        for id in source.descendants(from) {
            let level = source.depth(id) - source.depth(from);
            let copy = self.append(parents[level], source.node(id).clone());
            parents.truncate(level + 1);
            parents.push(copy);
        }
        top
    }

    /// A copy of `source` with this game's id, and the ids that it keeps of this tree's nodes. The
    /// other slots are used again, so that the arena does not grow with each copy.
    pub(crate) fn become_like(&self, source: &GameTree) -> (GameTree, HashSet<NodeId>) {
        let mut ids = self.counterparts(source);
        let kept: HashSet<NodeId> = ids.values().copied().collect();
        let mut free = (0..).map(NodeId).filter(|id| !kept.contains(id));
        for from in source.descendants(source.root()) {
            ids.entry(from).or_insert_with(|| free.next().unwrap_or(self.root()));
        }
        let deleted =
            Slot { node: Node::default(), children: vec![], parent: Some(self.root()), depth: 1 };
        let mut slots = vec![deleted; self.slots.len().max(ids.len())];
        for (&from, &to) in &ids {
            let Slot { node, children, parent, depth } = source.slot(from);
            slots[to.0 as usize] = Slot {
                node: node.clone(),
                children: children.iter().map(|child| ids[child]).collect(),
                parent: parent.map(|parent| ids[&parent]),
                depth: *depth,
            };
        }
        (Self { id: self.id, size: source.size, info: source.info.clone(), slots }, kept)
    }

    /// For each node of `source` that has one, the node here that the same moves lead to.
    fn counterparts(&self, source: &GameTree) -> HashMap<NodeId, NodeId> {
        let mut found = HashMap::new();
        let mut pending = vec![(source.root(), self.root())];
        while let Some((from, own)) = pending.pop() {
            found.insert(from, own);
            let mut by_move: HashMap<_, Vec<NodeId>> = HashMap::new();
            for &child in self.children(own).iter().rev() {
                by_move.entry(self.node(child).played).or_default().push(child);
            }
            for &child in source.children(from) {
                let same = by_move.get_mut(&source.node(child).played).and_then(Vec::pop);
                pending.extend(same.map(|own| (child, own)));
            }
        }
        found
    }

    /// Whether the id names a node of this tree, deleted or not.
    pub(crate) fn has_issued(&self, id: NodeId) -> bool {
        (id.0 as usize) < self.slots.len()
    }

    /// Whether the node is still among its parent's children.
    pub(crate) fn is_attached(&self, id: NodeId) -> bool {
        self.parent(id).is_none_or(|parent| self.children(parent).contains(&id))
    }

    pub(crate) fn children_mut(&mut self, id: NodeId) -> &mut Vec<NodeId> {
        &mut self.slots[id.0 as usize].children
    }

    pub(crate) fn nodes_mut(&mut self) -> impl Iterator<Item = &mut Node> {
        self.slots.iter_mut().map(|slot| &mut slot.node)
    }

    fn slot(&self, id: NodeId) -> &Slot {
        &self.slots[id.0 as usize]
    }

    fn outline(&self) -> impl Iterator<Item = (usize, &Node)> {
        self.descendants(self.root()).map(|id| (self.depth(id), self.node(id)))
    }
}

impl PartialEq for GameTree {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.info == other.info && self.outline().eq(other.outline())
    }
}

impl Eq for GameTree {}

//! A game that is played here goes into the library when it gets its result, follows later notes
//! and corrections, and comes out if the result is taken back. Any other game that the library has
//! is given its review there.

use std::collections::BTreeMap;
use std::sync::Arc;

use go_doc::{Document, GameId, GameTree, Move, Revision};
use go_play::Terms;

/// The library's id of a game.
type EntryId = i64;

#[derive(Debug, Clone)]
pub enum LibraryOrder {
    /// Without terms, the game stays out of the standings.
    Add {
        game: GameId,
        tree: Arc<GameTree>,
        terms: Option<Terms>,
    },
    /// Looks for a recovered game, and brings its entry up to date.
    Find {
        game: GameId,
        tree: Arc<GameTree>,
    },
    Replace {
        game: GameId,
        entry: EntryId,
        tree: Arc<GameTree>,
    },
    Remove {
        game: GameId,
        entry: EntryId,
    },
    /// Gives the game's review to the library's copy, if there is one.
    Review {
        game: GameId,
        tree: Arc<GameTree>,
    },
}

impl LibraryOrder {
    pub fn game(&self) -> GameId {
        let (Self::Add { game, .. }
        | Self::Find { game, .. }
        | Self::Replace { game, .. }
        | Self::Remove { game, .. }
        | Self::Review { game, .. }) = self;
        *game
    }
}

#[derive(Debug, Clone)]
pub enum LibraryNews {
    /// The answers to an order. `tree` is the game as the library has it.
    Holds {
        game: GameId,
        entry: EntryId,
        tree: Arc<GameTree>,
    },
    Lacks(GameId),
    Failed(GameId),
    /// The answer to a review: the entry and the game, if the library now has all of it.
    Reviewed(GameId, Option<(EntryId, Arc<GameTree>)>),
    /// What the user has done in the list of games.
    Deleted(EntryId),
    Restored(EntryId),
}

struct Entry {
    id: EntryId,
    tree: Arc<GameTree>,
    is_deleted: bool,
}

#[derive(Default)]
struct Link {
    /// False for a game that went on from a record, which is no test of anybody here.
    is_rated: bool,
    /// The game as it was set up, if that was here.
    as_begun: Option<Arc<GameTree>>,
    entry: Option<Entry>,
    /// Whether the library may have it from before a crash.
    is_recovered: bool,
    is_awaiting_news: bool,
    /// The state of the game at the last order. One that failed is not repeated until that changes.
    ordered: Option<Arc<GameTree>>,
}

fn moves(tree: &GameTree) -> impl Iterator<Item = Move> + '_ {
    tree.main_line().filter_map(|node| tree.node(node).played)
}

impl Link {
    fn order(&self, game: GameId, tree: &Arc<GameTree>, keeps_games: bool) -> Option<LibraryOrder> {
        if self.is_awaiting_news
            || self.ordered.as_ref().is_some_and(|last| Arc::ptr_eq(last, tree))
        {
            return None;
        }
        let is_finished = tree.info().outcome().is_some();
        let tree = tree.clone();
        match &self.entry {
            None if !is_finished => None,
            None if self.is_recovered => Some(LibraryOrder::Find { game, tree }),
            None => {
                let is_kept = keeps_games && moves(&tree).next().is_some();
                is_kept.then_some(LibraryOrder::Add { game, tree, terms: None })
            }
            Some(entry) if !is_finished => Some(LibraryOrder::Remove { game, entry: entry.id }),
            // With other moves it is no longer the game that was played.
            Some(entry)
                if entry.is_deleted
                    || entry.tree == tree
                    || moves(&entry.tree).ne(moves(&tree)) =>
            {
                None
            }
            Some(entry) => Some(LibraryOrder::Replace { game, entry: entry.id, tree }),
        }
    }
}

/// The games of a record that were begun or finished here.
#[derive(Default)]
pub(crate) struct LibraryLink {
    links: BTreeMap<GameId, Link>,
    /// Other games, as the library has had them since their review.
    reviewed: BTreeMap<GameId, Entry>,
    followed: Option<Revision>,
}

impl LibraryLink {
    /// The selected game has just been set up.
    pub fn begin(&mut self, record: &Document, is_rated: bool) {
        let as_begun = Some(record.games()[record.selected()].clone());
        self.links.insert(record.game_id(), Link { is_rated, as_begun, ..Link::default() });
    }

    /// The selected game is one against a friend. It may have been played before it was first seen.
    pub fn begin_remote(&mut self, record: &Document) {
        self.begin(record, true);
        self.followed = None;
    }

    pub fn leave_out_of_standings(&mut self, game: GameId) {
        if let Some(link) = self.links.get_mut(&game) {
            link.is_rated = false;
        }
    }

    /// A game has been played to its end, wherever it began.
    pub fn finish(&mut self, game: GameId) {
        self.links.entry(game).or_default();
    }

    pub fn recover(&mut self, game: GameId, tree: &GameTree, is_rated: bool) {
        let is_recovered = tree.info().outcome().is_some();
        self.links.insert(game, Link { is_rated, is_recovered, ..Link::default() });
    }

    /// `None` for a game that was not played here.
    pub fn is_rated(&self, game: GameId) -> Option<bool> {
        self.links.get(&game).map(|link| link.is_rated)
    }

    /// Whether nothing is lost with the game: it is as it was set up, or as the library has it.
    pub fn is_safe(&self, game: GameId, tree: &Arc<GameTree>) -> bool {
        let link = self.links.get(&game);
        let entry = link.and_then(|link| link.entry.as_ref()).or(self.reviewed.get(&game));
        let is_held = entry.is_some_and(|entry| !entry.is_deleted && entry.tree == *tree);
        is_held || link.is_some_and(|link| link.as_begun.as_ref() == Some(tree))
    }

    /// A game that has its entry needs no order, since that follows every edit.
    pub fn share_review(&self, game: GameId, record: &Document) -> Option<LibraryOrder> {
        let tree = record.games()[record.find_game(game)?].clone();
        let has_entry = self.links.get(&game).is_some_and(|link| link.entry.is_some());
        (!has_entry).then_some(LibraryOrder::Review { game, tree })
    }

    pub fn follow(
        &mut self,
        record: &Document,
        keeps_games: bool,
        terms_of: impl Fn(GameId) -> Terms,
    ) -> Vec<LibraryOrder> {
        let mut orders = vec![];
        if self.followed.replace(record.revision()) == Some(record.revision()) {
            return orders;
        }
        for (&game, link) in &mut self.links {
            let Some(index) = record.find_game(game) else { continue };
            let tree = &record.games()[index];
            let Some(mut order) = link.order(game, tree, keeps_games) else { continue };
            if let LibraryOrder::Add { terms, .. } = &mut order {
                *terms = link.is_rated.then(|| terms_of(game));
            }
            link.is_awaiting_news = true;
            link.ordered = Some(tree.clone());
            orders.push(order);
        }
        orders
    }

    pub fn learn(&mut self, news: LibraryNews) {
        self.followed = None;
        match news {
            LibraryNews::Holds { game, entry, tree } => {
                if let Some(link) = self.answered(game) {
                    link.entry = Some(Entry { id: entry, tree, is_deleted: false });
                }
            }
            LibraryNews::Lacks(game) => {
                if let Some(link) = self.answered(game) {
                    link.entry = None;
                }
            }
            LibraryNews::Failed(game) => _ = self.answered(game),
            LibraryNews::Reviewed(game, held) => {
                self.reviewed
                    .extend(held.map(|(id, tree)| (game, Entry { id, tree, is_deleted: false })));
            }
            LibraryNews::Deleted(id) | LibraryNews::Restored(id) => {
                let entries = self.links.values_mut().filter_map(|link| link.entry.as_mut());
                for entry in
                    entries.chain(self.reviewed.values_mut()).filter(|entry| entry.id == id)
                {
                    entry.is_deleted = matches!(news, LibraryNews::Deleted(_));
                }
            }
        }
    }

    fn answered(&mut self, game: GameId) -> Option<&mut Link> {
        let link = self.links.get_mut(&game)?;
        link.is_awaiting_news = false;
        link.is_recovered = false;
        Some(link)
    }
}

//! A shared board: showing ours while we have control, and following another's while we do not.

use go_doc::{Document, GameId, GameTree, NodeId};
use go_net::{BoardView, Order, Showing, Shown, View};

use crate::event::{Event, Sound};
use crate::navigation::select;
use crate::place::Stamp;
use crate::workspace::Workspace;

/// A guest keeps so many of the games that it is shown. A further one takes the last one's place.
const MOST_GAMES: usize = 16;

#[derive(Default)]
pub(super) struct SharedBoard {
    /// The number that the room knows each game by.
    games: Vec<(u32, GameId)>,
    arrivals: u64,
    /// Where the person in control is.
    leader: Option<(GameId, NodeId)>,
    pub has_strayed: bool,
    /// What we last showed, and in which term of control.
    shown: Option<(Stamp, NodeId, u64)>,
}

impl SharedBoard {
    pub fn has_received(&self) -> bool {
        self.leader.is_some()
    }

    /// `is_blank` says that the record is only the board that the tab began with.
    pub fn receive(
        &mut self,
        board: &BoardView,
        view: &View,
        is_blank: bool,
        workspace: &mut Workspace,
    ) -> Option<Event> {
        let shown = board.received.as_ref().filter(|_| board.arrivals != self.arrivals)?;
        self.arrivals = board.arrivals;
        let record = workspace.record_mut();
        let (game, before) = (record.game_id(), record.position().clone());
        if !view.is_host {
            self.select_copy(shown, is_blank, record);
        }
        record.replace_game(&shown.tree);

        let tree = record.tree();
        let node = tree.descendants(tree.root()).nth(shown.cursor).unwrap_or(tree.root());
        self.leader = Some((record.game_id(), node));
        self.has_strayed &= record.game_id() == game;
        if self.has_strayed {
            return None;
        }
        record.go_to(node);
        let is_next_move = record.position().move_number() == before.move_number() + 1;
        Sound::of_move(&before, record.position()).filter(|_| is_next_move).map(Event::Sound)
    }

    /// A guest's copies stand beside its own games, which the host cannot change.
    fn select_copy(&mut self, shown: &Shown, is_blank: bool, record: &mut Document) {
        self.games.retain(|&(_, game)| record.find_game(game).is_some());
        let is_full = self.games.len() == MOST_GAMES;
        let known = self.games.iter().position(|&(number, _)| number == shown.game);
        if let Some(place) = known.or(is_full.then_some(MOST_GAMES - 1)) {
            self.games[place].0 = shown.game;
            select(record, self.games[place].1);
            return;
        }
        let tree = GameTree::clone(&shown.tree);
        if is_blank {
            *record = tree.into();
            record.mark_unsaved();
        } else {
            record.add_games(vec![tree]);
        }
        self.games.push((shown.game, record.game_id()));
    }

    pub fn notice_browsing(&mut self, workspace: &Workspace) {
        let here = (workspace.record().game_id(), workspace.record().cursor());
        self.has_strayed = workspace.is_on_copy() || self.leader.is_some_and(|at| at != here);
    }

    pub fn return_to_leader(&mut self, workspace: &mut Workspace) {
        workspace.return_to_record();
        if let Some((game, node)) = self.leader
            && select(workspace.record_mut(), game)
        {
            workspace.record_mut().go_to(node);
        }
    }

    /// The document on show, if it has changed. So guests see what is only tried out, too.
    pub fn show(&mut self, view: &View, workspace: &Workspace) -> Option<Order> {
        let document = workspace.document();
        let id = document.game_id();
        // A guest has control of the host's game, and not of which game that is.
        if !view.is_host && self.leader.is_none_or(|(game, _)| game != id) {
            return None;
        }
        self.leader = Some((id, document.cursor()));
        self.has_strayed = false;
        let present =
            Some((workspace.stamp(), document.cursor(), view.board.as_ref()?.roster.term));
        if std::mem::replace(&mut self.shown, present) == present {
            return None;
        }
        if self.games.iter().all(|&(_, game)| game != id) {
            self.games.push((self.games.len() as u32, id));
        }
        let &(game, _) = self.games.iter().find(|&&(_, game)| game == id)?;
        let tree = document.games()[document.selected()].clone();
        Some(Order::Show(Showing { game, tree, cursor: document.cursor() }))
    }
}

//! Edits to the list of games. An index past the last game is ignored.

use super::history::{Change, Place};
use super::{Document, admit};
use crate::GameTree;

impl Document {
    /// Adds games at the end, and goes to the first of them.
    pub fn add_games(&mut self, added: Vec<GameTree>) {
        let Some(first) = added.first() else { return };
        let place = Place { game: self.games.len(), node: first.root() };
        let games = self.games.iter().cloned().chain(added.into_iter().map(admit)).collect();
        self.commit_at(vec![Change::Games(games)], place);
    }

    /// Removes a game, unless it is the only one.
    pub fn remove_game(&mut self, index: usize) {
        if index >= self.games.len() || self.games.len() == 1 {
            return;
        }
        let mut games = self.games.clone();
        games.remove(index);
        let game = (self.selected - usize::from(index < self.selected)).min(games.len() - 1);
        let node = if index == self.selected { games[game].root() } else { self.cursor() };
        self.commit_at(vec![Change::Games(games)], Place { game, node });
    }

    /// Moves a game to another place in the list. The cursor stays in its game.
    pub fn move_game(&mut self, from: usize, to: usize) {
        if from == to || from.max(to) >= self.games.len() {
            return;
        }
        let mut games = self.games.clone();
        let moved = games.remove(from);
        games.insert(to, moved);
        let game = if self.selected == from {
            to
        } else {
            let after_removal = self.selected - usize::from(from < self.selected);
            after_removal + usize::from(to <= after_removal)
        };
        self.commit_at(vec![Change::Games(games)], Place { game, node: self.cursor() });
    }

    /// Takes over the games and the cursor of a [`Document::scratch`] copy, as one edit.
    pub fn adopt(&mut self, other: &Document) {
        if self.games != other.games {
            let place = Place { game: other.selected, node: other.cursor() };
            self.commit_at(vec![Change::Games(other.games.clone())], place);
        }
    }
}

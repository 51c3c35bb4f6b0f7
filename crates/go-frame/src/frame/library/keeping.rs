//! A game goes into the library when it gets its result, follows corrections of its information,
//! and comes out if the result is taken back.

use go_doc::{ByColor, Color, GameInfo, GameTree, Move};
use go_library::{LibraryId, OUTSIDE_ENGINE};
use go_play::Seat;
use iced::Task;

use super::{Message, Shelf};
use crate::frame::files::Version;
use crate::frame::{self, Frame};

/// What tells a finished game from the others of its document, whose order may change.
#[derive(Debug, Clone, PartialEq)]
pub struct Finished {
    info: GameInfo,
    moves: Vec<Move>,
}

impl Finished {
    fn of(tree: &GameTree) -> Option<Self> {
        tree.info().outcome()?;
        let moves = tree.main_line().filter_map(|node| tree.node(node).played).collect();
        Some(Self { info: tree.info().clone(), moves })
    }
}

/// The selected game, as it was last followed.
pub struct Seen {
    version: Version,
    /// The document, its number of games, and the selected one.
    place: (u64, usize, usize),
    finished: Option<Finished>,
}

impl Shelf {
    fn take_entry(&mut self, game: &Finished) -> Option<LibraryId> {
        let place = self.kept.iter().rposition(|(kept, _)| kept == game)?;
        Some(self.kept.remove(place).1)
    }
}

impl Frame {
    pub(super) fn keep_finished_game(&mut self) -> Task<frame::Message> {
        let (record, version) = (&self.table.record, self.version());
        let place = (self.files.opened, record.games().len(), record.selected());
        if self.library.seen.as_ref().is_some_and(|s| (s.version, s.place) == (version, place)) {
            return Task::none();
        }
        let finished = Finished::of(record.tree());
        let seen = Seen { version, place, finished: finished.clone() };
        let Some(before) = self.library.seen.replace(seen) else { return Task::none() };
        let tree = record.games()[record.selected()].clone();
        match (before.finished, finished) {
            _ if before.place.0 != place.0 => {
                self.library.worker.run(|shelf| shelf.kept.clear()).discard()
            }
            _ if before.place != place => Task::none(),
            (None, Some(game)) if self.settings.keep_games && !game.moves.is_empty() => {
                let levels = self.levels_for_the_standings();
                if self.table.contest.is_none() && !record.is_finished() {
                    return Task::none();
                }
                self.ask_library(move |shelf| {
                    let id = shelf.open()?.keep(&tree, levels)?;
                    shelf.kept.push((game, id));
                    Ok(Message::Kept(version))
                })
            }
            (Some(old), Some(game)) if old != game && old.moves == game.moves => {
                self.ask_library(move |shelf| {
                    let Some(id) = shelf.take_entry(&old) else { return Ok(Message::Changed) };
                    shelf.kept.push((game, id));
                    shelf.open()?.replace(id, &tree).map(|()| Message::Kept(version))
                })
            }
            (Some(old), None) => self.ask_library(move |shelf| {
                let id = shelf.take_entry(&old);
                id.map(|id| shelf.open()?.delete(id)).transpose()?;
                Ok(Message::Changed)
            }),
            _ => Task::none(),
        }
    }

    /// `None` for a game that went on from a record, which is no test of anybody here.
    fn levels_for_the_standings(&self) -> Option<ByColor<u8>> {
        let level = |color: Color| match self.table.contest.as_ref().map(|c| c.terms().seat(color))
        {
            Some(Seat::Computer { level }) => *level,
            Some(Seat::Engine { .. }) => OUTSIDE_ENGINE,
            _ => 0,
        };
        let game = (self.files.opened, self.table.record.selected());
        (self.is_sitting() && self.library.continued != Some(game)).then(|| ByColor::from_fn(level))
    }
}

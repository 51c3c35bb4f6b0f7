//! What the sessions ask of the library for the games that are played in them.

use std::sync::Arc;

use go_doc::{ByColor, Document, GameTree};
use go_library::{Error, Library, LibraryId, OUTSIDE_ENGINE};
use go_play::{Seat, Terms};
use go_session::{LibraryNews, LibraryOrder};

/// As the standings know the players: a person is level 0.
fn levels(terms: &Terms) -> ByColor<u8> {
    ByColor::from_fn(|color| match terms.seat(color) {
        Seat::Person => 0,
        Seat::Computer { level } => *level,
        Seat::Engine { .. } => OUTSIDE_ENGINE,
    })
}

/// Gives a game's review to an entry, whose own comments and variations stay. Says whether the
/// entry is then all that the game is.
pub fn keep_review(
    library: &mut Library,
    id: LibraryId,
    reviewed: &GameTree,
) -> Result<bool, Error> {
    let mut copy = match library.game(id) {
        Err(Error::NoSuchGame(_)) => return Ok(false),
        tree => Document::from(tree?),
    };
    if go_study::review::copy_review(&reviewed.clone().into(), &mut copy) {
        library.replace(id, copy.tree())?;
    }
    Ok(go_record::to_sgf(copy.games()) == go_record::to_sgf(&[reviewed]))
}

/// The same for a game that may or may not be in the library. Gives its entry, if that has it all.
pub fn share_review(
    library: &mut Library,
    tree: Arc<GameTree>,
) -> Result<Option<(LibraryId, Arc<GameTree>)>, Error> {
    let Some(id) = library.find_same(&tree)? else { return Ok(None) };
    Ok(keep_review(library, id, &tree)?.then_some((id, tree)))
}

pub fn carry_out(order: LibraryOrder, library: &mut Library) -> Result<LibraryNews, Error> {
    let game = order.game();
    let held = match order {
        LibraryOrder::Add { tree, terms, .. } => {
            Ok(Some((library.keep(&tree, terms.as_ref().map(levels))?, tree)))
        }
        LibraryOrder::Find { tree, .. } => match library.find_same(&tree)? {
            Some(entry) => library.replace(entry, &tree).map(|()| Some((entry, tree))),
            None => Ok(None),
        },
        LibraryOrder::Replace { entry, tree, .. } => {
            library.replace(entry, &tree).map(|()| Some((entry, tree)))
        }
        LibraryOrder::Remove { entry, .. } => library.delete(entry).map(|_| None),
        LibraryOrder::Review { tree, .. } => {
            return Ok(LibraryNews::Reviewed(game, share_review(library, tree)?));
        }
    };
    match held {
        Ok(Some((entry, tree))) => Ok(LibraryNews::Holds { game, entry, tree }),
        // Another copy of Igo may have deleted it.
        Ok(None) | Err(Error::NoSuchGame(_)) => Ok(LibraryNews::Lacks(game)),
        Err(error) => Err(error),
    }
}

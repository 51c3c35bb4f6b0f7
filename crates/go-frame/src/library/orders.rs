//! What the sessions ask of the library for the games that are played in them.

use go_doc::ByColor;
use go_library::{Error, Library, OUTSIDE_ENGINE};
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
    };
    match held {
        Ok(Some((entry, tree))) => Ok(LibraryNews::Holds { game, entry, tree }),
        // Another copy of Igo may have deleted it.
        Ok(None) | Err(Error::NoSuchGame(_)) => Ok(LibraryNews::Lacks(game)),
        Err(error) => Err(error),
    }
}

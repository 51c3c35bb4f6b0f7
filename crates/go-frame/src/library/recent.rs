//! The last games that were played here, for the start panel.

use std::sync::Arc;

use go_doc::{Color, Field, GameTree, Grid};
use go_library::{Error, Library, ProfileId};

const MOST_GAMES: usize = 6;

#[derive(Debug, Clone)]
pub struct RecentGame {
    pub tree: Arc<GameTree>,
    pub last: Grid,
    /// The person's, in a game against the computer.
    pub own_side: Option<Color>,
}

pub fn read(
    library: &Library,
    profile: ProfileId,
    names: &[String],
) -> Result<Vec<RecentGame>, Error> {
    let mut games = vec![];
    for id in library.last_played(profile, names, MOST_GAMES)? {
        let tree = library.game(id)?;
        let is_computer =
            |color: Color| tree.info().get(Field::Name(color)).is_some_and(go_text::is_computer);
        let own_side = Color::BOTH
            .into_iter()
            .find(|&color| !is_computer(color) && is_computer(color.opponent()));
        games.push(RecentGame { last: picture(&tree), tree: Arc::new(tree), own_side });
    }
    Ok(games)
}

/// The position that stands for a game: its last, or a problem's first, which gives nothing away.
pub fn picture(tree: &GameTree) -> Grid {
    let is_problem = go_study::is_problem(tree);
    let shown = tree.main_line().take_while(|&id| !is_problem || tree.node(id).played.is_none());
    tree.game_at(shown.last().unwrap_or(tree.root())).position().grid().clone()
}

use go_doc::{Document, NodeId};

/// The game and node of the next comment that holds the text, in any letter case. The search
/// begins after the cursor and goes once round the collection.
pub fn find_comment(document: &Document, text: &str) -> Option<(usize, NodeId)> {
    let (games, wanted) = (document.games(), text.to_lowercase());
    let here = (document.selected(), document.cursor());
    let places = || {
        let order = (here.0..games.len()).chain(0..here.0);
        order.flat_map(|game| games[game].descendants(games[game].root()).map(move |id| (game, id)))
    };
    let after = places().skip_while(|&place| place != here).skip(1);
    let mut round = after.chain(places().take_while(|&place| place != here)).chain([here]);
    round.find(|&(game, id)| games[game].node(id).comment.to_lowercase().contains(&wanted))
}

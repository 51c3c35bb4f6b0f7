//! `igo rank`.

use go_doc::ByColor;
use go_engine::{EnginePosition, rank};

use crate::arguments::Rank;
use crate::{Failure, engine, records};

pub fn run(Rank { record, engine }: &Rank) -> Result<(), Failure> {
    let path = &record.input.file;
    let tree = records::game(records::read(&record.input)?.games, record.game, path)?;
    engine::check_playable(&tree).map_err(|cause| records::about(path, cause))?;
    let end = EnginePosition::at(&tree, tree.main_line().last().unwrap_or(tree.root()));
    let mut evaluators = engine::options(engine)?.evaluators();
    let evidence = rank::evidence(&mut evaluators, &end, &|| false).unwrap_or_default();
    let ByColor { black, white } =
        ByColor::from_fn(|color| evidence[color].rank().map(|rank| rank.to_string()));
    records::print(if record.json {
        serde_json::json!({ "black": black, "white": white }).to_string()
    } else {
        let said = |rank: Option<String>| rank.unwrap_or_else(|| "too few moves to tell".into());
        format!("Black: {}\nWhite: {}", said(black), said(white))
    })
}

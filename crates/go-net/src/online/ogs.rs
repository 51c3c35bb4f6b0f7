//! Online-Go's REST interface.

use go_doc::GameTree;
use serde_json::Value;

use super::client::{Client, Page, id, record};
use super::server::{FetchError, Servers};

const API: &str = "/api/v1";

fn results(answer: &Value) -> Result<&Vec<Value>, FetchError> {
    answer["results"].as_array().ok_or(FetchError::Unreadable)
}

pub(super) fn find_player(client: &mut Client, name: &str) -> Result<String, FetchError> {
    let address = format!("{}{API}/players", client.servers.ogs);
    let answer = client.json(&address, &[("username", name)])?;
    // A server that has stopped filtering by name must not give us a stranger's games.
    let is_named = |player: &&Value| {
        player["username"].as_str().is_none_or(|own| own.to_lowercase() == name.to_lowercase())
    };
    id(&results(&answer)?.iter().find(is_named).ok_or(FetchError::UnknownPlayer)?["id"])
}

pub(super) fn first_page(servers: &Servers, player: &str) -> String {
    let query = "source=play&ended__isnull=false&ordering=-ended&page_size=50";
    format!("{}{API}/players/{player}/games/?{query}", servers.ogs)
}

pub(super) fn page(client: &mut Client, address: &str) -> Result<Page, FetchError> {
    let answer = client.json(address, &[])?;
    let finished = results(&answer)?.iter().filter(|game| game.get("ended") != Some(&Value::Null));
    // Whatever host the next page names, it is asked of the same one.
    let next = match answer["next"].as_str() {
        Some(next) => {
            let path = &next[next.find(API).ok_or(FetchError::Unreadable)?..];
            Some(format!("{}{path}", client.servers.ogs))
        }
        None => None,
    };
    Ok(Page {
        ids: finished.map(|game| id(&game["id"])).collect::<Result<_, _>>()?,
        total: answer["count"].as_u64().map(|count| count as usize),
        next,
    })
}

pub(super) fn game(client: &mut Client, id: &str) -> Result<GameTree, FetchError> {
    let address = format!("{}{API}/games/{id}/sgf", client.servers.ogs);
    record(&client.get(&address, &[])?)
}

/// The id in a text that has a link such as `https://online-go.com/game/123`.
pub fn game_in_link(text: &str) -> Option<&str> {
    let (_, rest) = text.split_once("online-go.com/game/")?;
    let rest = rest.strip_prefix("view/").unwrap_or(rest);
    rest.split(|c: char| !c.is_ascii_digit()).next().filter(|id| (1..20).contains(&id.len()))
}

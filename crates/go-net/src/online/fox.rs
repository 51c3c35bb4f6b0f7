//! What Fox's own programs ask its servers. None of it is published, so it may change.

use go_doc::GameTree;
use serde_json::Value;

use super::client::{Client, Page, id, record};
use super::server::{FetchError, Servers};

const GAMES: &str = "/yehuDiamond/chessbook_local";

/// Fox writes a number as it pleases.
fn is_zero(value: &Value) -> bool {
    matches!(value, Value::Null | Value::Bool(false)) || *value == 0 || *value == "0"
}

pub(super) fn find_player(client: &mut Client, name: &str) -> Result<String, FetchError> {
    let address = format!("{}/cgi/QueryUserInfoPanel", client.servers.fox_players);
    let answer = client.json(&address, &[("srcuid", "0"), ("username", name)])?;
    if !is_zero(&answer["result"]) || answer.get("uid").is_some_and(is_zero) {
        return Err(FetchError::UnknownPlayer);
    }
    if !is_zero(&answer["hide_game_record"]) {
        return Err(FetchError::HiddenGames);
    }
    id(&answer["uid"])
}

pub(super) fn page_after(servers: &Servers, player: &str, last: &str) -> String {
    let query = format!("srcuid=0&dstuid={player}&type=1&lastcode={last}&searchkey=&uin={player}");
    format!("{}{GAMES}/YHWQFetchChessList?{query}", servers.fox_games)
}

fn success(answer: Value) -> Result<Value, FetchError> {
    if is_zero(&answer["result"]) { Ok(answer) } else { Err(FetchError::Unreadable) }
}

pub(super) fn page(client: &mut Client, address: &str, player: &str) -> Result<Page, FetchError> {
    let answer = success(client.json(address, &[])?)?;
    let games = answer["chesslist"].as_array().ok_or(FetchError::Unreadable)?;
    let ids: Vec<String> =
        games.iter().map(|game| id(&game["chessid"])).collect::<Result<_, _>>()?;
    let next = ids.last().map(|last| page_after(client.servers, player, last));
    Ok(Page { ids, total: None, next })
}

pub(super) fn game(client: &mut Client, id: &str) -> Result<GameTree, FetchError> {
    let address = format!("{}{GAMES}/YHWQFetchChess", client.servers.fox_games);
    let answer = success(client.json(&address, &[("chessid", id)])?)?;
    record(without_stray_escapes(answer["chess"].as_str().unwrap_or_default()).as_bytes())
}

/// Between its properties Fox leaves backslashes, and line breaks that are spelled `\r\n`.
fn without_stray_escapes(sgf: &str) -> String {
    let mut clean = String::with_capacity(sgf.len());
    let mut is_in_value = false;
    let mut characters = sgf.chars().peekable();
    while let Some(character) = characters.next() {
        match character {
            '\\' if is_in_value => {
                clean.extend([Some('\\'), characters.next()].into_iter().flatten())
            }
            '\\' => _ = characters.next_if(|next| matches!(next, 'r' | 'n' | 't')),
            _ => {
                is_in_value = character == '[' || is_in_value && character != ']';
                clean.push(character);
            }
        }
    }
    clean
}

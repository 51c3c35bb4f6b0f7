//! A player's finished games, from Online-Go or Fox into the library. All of it blocks.

mod client;
mod fox;
mod ogs;
mod server;

use std::collections::HashSet;

use go_doc::GameTree;
use go_library::Library;

pub use client::Progress;
use client::{Client, Page};
pub use ogs::game_in_link;
pub use server::{FetchError, Server, Servers};

/// A list that goes on for longer has gone wrong.
const MOST_GAMES: usize = 100_000;
/// After so many games in a row that do not come, the server is taken to be at fault.
const MOST_FAILURES_IN_A_ROW: usize = 5;

pub struct Fetch<'a> {
    pub servers: &'a Servers,
    pub server: Server,
    pub name: &'a str,
    /// Only so many of the player's latest games are looked at.
    pub most: Option<usize>,
}

impl Fetch<'_> {
    /// `report` answers whether to go on. Each game is stored as it comes.
    pub fn run(
        &self,
        library: &mut Library,
        report: &mut dyn FnMut(&Progress) -> bool,
    ) -> (Progress, Result<(), FetchError>) {
        let mut client = Client::new(self.servers, report);
        let outcome = self.walk(&mut client, library);
        (Progress { pause: None, ..client.progress }, outcome)
    }

    /// Goes down the list as far as the game that was the newest when a fetch last got them all.
    fn walk(&self, client: &mut Client, library: &mut Library) -> Result<(), FetchError> {
        let source = self.server.key();
        let player = self.server.find_player(client, self.name.trim())?;
        let complete_from = library.fetched_all_up_to(source, &player)?;
        let most = self.most.unwrap_or(MOST_GAMES);
        let mut listed: HashSet<String> = HashSet::new();
        let mut newest = None;
        let mut failures_in_a_row = 0;
        let mut next = Some(self.server.first_page(client.servers, &player));

        'pages: while let Some(address) = next.take() {
            let page = self.server.page(client, &address, &player)?;
            if complete_from.is_none() {
                client.progress.total = page.total.or(self.most).map(|total| total.min(most));
            }
            for id in page.ids {
                if Some(&id) == complete_from.as_ref() {
                    break 'pages;
                }
                if listed.contains(&id) {
                    continue;
                }
                if listed.len() == most {
                    return Ok(());
                }
                listed.insert(id.clone());
                newest.get_or_insert_with(|| id.clone());
                // Only a page with something new on it is followed, so a list cannot go round.
                next.clone_from(&page.next);
                match self.bring(client, library, &id) {
                    Err(error) if !error.is_about_one_game() => return Err(error),
                    Err(error) => {
                        log::warn!("game {id} of {source}: {error}");
                        client.progress.failed += 1;
                        failures_in_a_row += 1;
                        if failures_in_a_row == MOST_FAILURES_IN_A_ROW {
                            return Err(error);
                        }
                    }
                    Ok(()) => failures_in_a_row = 0,
                }
                client.report()?;
            }
        }
        if let (Some(newest), 0) = (newest, client.progress.failed) {
            library.note_fetched_all_up_to(source, &player, &newest)?;
        }
        Ok(())
    }

    fn bring(
        &self,
        client: &mut Client,
        library: &mut Library,
        id: &str,
    ) -> Result<(), FetchError> {
        if library.has_fetched(self.server.key(), id)? {
            client.progress.known += 1;
            return Ok(());
        }
        match self.server.game(client, id) {
            Err(FetchError::Refused(401 | 403)) => client.progress.private += 1,
            tree => match library.add_fetched(self.server.key(), id, &tree?)? {
                Some(entry) => client.progress.added.push(entry),
                None => client.progress.known += 1,
            },
        }
        Ok(())
    }
}

/// One game of Online-Go. Its terms forbid analysing a game in progress, so that is refused.
pub fn linked_game(servers: &Servers, id: &str) -> Result<GameTree, FetchError> {
    let tree = match ogs::game(&mut Client::new(servers, &mut |_| true), id) {
        Err(FetchError::Refused(401 | 403)) => Err(FetchError::Private),
        Err(FetchError::Refused(404)) => Err(FetchError::UnknownGame),
        tree => tree,
    }?;
    if tree.info().outcome().is_some() { Ok(tree) } else { Err(FetchError::Unfinished) }
}

impl Server {
    /// The server's id of the player.
    fn find_player(self, client: &mut Client, name: &str) -> Result<String, FetchError> {
        match self {
            _ if name.is_empty() => Err(FetchError::UnknownPlayer),
            Server::Ogs => ogs::find_player(client, name),
            Server::Fox => fox::find_player(client, name),
        }
    }

    fn first_page(self, servers: &Servers, player: &str) -> String {
        match self {
            Server::Ogs => ogs::first_page(servers, player),
            Server::Fox => fox::page_after(servers, player, "0"),
        }
    }

    fn page(self, client: &mut Client, address: &str, player: &str) -> Result<Page, FetchError> {
        match self {
            Server::Ogs => ogs::page(client, address),
            Server::Fox => fox::page(client, address, player),
        }
    }

    fn game(self, client: &mut Client, id: &str) -> Result<GameTree, FetchError> {
        match self {
            Server::Ogs => ogs::game(client, id),
            Server::Fox => fox::game(client, id),
        }
    }
}

//! Fetching games, from servers that the tests run themselves.

#[path = "../../../tests/support/web.rs"]
mod web;

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use go_doc::{Color, Field};
use go_library::{Library, Query};
use go_net::online::*;
use serde_json::json;
use web::{Answer, Web, game, online_go};

struct Fetcher {
    web: Web,
    library: Library,
    patience: Duration,
    _folder: tempfile::TempDir,
}

impl Fetcher {
    fn new(answer: impl FnMut(&str) -> Answer + Send + 'static) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let library = Library::open(&folder.path().join("library")).unwrap();
        Self {
            web: Web::serve(answer),
            library,
            patience: Duration::from_secs(60),
            _folder: folder,
        }
    }

    fn servers(&self) -> Servers {
        let (pause, back_off) = (Duration::ZERO, Duration::from_millis(5));
        Servers { pause, back_off, patience: self.patience, ..Servers::at(&self.web.address) }
    }

    fn fetch(
        &mut self,
        server: Server,
        name: &str,
        most: Option<usize>,
    ) -> (Progress, Result<(), FetchError>) {
        Fetch { servers: &self.servers(), server, name, most }.run(&mut self.library, &mut |_| true)
    }

    /// How many games were added.
    fn ann(&mut self, most: Option<usize>) -> usize {
        let (progress, outcome) = self.fetch(Server::Ogs, "Ann", most);
        outcome.unwrap();
        progress.added.len()
    }

    fn games(&self) -> usize {
        self.library.find(&Query::default()).unwrap().len()
    }
}

#[test]
fn all_pages_come_and_next_time_only_the_new_games() {
    let newest = Arc::new(AtomicU32::new(8));
    let played = newest.clone();
    let mut fetcher = Fetcher::new(move |path| online_go(path, played.load(Relaxed)));
    assert_eq!(fetcher.ann(None), 8);
    fetcher.library.delete(1).unwrap();
    fetcher.web.take_requests();

    newest.store(10, Relaxed);
    assert_eq!((fetcher.ann(None), fetcher.games()), (2, 9));
    assert_eq!(fetcher.web.take_requests()[2..], ["/api/v1/games/10/sgf", "/api/v1/games/9/sgf"]);
    assert_eq!((fetcher.ann(None), fetcher.web.take_requests().len()), (0, 2));
}

#[test]
fn a_limited_or_stopped_fetch_leaves_the_rest_for_the_next() {
    let mut fetcher = Fetcher::new(|path| online_go(path, 8));
    assert_eq!([fetcher.ann(Some(2)), fetcher.ann(Some(2))], [2, 0]);
    let fetch = Fetch { servers: &fetcher.servers(), server: Server::Ogs, name: "ann", most: None };
    let (_, outcome) = fetch.run(&mut fetcher.library, &mut |progress| progress.added.len() < 3);
    assert!(matches!(outcome, Err(FetchError::Stopped)));
    assert_eq!((fetcher.games(), fetcher.ann(None)), (5, 3));
}

#[test]
fn private_games_are_passed_over_and_broken_ones_asked_for_again() {
    let mut is_mended = false;
    let mut fetcher = Fetcher::new(move |path| match path {
        "/api/v1/games/6/sgf" => Some((403, String::new())),
        "/api/v1/games/5/sgf" if !is_mended => Some((200, game(5)[..60].into())),
        "/api/v1/games/4/sgf" if !is_mended => Some((200, "<html>(;B[aa])</html>".into())),
        "/api/v1/games/3/sgf" if !is_mended => Some((500, String::new())),
        _ => {
            is_mended |= path.ends_with("/1/sgf");
            online_go(path, 7)
        }
    });
    let (progress, outcome) = fetcher.fetch(Server::Ogs, "ann", None);
    outcome.unwrap();
    assert_eq!((progress.added.len(), progress.private, progress.failed), (3, 1, 3));
    assert_eq!(fetcher.ann(None), 3);
}

#[test]
fn too_many_requests_are_waited_out_but_not_for_ever() {
    let mut count = 0;
    let mut fetcher = Fetcher::new(move |path| {
        count += 1;
        let is_busy = (4..7).contains(&count) || path.ends_with("/2/sgf");
        if is_busy { Some((429, String::new())) } else { online_go(path, 5) }
    });
    let (_, outcome) = fetcher.fetch(Server::Ogs, "ann", None);
    assert!(matches!(outcome, Err(FetchError::Busy)));
    assert_eq!(fetcher.games(), 3);
}

#[test]
fn a_server_that_falls_silent_leaves_what_has_come() {
    let mut fetcher = Fetcher::new(|path| online_go(path, 5).filter(|_| !path.contains("page=2")));
    fetcher.patience = Duration::from_secs(3);
    assert!(matches!(fetcher.fetch(Server::Ogs, "ann", None).1, Err(FetchError::Silent)));
    assert_eq!(fetcher.games(), 3);
}

#[test]
fn an_unknown_name_and_a_changed_answer_are_told_apart() {
    let mut fetcher = Fetcher::new(|path| online_go(path, 0));
    assert_eq!(fetcher.ann(None), 0);
    let outcome = fetcher.fetch(Server::Ogs, "古力 &x=#", None).1;
    assert!(matches!(outcome, Err(FetchError::UnknownPlayer)));
    let asked = fetcher.web.take_requests().pop().unwrap();
    assert_eq!(asked, "/api/v1/players?username=%E5%8F%A4%E5%8A%9B%20%26x%3D%23");

    let bodies = ["", "null", "[]", "{}", "<html>", r#"{"results":[{"id":"../x"}],"uid":"../x"}"#];
    for (body, server) in
        bodies.into_iter().flat_map(|body| Server::ALL.map(|server| (body, server)))
    {
        let outcome = Fetcher::new(|_| Some((200, body.into()))).fetch(server, "ann", None).1;
        assert!(matches!(outcome, Err(FetchError::Unreadable)), "{body}: {outcome:?}");
    }
}

#[test]
fn a_list_that_goes_round_ends() {
    let mut fetcher = Fetcher::new(|path| online_go(&path.replace("page=2", "page=1"), 9));
    assert_eq!(fetcher.ann(None), 3);
}

fn fox(path: &str) -> Answer {
    let value = |key: &str| path.split(['?', '&']).find_map(|pair| pair.strip_prefix(key));
    let list = |ids: &[u64]| {
        let games: Vec<_> = ids.iter().map(|id| json!({"chessid": id.to_string()})).collect();
        json!({"result": 0, "chesslist": games})
    };
    let body = match (value("username="), value("lastcode="), value("chessid=")) {
        (Some("ann"), ..) => json!({"result": 0, "uid": "42", "hide_game_record": 0}),
        (Some("shy"), ..) => json!({"result": 0, "uid": 43, "hide_game_record": 1}),
        (Some(_), ..) => json!({"result": 101, "resultstr": "no such user"}),
        (_, Some("0"), _) => list(&[1766000000000000003, 1766000000000000002]),
        (_, Some(_), _) => list(&[1766000000000000002, 1766000000000000001]),
        (.., id) => {
            let sgf = r"(;GM[1]FF[4]\r\nSZ[19]\r\nPB[柯\]洁]PW[ID]\KM[375]HA[0]RU[Chinese]AP[foxwq]RE[B+R]\r\n;B[pd]\;W[dd])";
            json!({"result": 0, "chess": sgf.replace("ID", id?)})
        }
    };
    Some((200, body.to_string()))
}

#[test]
fn foxs_games_come_without_its_stray_backslashes() {
    let mut fetcher = Fetcher::new(fox);
    let (progress, outcome) = fetcher.fetch(Server::Fox, "ann", None);
    outcome.unwrap();
    assert_eq!(progress.added.len(), 3);
    let tree = fetcher.library.game(progress.added[2]).unwrap();
    let names = Color::BOTH.map(|color| tree.info().get(Field::Name(color)).unwrap());
    assert_eq!(names, ["柯]洁", "1766000000000000001"]);
    assert_eq!((tree.main_line().count(), tree.info().komi()), (3, Some(7.5)));

    assert!(matches!(fetcher.fetch(Server::Fox, "shy", None).1, Err(FetchError::HiddenGames)));
    assert!(matches!(fetcher.fetch(Server::Fox, "x", None).1, Err(FetchError::UnknownPlayer)));
}

#[test]
fn a_link_gives_its_game_only_once_that_is_finished() {
    for link in [
        "https://online-go.com/game/5",
        "see online-go.com/game/view/5/31?x.",
        "http://www.online-go.com/game/5\n",
    ] {
        assert_eq!(game_in_link(link), Some("5"));
    }
    assert_eq!(game_in_link("https://online-go.com/game/"), None);

    let fetcher = Fetcher::new(|path| match path {
        "/api/v1/games/4/sgf" => Some((200, game(4).replace("B+R", "?"))),
        "/api/v1/games/3/sgf" => Some((403, String::new())),
        _ => online_go(path, 5),
    });
    let linked = |id| linked_game(&fetcher.servers(), id);
    assert_eq!(linked("5").unwrap().main_line().count(), 3);
    assert!(matches!(linked("4"), Err(FetchError::Unfinished)));
    assert!(matches!(linked("3"), Err(FetchError::Private)));
    assert!(matches!(linked("6"), Err(FetchError::UnknownGame)));
}

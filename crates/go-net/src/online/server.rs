//! The servers, and what can go wrong with them.

use std::time::Duration;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Server {
    #[default]
    Ogs,
    /// Its interface is not published.
    Fox,
}

impl Server {
    pub const ALL: [Server; 2] = [Server::Ogs, Server::Fox];

    /// Its name on the command line, in the settings and in the library.
    pub fn key(self) -> &'static str {
        match self {
            Server::Ogs => "ogs",
            Server::Fox => "fox",
        }
    }
}

/// Where the servers are, as scheme and host, and how they are treated.
#[derive(Debug, Clone)]
pub struct Servers {
    pub ogs: String,
    pub fox_players: String,
    pub fox_games: String,
    /// Between requests.
    pub pause: Duration,
    /// After a first "too many requests" that names no time. It doubles with each further one.
    pub back_off: Duration,
    /// For one request.
    pub patience: Duration,
}

impl Servers {
    /// Both at one address.
    pub fn at(address: &str) -> Self {
        Self {
            ogs: address.into(),
            fox_players: address.into(),
            fox_games: address.into(),
            pause: Duration::from_millis(500),
            back_off: Duration::from_secs(10),
            patience: Duration::from_secs(20),
        }
    }

    /// The real ones, unless `IGO_OGS_URL` or `IGO_FOX_URL` names another.
    pub fn from_environment() -> Self {
        let address = |variable, usual: &str| {
            let set = std::env::var(variable).ok().filter(|value| !value.trim().is_empty());
            set.as_deref().unwrap_or(usual).trim().trim_end_matches('/').to_owned()
        };
        Self {
            fox_players: address("IGO_FOX_URL", "https://newframe.foxwq.com"),
            fox_games: address("IGO_FOX_URL", "https://h5.foxwq.com"),
            ..Self::at(&address("IGO_OGS_URL", "https://online-go.com"))
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FetchError {
    #[error("the server knows no player of that name")]
    UnknownPlayer,
    #[error("the player keeps their games private")]
    HiddenGames,
    #[error("the server has no such game")]
    UnknownGame,
    #[error("the game is private")]
    Private,
    #[error("the game is not finished, and the server forbids analysing it until it is")]
    Unfinished,
    #[error("the server has had too many requests (429); try again later")]
    Busy,
    #[error("the server answered {0}")]
    Refused(u16),
    #[error("the server's answer is empty or not as expected; its interface may have changed")]
    Unreadable,
    #[error("the server does not answer")]
    Silent,
    #[error("the server cannot be reached: {0}")]
    Unreachable(String),
    #[error(transparent)]
    Library(#[from] go_library::Error),
    #[error("it was stopped")]
    Stopped,
}

impl FetchError {
    /// Whether the next game may well come.
    pub(super) fn is_about_one_game(&self) -> bool {
        matches!(self, FetchError::Refused(_) | FetchError::Unreadable)
    }
}

impl From<ureq::Error> for FetchError {
    fn from(error: ureq::Error) -> Self {
        match error {
            ureq::Error::Timeout(_) => FetchError::Silent,
            ureq::Error::BodyExceedsLimit(_) => FetchError::Unreadable,
            other => FetchError::Unreachable(other.to_string()),
        }
    }
}

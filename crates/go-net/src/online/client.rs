//! Asking a server politely, and reading what it answers.

use std::time::{Duration, Instant};

use go_doc::GameTree;
use go_library::LibraryId;
use serde_json::Value;

use super::server::{FetchError, Servers};
use crate::web::web_agent;

const LONGEST_ANSWER: u64 = 8 << 20;
/// How often a request is made while the server answers "too many".
const ATTEMPTS: u32 = 5;
const LONGEST_WAIT: Duration = Duration::from_secs(300);
/// How often a wait asks whether to go on.
const WAIT_STEP: Duration = Duration::from_millis(100);
const LONGEST_ID: usize = 64;

/// How far a fetch has come. All that it counts is in the library.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Progress {
    pub added: Vec<LibraryId>,
    /// Games that the library had, or that an earlier fetch brought.
    pub known: usize,
    pub private: usize,
    pub failed: usize,
    /// How many games there are to look at, if the server says.
    pub total: Option<usize>,
    /// While the server has asked for a pause.
    pub pause: Option<Duration>,
}

impl Progress {
    pub fn done(&self) -> usize {
        self.added.len() + self.known + self.private + self.failed
    }
}

/// One page of a player's games, the newest first.
pub(super) struct Page {
    pub ids: Vec<String>,
    pub total: Option<usize>,
    /// The address of the next page.
    pub next: Option<String>,
}

pub(super) struct Client<'a> {
    pub servers: &'a Servers,
    pub progress: Progress,
    report: &'a mut dyn FnMut(&Progress) -> bool,
    agent: ureq::Agent,
    earliest: Instant,
}

impl<'a> Client<'a> {
    pub fn new(servers: &'a Servers, report: &'a mut dyn FnMut(&Progress) -> bool) -> Self {
        let agent = web_agent(servers.patience);
        Self { servers, progress: Progress::default(), report, agent, earliest: Instant::now() }
    }

    pub fn report(&mut self) -> Result<(), FetchError> {
        if (self.report)(&self.progress) { Ok(()) } else { Err(FetchError::Stopped) }
    }

    fn wait_for_our_turn(&mut self) -> Result<(), FetchError> {
        while let Some(left) = self.earliest.checked_duration_since(Instant::now()) {
            self.report()?;
            std::thread::sleep(left.min(WAIT_STEP));
        }
        self.progress.pause = None;
        self.report()
    }

    pub fn get(&mut self, address: &str, query: &[(&str, &str)]) -> Result<Vec<u8>, FetchError> {
        for attempt in 0..ATTEMPTS {
            self.wait_for_our_turn()?;
            let request = self.agent.get(address).query_pairs(query.iter().copied());
            let mut response = request.config().http_status_as_error(false).build().call()?;
            self.earliest = Instant::now() + self.servers.pause;
            match response.status().as_u16() {
                200..300 => {
                    return Ok(response
                        .body_mut()
                        .with_config()
                        .limit(LONGEST_ANSWER)
                        .read_to_vec()?);
                }
                429 => {
                    let asked = response.headers().get("retry-after");
                    let asked = asked.and_then(|seconds| seconds.to_str().ok()?.parse().ok());
                    let wait = asked.map(Duration::from_secs);
                    let wait = wait.unwrap_or(self.servers.back_off * (1 << attempt));
                    if wait > LONGEST_WAIT {
                        break;
                    }
                    self.earliest += wait;
                    self.progress.pause = Some(wait);
                }
                status => return Err(FetchError::Refused(status)),
            }
        }
        Err(FetchError::Busy)
    }

    pub fn json(&mut self, address: &str, query: &[(&str, &str)]) -> Result<Value, FetchError> {
        let answer = self.get(address, query)?;
        let json = answer.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(&answer);
        serde_json::from_slice(json).map_err(|_| FetchError::Unreadable)
    }
}

/// An id, which servers write as a number or as text. It goes into addresses, so it must be plain.
pub(super) fn id(value: &Value) -> Result<String, FetchError> {
    let id = match value {
        Value::String(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        _ => return Err(FetchError::Unreadable),
    };
    let is_plain = id.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"_-".contains(&byte));
    if is_plain && (1..=LONGEST_ID).contains(&id.len()) {
        Ok(id)
    } else {
        Err(FetchError::Unreadable)
    }
}

/// A record that is cut short is refused, so that the next fetch asks for it again.
pub(super) fn record(sgf: &[u8]) -> Result<GameTree, FetchError> {
    use go_record::Damage::{CutInValue, Unclosed};
    if !sgf.trim_ascii_start().starts_with(b"(") && !sgf.starts_with("\u{FEFF}".as_bytes()) {
        return Err(FetchError::Unreadable);
    }
    let record =
        go_record::read(sgf, go_record::Format::Sgf).map_err(|_| FetchError::Unreadable)?;
    if record.warnings.iter().any(|warning| matches!(warning.damage, CutInValue(_) | Unclosed)) {
        return Err(FetchError::Unreadable);
    }
    record.games.into_iter().next().ok_or(FetchError::Unreadable)
}

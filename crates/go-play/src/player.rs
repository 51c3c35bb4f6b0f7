//! Whoever is not a person: the built-in engine, or an outside one.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use go_doc::{Action, Color, Game, GameTree, Illegal, NodeId, Point};
use row_engine::{Engine, Limits, Options, Thought};
use serde::{Deserialize, Serialize};

use crate::gomocup::client;
use crate::process::Process;

/// Who plays a side.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Seat {
    Person,
    Computer {
        level: u8,
    },
    /// A program and its arguments. No shell reads them.
    Engine {
        command: String,
    },
}

#[derive(Debug, Clone)]
pub struct Question {
    pub game: Game,
    /// The stones on the board, in the order in which they came.
    pub stones: Vec<(Point, Color)>,
    pub time: Duration,
}

impl Question {
    pub fn at(tree: &GameTree, node: NodeId, time: Duration) -> Self {
        let game = tree.game_at(node);
        let latest_first: Vec<Point> =
            tree.ancestors(node).filter_map(|id| tree.node(id).played?.point()).collect();
        let mut stones: Vec<(Point, Color)> = game.position().grid().stones().collect();
        let age =
            |point| latest_first.iter().position(|&played| played == point).unwrap_or(usize::MAX);
        stones.sort_by_cached_key(|&(point, _)| std::cmp::Reverse(age(point)));
        Self { game, stones, time }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Answer {
    pub action: Action,
    pub thought: Option<Thought>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("could not be started: {0}")]
    NotStarted(String),
    #[error("did not answer in time")]
    Hung,
    #[error("stopped")]
    Died,
    #[error("wrote without end")]
    Flooded,
    #[error("refused to play")]
    Refused,
    #[error("played an illegal move: {0}")]
    IllegalMove(Illegal),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub cause: Cause,
    /// The last lines that the engine wrote.
    pub last_words: String,
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, last_words: String::new() }
    }
}

/// Clones share the engine, which is started when it is first asked.
#[derive(Clone)]
pub struct Player(Kind);

#[derive(Clone)]
enum Kind {
    BuiltIn(Options, Arc<Mutex<Option<Engine>>>),
    Outside(String, Arc<Mutex<Option<client::Session>>>),
}

struct StopOnDrop(Arc<AtomicBool>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Ordering::Relaxed);
    }
}

impl Player {
    /// `None` for a person.
    pub fn new(seat: &Seat) -> Option<Self> {
        match seat {
            Seat::Person => None,
            Seat::Computer { level } => Some(Self(Kind::BuiltIn(
                Options { level: *level, ..Options::default() },
                Arc::default(),
            ))),
            Seat::Engine { command } => Some(Self(Kind::Outside(command.clone(), Arc::default()))),
        }
    }

    /// A legal move. Dropping the future stops the search, or ends the outside engine.
    pub async fn think(
        self,
        question: Question,
        progress: impl FnMut(Thought) + Send + 'static,
    ) -> Result<Answer, Failure> {
        match self.0 {
            Kind::BuiltIn(options, engine) => {
                let guard = StopOnDrop(Arc::default());
                let (stop, deadline) = (guard.0.clone(), Instant::now() + question.time);
                let search = move || {
                    let recent: Vec<Point> =
                        question.stones.iter().map(|&(point, _)| point).collect();
                    let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
                    let engine = engine.get_or_insert_with(|| Engine::new(options));
                    engine.choose(
                        &question.game,
                        &recent,
                        Limits { deadline, stop: &stop },
                        progress,
                    )
                };
                let thought = tokio::task::spawn_blocking(search).await.map_err(|_| Cause::Died)?;
                // Only in Renju can a side be left with no point to play.
                Ok(Answer {
                    action: thought.map_or(Action::Pass, |thought| Action::Place(thought.point)),
                    thought,
                })
            }
            Kind::Outside(command, kept) => {
                // The session is taken out, so that it is dropped with the future or on a failure.
                let idle = kept.lock().unwrap_or_else(PoisonError::into_inner).take();
                let mut session = match idle.filter(|session| session.is_for(&question.game)) {
                    Some(session) => session,
                    None => {
                        client::Session::start(Process::spawn(&command)?, &question.game).await?
                    }
                };
                let point = session.ask(&question).await?;
                *kept.lock().unwrap_or_else(PoisonError::into_inner) = Some(session);
                Ok(Answer { action: Action::Place(point), thought: None })
            }
        }
    }
}

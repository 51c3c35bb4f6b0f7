//! Whoever is not a person: the built-in engine, or an outside one.

use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use go_doc::{Action, Color, Game, GameTree, Illegal, NodeId, Point, Rules, Size};
use go_engine::{Choice, Course};
use serde::{Deserialize, Serialize};

use crate::stop::until_dropped;
use crate::{Brain, Startup, gomocup, gtp};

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
    /// The network for the top level of Go.
    pub brain: Brain,
    /// Shows the start of an outside engine.
    pub startup: Startup,
    tree: Arc<GameTree>,
    node: NodeId,
}

impl Question {
    pub fn at(tree: &Arc<GameTree>, node: NodeId, time: Duration) -> Self {
        let mut game = tree.game_at(node);
        if let Some(turn) =
            go_engine::implied_turn(tree, node).filter(|&turn| turn != game.position().turn())
        {
            game.set_up([], Some(turn));
        }
        let latest_first: Vec<Point> =
            tree.ancestors(node).filter_map(|id| tree.node(id).played?.point()).collect();
        let mut stones: Vec<(Point, Color)> = game.position().grid().stones().collect();
        let age =
            |point| latest_first.iter().position(|&played| played == point).unwrap_or(usize::MAX);
        stones.sort_by_cached_key(|&(point, _)| std::cmp::Reverse(age(point)));
        let (brain, startup) = (Brain::built_in(), Startup::default());
        Self { game, stones, time, brain, startup, tree: tree.clone(), node }
    }

    pub(crate) fn course(&self) -> Course {
        Course::at(&self.tree, self.node)
    }
}

/// What the built-in engine makes of its position.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Thought {
    Row(row_engine::Thought),
    Go(Choice),
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Answer {
    pub action: Action,
    pub thought: Option<Thought>,
    /// Whether it would rather give up than make the move.
    pub resigns: bool,
}

impl From<Action> for Answer {
    fn from(action: Action) -> Self {
        Self { action, thought: None, resigns: false }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("could not be started: {0}")]
    NotStarted(String),
    #[error("did not answer in time")]
    Hung,
    #[error("was cancelled")]
    Cancelled,
    #[error("stopped")]
    Died,
    #[error("wrote without end")]
    Flooded,
    #[error("refused to play")]
    Refused,
    #[error("cannot analyse")]
    CannotAnalyse,
    #[error("played an illegal move: {0}")]
    IllegalMove(Illegal),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Failure {
    pub cause: Cause,
    /// The last lines that the engine wrote.
    pub last_words: String,
}

impl std::fmt::Display for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}", self.cause)?;
        if self.last_words.is_empty() {
            Ok(())
        } else {
            write!(f, ". Its last words: {:?}", self.last_words)
        }
    }
}

impl From<Cause> for Failure {
    fn from(cause: Cause) -> Self {
        Self { cause, last_words: String::new() }
    }
}

/// Whether the computer plays on a board of this size.
pub fn can_play(rules: Rules, size: Size) -> bool {
    !rules.is_counted() || size.width().max(size.height()) <= Size::NINETEEN.width()
}

pub fn top_level(rules: Rules) -> u8 {
    rules.row().map_or(go_engine::TOP_LEVEL, row_engine::top_level)
}

/// Clones share the engine, which is started when it is first asked.
#[derive(Clone)]
pub struct Player(Kind);

#[derive(Clone)]
enum Kind {
    BuiltIn(u8, Arc<Mutex<BuiltIn>>),
    Outside(String, Arc<Mutex<Option<Session>>>),
}

#[derive(Default)]
struct BuiltIn {
    rows: Option<row_engine::Engine>,
    go: Option<(Brain, go_engine::Player)>,
}

enum Session {
    Gomocup(Box<gomocup::client::Session>),
    Gtp(Box<gtp::client::Session>),
}

impl Session {
    /// The idle engine if it can take the question, or else a new one.
    async fn ready_for(
        question: &Question,
        idle: Option<Self>,
        command: &str,
    ) -> Result<Self, Failure> {
        let is_go = question.game.rules().is_counted();
        match idle {
            Some(Session::Gtp(session)) if is_go => return Ok(Session::Gtp(session)),
            Some(Session::Gomocup(mut session)) if !is_go => {
                let is_ready = session.prepare(question).await;
                if is_ready {
                    return Ok(Session::Gomocup(session));
                }
            }
            _ => {}
        }
        Ok(if is_go {
            Session::Gtp(Box::new(gtp::client::Session::start(command, &question.startup).await?))
        } else {
            Session::Gomocup(Box::new(gomocup::client::Session::start(command, question).await?))
        })
    }
}

impl Player {
    /// `None` for a person.
    pub fn new(seat: &Seat) -> Option<Self> {
        match seat {
            Seat::Person => None,
            Seat::Computer { level } => Some(Self(Kind::BuiltIn(*level, Arc::default()))),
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
            Kind::BuiltIn(level, engines) => {
                let deadline = Instant::now() + question.time;
                let think = move |stop: &AtomicBool| {
                    let mut engines = engines.lock().unwrap_or_else(PoisonError::into_inner);
                    match question.game.rules().is_counted() {
                        true => engines.play_go(level, &question, deadline, stop, progress),
                        false => {
                            Some(engines.play_rows(level, &question, deadline, stop, progress))
                        }
                    }
                };
                Ok(until_dropped(think).await.ok_or(Cause::Refused)?)
            }
            Kind::Outside(command, kept) => {
                // The session is taken out, so that it is dropped with the future or on a failure.
                let idle = kept.lock().unwrap_or_else(PoisonError::into_inner).take();
                let mut session = Session::ready_for(&question, idle, &command).await?;
                let answer = match &mut session {
                    Session::Gomocup(session) => session.ask(&question).await?.into(),
                    Session::Gtp(session) => session.ask(&question).await?,
                };
                *kept.lock().unwrap_or_else(PoisonError::into_inner) = Some(session);
                Ok(answer)
            }
        }
    }
}

impl BuiltIn {
    fn play_rows(
        &mut self,
        level: u8,
        question: &Question,
        deadline: Instant,
        stop: &AtomicBool,
        mut progress: impl FnMut(Thought),
    ) -> Answer {
        let recent: Vec<Point> = question.stones.iter().map(|&(point, _)| point).collect();
        let options = row_engine::Options { level, ..Default::default() };
        let engine = self.rows.get_or_insert_with(|| row_engine::Engine::new(options));
        let limits = row_engine::Limits { deadline, stop };
        let thought =
            engine.choose(&question.game, &recent, limits, |found| progress(Thought::Row(found)));
        // Only in Renju can a side be left with no point to play.
        let action = thought.map_or(Action::Pass, |thought| Action::Place(thought.point));
        Answer { thought: thought.map(Thought::Row), ..action.into() }
    }

    fn play_go(
        &mut self,
        level: u8,
        question: &Question,
        deadline: Instant,
        stop: &AtomicBool,
        mut progress: impl FnMut(Thought),
    ) -> Option<Answer> {
        // The lower levels keep their strength whichever network has been chosen.
        let brain =
            if level >= go_engine::TOP_LEVEL { question.brain.clone() } else { Brain::built_in() };
        self.go.take_if(|(known, _)| *known != brain);
        let (_, player) = self.go.get_or_insert_with(|| {
            (
                brain.clone(),
                go_engine::Player::new(&go_engine::Options::new(brain.network()), level),
            )
        });
        let (game, course) = (&question.game, question.course());
        // The record's superko reaches back past setup stones, and the engine's does not.
        let points = game.position().grid().size().points();
        let allowed =
            Some(points.filter(|&point| game.check(Action::Place(point)).is_ok()).collect());
        let limits = go_engine::Limits {
            deadline: Some(deadline),
            allowed,
            ..go_engine::Limits::new(u32::MAX, stop)
        };
        let line = course.line().ok()?;
        let choice = player.choose(&line, &limits, |found| progress(Thought::Go(found)))?;
        let resigns = choice.is_hopeless && !course.has_handicap;
        Some(Answer { action: choice.action, thought: Some(Thought::Go(choice)), resigns })
    }
}

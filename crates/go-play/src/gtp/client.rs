//! Asks an outside engine for moves and analysis. Every command has an id, so an answer cannot be
//! mistaken for chatter or for the end of an earlier analysis.

use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use go_doc::{Action, ByColor, Color, Compensation, GameTree, Illegal, Move, Scoring};
use go_engine::{Analysis, EnginePosition};
use tokio::time::timeout;

use super::reports::{self, Dialect};
use super::{letter, parse_vertex, rules, vertex};
use crate::process::{Patience, Process};
use crate::{AnalysisLimits, EngineError, EngineErrorKind, MoveReply, MoveRequest, Startup};

/// How long an engine may be silent while it starts. KataGo reads a large network in silence.
const START_SILENCE: Duration = Duration::from_secs(45);
/// For a simple command, and beyond twice the time given for a move.
const GRACE: Duration = Duration::from_secs(20);
const SIMPLE: Patience = Patience::AtMost(GRACE);
/// The least wait for more visits from an engine that has begun to report.
const SILENCE: Duration = Duration::from_millis(1500);
const POLL: Duration = Duration::from_millis(20);

/// What an engine says about itself.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Identity {
    pub name: String,
    pub can_analyse: bool,
}

/// Starts an engine, and has it make a move.
pub async fn identify(command: String, startup: Startup) -> Result<Identity, EngineError> {
    let mut connection = Connection::start(&command, &startup).await?;
    let tree = std::sync::Arc::new(GameTree::new(go_doc::Size::NINETEEN));
    connection.ask(&MoveRequest::at(&tree, tree.root(), Duration::from_secs(1))).await?;
    Ok(connection.identity)
}

pub(crate) struct Connection {
    process: Process,
    startup: Startup,
    identity: Identity,
    commands: Vec<String>,
    last_id: u32,
    /// What the engine's board holds.
    known: Option<EnginePosition>,
    /// What [`Self::is_turned`] has found for each side.
    turned: ByColor<Option<bool>>,
}

impl Connection {
    pub async fn start(command: &str, startup: &Startup) -> Result<Self, EngineError> {
        let mut connection = Self {
            process: Process::spawn(command, "quit\n")?,
            startup: startup.clone(),
            identity: Identity::default(),
            commands: vec![],
            last_id: 0,
            known: None,
            turned: ByColor::default(),
        };
        let name =
            connection.insist("name", Patience::WhileStarting(startup, START_SILENCE)).await?;
        let version = connection.exchange("version", SIMPLE).await?.unwrap_or_default();
        let commands = connection.exchange("list_commands", SIMPLE).await?.unwrap_or_default();
        connection.commands = commands.split_whitespace().map(str::to_owned).collect();
        let name = format!("{name} {}", version.split_whitespace().next().unwrap_or_default());
        connection.identity.name =
            name.trim().chars().filter(|c| !c.is_control()).take(60).collect();
        connection.identity.can_analyse = connection.dialect().is_some();
        Ok(connection)
    }

    pub async fn kept_or_started(
        kept: Option<Self>,
        command: &str,
        startup: &Startup,
    ) -> Result<Self, EngineError> {
        match kept {
            Some(connection) => Ok(connection),
            None => Self::start(command, startup).await,
        }
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    fn knows(&self, command: &str) -> bool {
        self.commands.iter().any(|known| known == command)
    }

    fn dialect(&self) -> Option<Dialect> {
        let kata = self.knows("kata-analyze").then_some(Dialect::Kata);
        kata.or(self.knows("lz-analyze").then_some(Dialect::Leela))
    }

    pub async fn ask(&mut self, request: &MoveRequest) -> Result<MoveReply, EngineError> {
        let engine_position = request.engine_position();
        self.set_up(&engine_position).await?;
        let (color, seconds) = (letter(engine_position.turn), request.time.as_secs().max(1));
        // GTP has only whole seconds, so less than one is asked for as several moves in one.
        let moves = (1.0 / request.time.as_secs_f32().max(0.01)).ceil();
        for request in [
            format!("time_settings 0 {seconds} {moves}"),
            format!("time_left {color} {seconds} {moves}"),
        ] {
            self.exchange(&request, SIMPLE).await?;
        }
        self.known = None;
        let patience = Patience::AtMost(request.time * 2 + GRACE);
        let reply = self.insist(&format!("genmove {color}"), patience).await?;
        if reply.eq_ignore_ascii_case("resign") {
            return Ok(MoveReply { resigns: true, ..Action::Pass.into() });
        }
        let action =
            parse_vertex(engine_position.start.grid().size(), &reply).ok_or(Illegal::OffBoard);
        match action.and_then(|action| request.game.check(action).map(|()| action)) {
            Ok(action) => {
                self.known = Some(engine_position.after(action));
                Ok(action.into())
            }
            Err(why) => Err(self.process.failure(EngineErrorKind::IllegalMove(why)).await),
        }
    }

    /// `None` if it was stopped before the engine's first report.
    pub async fn analyse(
        &mut self,
        engine_position: &EnginePosition,
        limits: AnalysisLimits,
        stop: &AtomicBool,
        mut progress: impl FnMut(Analysis),
    ) -> Result<Option<Analysis>, EngineError> {
        let Some(is_turned) = self.is_turned(engine_position, stop).await? else { return Ok(None) };
        let upright = |found: Analysis| if is_turned { found.negated() } else { found };
        let found =
            self.listen(engine_position, limits, stop, |found| progress(upright(found))).await?;
        Ok(found.map(upright))
    }

    /// Whether the figures for the side to move come as its opponent's. KataGo can be set to give
    /// them all for one colour, which shows in a game that the komi has won for White.
    async fn is_turned(
        &mut self,
        engine_position: &EnginePosition,
        stop: &AtomicBool,
    ) -> Result<Option<bool>, EngineError> {
        if !self.identity.name.starts_with("KataGo") {
            return Ok(Some(false));
        }
        if self.turned[engine_position.turn].is_none() {
            let tree = GameTree::new(engine_position.start.grid().size());
            let komi = (tree.size().area() as f32 / 2.0).clamp(12.0, 50.0);
            let won = EnginePosition {
                turn: engine_position.turn,
                komi,
                ..EnginePosition::at(&tree, tree.root())
            };
            let found = self.listen(&won, AnalysisLimits::new(1, None), stop, |_| ()).await?;
            self.turned[engine_position.turn] =
                found.map(|found| found.win_rate_of(Color::White) < 0.2);
        }
        Ok(self.turned[engine_position.turn])
    }

    async fn listen(
        &mut self,
        engine_position: &EnginePosition,
        limits: AnalysisLimits,
        stop: &AtomicBool,
        mut progress: impl FnMut(Analysis),
    ) -> Result<Option<Analysis>, EngineError> {
        let dialect = self.dialect().ok_or(EngineErrorKind::CannotAnalyse)?;
        self.set_up(engine_position).await?;
        let (color, size) = (letter(engine_position.turn), engine_position.start.grid().size());
        let pace = if limits.visits < 1000 { 2 } else { 20 };
        let mut request = match dialect {
            Dialect::Kata => format!("kata-analyze {color} {pace} ownership true"),
            Dialect::Leela => format!("lz-analyze {color} {pace}"),
        };
        if let Some(region) = limits.region {
            let points: Vec<_> = region.iter().map(|spot| vertex(size, spot.into())).collect();
            request += &format!(" allow {color} {} 1", points.join(","));
        }
        let id = self.send(&request).await;
        let (started, mut heard, mut last) = (Instant::now(), Instant::now(), None::<Analysis>);
        let mut patience = GRACE;
        let outcome = loop {
            let is_enough = |last: &Analysis| {
                last.visits >= limits.visits
                    || limits.time.is_some_and(|time| started.elapsed() >= time)
            };
            // An engine that has reached a limit of its own falls silent.
            let is_done = || {
                stop.load(Ordering::Relaxed)
                    || last.as_ref().is_some_and(is_enough)
                    || heard.elapsed() > patience
            };
            let line = {
                let mut receiving = pin!(self.process.receive());
                loop {
                    if is_done() {
                        break None;
                    }
                    if let Ok(line) = timeout(POLL, &mut receiving).await {
                        break Some(line);
                    }
                }
            };
            match line {
                None if last.is_none() && heard.elapsed() > GRACE => {
                    break Err(EngineErrorKind::Hung);
                }
                None => break Ok(()),
                Some(Err(cause)) => break Err(cause),
                Some(Ok(line)) if line.starts_with(&format!("?{id}")) => {
                    break Err(EngineErrorKind::CannotAnalyse);
                }
                Some(Ok(line)) => {
                    let Some(analysis) = reports::read(&line, size, engine_position.turn, dialect)
                    else {
                        continue;
                    };
                    self.process.acknowledge();
                    if last.as_ref().is_none_or(|last| last.visits != analysis.visits) {
                        patience = (SILENCE + heard.elapsed() * 20).min(GRACE);
                        heard = Instant::now();
                        progress(analysis.clone());
                    }
                    last = Some(analysis);
                }
            }
        };
        if let Err(cause) = outcome {
            return Err(self.process.failure(cause).await);
        }
        self.exchange("protocol_version", SIMPLE).await?;
        Ok(last)
    }

    /// Brings the engine's board to the position, by the few moves between them where it can.
    async fn set_up(&mut self, engine_position: &EnginePosition) -> Result<(), EngineError> {
        let terms = |engine_position: &EnginePosition| {
            (
                engine_position.start.clone(),
                engine_position.rules,
                engine_position.komi,
                engine_position.compensation,
            )
        };
        let known = self.known.take().filter(|known| terms(known) == terms(engine_position));
        let mut kept = None;
        if let Some(known) = known {
            let shared =
                known.moves.iter().zip(&engine_position.moves).take_while(|(a, b)| a == b).count();
            let mut extra = known.moves.len() - shared;
            while (1..=shared).contains(&extra) && self.exchange("undo", SIMPLE).await?.is_some() {
                extra -= 1;
            }
            kept = (extra == 0).then_some(shared);
        }
        if kept.is_none() {
            self.start_afresh(engine_position).await?;
        }
        for &played in &engine_position.moves[kept.unwrap_or(0)..] {
            self.play(engine_position, played).await?;
        }
        self.known = Some(engine_position.clone());
        Ok(())
    }

    async fn start_afresh(&mut self, engine_position: &EnginePosition) -> Result<(), EngineError> {
        let (grid, size) = (engine_position.start.grid(), engine_position.start.grid().size());
        let request = match (size.width(), size.height()) {
            (width, height) if width == height => format!("boardsize {width}"),
            (width, height) => format!("rectangular_boardsize {width} {height}"),
        };
        // KataGo may tune itself again for a new size.
        let startup = self.startup.clone();
        self.insist(&request, Patience::WhileStarting(&startup, START_SILENCE)).await?;
        self.insist("clear_board", SIMPLE).await?;
        let mut komi = engine_position.komi;
        if self.knows("kata-set-rules") {
            // The engine is not left to guess which stones are a handicap.
            let mut rules = engine_position.rules;
            rules.compensation = Compensation::None;
            self.insist(&format!("kata-set-rules {}", rules::to_json(rules)), SIMPLE).await?;
            komi += engine_position.compensation;
        }
        if engine_position.rules.scoring == Scoring::Territory {
            komi += engine_position.start.captures().white as f32
                - engine_position.start.captures().black as f32;
        }
        // Engines take whole and half points only.
        self.insist(&format!("komi {}", (komi * 2.0).round() / 2.0), SIMPLE).await?;
        let stones: Vec<_> = grid.stones().collect();
        if stones.len() >= 2 && stones.iter().all(|&(_, color)| color == Color::Black) {
            let vertices: Vec<_> =
                stones.iter().filter_map(|&(point, _)| size.vertex(point)).collect();
            let request = format!("set_free_handicap {}", vertices.join(" "));
            if self.exchange(&request, SIMPLE).await?.is_some() {
                return Ok(());
            }
        }
        if !stones.is_empty() && self.knows("set_position") {
            let pair = |&(point, color): &(_, Color)| {
                format!(" {} {}", letter(color), vertex(size, Action::Place(point)))
            };
            let request = format!("set_position{}", stones.iter().map(pair).collect::<String>());
            return self.insist(&request, SIMPLE).await.map(drop);
        }
        for (point, color) in stones {
            self.play(engine_position, Move { color, action: Action::Place(point) }).await?;
        }
        Ok(())
    }

    async fn play(
        &mut self,
        engine_position: &EnginePosition,
        played: Move,
    ) -> Result<(), EngineError> {
        let at = vertex(engine_position.start.grid().size(), played.action);
        self.insist(&format!("play {} {at}", letter(played.color)), SIMPLE).await.map(drop)
    }

    async fn send(&mut self, request: &str) -> u32 {
        self.last_id = self.last_id.wrapping_add(1);
        _ = timeout(GRACE, self.process.send(&format!("{} {request}\n", self.last_id))).await;
        self.last_id
    }

    /// An exchange that the engine must not refuse.
    async fn insist(
        &mut self,
        request: &str,
        patience: Patience<'_>,
    ) -> Result<String, EngineError> {
        match self.exchange(request, patience).await? {
            Some(answer) => Ok(answer),
            None => Err(self.process.failure(EngineErrorKind::Refused).await),
        }
    }

    /// The answer, or `None` if the engine refuses.
    async fn exchange(
        &mut self,
        request: &str,
        patience: Patience<'_>,
    ) -> Result<Option<String>, EngineError> {
        let id = self.send(request).await;
        let lines = self.process.lines();
        let listen = async {
            let (is_success, mut answer) = loop {
                let line = self.process.receive().await?;
                let Some(rest) = line.strip_prefix(['=', '?']) else { continue };
                let (digits, text) =
                    rest.split_at(rest.find(|c: char| !c.is_ascii_digit()).unwrap_or(rest.len()));
                // Small engines often leave the id out.
                if digits.is_empty() || digits.parse() == Ok(id) {
                    break (line.starts_with('='), text.to_owned());
                }
            };
            loop {
                match self.process.receive().await? {
                    line if line.is_empty() => {
                        return Ok(is_success.then(|| answer.trim().to_owned()));
                    }
                    line => answer += &format!("\n{line}"),
                }
            }
        };
        match patience.wait(listen, lines).await {
            Ok(answer) => Ok(answer),
            Err(cause) => Err(self.process.failure(cause).await),
        }
    }
}

//! A match: who plays each side of a document's game, and their clocks.
//!
//! The match is at the end of the line last visited, its head. Browsing away from there disturbs
//! neither the thinking nor the clocks.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use go_doc::{Action, ByColor, Color, Document, Game, Illegal, Margin, NodeId, Outcome, Revision};
use serde::{Deserialize, Serialize};

use crate::clock::moves_for_empty_points;
use crate::{Clock, MoveReply, MoveRequest, Player, Seat, Thought, TimeControl};

/// The most that a move takes without a clock, and with one.
pub(crate) const USUAL_TIME: Duration = Duration::from_secs(3);
pub(crate) const LONGEST_TIME: Duration = Duration::from_secs(6);

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub black: Seat,
    pub white: Seat,
    pub time: Option<TimeControl>,
}

impl Terms {
    pub fn seat(&self, color: Color) -> &Seat {
        if color == Color::Black { &self.black } else { &self.white }
    }
}

/// What it takes, beside the record, to go on with a match.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedMatch {
    terms: Terms,
    /// Black's and White's.
    clocks: Option<[Clock; 2]>,
}

/// Names one request for a move. An answer with any other than the present request id is dropped.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RequestId(u64);

/// A game of the document, and a node of it.
type Place = (usize, NodeId);

struct Head {
    game_index: usize,
    node: NodeId,
    game: Game,
    is_over: bool,
    /// False in a game that has its result, where a variation cannot be lost on time.
    can_finish: bool,
}

pub struct LocalMatch {
    terms: Terms,
    players: ByColor<Option<Player>>,
    head: Head,
    /// The document as it was last followed.
    seen: (usize, Revision, NodeId),
    request_id: RequestId,
    /// The clocks as each turn began, so that taking back gives the time back too.
    clocks: HashMap<Place, ByColor<Clock>>,
    /// The time of the present turn: what has been banked, and since when more is running.
    elapsed: (Duration, Option<Instant>),
    thoughts: HashMap<Place, Thought>,
    pub is_paused: bool,
    /// Set while the window does something else with the game, such as counting.
    pub is_held: bool,
    /// Set while an outside engine starts, which is not on its clock.
    pub is_starting: bool,
}

fn new_request_id() -> RequestId {
    static ISSUED: std::sync::atomic::AtomicU64 = std::sync::atomic::AtomicU64::new(0);
    RequestId(ISSUED.fetch_add(1, std::sync::atomic::Ordering::Relaxed))
}

impl Head {
    fn place(&self) -> Place {
        (self.game_index, self.node)
    }

    fn at(document: &Document, node: NodeId) -> Self {
        let mut view = document.scratch();
        view.go_to(node);
        let is_over = view.is_finished() || view.position().outcome().is_some();
        Self {
            game_index: document.selected(),
            node,
            game: view.game().clone(),
            is_over,
            can_finish: view.can_finish(),
        }
    }
}

fn end_of_line(document: &Document) -> NodeId {
    document.line()[document.line().len() - 1]
}

impl LocalMatch {
    pub fn new(terms: Terms, document: &Document) -> Self {
        Self {
            players: ByColor::from_fn(|color| Player::new(terms.seat(color))),
            terms,
            head: Head::at(document, end_of_line(document)),
            seen: (document.selected(), document.revision(), document.cursor()),
            request_id: new_request_id(),
            clocks: HashMap::new(),
            elapsed: (Duration::ZERO, None),
            thoughts: HashMap::new(),
            is_paused: false,
            is_held: false,
            is_starting: false,
        }
    }

    /// Goes on with a saved match; with clocks, once it is taken off pause.
    pub fn resume(saved: SavedMatch, document: &Document) -> Self {
        let mut resumed = Self::new(saved.terms, document);
        resumed.clocks.extend(
            saved.clocks.map(|[black, white]| (resumed.head.place(), ByColor { black, white })),
        );
        resumed.is_paused = saved.clocks.is_some();
        resumed
    }

    pub fn save(&self, now: Instant) -> SavedMatch {
        let clocks = self.clocks(now).map(|clocks| [clocks.black, clocks.white]);
        SavedMatch { terms: self.terms.clone(), clocks }
    }

    pub fn terms(&self) -> &Terms {
        &self.terms
    }

    /// Whether the game has begun and not ended.
    pub fn is_under_way(&self) -> bool {
        !self.head.is_over && self.head.game.position().move_number() > 0
    }

    pub fn turn(&self) -> Color {
        self.head.game.position().turn()
    }

    pub fn is_person(&self, color: Color) -> bool {
        self.players[color].is_none()
    }

    pub fn has_person(&self) -> bool {
        Color::BOTH.into_iter().any(|color| self.is_person(color))
    }

    /// The side of the only person who plays.
    pub fn lone_person(&self) -> Option<Color> {
        Color::BOTH
            .into_iter()
            .find(|&color| self.is_person(color) && !self.is_person(color.opponent()))
    }

    /// What the computer thought when it made the move of a node.
    pub fn thought(&self, node: NodeId) -> Option<&Thought> {
        self.thoughts.get(&(self.head.game_index, node))
    }

    /// Catches up with the document, and starts or stops the clock. Call it after every change.
    pub fn follow(&mut self, document: &Document, now: Instant) {
        let seen = (document.selected(), document.revision(), document.cursor());
        if std::mem::replace(&mut self.seen, seen) != seen {
            let is_same_game = self.head.game_index == document.selected();
            let still_ends = is_same_game
                && document.holds(self.head.node)
                && document.tree().children(self.head.node).is_empty();
            let is_browsing = still_ends && document.cursor() != end_of_line(document);
            let head = Head::at(
                document,
                if is_browsing { self.head.node } else { end_of_line(document) },
            );

            self.move_head(head, document, now);
        }
        let is_running = self.terms.time.is_some()
            && self.head.can_finish
            && self.is_under_way()
            && !self.is_paused
            && !self.is_held
            && !self.is_starting;
        self.elapsed = (self.spent(now), is_running.then_some(now));
    }

    fn move_head(&mut self, head: Head, document: &Document, now: Instant) {
        let (old, tree) = (&self.head, document.tree());
        let is_same_game = old.game_index == head.game_index;
        let is_same_turn = is_same_game && old.node == head.node && old.is_over == head.is_over;
        let is_same_position =
            old.game.position() == head.game.position() && old.game.rules() == head.game.rules();
        if !is_same_turn {
            let is_next = is_same_game && tree.parent(head.node) == Some(old.node);
            let earlier = tree
                .ancestors(head.node)
                .find_map(|node| self.clocks.get(&(head.game_index, node)).copied());
            let pressed = self.clocks(now).filter(|_| is_next).map(|mut clocks| {
                clocks[self.turn()] = clocks[self.turn()].pressed();
                clocks
            });
            // A resumed match knows only the clocks that it was saved with.
            let resumed = self
                .clocks
                .get(&old.place())
                .copied()
                .filter(|_| is_same_game && head.game.position().move_number() > 0);
            self.clocks
                .extend(pressed.or(earlier).or(resumed).map(|clocks| (head.place(), clocks)));
            // A game that ends keeps the time that it ended at on show.
            let has_ended = old.node == head.node && head.is_over;
            self.elapsed = (if has_ended { self.spent(now) } else { Duration::ZERO }, None);
        }
        if !is_same_turn || !is_same_position {
            self.request_id = new_request_id();
        }
        self.head = head;
    }

    fn spent(&self, now: Instant) -> Duration {
        self.elapsed.0
            + self.elapsed.1.map_or(Duration::ZERO, |since| now.saturating_duration_since(since))
    }

    pub fn is_clock_running(&self) -> bool {
        self.elapsed.1.is_some()
    }

    pub fn clocks(&self, now: Instant) -> Option<ByColor<Clock>> {
        let fresh = self.terms.time.map(|control| ByColor::from_fn(|_| Clock::new(control)));
        let mut clocks = self.clocks.get(&self.head.place()).copied().or(fresh)?;
        clocks[self.turn()] = clocks[self.turn()].after(self.spent(now));
        Some(clocks)
    }

    /// Plays at the cursor. A move that goes on from the head records the time that its side has left.
    pub fn play(
        &self,
        action: Action,
        document: &mut Document,
        now: Instant,
    ) -> Result<(), Illegal> {
        let is_timed =
            self.head.can_finish && (document.selected(), document.cursor()) == self.head.place();
        let time_left = match self.clocks(now) {
            Some(clocks) if is_timed => clocks[self.turn()].pressed().properties(self.turn()),
            _ => vec![],
        };
        document.play_with(action, time_left)
    }

    /// Records a loss on time, if there is one.
    pub fn check_time(&mut self, document: &mut Document, now: Instant) {
        if self.is_clock_running()
            && self.clocks(now).is_some_and(|clocks| clocks[self.turn()].has_run_out())
        {
            document.go_to(self.head.node);
            document.finish(Outcome::Win(self.turn().opponent(), Margin::Time));
            self.follow(document, now);
        }
    }

    /// The present request for a move, if it is a computer's turn.
    pub fn request_id(&self) -> Option<RequestId> {
        (!self.is_person(self.turn()) && !self.head.is_over && !self.is_paused && !self.is_held)
            .then_some(self.request_id)
    }

    /// Whom to ask for the present request id, and what.
    pub fn request(&self, document: &Document, now: Instant) -> Option<(Player, MoveRequest)> {
        let (game, grid) = (&self.head.game, self.head.game.position().grid());
        let empty = grid.size().area() - grid.stones().count();
        let to_come = if game.rules().is_go() { moves_for_empty_points(empty) } else { 20 };
        let time = self
            .clocks(now)
            .map_or(USUAL_TIME, |clocks| clocks[self.turn()].budget(to_come).min(LONGEST_TIME));
        Some((
            self.players[self.turn()].clone()?,
            MoveRequest::at(&document.games()[self.head.game_index], self.head.node, time),
        ))
    }

    /// Plays an answer at the head, and leaves a cursor that is browsing where it is.
    pub fn answer(
        &mut self,
        request_id: RequestId,
        answer: MoveReply,
        document: &mut Document,
        now: Instant,
    ) -> Result<(), Illegal> {
        self.follow(document, now);
        self.check_time(document, now);
        if self.request_id() != Some(request_id) {
            return Ok(());
        }
        let browsing = Some(document.cursor()).filter(|&cursor| cursor != self.head.node);
        document.go_to(self.head.node);
        if answer.resigns && document.can_finish() {
            document.resign();
            self.follow(document, now);
            return Ok(());
        }
        let played = self.play(answer.action, document, now);
        self.thoughts.extend(
            answer
                .thought
                .filter(|_| played.is_ok())
                .map(|thought| ((document.selected(), document.cursor()), thought)),
        );
        self.follow(document, now);
        browsing.into_iter().for_each(|cursor| document.go_to(cursor));
        played
    }

    /// Takes a step such as undo, and repeats it until a person is to move. With no person, the
    /// match pauses, or the computer would only play the move again.
    pub fn step_back(&mut self, document: &mut Document, step: impl Fn(&mut Document)) {
        self.is_paused |= !self.has_person();
        loop {
            let before = document.revision();
            step(document);
            let awaits_computer = document.cursor() == end_of_line(document)
                && self.lone_person().is_some_and(|own| own != document.position().turn());
            if !awaits_computer || document.is_finished() || document.revision() == before {
                break;
            }
        }
    }
}

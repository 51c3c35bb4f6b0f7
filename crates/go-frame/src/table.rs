//! The game in front of the user, and what a click on the board means at the moment.

mod counting;
mod editor;
mod matches;
mod scene;

use std::collections::HashSet;

use go_app::{Sound, Text};
use go_doc::{Action, Count, Document, Illegal, Move, NodeId, Point, Revision};
use go_play::LocalMatch;
use go_study::{Drill, Guess, Problem};
use go_view::Region;

use counting::Marking;
pub use editor::{Editor, Tool};

pub enum Mode {
    Play,
    Count(Box<Count>),
    Edit(Editor),
    /// Moves on a copy of the record.
    TryOut(Box<Document>),
    Problem(Box<Problem>, Region),
    Guess(Box<Guess>),
    /// Trying one's mistakes again.
    Drill(Box<Drill>),
}

/// What the frame should do about a click.
#[derive(Debug, Clone, PartialEq)]
pub enum Reaction {
    None,
    Sound(Sound),
    Refused(Illegal),
    Say(Text),
    AskLabel(Point),
}

/// Changes whenever the game on show is another, or has been edited.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp(u64, usize, Revision);

pub struct Table {
    pub record: Document,
    /// Who plays the record's game, unless it is two people with no clock.
    pub contest: Option<LocalMatch>,
    /// A good move, shown until the position changes.
    pub hint: Option<Point>,
    mode: Mode,
    /// The lesson that the problem on show is.
    pub lesson: Option<usize>,
    marking: Marking,
    /// The games whose moves the user has gone into, so that their answers are no secret.
    revealed: HashSet<usize>,
    /// Counts the documents that have been on show, copies included.
    shown: u64,
    pub hover: Option<Point>,
    /// The keyboard's cursor, once it has been used.
    pub pointer: Option<Point>,
    /// A stone that waits for its second tap.
    pending: Option<Point>,
    /// The last count that was left, so that its dead stones are still marked on coming back.
    last_count: Option<Box<Count>>,
    /// Where the cursor was when the table last settled.
    place: Option<(Stamp, NodeId)>,
}

impl Table {
    pub fn new(record: Document) -> Self {
        Self {
            record,
            contest: None,
            hint: None,
            mode: Mode::Play,
            lesson: None,
            marking: Marking::Done,
            revealed: HashSet::new(),
            shown: 0,
            hover: None,
            pointer: None,
            pending: None,
            last_count: None,
            place: None,
        }
    }

    pub fn replace(&mut self, record: Document) {
        *self = Self { shown: self.shown + 1, ..Self::new(record) };
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn set_mode(&mut self, mode: Mode) {
        let was_copy = self.is_on_copy();
        if let Mode::Count(count) = std::mem::replace(&mut self.mode, mode) {
            self.last_count = Some(count);
        }
        self.shown += u64::from(was_copy || self.is_on_copy());
        (self.pending, self.lesson, self.marking) = (None, None, Marking::Done);
        self.place = Some((self.stamp(), self.document().cursor()));
    }

    /// The document on show: the record, or a copy of it.
    pub fn document(&self) -> &Document {
        match &self.mode {
            Mode::TryOut(copy) => copy,
            Mode::Problem(problem, _) => problem.document(),
            Mode::Guess(guess) => guess.document(),
            Mode::Drill(drill) => drill.document(),
            _ => &self.record,
        }
    }

    /// The document that browsing and editing act on. Neither is offered during a quiz.
    pub fn document_mut(&mut self) -> &mut Document {
        match &mut self.mode {
            Mode::TryOut(copy) => copy,
            _ => &mut self.record,
        }
    }

    pub fn stamp(&self) -> Stamp {
        Stamp(self.shown, self.document().selected(), self.document().revision())
    }

    /// Moves that have been tried out, and neither kept nor given up.
    pub fn tried(&self) -> Option<&Document> {
        matches!(self.mode, Mode::TryOut(_)).then(|| self.document()).filter(|copy| copy.can_undo())
    }

    pub fn is_on_copy(&self) -> bool {
        self.is_quiz() || matches!(self.mode, Mode::TryOut(_))
    }

    /// Whether what follows in the record must stay hidden.
    pub fn is_quiz(&self) -> bool {
        matches!(self.mode, Mode::Problem(..) | Mode::Guess(_) | Mode::Drill(_))
    }

    /// Whether the game on show is a problem that has not been looked into or edited. Its answers
    /// stay hidden until it is.
    pub fn is_unopened_problem(&self) -> bool {
        matches!(self.mode, Mode::Play)
            && self.contest.is_none()
            && !self.revealed.contains(&self.record.selected())
            && self.record.position().move_number() == 0
            && go_study::is_problem(self.record.tree())
    }

    pub fn hides_next_moves(&self) -> bool {
        self.is_quiz() || self.is_unopened_problem()
    }

    /// The move that Forward leads to, unless it must stay hidden.
    pub fn next_move(&self) -> Option<Move> {
        let document = self.document();
        let next =
            document.line().get(document.depth() + 1).filter(|_| !self.hides_next_moves())?;
        document.tree().node(*next).played
    }

    /// Whether a click or a pass would be a move.
    pub fn is_playing(&self) -> bool {
        match &self.mode {
            Mode::Play => self.obstacle().is_none(),
            Mode::TryOut(_) => true,
            Mode::Problem(problem, _) => problem.verdict().is_none() && !problem.awaits_reply(),
            Mode::Guess(guess) => !guess.is_over() && !guess.awaits_reply(),
            Mode::Drill(drill) => drill.is_open(),
            Mode::Count(_) | Mode::Edit(_) => false,
        }
    }

    /// Follows a change of position: counting starts after two passes, and ends on leaving them.
    pub fn settle(&mut self) {
        let place = Some((self.stamp(), self.document().cursor()));
        let before = std::mem::replace(&mut self.place, place);
        if before == place {
            return;
        }
        (self.pending, self.hint) = (None, None);
        if self.record.position().move_number() > 0 || matches!(self.mode, Mode::Edit(_)) {
            self.revealed.insert(self.record.selected());
        }
        let size = self.document().tree().size();
        self.pointer = self.pointer.filter(|&point| size.contains(point));
        let (record, passes) = (&self.record, self.record.position().passes());
        // After resuming, it takes two further passes to end play again.
        let has_ended = record.game().rules().is_go()
            && passes >= 2
            && passes % 2 == 0
            && record.depth() + 1 == record.line().len();
        match &mut self.mode {
            Mode::Count(count)
                if count.position() == record.position() && !record.is_finished() =>
            {
                let dead: Vec<Point> =
                    size.points().filter(|&point| count.is_dead(point)).collect();
                **count = Count::under(record.position(), &record.tree().conditions());
                count.set_dead(dead);
            }
            Mode::Play if has_ended && record.can_finish() => self.start_counting(),
            Mode::Count(_) => self.set_mode(Mode::Play),
            Mode::Edit(editor) => editor.anchor = None,
            _ => {}
        }
    }

    /// Withdraws the result, and stays out of the count that led to it.
    pub fn resume(&mut self) {
        self.record.resume();
        self.set_mode(Mode::Play);
    }

    /// Goes to a node of any game of the record.
    pub fn go_to(&mut self, game: usize, node: NodeId) {
        if game != self.record.selected() {
            self.record.select_game(game);
        }
        self.record.go_to(node);
    }

    /// Makes the moves that were tried out part of the record.
    pub fn keep_try_out(&mut self) {
        if let Mode::TryOut(copy) = &self.mode {
            self.record.adopt(copy);
            self.set_mode(Mode::Play);
        }
    }

    pub fn start_problem(&mut self, problem: Problem) {
        let region = Region::framing(problem.points(), problem.document().tree().size());
        self.go_to(problem.origin().0, problem.origin().1);
        self.set_mode(Mode::Problem(Box::new(problem), region));
    }

    pub fn mode_mut(&mut self) -> &mut Mode {
        &mut self.mode
    }

    /// A click, a tap or Enter on a point. With `confirm`, a stone needs two.
    pub fn click(&mut self, point: Point, confirm: bool) -> Reaction {
        let action = Action::Place(point);
        let is_playing = self.is_playing();
        let is_legal = self.document().game().check(action).is_ok();
        match &mut self.mode {
            Mode::Count(count) => {
                count.toggle(point);
                self.marking = Marking::Done;
            }
            Mode::Edit(editor) => return editor.click(&mut self.record, point),
            Mode::Play if !is_playing => {
                return self.obstacle().map_or(Reaction::None, Reaction::Say);
            }
            _ if !is_playing => {}
            _ if confirm && self.pending != Some(point) && is_legal => {
                self.pending = Some(point);
                return Reaction::Say(Text::TapAgain);
            }
            _ => return self.play(action),
        }
        Reaction::None
    }

    pub fn right_click(&mut self, point: Point) {
        if let Mode::Edit(editor) = &mut self.mode {
            editor.right_click(&mut self.record, point);
        }
    }

    pub fn play(&mut self, action: Action) -> Reaction {
        self.heard(|table| match (&mut table.mode, action) {
            (Mode::Problem(problem, _), _) => problem.play(action),
            (Mode::Guess(guess), Action::Place(point)) => guess.play(point),
            (Mode::Guess(_), Action::Pass) => Ok(()),
            (Mode::Drill(drill), _) => drill.play(action),
            (Mode::Play, _) => table.play_in_record(action),
            _ => table.document_mut().play(action),
        })
    }

    pub fn awaits_reply(&self) -> bool {
        match &self.mode {
            Mode::Problem(problem, _) => problem.awaits_reply(),
            Mode::Guess(guess) => guess.awaits_reply(),
            _ => false,
        }
    }

    /// Plays the other side's move in a quiz.
    pub fn reply(&mut self) -> Reaction {
        self.heard(|table| {
            match &mut table.mode {
                Mode::Problem(problem, _) => problem.reply(),
                Mode::Guess(guess) => guess.reply(),
                _ => {}
            }
            Ok(())
        })
    }

    /// Makes a move, and says how it sounds.
    pub fn heard(&mut self, make_move: impl FnOnce(&mut Self) -> Result<(), Illegal>) -> Reaction {
        let before = self.document().position().clone();
        if let Err(why) = make_move(self) {
            return Reaction::Refused(why);
        }
        match self.document().position() {
            after if after.captures() != before.captures() => Reaction::Sound(Sound::Capture),
            after if after.grid() != before.grid() => Reaction::Sound(Sound::Stone),
            _ => Reaction::None,
        }
    }

    /// Moves the keyboard's cursor. It first appears at the last move, or in the middle.
    pub fn nudge(&mut self, dx: i8, dy: i8, region: Region) {
        let document = self.document();
        let middle = Point::new(
            region.first.x.midpoint(region.last.x),
            region.first.y.midpoint(region.last.y),
        );
        let last_move = document.node().played.and_then(|played| played.point());
        let from =
            self.pointer.or(last_move).filter(|&point| region.contains(point)).unwrap_or(middle);
        let to =
            document.tree().size().offset(from, dx, dy).filter(|&point| region.contains(point));
        self.pointer = Some(to.unwrap_or(from));
        self.hover = None;
    }

    /// Drops whatever is half done on the board. Says whether there was anything.
    pub fn cancel(&mut self) -> bool {
        let anchor =
            if let Mode::Edit(editor) = &mut self.mode { editor.anchor.take() } else { None };
        anchor.or(self.pending.take()).or(self.pointer.take()).is_some()
    }
}

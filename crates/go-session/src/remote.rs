//! A game or a shared board over a network. The room runs elsewhere, as [`Work::Connect`]. The
//! session gives it orders, and makes the record follow its views.

mod board;
mod game;
mod permissions;
mod playing;

use std::mem::discriminant;

use go_doc::{Document, GameId, Revision};
use go_net::{Act, Ending, Farewell, GameView, Order, Phase, Plan, Saved, Status, View};
use go_play::RequestId;

use crate::event::{Event, News, Refusal, Sound};
use crate::library_link::LibraryLink;
use crate::snapshot::SavedRemote;
use crate::work::Work;
use crate::workspace::Workspace;
use board::SharedBoard;
pub use game::RemoteGame;

#[derive(Debug, Clone)]
pub enum RemoteInput {
    /// Opens the record to guests, under this name.
    Share(String),
    /// In the game.
    Act(Act),
    Order(Order),
    /// Goes back to where the person in control is.
    Follow,
    /// After the link has failed.
    Retry,
    /// Puts away a room that has ended.
    Dismiss,
}

pub struct Remote {
    plan: Plan,
    link: RequestId,
    view: View,
    /// It outlasts a link that fails.
    saved: Option<Saved>,
    game: RemoteGame,
    board: SharedBoard,
    /// Undo stops here, since what came before was not done on this side.
    undo_floor: Option<Revision>,
    is_dismissed: bool,
}

impl Remote {
    pub(crate) fn new(plan: Plan) -> Self {
        let saved = if let Plan::Resume(saved) = &plan { Some(saved.clone()) } else { None };
        let is_host = match &plan {
            Plan::Invite { .. } | Plan::Share { .. } => true,
            Plan::Join { .. } => false,
            Plan::Resume(saved) => saved.is_host(),
        };
        let friend = saved.as_ref().map(|saved| saved.friend().into()).unwrap_or_default();
        Self {
            plan,
            link: RequestId::issue(),
            view: View { is_host, friend, ..View::default() },
            saved,
            game: RemoteGame::default(),
            board: SharedBoard::default(),
            undo_floor: None,
            is_dismissed: false,
        }
    }

    pub(crate) fn resume(saved: SavedRemote, record: &Document) -> Option<Self> {
        let game = RemoteGame::resume(record.game_ids().nth(saved.game)?, saved.rematches);
        Some(Self { game, ..Self::new(Plan::Resume(saved.room)) })
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn games(&self) -> &RemoteGame {
        &self.game
    }

    pub fn is_open(&self) -> bool {
        self.view.ending().is_none()
    }

    pub fn is_dismissed(&self) -> bool {
        self.is_dismissed
    }

    /// Whether it ended for a reason that may pass.
    pub fn can_retry(&self) -> bool {
        !matches!(self.view.ending(), None | Some(Ending::Told(_) | Ending::Gave(_)))
    }

    /// The game, for as long as the room is open.
    pub fn game(&self) -> Option<&GameView> {
        self.view.game.as_ref().filter(|_| self.is_open())
    }

    /// Whether there is no game or record to show yet.
    pub fn is_beginning(&self) -> bool {
        match self.plan {
            Plan::Share { .. } | Plan::Resume(_) => false,
            _ => !self.game.has_begun() && !self.board.has_received(),
        }
    }

    /// Whether a game has begun and not ended, even if its link is down.
    pub fn is_playing(&self) -> bool {
        self.saved.is_some() && self.view.game.as_ref().is_none_or(GameView::is_on)
    }

    /// Whether the room is a shared board, or has become one.
    pub fn is_shared(&self) -> bool {
        self.is_open() && self.view.board.is_some()
    }

    /// Whether another person has control of a shared board.
    pub fn is_watching(&self) -> bool {
        self.is_shared() && !self.view.has_control()
    }

    /// Whether a watcher has gone off to look at another move.
    pub fn has_strayed(&self) -> bool {
        self.is_watching() && self.board.has_strayed
    }

    /// Whether it has ended, with no game left to go on with.
    pub fn is_over(&self) -> bool {
        !self.is_open() && self.saved.is_none()
    }

    pub(crate) fn unfinished_game(&self) -> Option<GameId> {
        self.saved.as_ref().and(self.game.present()).map(|(_, game)| game)
    }

    pub(crate) fn progress(&self) -> Option<[u64; 3]> {
        self.saved.as_ref().map(Saved::progress)
    }

    pub(crate) fn wanted(&self) -> Option<RequestId> {
        self.is_open().then_some(self.link)
    }

    pub(crate) fn work(&self) -> Work {
        Work::Connect(Box::new(self.plan.clone()))
    }

    pub(crate) fn save(&self, record: &Document) -> Option<SavedRemote> {
        let (rematches, game) = self.game.present()?;
        Some(SavedRemote { game: record.find_game(game)?, rematches, room: self.saved.clone()? })
    }

    pub(crate) fn act(&self, act: Act) -> Result<Event, Refusal> {
        let game = self.game().filter(|game| game.is_in_step).ok_or(Refusal::FriendAway)?;
        Ok(Event::Order(Order::Act { act, seen: game.seen }))
    }

    pub(crate) fn update(
        &mut self,
        input: RemoteInput,
        workspace: &mut Workspace,
    ) -> Result<Option<Event>, Refusal> {
        match input {
            RemoteInput::Act(act) => return self.act(act).map(Some),
            RemoteInput::Order(order) => {
                // The tab may close before the room can answer.
                if matches!(order, Order::Leave) {
                    self.view.status = Status::Ended(Ending::Gave(Farewell::Left));
                    self.saved = None;
                    self.is_dismissed = true;
                }
                return Ok(Some(Event::Order(order)));
            }
            RemoteInput::Follow => self.board.return_to_leader(workspace),
            RemoteInput::Retry if self.can_retry() => {
                self.plan = self.saved.clone().map_or(self.plan.clone(), Plan::Resume);
                self.link = RequestId::issue();
                self.view.status = Status::Connecting;
                self.board = SharedBoard::default();
            }
            RemoteInput::Dismiss => self.is_dismissed = self.is_over(),
            RemoteInput::Share(_) | RemoteInput::Retry => {}
        }
        Ok(None)
    }

    pub(crate) fn take_view(
        &mut self,
        mut view: View,
        workspace: &mut Workspace,
        library: &mut LibraryLink,
    ) -> Vec<Event> {
        if matches!(view.ending(), Some(Ending::Failed(_))) {
            view = View { status: view.status, ..self.view.clone() };
        } else {
            self.saved = view.saved.clone();
        }
        let mut events = Vec::from_iter(news(&self.view, &view).map(Event::News));
        if is_short_of_time(&view) && !is_short_of_time(&self.view) {
            events.push(Event::Sound(Sound::Warning));
        }
        let before = (workspace.record().game_id(), workspace.record().revision());
        if let Some(game) = &view.game {
            events.extend(self.game.mirror(game, workspace, library));
        }
        match &view.board {
            Some(board) => {
                let is_blank = self.is_beginning();
                events.extend(self.board.receive(board, &view, is_blank, workspace));
            }
            None => self.board = SharedBoard::default(),
        }
        let record = workspace.record();
        // A host may undo what a guest has done.
        let is_hosts_board = view.is_host && view.board.is_some();
        if before != (record.game_id(), record.revision()) && !is_hosts_board {
            self.undo_floor = Some(record.revision());
        }
        self.view = view;
        events
    }

    /// Call it after the workspace has followed its position.
    pub(crate) fn follow(
        &mut self,
        workspace: &mut Workspace,
        library: &mut LibraryLink,
    ) -> Option<Event> {
        if !self.is_open() {
            if self.saved.is_none() {
                self.game.abandon(workspace, library);
            }
            return None;
        }
        if self.is_watching() {
            workspace.stop_changing_record();
            None
        } else if self.view.has_control() {
            self.board.show(&self.view, workspace).map(Event::Order)
        } else {
            let act =
                self.game.follow_count(self.view.game.as_ref()?, self.view.is_host, workspace)?;
            self.act(act).ok()
        }
    }

    /// The user has done something, which may have moved the cursor.
    pub(crate) fn notice_browsing(&mut self, workspace: &Workspace) {
        self.board.notice_browsing(workspace);
    }
}

fn is_short_of_time(view: &View) -> bool {
    let game = view.game.as_ref().filter(|game| game.is_clock_running && game.awaits_own_move());
    game.is_some_and(|game| game.clocks.is_some_and(|clocks| clocks[game.own_side].is_low()))
}

/// What the user should hear of, other than a move.
fn news(old: &View, new: &View) -> Option<News> {
    let offer = |view: &View| view.game.as_ref().and_then(|game| game.friends_offer);
    let is_on = |view: &View| view.game.as_ref().is_some_and(GameView::is_on);
    let asking = |view: &View| {
        let guests = view.board.iter().flat_map(|board| &board.roster.guests);
        guests.filter(|guest| view.is_host && guest.wants_control).count() + view.knocks.len()
    };
    let has_begun = is_on(new) && !is_on(old) && new.game.as_ref().is_some_and(|it| it.is_in_step);
    if has_begun || offer(new).is_some() && offer(new) != offer(old) || asking(new) > asking(old) {
        return Some(News::Call);
    }
    if let (Some(old), Some(new)) = (&old.game, &new.game) {
        let has_agreed = |phase: &Phase| matches!(phase, Phase::Counting { i_agree: true, .. });
        let is_counting = matches!(new.phase, Phase::Counting { .. });
        if old.own_offer.is_some() && new.own_offer.is_none() && new.is_declined {
            return Some(News::Declined);
        }
        if is_counting && has_agreed(&old.phase) && !has_agreed(&new.phase) {
            return Some(News::DeadStonesChanged);
        }
    }
    if discriminant(&old.status) != discriminant(&new.status) {
        return Some(News::Connection);
    }
    let said = new.chat.lines().last()?;
    let is_new = new.chat.count() > old.chat.count() && old.status != Status::Connecting;
    (is_new && said.author != new.own_id).then(|| News::Said(said.clone()))
}

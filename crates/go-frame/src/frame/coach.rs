//! The teaching game: the match waits while a person's move is checked, and a blunder is offered
//! back.

use go_doc::NodeId;
use go_play::{EnginePosition, LocalMatch};
use go_study::review::Loss;
use iced::Task;
use iced::task::Handle;

use super::Frame;

/// The document, the game and the node of a move.
type Place = (u64, usize, NodeId);

#[derive(Debug, Clone)]
pub enum Message {
    Checked(Place, Option<Loss>),
    PlayOn,
}

#[derive(Default)]
pub struct State {
    place: Option<Place>,
    checking: Option<Handle>,
    pub offer: Option<Loss>,
}

impl State {
    pub fn is_checking(&self) -> bool {
        self.checking.is_some()
    }

    pub fn is_holding(&self) -> bool {
        self.checking.is_some() || self.offer.is_some()
    }
}

impl Frame {
    pub(super) fn follow_coach(&mut self) -> Task<super::Message> {
        let (record, tree) = (&self.table.record, self.table.record.tree());
        let person = self.table.contest.as_ref().and_then(LocalMatch::lone_person);
        let last = record.line()[record.line().len() - 1];
        let is_taught = self.settings.teaching
            && tree.info().rules().is_go()
            && tree.info().outcome().is_none();
        let played =
            tree.node(last).played.filter(|played| is_taught && Some(played.color) == person);
        let place = played.map(|_| (self.files.opened, record.selected(), last));
        if self.coach.place == place {
            return Task::none();
        }
        self.coach = State { place, ..State::default() };
        let (Some(place), Some(played), Some(before)) = (place, played, tree.parent(last)) else {
            return Task::none();
        };
        let engine_position =
            EnginePosition { turn: played.color, ..EnginePosition::at(tree, before) };
        let cost = go_study::cost_of(self.engines.analyser.clone(), engine_position, played.action);
        let (task, handle) = Task::perform(cost, move |loss| {
            super::Message::Coach(Message::Checked(place, loss.ok()))
        })
        .abortable();
        self.coach.checking = Some(handle.abort_on_drop());
        task
    }

    pub(super) fn on_coach(&mut self, message: Message) {
        match message {
            Message::Checked(place, loss) if self.coach.place == Some(place) => {
                // About 6 points on 9x9, and 10 on 19x19.
                let blunder = 2.5 + 0.4 * (self.table.record.tree().size().area() as f32).sqrt();
                (self.coach.checking, self.coach.offer) =
                    (None, loss.filter(|loss| loss.size() >= blunder));
            }
            Message::Checked(..) => {}
            Message::PlayOn => self.coach.offer = None,
        }
    }
}

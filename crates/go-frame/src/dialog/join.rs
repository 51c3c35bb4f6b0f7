//! Join: a friend's code, or a host on this network.

use go_app::Settings;
use go_net::{CodeError, Invitation, Nearby, Plan, Reach, Relay, Target, Way};
use go_text::{Phrase, TextId};
use iced::widget::{Column, column, container, row};
use iced::{Center, Fill, Task};

use super::introduction::{name_field, name_or, relay_notice, to_remember};
use super::reply::Reply;
use crate::intent::{Intent, TabChange};
use crate::task::{Job, streaming};
use crate::theme::{self, Look};
use crate::widget::focus::FIRST;
use crate::widget::sheet::Sheet;
use crate::widget::{Ui, button, clipped, dim, input, line};

#[derive(Debug, Clone)]
pub enum Message {
    Code(String),
    Name(String),
    Found(Vec<Nearby>),
    Knock(Box<Nearby>),
    Submit,
    Cancel,
    SearchEnded,
}

pub struct Form {
    code: String,
    name: String,
    /// Whether Join was pressed, so that a code which is too short is no longer being typed.
    is_submitted: bool,
    relay: Option<Relay>,
    nearby: Vec<Nearby>,
    /// It listens for as long as the dialog is open.
    search: Job<()>,
}

impl Form {
    pub fn open(code: String, settings: &Settings, reach: Option<Reach>) -> (Self, Task<Message>) {
        let mut form = Self {
            code,
            name: settings.usual_name().into(),
            is_submitted: false,
            relay: reach.as_ref().map(|reach| reach.relay.clone()),
            nearby: vec![],
            search: Job::default(),
        };
        let Some(reach) = reach else { return (form, Task::none()) };
        let search = streaming(|report| async move {
            go_net::watch_nearby(reach, move |rooms| report(Message::Found(rooms))).await;
            Message::SearchEnded
        });
        let task = form.search.start((), search);
        (form, task)
    }

    pub fn update<M>(&mut self, message: Message, if_blank: &str) -> Reply<M> {
        match message {
            Message::Code(code) => self.code = code,
            Message::Name(name) => self.name = name,
            Message::Found(rooms) => self.nearby = rooms,
            Message::Knock(room) => return self.join(Target::Room(room.address), if_blank),
            Message::Submit => match self.code.parse() {
                Ok(invitation) => return self.join(Target::Code(invitation), if_blank),
                Err(_) => self.is_submitted = true,
            },
            Message::Cancel => return Reply::CLOSE,
            Message::SearchEnded => {}
        }
        Reply::STAY
    }

    fn join<M>(&self, target: Target, if_blank: &str) -> Reply<M> {
        let plan = Plan::Join { name: name_or(&self.name, if_blank).into(), target };
        let remember = Intent::from(to_remember(&self.name));
        Reply::Close(remember.then(TabChange::Connect(Box::new(plan))))
    }

    pub fn sheet(&self, ui: Ui) -> Sheet<'_, Message> {
        let invitation = self.code.parse::<Invitation>();
        let problem = match invitation {
            Ok(_) => None,
            Err(CodeError::Length) => self.is_submitted.then_some(TextId::CodeLength),
            Err(CodeError::Mistyped) => Some(TextId::CodeMistyped),
            Err(CodeError::Address) => Some(TextId::CodeAddress),
            Err(CodeError::Newer) => Some(TextId::CodeNewer),
        };
        let remark = dim(ui.get(problem.unwrap_or(TextId::CodeHint)));
        let remark = remark.style(if problem.is_some() { theme::alert } else { theme::dim });
        let code = input("XXXX-XXXX-XXXX-XXXX", &self.code, Message::Code).id(FIRST);
        let is_public = invitation.is_ok_and(|it| matches!(it.way, Way::PublicRelay(_)))
            && self.relay != Some(Relay::None);
        let body = column![
            ui.field(TextId::Code, column![code, remark].spacing(4)),
            name_field(&self.name, TextId::Guest, Message::Name, ui),
            ui.field(TextId::Nearby, self.nearby_rooms(ui)),
            is_public.then(|| relay_notice(ui)),
        ];
        Sheet::new(TextId::Join, 520.0, body.spacing(10))
            .usual_height(420.0)
            .button(TextId::Cancel, Message::Cancel)
            .main_button(TextId::JoinShort, Message::Submit)
    }

    fn nearby_rooms(&self, ui: Ui) -> Column<'_, Message> {
        let entry = |room: &Nearby| {
            let name = &clipped(&room.name, 24);
            let title = ui.say(if room.is_game {
                Phrase::NearbyGame { name }
            } else {
                Phrase::NearbyBoard { name }
            });
            let content = row![line(title).width(Fill), dim(ui.get(TextId::AskToJoin))];
            button(content.align_y(Center), Look::Raised, Message::Knock(Box::new(room.clone())))
                .width(Fill)
                .into()
        };
        let none = self.nearby.is_empty().then(|| container(dim(ui.get(TextId::NobodyNearby))));
        Column::with_children(self.nearby.iter().map(entry))
            .push(none.map(|none| none.padding([6, 0])))
            .spacing(4)
    }
}

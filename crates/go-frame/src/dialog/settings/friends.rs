//! The page for playing over a network: the user's name, and the relay.

use go_app::{Setting, Settings};
use go_net::{Overrides, Reach};
use go_text::TextId;
use iced::Element;
use iced::widget::column;

use crate::dialog::introduction::name_field;
use crate::theme;
use crate::widget::{Choices, Ui, dim, input};

const NO_RELAY: &str = "none";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Public,
    Own,
    None,
}

#[derive(Debug, Clone)]
pub enum Message {
    Name(String),
    Kind(Kind),
    Address(String),
}

pub struct FriendsPage {
    kind: Kind,
    address: String,
}

impl FriendsPage {
    pub fn new(settings: &Settings) -> Self {
        match settings.relay.trim() {
            "" => Self { kind: Kind::Public, address: String::new() },
            NO_RELAY => Self { kind: Kind::None, address: String::new() },
            address => Self { kind: Kind::Own, address: address.into() },
        }
    }

    pub fn update(&mut self, message: Message) -> Setting {
        match message {
            Message::Name(name) => return Setting::Name(name),
            Message::Kind(kind) => self.kind = kind,
            Message::Address(address) => self.address = address,
        }
        Setting::Relay(match (self.kind, self.address.trim()) {
            (Kind::Public, _) => String::new(),
            (Kind::None, _) | (Kind::Own, "") => NO_RELAY.into(),
            (Kind::Own, address) => address.into(),
        })
    }

    pub fn view<'a>(&self, settings: &Settings, ui: Ui) -> Element<'a, Message> {
        let kinds = [
            (ui.get(TextId::RelayPublic), Kind::Public),
            (ui.get(TextId::RelayOwn), Kind::Own),
            (ui.get(TextId::RelayNone), Kind::None),
        ];
        let address = (self.kind == Kind::Own)
            .then(|| input("relay.example.org", &self.address, Message::Address));
        let is_wrong = Reach::new(&settings.relay, &Overrides::default()).is_err();
        let remark = dim(ui.get(match self.kind {
            _ if is_wrong => TextId::BadRelay,
            Kind::Public => TextId::RelayPublicHint,
            Kind::Own => TextId::RelayOwnHint,
            Kind::None => TextId::RelayNoneHint,
        }));
        let remark = remark.style(if is_wrong { theme::alert } else { theme::dim });
        let relay = column![Choices::new(kinds, self.kind, Message::Kind), address, remark];
        column![
            name_field(&settings.name, TextId::Name, Message::Name, ui),
            ui.field(TextId::Relay, relay.spacing(6)),
        ]
        .spacing(8)
        .into()
    }
}

//! The messages of buttons that act in a room.

use go_net::{Act, Order};
use go_session::{Input, RemoteInput};

use crate::tab::message::Message;

pub fn send(input: RemoteInput) -> Message {
    Input::Remote(input).into()
}

pub fn act(act: Act) -> Message {
    send(RemoteInput::Act(act))
}

pub fn order(order: Order) -> Message {
    send(RemoteInput::Order(order))
}

//! What Invite, Join and Share have in common: the user's name, and a word on the relay.

use go_text::TextId;
use iced::Element;

use crate::widget::{Ui, dim, input};

/// `if_blank` is the name that stands in for an empty one.
pub fn name_field<'a, M: Clone + 'a>(
    name: &str,
    if_blank: TextId,
    typed: fn(String) -> M,
    ui: Ui,
) -> Element<'a, M> {
    let within_limit =
        move |name: String| typed(name.chars().take(go_net::limits::NAME_CHARACTERS).collect());
    ui.field(TextId::YourName, input(ui.get(if_blank), name, within_limit))
}

pub fn relay_notice<'a, M: 'a>(ui: Ui) -> Element<'a, M> {
    dim(ui.get(TextId::PublicRelayNotice)).size(12).into()
}

/// The name that a host goes by, and whether the public relays would be used.
pub struct Introduction {
    pub name: String,
    pub uses_public_relay: bool,
}

pub fn name_or<'a>(typed: &'a str, if_blank: &'a str) -> &'a str {
    if typed.trim().is_empty() { if_blank } else { typed.trim() }
}

pub fn to_remember(typed: &str) -> go_app::Setting {
    go_app::Setting::Name(typed.trim().into())
}

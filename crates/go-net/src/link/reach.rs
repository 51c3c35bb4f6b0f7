//! How far a link may reach: which relay it uses, and where it listens.

use std::net::{IpAddr, SocketAddr};

use iroh::RelayUrl;
use iroh::defaults::prod;

use crate::code::{PUBLIC_RELAYS, relay_url};

/// A code names one of these by its place, so their order is part of the protocol.
const PUBLIC: [&str; PUBLIC_RELAYS as usize] = [
    prod::NA_EAST_RELAY_HOSTNAME,
    prod::NA_WEST_RELAY_HOSTNAME,
    prod::EU_RELAY_HOSTNAME,
    prod::AP_RELAY_HOSTNAME,
];

pub(super) fn public_relays() -> Vec<RelayUrl> {
    PUBLIC.iter().filter_map(|host| format!("https://{host}").parse().ok()).collect()
}

/// A relay's address as codes and saved games spell it.
pub(super) fn spelling(relay: &RelayUrl) -> String {
    relay.as_str().trim_end_matches('/').into()
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Relay {
    /// Those of iroh's maker.
    Public,
    Own(RelayUrl),
    /// This network only.
    None,
}

/// What overrules the settings.
#[derive(Debug, Clone, Default)]
pub struct Overrides {
    pub relay: Option<String>,
    pub bind: Option<String>,
}

impl Overrides {
    pub fn from_environment() -> Self {
        let variable = |name| {
            let value = std::env::var_os(name)?.to_string_lossy().trim().to_owned();
            Some(value).filter(|value| !value.is_empty())
        };
        Self { relay: variable("IGO_RELAY"), bind: variable("IGO_BIND") }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum ReachError {
    #[error("the relay {0:?} is neither `none` nor an address such as relay.example.org")]
    Relay(String),
    #[error("IGO_BIND is {0:?}, which is neither `none` nor an address such as 127.0.0.1")]
    Bind(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Reach {
    pub relay: Relay,
    pub(super) bind: Bind,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Bind {
    Everywhere,
    /// The port is the door's.
    At(SocketAddr),
    /// All goes by the relay, so the other side does not learn our address.
    Nowhere,
}

impl Bind {
    fn parse(text: &str) -> Option<Self> {
        if text.eq_ignore_ascii_case("none") {
            return Some(Bind::Nowhere);
        }
        let ip = text.parse().map(|ip: IpAddr| SocketAddr::new(ip, 0));
        ip.or_else(|_| text.parse()).ok().map(Bind::At)
    }
}

impl Reach {
    /// The setting is empty for the public relays, `none`, or a relay's address.
    pub fn new(setting: &str, overrides: &Overrides) -> Result<Self, ReachError> {
        let bind = match &overrides.bind {
            Some(text) => Bind::parse(text).ok_or_else(|| ReachError::Bind(text.clone()))?,
            None => Bind::Everywhere,
        };
        let mut reach = Self { relay: Relay::None, bind };
        let setting = overrides.relay.as_deref().unwrap_or(setting).trim();
        if setting.is_empty() && !reach.is_on_loopback() {
            reach.relay = Relay::Public;
        } else if !setting.is_empty() && !setting.eq_ignore_ascii_case("none") {
            let url = relay_url(setting).and_then(|url| url.parse().ok());
            reach.relay = Relay::Own(url.ok_or_else(|| ReachError::Relay(setting.into()))?);
        }
        Ok(reach)
    }

    /// Then nothing is announced, and no public relay is used.
    pub(super) fn is_on_loopback(&self) -> bool {
        matches!(self.bind, Bind::At(socket) if socket.ip().is_loopback())
    }

    pub(super) fn uses_multicast(&self) -> bool {
        !self.is_on_loopback() && self.bind != Bind::Nowhere
    }

    pub(super) fn relays(&self) -> Vec<RelayUrl> {
        match &self.relay {
            Relay::Public => public_relays(),
            Relay::Own(url) => vec![url.clone()],
            Relay::None => vec![],
        }
    }

    /// Whether a relay that a code or a saved game names may be used.
    pub(super) fn allows(&self, relay: &RelayUrl) -> bool {
        self.relays().contains(relay) || self.relay != Relay::None && !self.is_on_loopback()
    }
}

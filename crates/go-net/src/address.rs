//! Where a host is to be found.

use std::net::SocketAddr;

use serde::{Deserialize, Serialize};

use crate::keys::Key;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Address {
    pub key: Key,
    pub relay: Option<String>,
    pub sockets: Vec<SocketAddr>,
}

/// How a connection runs.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Route {
    #[default]
    Direct,
    Relay,
}

/// A host on this network whose door is open.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Nearby {
    pub name: String,
    /// False for a shared board.
    pub is_game: bool,
    pub address: Address,
}

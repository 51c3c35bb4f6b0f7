//! Who a program is, and its marks on what it has said.

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) fn random<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("the system gives random numbers");
    bytes
}

/// The public key by which a program is known. A connection proves it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Key(#[serde(with = "hex")] pub [u8; 32]);

/// The keys at the two ends of a connection.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ends {
    pub host: Key,
    pub guest: Key,
}

/// The private half of a [`Key`]. Each room has a new one.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secret(#[serde(with = "hex")] pub [u8; 32]);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Secret {
    pub fn random() -> Self {
        Self(random())
    }

    pub(crate) fn tag(&self, subject: &impl Serialize) -> Tag {
        let key = blake3::derive_key("igo 1 tag", &self.0);
        let bytes = serde_json::to_vec(subject).unwrap_or_default();
        Tag(short(blake3::keyed_hash(&key, &bytes)))
    }
}

/// A keyed hash. Only those who have the secret can make or check one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tag(#[serde(with = "hex")] pub [u8; 12]);

pub(crate) fn short<const N: usize>(hash: blake3::Hash) -> [u8; N] {
    std::array::from_fn(|index| hash.as_bytes()[index])
}

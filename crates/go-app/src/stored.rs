use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

/// A value of the window's own, kept as a table in one of our files.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Stored(toml::Table);

impl Stored {
    pub fn of(value: &impl Serialize) -> Option<Self> {
        toml::Table::try_from(value).ok().map(Self)
    }

    pub fn get<T: DeserializeOwned>(&self) -> Option<T> {
        self.0.clone().try_into().ok()
    }
}

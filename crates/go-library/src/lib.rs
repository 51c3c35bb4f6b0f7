//! The library of games. Internal to Igo: nothing here is a stable API.

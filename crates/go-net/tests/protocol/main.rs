//! Rooms with no sockets. The tests keep the time, and carry the messages.

mod boards;
mod cheats;
mod codes;
mod games;
mod lobby;
mod net;
mod random;
mod transcript;

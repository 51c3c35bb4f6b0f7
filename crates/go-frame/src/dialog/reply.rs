use iced::Task;

use crate::intent::Intent;

/// What a dialog's `update` returns.
pub enum Reply<M> {
    Stay(Intent),
    Close(Intent),
    /// It stays open, and is sent the result.
    Work(Task<M>),
}

impl<M> Reply<M> {
    pub const STAY: Self = Reply::Stay(Intent::NOTHING);
    pub const CLOSE: Self = Reply::Close(Intent::NOTHING);
}

impl<M: Send + 'static> Reply<M> {
    pub fn map<N: Send + 'static>(self, wrap: fn(M) -> N) -> Reply<N> {
        match self {
            Reply::Stay(intent) => Reply::Stay(intent),
            Reply::Close(intent) => Reply::Close(intent),
            Reply::Work(task) => Reply::Work(task.map(wrap)),
        }
    }
}

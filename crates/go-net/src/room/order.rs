//! What the user asks of a room. An order that does not apply is dropped.

use crate::board::Showing;
use crate::game::Act;
use crate::wire::{LineId, PersonId};

#[derive(Debug, Clone)]
pub enum Order {
    /// With the [number of events](crate::GameView::seen) that were on show.
    Act {
        act: Act,
        seen: usize,
    },
    Say(String),
    Show(Showing),
    /// The host answers a knock.
    Admit {
        line: LineId,
        is_admitted: bool,
    },
    NewCode,
    GiveControl(PersonId),
    RefuseControl(PersonId),
    Remove(PersonId),
    /// A guest asks for control, or else gives it back.
    WantControl(bool),
    /// For good.
    Leave,
}

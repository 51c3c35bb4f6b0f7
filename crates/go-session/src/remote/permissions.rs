//! What may be done with a record that a room has a say in.

use go_doc::Document;
use go_net::Phase;

use super::Remote;
use crate::event::Refusal;
use crate::permission::Permission;
use crate::workspace::Workspace;

impl Remote {
    /// Whether the record is the room's game, or is waiting to be.
    pub fn holds_record(&self) -> bool {
        self.is_playing() || self.is_open() && self.is_beginning()
    }

    /// Hints, analysis, the solver and the explorer.
    pub fn forbids_aids(&self) -> bool {
        self.holds_record() && !self.game().is_some_and(|game| game.has_aids)
    }

    pub(crate) fn allows_undo(&self, record: &Document) -> bool {
        self.undo_floor != Some(record.revision())
    }

    pub(crate) fn check(&self, what: Permission, workspace: &Workspace) -> Result<(), Refusal> {
        use Permission::{Annotate, Browse, Edit, LookAside, Move, UseEngine};
        if !self.holds_record() && !self.is_watching() {
            return Ok(());
        }
        match what {
            Browse => Ok(()),
            UseEngine | LookAside if self.forbids_aids() => Err(Refusal::AidsAreOff),
            UseEngine | LookAside => Ok(()),
            Move | Edit | Annotate if workspace.is_on_copy() => Ok(()),
            Move | Edit | Annotate if self.is_watching() => Err(Refusal::NoControl),
            Annotate => Ok(()),
            Move => self.check_move(workspace.record()),
            _ => Err(Refusal::NotNow),
        }
    }

    fn check_move(&self, record: &Document) -> Result<(), Refusal> {
        match self.game() {
            _ if self.is_beginning() => Err(Refusal::NotNow),
            Some(game) if game.is_in_step => match game.phase {
                Phase::Playing if !record.is_at_end_of_line() => Err(Refusal::Browsing),
                Phase::Playing if game.awaits_own_move() => Ok(()),
                Phase::Playing => Err(Refusal::FriendsTurn),
                _ => Err(Refusal::NotNow),
            },
            _ => Err(Refusal::FriendAway),
        }
    }
}

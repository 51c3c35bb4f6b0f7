use go_doc::{Action, Color};

/// A move and what follows from it. The figures are the mover's.
#[derive(Debug, Clone, PartialEq)]
pub struct Candidate {
    pub action: Action,
    pub visits: u32,
    pub win_rate: f32,
    /// `None` from an engine that does not count points.
    pub lead: Option<f32>,
    /// The standard deviation of the final score, where it is known.
    pub deviation: Option<f32>,
    /// The probability that the network gave the move before any search.
    pub prior: f32,
    /// The expected moves, starting with this one.
    pub line: Vec<Action>,
    /// As in [`Analysis`], after this move. Empty unless it was asked for.
    pub ownership: Vec<f32>,
}

/// What an engine thinks of a position. The figures are those of the side to move.
#[derive(Debug, Clone, PartialEq)]
pub struct Analysis {
    pub turn: Color,
    pub visits: u32,
    pub win_rate: f32,
    pub lead: Option<f32>,
    /// The best first.
    pub candidates: Vec<Candidate>,
    /// From -1, the opponent's, to 1, row by row from the top. Empty if the engine gives none.
    pub ownership: Vec<f32>,
}

impl Analysis {
    pub fn win_rate_of(&self, color: Color) -> f32 {
        if color == self.turn { self.win_rate } else { 1.0 - self.win_rate }
    }

    pub fn lead_of(&self, color: Color) -> Option<f32> {
        self.lead.map(|lead| if color == self.turn { lead } else { -lead })
    }

    /// With the figures that the other side would give.
    #[must_use]
    pub fn negated(mut self) -> Self {
        let candidates = self.candidates.iter_mut().map(|c| (&mut c.win_rate, &mut c.lead));
        for (win_rate, lead) in candidates.chain([(&mut self.win_rate, &mut self.lead)]) {
            (*win_rate, *lead) = (1.0 - *win_rate, lead.map(|lead| -lead));
        }
        let after_moves = self.candidates.iter_mut().flat_map(|c| &mut c.ownership);
        for owner in after_moves.chain(&mut self.ownership) {
            *owner = -*owner;
        }
        self
    }

    pub fn best(&self) -> Option<&Candidate> {
        self.candidates.first()
    }

    pub fn candidate(&self, action: Action) -> Option<&Candidate> {
        self.candidates.iter().find(|candidate| candidate.action == action)
    }
}

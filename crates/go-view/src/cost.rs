//! The one scale on which a move's cost is shown: on stones, strip, graph and lists.

use crate::Rgba;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Cost {
    /// The engine's first choice.
    Best,
    Slight,
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Cost {
    pub fn of_points(points: f32) -> Self {
        match points {
            10.0.. => Cost::Blunder,
            5.0.. => Cost::Mistake,
            2.0.. => Cost::Inaccuracy,
            _ => Cost::Slight,
        }
    }

    /// Whether a move that was played at this cost is marked.
    pub fn is_marked(self) -> bool {
        !matches!(self, Cost::Best | Cost::Slight)
    }

    pub fn color(self) -> Rgba {
        Rgba::hex(match self {
            Cost::Best => 0x2F7FE0,
            Cost::Slight => 0x66707A,
            Cost::Inaccuracy => 0xF2CB3C,
            Cost::Mistake => 0xF58532,
            Cost::Blunder => 0xD9362E,
        })
    }
}

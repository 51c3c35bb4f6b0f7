//! What live analysis looks at: the whole board, a part of it, or two moves.

use go_doc::Point;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Focus {
    #[default]
    Board,
    /// With the first corner, once it has been clicked.
    ChoosingRegion(Option<Point>),
    /// Two opposite corners. It stays while the cursor moves.
    Region([Point; 2]),
    /// With the first move, once it has been clicked.
    ChoosingMoves(Option<Point>),
    /// It ends when the cursor moves.
    Moves([Point; 2]),
}

impl Focus {
    pub fn is_on_region(self) -> bool {
        matches!(self, Focus::ChoosingRegion(_) | Focus::Region(_))
    }

    pub fn is_on_moves(self) -> bool {
        matches!(self, Focus::ChoosingMoves(_) | Focus::Moves(_))
    }

    /// Whether a click on the board chooses a point, and plays no stone.
    pub fn takes_clicks(self) -> bool {
        self.is_on_moves() || matches!(self, Focus::ChoosingRegion(_))
    }

    /// A third move takes the place of the second.
    pub(crate) fn with(self, point: Point) -> Self {
        match self {
            Focus::ChoosingRegion(None) => Focus::ChoosingRegion(Some(point)),
            Focus::ChoosingRegion(Some(corner)) => Focus::Region([corner, point]),
            Focus::ChoosingMoves(Some(first)) | Focus::Moves([first, _]) if first != point => {
                Focus::Moves([first, point])
            }
            Focus::ChoosingMoves(None) => Focus::ChoosingMoves(Some(point)),
            Focus::ChoosingMoves(Some(_)) | Focus::Moves(_) => Focus::ChoosingMoves(None),
            Focus::Board | Focus::Region(_) => self,
        }
    }

    /// The whole board is analysed until a choice is complete.
    pub(crate) fn chosen(self) -> Self {
        if matches!(self, Focus::Region(_) | Focus::Moves(_)) { self } else { Focus::Board }
    }

    /// Whether a point is in the region, if there is one.
    pub fn contains(self, point: Point) -> bool {
        let Focus::Region([a, b]) = self else { return true };
        let is_between = |line: u8, a: u8, b: u8| (a.min(b)..=a.max(b)).contains(&line);
        is_between(point.x, a.x, b.x) && is_between(point.y, a.y, b.y)
    }
}

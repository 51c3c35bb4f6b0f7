use go_doc::{ByColor, Color, Point, RowRules, RuleSet, Rules, Size};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Rgba(pub [u8; 4]);

impl Rgba {
    pub const BLACK: Rgba = Rgba::hex(0x000000);
    pub const WHITE: Rgba = Rgba::hex(0xFFFFFF);

    pub const fn hex(rgb: u32) -> Self {
        let [_, red, green, blue] = rgb.to_be_bytes();
        Self([red, green, blue, 255])
    }

    #[must_use]
    pub fn faded(self, opacity: f32) -> Self {
        let [red, green, blue, alpha] = self.0;
        Self([red, green, blue, (f32::from(alpha) * opacity) as u8])
    }

    /// This colour moved a part of the way to another.
    #[must_use]
    pub fn mix(self, other: Rgba, part: f32) -> Self {
        let channel = |i: usize| f32::from(self.0[i]) * (1.0 - part) + f32::from(other.0[i]) * part;
        Self(std::array::from_fn(|i| (channel(i) + 0.5) as u8))
    }

    pub fn is_dark(self) -> bool {
        let [red, green, blue, _] = self.0.map(f32::from);
        0.3 * red + 0.59 * green + 0.11 * blue < 125.0
    }

    /// An ink that can be read on this colour.
    #[must_use]
    pub fn contrasting(self) -> Self {
        Rgba::hex(if self.is_dark() { 0xF4F2EC } else { 0x17140F })
    }
}

impl From<iced::Color> for Rgba {
    fn from(color: iced::Color) -> Self {
        Self(color.into_rgba8())
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    /// Grain, and shaded stones with shadows.
    Wood,
    /// Plain colours, and stones with an outline.
    Flat,
}

/// What is printed on the board, and so what is played on it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ruling {
    /// Lines with the star points of Go.
    Stars,
    /// Lines with the five star points of Renju.
    Renju,
    /// Cells, in which X and O are written.
    Cells,
}

impl Ruling {
    /// A point as the players of the games on this board write it.
    pub(crate) fn point_name(self, size: Size, point: Point) -> Option<String> {
        let rules =
            if self == Ruling::Stars { RuleSet::Japanese.into() } else { RowRules::Renju.into() };
        size.point_name(point, rules)
    }

    pub fn of(rules: Rules) -> Self {
        match (rules.is_played_in_cells(), rules.is_go()) {
            (true, _) => Ruling::Cells,
            (false, true) => Ruling::Stars,
            (false, false) => Ruling::Renju,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Style {
    pub ruling: Ruling,
    pub surface: Surface,
    pub board: Rgba,
    pub stones: ByColor<Rgba>,
    /// Without one, the lines take their colour from the board.
    pub grid: Option<Rgba>,
    pub cursor: Rgba,
    pub coordinates: bool,
}

const CURSOR: Rgba = Rgba::hex(0x1F6FD6);

impl Style {
    pub const WOOD: Style = Style {
        ruling: Ruling::Stars,
        surface: Surface::Wood,
        board: Rgba::hex(0xE2B872),
        stones: ByColor { black: Rgba::hex(0x1B1B1E), white: Rgba::hex(0xF1F0EA) },
        grid: None,
        cursor: CURSOR,
        coordinates: true,
    };

    pub const PAPER: Style = Style {
        ruling: Ruling::Cells,
        surface: Surface::Flat,
        board: Rgba::hex(0xFAF6EC),
        stones: ByColor { black: Rgba::hex(0x1F5FC9), white: Rgba::hex(0xD6342A) },
        grid: None,
        cursor: CURSOR,
        coordinates: true,
    };

    pub const PRINT: Style = Style {
        ruling: Ruling::Stars,
        surface: Surface::Flat,
        board: Rgba::WHITE,
        stones: ByColor { black: Rgba::BLACK, white: Rgba::WHITE },
        grid: None,
        cursor: CURSOR,
        coordinates: true,
    };

    pub(crate) fn line(&self) -> Rgba {
        if let Some(grid) = self.grid {
            return grid;
        }
        match self.board {
            Rgba::WHITE => Rgba::BLACK,
            board if board.is_dark() => board.mix(Rgba::WHITE, 0.5),
            board if self.ruling == Ruling::Cells => board.mix(Rgba::hex(0x3A4A66), 0.42),
            board => board.mix(Rgba::hex(0x1A0E02), 0.84),
        }
    }

    /// The ink for a sign on a stone of this colour, or on the board.
    pub(crate) fn ink(&self, stone: Option<Color>) -> Rgba {
        match stone
            .filter(|_| self.ruling != Ruling::Cells)
            .map_or(self.board, |color| self.stones[color])
        {
            Rgba::WHITE => Rgba::BLACK,
            Rgba::BLACK => Rgba::WHITE,
            ground => ground.contrasting(),
        }
    }
}

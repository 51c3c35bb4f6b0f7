//! The ready-made boards, and the colours on offer for each part of one.

use go_app::{BoardLook, ColorOf, HexColor, Setting, Settings};
use go_text::TextId;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct BoardTheme {
    pub name: TextId,
    look: BoardLook,
    board: u32,
    /// Without one, the lines take their colour from the board.
    grid: Option<u32>,
    cursor: u32,
}

pub const THEMES: [BoardTheme; 5] = [
    BoardTheme {
        name: TextId::BoardWood,
        look: BoardLook::Wood,
        board: 0xE2B872,
        grid: None,
        cursor: 0x1F6FD6,
    },
    BoardTheme {
        name: TextId::BoardMaple,
        look: BoardLook::Wood,
        board: 0xF0D8A8,
        grid: Some(0x6B5436),
        cursor: 0x1F6FD6,
    },
    BoardTheme {
        name: TextId::BoardFlat,
        look: BoardLook::Flat,
        board: 0xE6C78E,
        grid: None,
        cursor: 0x1F6FD6,
    },
    BoardTheme {
        name: TextId::BoardJade,
        look: BoardLook::Flat,
        board: 0x8FB59A,
        grid: Some(0x24402E),
        cursor: 0xD6342A,
    },
    BoardTheme {
        name: TextId::BoardDark,
        look: BoardLook::Flat,
        board: 0x4A4F57,
        grid: None,
        cursor: 0xF2B233,
    },
];

impl BoardTheme {
    pub fn settings(self) -> [Setting; 6] {
        [
            Setting::Board(self.look),
            Setting::Color(ColorOf::Board, Some(HexColor(self.board))),
            Setting::Color(ColorOf::Grid, self.grid.map(HexColor)),
            Setting::Color(ColorOf::Cursor, Some(HexColor(self.cursor))),
            Setting::Color(ColorOf::Black, None),
            Setting::Color(ColorOf::White, None),
        ]
    }

    pub fn is_in_use(self, settings: &Settings) -> bool {
        settings.board == self.look && settings.board_color.0 == self.board
    }
}

/// The usual colour comes first, except for the grid, which has none of its own.
pub fn swatches(part: ColorOf) -> [u32; 7] {
    match part {
        ColorOf::Board => [0xE2B872, 0xF0D8A8, 0xC98F4E, 0x8FB59A, 0x9DB7D5, 0xEDEAE2, 0x4A4F57],
        ColorOf::Grid => [0x000000, 0x6B5436, 0x24402E, 0x27406B, 0x777777, 0xBBBBBB, 0xFFFFFF],
        ColorOf::Black => [0x1B1B1E, 0x000000, 0x3A3F47, 0x1D2F55, 0x16402F, 0x5A1A1A, 0x3D2A1C],
        ColorOf::White => [0xF1F0EA, 0xFFFFFF, 0xF6EBCB, 0xDCE8F5, 0xDDF0DF, 0xF7DDE0, 0xD0D0D0],
        ColorOf::Cursor => [0x1F6FD6, 0xD6342A, 0xF2B233, 0x1E9E55, 0x9B3FD1, 0x000000, 0xFFFFFF],
        ColorOf::Paper => [0xFAF6EC, 0xFFFFFF, 0xFBF1C7, 0xE6F0FA, 0xE7F4E4, 0xFBE9EC, 0x2B2D31],
        ColorOf::X => [0x1F5FC9, 0x1B1B1E, 0x1E9E55, 0x9B3FD1, 0x0E8C99, 0xD6342A, 0x8AB4F8],
        ColorOf::O => [0xD6342A, 0xE8820C, 0xD13F8F, 0x1E9E55, 0x1B1B1E, 0x1F5FC9, 0xF28B82],
    }
}

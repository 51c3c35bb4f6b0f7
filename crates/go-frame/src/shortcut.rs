use std::fmt;

use iced::keyboard::{self, key::Named};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Key {
    Named(Named),
    /// In lower case.
    Letter(char),
}

/// A key with its modifiers, be it pressed or bound to a command.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    /// Ctrl, or Cmd on macOS.
    pub command: bool,
    pub shift: bool,
}

// macOS keeps Cmd+H and Cmd+Tab for itself.
const IS_MAC: bool = cfg!(target_os = "macos");
pub const HINT: Shortcut = if IS_MAC { ctrl('h').shift() } else { ctrl('h') };
pub const NEXT_TAB: Shortcut = if IS_MAC { ctrl(']') } else { key(Named::Tab).ctrl() };
pub const PREVIOUS_TAB: Shortcut = if IS_MAC { ctrl('[') } else { key(Named::Tab).ctrl().shift() };

pub const fn key(named: Named) -> Shortcut {
    Shortcut { key: Key::Named(named), command: false, shift: false }
}

pub const fn ctrl(letter: char) -> Shortcut {
    Shortcut { key: Key::Letter(letter), command: true, shift: false }
}

pub const fn letter(letter: char) -> Shortcut {
    Shortcut { command: false, ..ctrl(letter) }
}

impl Shortcut {
    pub const fn shift(self) -> Self {
        Self { shift: true, ..self }
    }

    pub const fn ctrl(self) -> Self {
        Self { command: true, ..self }
    }

    /// A letter is taken from its place on the keyboard when the layout has no Latin ones.
    pub fn pressed(event: &keyboard::Event) -> Option<Self> {
        let keyboard::Event::KeyPressed { key, physical_key, modifiers, .. } = event else {
            return None;
        };
        let key = match key {
            keyboard::Key::Named(named) => Key::Named(*named),
            other => Key::Letter(other.to_latin(*physical_key)?.to_ascii_lowercase()),
        };
        (!modifiers.alt()).then_some(Self {
            key,
            command: modifiers.command(),
            shift: modifiers.shift(),
        })
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.command {
            f.write_str(if IS_MAC { "Cmd+" } else { "Ctrl+" })?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        match self.key {
            Key::Letter(letter) => write!(f, "{}", letter.to_ascii_uppercase()),
            Key::Named(named) => f.write_str(format!("{named:?}").trim_start_matches("Arrow")),
        }
    }
}

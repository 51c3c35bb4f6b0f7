//! What is printed for people. A name or a record's text must not be able to steer the terminal.

use std::fmt::Display;
use std::io::Write;

/// The text on one line, with its control characters spelled out.
pub fn harmless(text: impl Display) -> String {
    let mut shown = String::new();
    for c in text.to_string().chars() {
        if c.is_control() {
            shown.extend(c.escape_default());
        } else {
            shown.push(c);
        }
    }
    shown
}

/// Writes a line to standard error.
pub fn complain(text: impl Display) {
    _ = writeln!(std::io::stderr(), "{}", harmless(text));
}

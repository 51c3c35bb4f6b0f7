//! Names and chat, made fit to show.

use crate::limits;

/// On one line, and with nothing that would turn the text around it about.
pub(crate) fn one_line(text: &str, most: usize) -> String {
    let turns_text = |c: &char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    let breaks_line = |c: char| c.is_control() || matches!(c, '\u{2028}' | '\u{2029}');
    let characters = text.trim().chars().filter(|c| !turns_text(c)).take(most);
    characters.map(|c| if breaks_line(c) { ' ' } else { c }).collect::<String>().trim().into()
}

pub(crate) fn name(text: &str, if_blank: &str) -> String {
    let name = one_line(text, limits::NAME_CHARACTERS);
    if name.is_empty() { if_blank.into() } else { name }
}

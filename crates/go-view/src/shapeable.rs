//! Makes any text safe for the text shaper. All text that is shown passes through here.
//!
//! cosmic-text splits lines only at `\n` and `\r`, and panics if a line holds paragraphs of both
//! directions. So the other characters that end a paragraph are replaced, each by one character.

use std::borrow::Cow;

fn is_separator(c: char) -> bool {
    matches!(c, '\u{1C}'..='\u{1E}' | '\u{85}' | '\u{2029}')
}

/// The text with `stand_in`, a space or a line break, for each paragraph separator.
pub fn shapeable(text: Cow<'_, str>, stand_in: char) -> Cow<'_, str> {
    if !text.contains(is_separator) {
        return text;
    }
    text.chars().map(|c| if is_separator(c) { stand_in } else { c }).collect()
}

/// Carries an edit of the shapeable text over to the text itself, which keeps its separators
/// before and after the change.
pub fn with_edit(text: &str, edited: &str, stand_in: char) -> String {
    let [old, new] = [text, edited].map(|text| Vec::from_iter(text.chars()));
    let is_same =
        |&(&old, &new): &(&char, &char)| new == if is_separator(old) { stand_in } else { old };
    let start = old.iter().zip(&new).take_while(is_same).count();
    let end = old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(is_same).count();
    let changed = &new[start..new.len() - end];
    old[..start].iter().chain(changed).chain(&old[old.len() - end..]).collect()
}

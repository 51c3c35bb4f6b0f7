//! Splits SGF into brackets, nodes and values. It knows nothing of Go, and never gives up.

use std::ops::Deref;
use std::rc::Rc;

use crate::Damage;
use crate::problem::{Report, excerpt};

/// A property's name. Each of its values holds one, so a clone must not copy the text.
#[derive(Clone)]
pub(super) enum Name<'a> {
    AsWritten(&'a str),
    /// Without the lower-case letters that old files have in it.
    Shortened(Rc<str>),
}

impl Deref for Name<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Name::AsWritten(name) => name,
            Name::Shortened(name) => name,
        }
    }
}

impl PartialEq<&str> for Name<'_> {
    fn eq(&self, other: &&str) -> bool {
        **self == **other
    }
}

/// One value of a property, with its escapes still in it.
pub(super) struct Value<'a> {
    pub name: Name<'a>,
    /// Where the name ends, which is the same for all the values that follow it.
    pub name_offset: usize,
    pub raw: &'a str,
    pub offset: usize,
}

pub(super) enum Token<'a> {
    Open,
    Close,
    Node,
    Value(Value<'a>),
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    at: usize,
    /// The property that a value without a name of its own belongs to.
    name: Name<'a>,
    name_offset: usize,
    /// Whether the text ended inside a value.
    pub is_cut: bool,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, at: 0, name: Name::AsWritten(""), name_offset: 0, is_cut: false }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    /// Whether the next token is a bracket before a node that can only be a root.
    pub fn is_at_root(&self) -> bool {
        let node = self.text[self.at..]
            .trim_ascii_start()
            .strip_prefix('(')
            .and_then(|rest| rest.trim_ascii_start().strip_prefix(';'));
        let start = node
            .map(|node| &node[..node.floor_char_boundary(200)])
            .and_then(|start| start.split(';').next());
        start.is_some_and(|start| start.contains("GM[") || start.contains("FF["))
    }

    /// Moves to the bracket that opens the next game, past any text around the games.
    pub fn find_game(&mut self, report: &mut Report) -> bool {
        let rest = &self.text[self.at..];
        let mut brackets = memchr::memchr_iter(b'(', rest.as_bytes());
        let found = brackets.find(|&at| begins_node(&rest[at + 1..]));
        let skipped = found.unwrap_or(rest.len());
        self.report_stray(self.at, self.at + skipped, report);
        self.at += skipped;
        found.is_some()
    }

    pub fn next(&mut self, report: &mut Report) -> Option<Token<'a>> {
        let bytes = self.text.as_bytes();
        let start = self.at;
        // A bracket in the midst of stray words, as in a smiley, is one of them.
        let first = bytes.len() - bytes[start..].trim_ascii_start().len();
        let is_syntax = |&at: &usize| match bytes[at] {
            b';' | b'[' => true,
            b'(' | b')' => {
                let after = self.text[at + 1..].trim_ascii_start();
                at == first || after.is_empty() || after.starts_with(['(', ')', ';'])
            }
            _ => false,
        };
        let end = (first..bytes.len()).find(is_syntax).unwrap_or(bytes.len());
        self.at = (end + 1).min(bytes.len());
        if bytes.get(end) == Some(&b'[') {
            self.read_name(start, end, report);
            return Some(Token::Value(self.read_value(report)));
        }
        self.report_stray(start, end, report);
        self.name = Name::AsWritten("");
        match bytes.get(end)? {
            b'(' => Some(Token::Open),
            b')' => Some(Token::Close),
            _ => Some(Token::Node),
        }
    }

    /// Takes the name at the end of the text before a `[`. Old files have `AddBlack` for `AB`.
    fn read_name(&mut self, start: usize, end: usize, report: &mut Report) {
        let before = self.text[start..end].trim_ascii_end();
        if before.is_empty() {
            return;
        }
        let word = before.bytes().rev().take_while(u8::is_ascii_alphanumeric).count();
        let name = before[before.len() - word..].trim_start_matches(|c: char| c.is_ascii_digit());
        self.report_stray(start, start + before.len() - name.len(), report);
        self.name_offset = end;
        self.name = if name.bytes().any(|byte| byte.is_ascii_lowercase()) {
            let capitals = name.chars().filter(|c| !c.is_ascii_lowercase());
            Name::Shortened(capitals.skip_while(char::is_ascii_digit).collect::<String>().into())
        } else {
            Name::AsWritten(name)
        };
    }

    fn read_value(&mut self, report: &mut Report) -> Value<'a> {
        let (bytes, offset) = (self.text.as_bytes(), self.at);
        let mut end = offset;
        loop {
            match bytes.get(end..).and_then(|rest| memchr::memchr2(b']', b'\\', rest)) {
                Some(length) if bytes[end + length] == b']' => break end += length,
                Some(length) => end += length + 2,
                None => {
                    report.add(bytes.len() - 1, Damage::CutInValue(excerpt(&self.name)));
                    self.is_cut = true;
                    break end = bytes.len();
                }
            }
        }
        self.at = (end + 1).min(bytes.len());
        let raw = &self.text[offset..end];
        Value { name: self.name.clone(), name_offset: self.name_offset, raw, offset }
    }

    fn report_stray(&self, start: usize, end: usize, report: &mut Report) {
        // Padding, the DOS end-of-file mark and the byte order marks of joined files say nothing.
        let is_blank = |c: char| c.is_whitespace() || c.is_control() || c == '\u{feff}';
        let stray = self.text[start..end].trim_start_matches(is_blank);
        if !stray.is_empty() {
            report.add(end - stray.len(), Damage::stray(stray));
        }
    }
}

/// Whether a node begins here: with `;`, or without it at a property.
pub(super) fn begins_node(text: &str) -> bool {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c.is_control());
    if let Some(node) = text.strip_prefix(';') {
        let node = node.trim_start();
        return node.is_empty() || node.starts_with([';', '(', ')']) || has_value_soon(node);
    }
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    text.starts_with(|c: char| c.is_ascii_uppercase()) && after_name.trim_start().starts_with('[')
}

/// Tells a node from a `(;` in a letter or a script.
fn has_value_soon(text: &str) -> bool {
    text.bytes().take(200).find(|byte| matches!(byte, b'[' | b')')).is_none_or(|byte| byte == b'[')
}

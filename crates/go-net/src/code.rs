//! The invitation: sixteen characters, such as `4K3M-9QXA-T2VD-H8RD`, and perhaps an address.
//!
//! The first character says how the host is reached, fourteen are random, and the last is a
//! checksum. Do not shorten it: a relay sees the door's public key, so it can test guesses offline.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use crate::keys::{Ends, Secret, Tag, random};

/// Crockford's base 32, which leaves out the letters that are taken for others.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 16;
/// A longer text is no message with a code in it.
const LONGEST_TEXT: usize = 2000;

/// The first characters. They are digits that no letter is read as, so no word starts a code.
const FIRST_PUBLIC_RELAY: u8 = 2;
pub(crate) const PUBLIC_RELAYS: u8 = 4;
const OWN_RELAY: u8 = 6;
const DIRECT: u8 = 7;

/// The random part of an invitation.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Code([u8; LENGTH - 2]);

impl Code {
    pub fn random() -> Self {
        Self(random().map(|byte| byte % 32))
    }

    /// The key of the door. Both sides derive it, so the guest knows whom to dial.
    pub fn door(&self) -> Secret {
        Secret(blake3::derive_key("igo 1 door", &self.0))
    }

    /// Shows that the guest of one connection has the code, and is of no use on any other.
    pub fn proof(&self, ends: Ends) -> Tag {
        self.door().tag(&(ends.host, ends.guest))
    }
}

/// How the host's door is reached.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Way {
    /// One of the public relays, by its place in their list.
    PublicRelay(u8),
    /// With its scheme, as in `https://relay.example.org`.
    OwnRelay(String),
    Direct(SocketAddr),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Invitation {
    pub code: Code,
    pub way: Way,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("a code has 16 letters and digits")]
    Length,
    #[error("a character of the code is wrong")]
    Mistyped,
    #[error("the code's address, after its @, is missing or wrong")]
    Address,
    #[error("the code is from a newer Igo")]
    Newer,
}

/// A polynomial over GF(32), which catches any one wrong character and any two that are swapped.
fn checksum(digits: &[u8]) -> u8 {
    let doubled = |sum: u8| if sum < 16 { sum << 1 } else { (sum << 1) ^ 0b10_0101 };
    digits.iter().fold(0, |sum, digit| doubled(sum ^ digit))
}

fn digit(character: char) -> Option<u8> {
    let character = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    ALPHABET.iter().position(|&own| char::from(own) == character).map(|place| place as u8)
}

impl fmt::Display for Invitation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let first = match self.way {
            Way::PublicRelay(index) => FIRST_PUBLIC_RELAY + index,
            Way::OwnRelay(_) => OWN_RELAY,
            Way::Direct(_) => DIRECT,
        };
        let mut digits = [&[first], &self.code.0[..]].concat();
        digits.push(checksum(&digits));
        let spell = |group: &[u8]| -> String {
            group.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect()
        };
        f.write_str(&Vec::from_iter(digits.chunks(4).map(spell)).join("-"))?;
        match &self.way {
            Way::PublicRelay(_) => Ok(()),
            Way::OwnRelay(url) => write!(f, "@{}", url.trim_start_matches("https://")),
            Way::Direct(socket) => write!(f, "@{socket}"),
        }
    }
}

/// Finds the invitation in a text, which may be a whole message. Case, spaces and dashes do not
/// matter, nor do the full-width forms that an input method types.
impl FromStr for Invitation {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let text: String = text.chars().take(LONGEST_TEXT).nfkc().collect();
        let mut error = CodeError::Length;
        let mut is_in_a_word = false;
        for (start, character) in text.char_indices() {
            let starts_a_word = character.is_ascii_alphanumeric() && !is_in_a_word;
            is_in_a_word = character.is_ascii_alphanumeric();
            if !starts_a_word {
                continue;
            }
            match Self::at_start_of(&text[start..]) {
                Ok(invitation) => return Ok(invitation),
                Err(found) if error == CodeError::Length => error = found,
                Err(_) => {}
            }
        }
        Err(error)
    }
}

impl Invitation {
    fn at_start_of(text: &str) -> Result<Self, CodeError> {
        let up_to_address = text.split('@').next().unwrap_or(text);
        let letters = up_to_address.char_indices().filter(|(_, c)| c.is_ascii_alphanumeric());
        let letters: Vec<(usize, char)> = letters.take(LENGTH).collect();
        let &(last, _) = letters.get(LENGTH - 1).ok_or(CodeError::Length)?;
        let rest = &text[last + 1..];
        if rest.starts_with(|next: char| next.is_ascii_alphanumeric()) {
            return Err(CodeError::Length);
        }
        let digits: Option<Vec<u8>> = letters.iter().map(|&(_, letter)| digit(letter)).collect();
        let digits = digits.ok_or(CodeError::Mistyped)?;
        if checksum(&digits[..LENGTH - 1]) != digits[LENGTH - 1] {
            return Err(CodeError::Mistyped);
        }
        let way = match digits[0] {
            index @ FIRST_PUBLIC_RELAY..OWN_RELAY => Way::PublicRelay(index - FIRST_PUBLIC_RELAY),
            OWN_RELAY => Way::OwnRelay(relay_url(address(rest)).ok_or(CodeError::Address)?),
            DIRECT => Way::Direct(address(rest).parse().map_err(|_| CodeError::Address)?),
            8 | 9 => return Err(CodeError::Newer),
            _ => return Err(CodeError::Mistyped),
        };
        Ok(Self { code: Code(std::array::from_fn(|index| digits[index + 1])), way })
    }
}

fn is_in_address(character: char) -> bool {
    character.is_ascii_alphanumeric() || ".-:/[]_%".contains(character)
}

/// What follows the `@`, without the full stop of a sentence.
fn address(rest: &str) -> &str {
    let after = rest.trim_start().strip_prefix('@').unwrap_or_default().trim_start();
    after.split(|c| !is_in_address(c)).next().unwrap_or_default().trim_end_matches('.')
}

/// A relay's address in one spelling. Without a scheme it is HTTPS.
pub fn relay_url(typed: &str) -> Option<String> {
    let typed = typed.trim().to_ascii_lowercase();
    let (scheme, host) = typed.split_once("://").unwrap_or(("https", &typed));
    let host = host.trim_end_matches('/');
    let is_host = !host.is_empty() && host.chars().all(is_in_address) && !host.contains('/');
    (is_host && ["http", "https"].contains(&scheme)).then(|| format!("{scheme}://{host}"))
}

//! SGF's value types: points, rectangles and text.

use go_doc::{Field, Point, Size};

/// Two letters, whether or not they are on the board.
pub(super) fn coordinates(raw: &str) -> Option<Point> {
    let axis = |letter: u8| match letter {
        b'a'..=b'z' => Some(letter - b'a'),
        b'A'..=b'Z' => Some(letter - b'A' + 26),
        _ => None,
    };
    // Programs that wrap lines do so inside a point too.
    let mut letters = raw.bytes().filter(|&byte| !byte.is_ascii_whitespace() && byte != b'\\');
    let point = Point::new(axis(letters.next()?)?, axis(letters.next()?)?);
    letters.next().is_none().then_some(point)
}

pub(super) fn point(raw: &str, size: Size) -> Option<Point> {
    coordinates(raw).filter(|&point| size.contains(point))
}

/// A point, or the rectangle between two.
pub(super) fn points(raw: &str, size: Size) -> Option<Vec<Point>> {
    let (first, last) = raw.split_once(':').unwrap_or((raw, raw));
    let (a, b) = (point(first, size)?, point(last, size)?);
    let row = |y| (a.x.min(b.x)..=a.x.max(b.x)).map(move |x| Point::new(x, y));
    Some((a.y.min(b.y)..=a.y.max(b.y)).flat_map(row).collect())
}

pub(super) fn size(raw: &str) -> Option<Size> {
    let (width, height) = raw.split_once([':', 'x', 'X']).unwrap_or((raw, raw));
    Size::new(width.trim().parse().ok()?, height.trim().parse().ok()?).ok()
}

/// The text of an item of game information. Only the notes have lines.
pub(super) fn field_text(field: Field, raw: &str) -> String {
    unescape(raw, if field == Field::Notes { '\n' } else { ' ' })
}

/// Resolves escapes. Each line break becomes `line_break`, and other white space a space.
pub(super) fn unescape(raw: &str, line_break: char) -> String {
    let mut text = String::with_capacity(raw.len());
    let mut rest = raw;
    while let Some(at) = rest.bytes().position(|byte| matches!(byte, b'\\' | b'\t'..=b'\r')) {
        text.push_str(&rest[..at]);
        let escaped = rest[at..].strip_prefix('\\');
        let mut chars = escaped.unwrap_or(&rest[at..]).chars();
        let special = chars.next();
        rest = chars.as_str();
        match special {
            Some(first @ ('\n' | '\r')) => {
                rest = rest.strip_prefix(if first == '\n' { '\r' } else { '\n' }).unwrap_or(rest);
                text.extend(escaped.is_none().then_some(line_break));
            }
            Some('\t' | '\x0b' | '\x0c') => text.push(' '),
            other => text.extend(other),
        }
    }
    text + rest
}

pub(super) fn push_point(out: &mut String, point: Point) {
    let letter = |axis: u8| if axis < 26 { b'a' + axis } else { b'A' + (axis - 26).min(25) };
    out.extend([letter(point.x), letter(point.y)].map(char::from));
}

/// Writes text. Inside a value made of two parts, a colon needs an escape too.
pub(super) fn push_text(out: &mut String, text: &str, is_part: bool) {
    for c in text.chars() {
        if c == '\\' || c == ']' || (c == ':' && is_part) {
            out.push('\\');
        }
        out.push(c);
    }
}

/// Writes a value that already has its escapes, and adds any that it needs to stay one value.
pub(super) fn push_raw(out: &mut String, raw: &str) {
    let mut is_escaped = false;
    for c in raw.chars() {
        if c == ']' && !is_escaped {
            out.push('\\');
        }
        is_escaped = c == '\\' && !is_escaped;
        out.push(c);
    }
    if is_escaped {
        out.push('\\');
    }
}

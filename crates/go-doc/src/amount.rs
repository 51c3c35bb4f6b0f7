//! A komi or a margin as people write one: `6,5`, `6目半`, `6집 반`, `3又3/4子`.

/// Under Chinese counting a stone is worth two points: one gained, and one the opponent loses.
pub(crate) const POINTS_OF_A_STONE: f64 = 2.0;

const NUMERALS: &str = "〇一二三四五六七八九";

/// Lower case, with wide forms made narrow and Chinese numerals up to 99 made digits.
pub(crate) fn normalise(text: &str) -> String {
    let mut narrow = String::new();
    for c in text.trim().chars().flat_map(char::to_lowercase) {
        match c {
            '！'..='～' => narrow.extend(char::from_u32(c as u32 - '！' as u32 + '!' as u32)),
            '½' => narrow.push_str(" 1/2"),
            '¼' => narrow.push_str(" 1/4"),
            '¾' => narrow.push_str(" 3/4"),
            '−' => narrow.push('-'),
            _ => narrow.push(c),
        }
    }
    let narrow = narrow.replace("四分之一", " 1/4").replace("四分之三", " 3/4");
    with_digits(&narrow.replace("二分之一", " 1/2"))
}

fn with_digits(text: &str) -> String {
    let digit = |c: char| match c {
        '零' => Some(0),
        '两' | '兩' => Some(2),
        _ => NUMERALS.chars().position(|numeral| numeral == c),
    };
    let mut written = String::new();
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        if let Some(digit) = digit(c) {
            written += &digit.to_string();
        } else if c == '十' {
            if !written.ends_with(|last: char| last.is_ascii_digit()) {
                written.push('1');
            }
            if chars.peek().copied().and_then(digit).is_none() {
                written.push('0');
            }
        } else {
            written.push(c);
        }
    }
    written
}

/// The points that a [`normalise`]d text names. `None` unless it has exactly one amount.
pub(crate) fn points(text: &str) -> Option<f64> {
    let text = text.replace(',', ".");
    let is_numeric = |c: char| c.is_ascii_digit() || c == '.' || c == '/';
    let runs = text.split(|c| !is_numeric(c)).map(|run| run.trim_end_matches('.'));
    let numbers: Vec<&str> = runs.filter(|run| !run.is_empty()).take(3).collect();
    let has_half = text.replace("반칙", "").contains(['半', '반']) || text.contains("half");
    let number = match numbers[..] {
        [] if has_half => 0.0,
        [only] => fraction(only).or_else(|| only.parse().ok())?,
        [whole, part] => f64::from(whole.parse::<u32>().ok()?) + fraction(part)?,
        _ => return None,
    };
    let number = number + if has_half { 0.5 } else { 0.0 };
    let points = if is_in_stones(&text) { number * POINTS_OF_A_STONE } else { number };
    points.is_finite().then_some(points)
}

/// Splits off the amount that a [`normalise`]d text begins with, such as `6目半` or `3又 3/4子`.
pub(crate) fn split_off(text: &str) -> (&str, &str) {
    let is_numeric = |c: char| c.is_ascii_digit() || matches!(c, '.' | ',' | '/');
    let mut rest = text.trim_start_matches(is_numeric);
    let next = rest.trim_start_matches(['又', ' ']);
    if next.get(1..2) == Some("/") {
        rest = next.trim_start_matches(is_numeric);
    }
    rest = rest.trim_start_matches(['目', '子', '点', '點', '집', '호', ' ', '半', '반']);
    text.split_at(text.len() - rest.len())
}

/// With a komi in whole or half points, only a count in stones can.
pub(crate) fn ends_in_a_quarter(number: f64) -> bool {
    (number * 2.0).fract().abs() == 0.5
}

pub(crate) fn is_in_stones(text: &str) -> bool {
    text.contains('子') || text.contains("zi") || text.contains("stone")
}

fn fraction(text: &str) -> Option<f64> {
    let (above, below) = text.split_once('/')?;
    let (above, below): (u8, u8) = (above.parse().ok()?, below.parse().ok()?);
    (above < below).then(|| f64::from(above) / f64::from(below))
}

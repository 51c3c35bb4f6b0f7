//! The komi in a record's own words and units.

use crate::amount;

/// Nobody gives five stones, so a larger komi that ends in a quarter is in points.
const MOST_STONES: f64 = 5.0;
const NONE: &[&str] =
    &["none", "no", "no komi", "なし", "無し", "コミなし", "无", "無", "不贴目", "不貼目", "없음"];
/// Words for a komi that White gives.
const REVERSE: &[&str] = &["-", "reverse", "逆", "倒贴", "倒貼", "白贴", "白貼", "역덤"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Komi {
    pub points: f64,
    /// Whether it was written in stones, as under Chinese counting.
    pub is_in_stones: bool,
}

impl Komi {
    pub fn read(text: &str) -> Option<Self> {
        if let Ok(number) = text.trim().replace(',', ".").parse::<f64>() {
            return number.is_finite().then(|| Self::from_number(number));
        }
        let text = amount::normalise(text);
        if NONE.contains(&text.as_str()) {
            return Some(Self::from_number(0.0));
        }
        let sign = if REVERSE.iter().any(|word| text.contains(word)) { -1.0 } else { 1.0 };
        let points = sign * amount::points(&text)?;
        if amount::is_in_stones(&text) {
            return Some(Self { points, is_in_stones: true });
        }
        Some(Self::from_number(points))
    }

    /// No count in points ends in a quarter, so 3.75 is in stones.
    fn from_number(number: f64) -> Self {
        let is_in_stones = amount::ends_in_a_quarter(number) && number.abs() < MOST_STONES;
        let points = if is_in_stones { number * amount::POINTS_OF_A_STONE } else { number };
        Self { points, is_in_stones }
    }
}

//! Results in words: English, Chinese, Japanese and Korean.

use crate::{Color, Margin, Outcome, amount};

/// No result is this long. A longer text is an account of the game.
const LONGEST: usize = 300;

const BLACK: &[&str] = &["black", "黑", "黒", "흑"];
const WHITE: &[&str] = &["white", "白", "백"];
const WINS: &[&str] = &["win", "won", "胜", "勝", "赢", "贏", "승"];
/// Words that say that the side named has lost, even with no verdict beside them.
const LOSES: &[&str] = &[
    "lose",
    "lost",
    "resign",
    "forfeit",
    "负",
    "負",
    "败",
    "敗",
    "输",
    "輸",
    "投了",
    "超时",
    "超時",
    "時間切れ",
    "弃权",
    "棄權",
    "棄権",
    "패",
    "기권",
];
const VOID: &[&str] = &["void", "no result", "无胜负", "無勝負", "무효", "노게임"];
const DRAW: &[&str] =
    &["draw", "jigo", "和棋", "和局", "平局", "持碁", "ジゴ", "引き分け", "引分", "무승부", "빅"];
/// Of a game that has not ended, whatever else is said.
const UNFINISHED: &[&str] = &["unfinished", "lead", "ahead", "未完", "打掛", "打ち掛け", "打挂"];
const MARGINS: [(Margin, &[&str]); 3] = [
    (Margin::Time, &["time", "超时", "超時", "时间", "時間", "시간"]),
    (
        Margin::Forfeit,
        &[
            "forfeit", "default", "反則", "不戦", "不战", "不戰", "弃权", "棄權", "棄権", "犯规",
            "犯規", "반칙", "기권", "부전",
        ],
    ),
    (
        Margin::Resignation,
        &["resign", "中盘", "中盤", "中押", "认输", "認輸", "投了", "不计", "不計", "불계"],
    ),
];
/// Words before a number that is no margin.
const OTHER_LEADS: &[&str] =
    &["komi", "komi of", "贴", "貼", "贴目", "貼目", "コミ", "덤", "第", "game", "round", "move"];
/// Words after such a number.
const OTHER_UNITS: &[&str] = &["手", "수", "move", "dan", "kyu", "段", "단"];
const MARGIN_UNITS: &[&str] = &["pt", "point", "moku", "zi", "stone"];
/// More stones than this are all that a side has, as in `黑185子胜`.
const MOST_STONES_WON_BY: f64 = 100.0;

impl Outcome {
    /// Reads a result however it is worded: SGF's spelling, with or without a remark after it, or
    /// a sentence in English, Chinese, Japanese or Korean. A margin in stones is converted to
    /// points. One that ends in a quarter is taken to be in stones.
    ///
    /// ```
    /// use go_doc::Outcome;
    ///
    /// assert_eq!(Outcome::from_words("黑中盘胜"), Outcome::parse("B+R"));
    /// assert_eq!(Outcome::from_words("白胜3/4子"), Outcome::parse("W+1.5"));
    /// ```
    pub fn from_words(text: &str) -> Option<Self> {
        match Self::parse(text).or_else(|| Self::worded(text))? {
            Outcome::Win(winner, Margin::Points(stones)) if amount::ends_in_a_quarter(stones) => {
                Some(Outcome::Win(winner, Margin::Points(stones * amount::POINTS_OF_A_STONE)))
            }
            outcome => Some(outcome),
        }
    }

    fn worded(text: &str) -> Option<Self> {
        if text.len() > LONGEST {
            return None;
        }
        let text = without_other_numbers(&amount::normalise(text));
        if let Some((side, rest)) = text.split_once('+') {
            return after_plus(side.trim(), rest);
        }
        if has(&text, VOID) {
            return Some(Outcome::Void);
        }
        // The Korean for a draw has the word for a win in it.
        let text = text.replace("무승부", "draw");
        if has(&text, UNFINISHED) {
            return None;
        }
        sentence(&text).or(has(&text, DRAW).then_some(Outcome::Draw))
    }
}

fn has(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.contains(word))
}

fn begins(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| text.starts_with(word))
}

/// Takes out the numbers of moves, ranks, games and the komi, and those in names.
fn without_other_numbers(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit() || c == '半' || c == '반') {
        let before = &rest[..start];
        let (amount, after) = amount::split_off(&rest[start..]);
        kept += before;
        kept += if may_be_the_margin(before, amount, after) { amount } else { " " };
        rest = after;
    }
    kept + rest
}

fn may_be_the_margin(before: &str, amount: &str, after: &str) -> bool {
    let before = before.trim_end_matches([' ', ':', '=']);
    if OTHER_LEADS.iter().any(|word| before.ends_with(word)) {
        return false;
    }
    if amount::is_in_stones(amount) {
        return amount::points(amount) <= Some(MOST_STONES_WON_BY * amount::POINTS_OF_A_STONE);
    }
    if !amount.is_ascii() {
        return true;
    }
    let is_komi = after.starts_with("komi") && !after.contains(|c: char| c.is_ascii_digit());
    let is_part_of_a_word = amount.ends_with(|c: char| c.is_ascii_digit())
        && after.starts_with(char::is_alphabetic)
        && ![MARGIN_UNITS, WINS, LOSES].iter().any(|words| begins(after, words));
    !is_komi && !is_part_of_a_word && !begins(after, OTHER_UNITS)
}

/// `W+R (180 moves)`, `B+2.5目`, `黑+1.5`.
fn after_plus(side: &str, rest: &str) -> Option<Outcome> {
    let winner = match side {
        "b" => Color::Black,
        "w" => Color::White,
        _ => last_side(side)?.1,
    };
    let rest = rest.split('(').next().unwrap_or_default();
    let first_word = rest.trim().split(|c: char| !c.is_ascii_alphabetic()).next();
    let margin = match Outcome::parse(&format!("b+{}", first_word.unwrap_or_default())) {
        Some(Outcome::Win(_, margin)) if margin != Margin::Unknown => margin,
        _ if rest.trim().is_empty() || has(rest, DRAW) || rest.trim() == "j" => Margin::Unknown,
        _ if rest.trim().starts_with('-') => return None,
        _ => margin(rest)?,
    };
    Some(Outcome::Win(winner, margin))
}

/// The verdict is about the side that is named last before it.
fn sentence(text: &str) -> Option<Outcome> {
    for (verdicts, is_win) in [(WINS, true), (LOSES, false)] {
        let verdict = verdicts.iter().filter_map(|word| text.rfind(word)).max();
        if let Some((start, side)) = verdict.and_then(|at| last_side(&text[..at])) {
            let winner = if is_win { side } else { side.opponent() };
            let margin = named_margin(text).or_else(|| margin(&text[start..]));
            return Some(Outcome::Win(winner, margin.unwrap_or(Margin::Unknown)));
        }
    }
    // Tables leave the verdict out: 黒中押し, 백 2.5집.
    if has(text, BLACK) && has(text, WHITE) {
        return None;
    }
    let (start, winner) = last_side(text)?;
    Some(Outcome::Win(winner, margin(&text[start..])?))
}

/// The side that a text names last, and where.
fn last_side(text: &str) -> Option<(usize, Color)> {
    let place = |names: &[&str]| names.iter().filter_map(|name| text.rfind(name)).max();
    let black = place(BLACK).map(|at| (at, Color::Black));
    let white = place(WHITE).map(|at| (at, Color::White));
    black.max(white)
}

fn named_margin(text: &str) -> Option<Margin> {
    MARGINS.iter().find(|(_, words)| has(text, words)).map(|&(margin, _)| margin)
}

fn margin(text: &str) -> Option<Margin> {
    named_margin(text).or_else(|| amount::points(text).map(Margin::Points))
}

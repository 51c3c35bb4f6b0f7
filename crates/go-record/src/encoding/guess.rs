//! Chooses an encoding from the bytes, the label, and the words that game records use.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, EUC_JP, EUC_KR, Encoding, GB18030, GBK, ISO_2022_JP, SHIFT_JIS, UTF_8, UTF_16BE,
    UTF_16LE, WINDOWS_1252,
};

const SAMPLE_BYTES: usize = 32 << 10;
/// With less text than this, a plausible label outweighs the detector.
const TELLING_BYTES: usize = 200;
/// Longer text is not well-formed UTF-8 by chance.
const CHANCE_BYTES: usize = 24;

/// An East Asian encoding, with characters common in its records (ranks, results, words of the
/// game, particles) and those with which its names begin.
struct Script(&'static Encoding, &'static str, &'static str);

const EAST_ASIAN: [Script; 5] = [
    Script(
        GBK,
        "段级黑白胜负棋围盘局赛战贴让目子的这是不了一在先上，。",
        "王李张刘陈杨赵黄周吴徐孙胡朱高林何郭马罗梁宋郑谢韩唐冯于董曹袁邓许丁江范常古柯聂朴崔金小老",
    ),
    Script(
        EUC_KR,
        "단급흑백승집불계바둑국회전덤수는은을에다가하",
        "김이박최조정강신윤장임한오서유안송변원목金李朴崔曺趙徐劉申姜鄭",
    ),
    Script(SHIFT_JIS, JAPANESE, JAPANESE_NAMES),
    Script(
        BIG5,
        "段級黑白勝負棋圍盤局賽戰貼讓目子的這是不了一在先上，。",
        "王李張劉陳楊趙黃周吳徐孫胡朱高林何郭馬羅梁宋鄭謝許蔡蕭賴曾洪小老",
    ),
    Script(EUC_JP, JAPANESE, JAPANESE_NAMES),
];
const JAPANESE: &str = "段級黒白勝棋碁局戦目押手番田藤のはでをにした、。";
const JAPANESE_NAMES: &str = "山田本藤井村川木佐鈴高伊渡中小加吉松大武坂石林森上";

/// UTF-16 without a byte order mark: every other byte of its ASCII is zero.
pub(super) fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    if bytes.starts_with(b"(;") {
        return None;
    }
    let start = &bytes[..bytes.len().min(256)];
    let zeros = |first| start.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    let is_wide = even.abs_diff(odd) > start.len() / 8;
    is_wide.then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}

pub(super) fn encoding(bytes: &[u8], label: Option<&'static Encoding>) -> &'static Encoding {
    if bytes.is_ascii() {
        let shifts =
            [b"\x1b$B", b"\x1b$@"].iter().any(|s| memchr::memmem::find(bytes, *s).is_some());
        let is_jis = shifts && !ISO_2022_JP.decode_without_bom_handling(bytes).1;
        return if is_jis { ISO_2022_JP } else { UTF_8 };
    }
    let label = label.map(|label| if label == GB18030 { GBK } else { label });
    let is_asian = |encoding| EAST_ASIAN.iter().any(|entry| entry.0 == encoding);
    let sample = sample(bytes);
    let high_bytes = sample.iter().filter(|byte| !byte.is_ascii()).count();
    let fitting = label.filter(|&label| label.is_ascii_compatible() && fits(label, &sample));
    let asian_label = fitting.filter(|&label| is_asian(label));
    if is_utf8(&sample, label == Some(UTF_8)) {
        return asian_label.filter(|_| is_utf8_by_chance(&sample)).unwrap_or(UTF_8);
    }
    // Programs write Latin-1 and UTF-8 by default, but no other single-byte label by accident.
    if let Some(label) = fitting.filter(|&label| label.is_single_byte() && label != WINDOWS_1252) {
        return label;
    }

    let detected = detect(&sample);
    let is_latin = is_accented_latin(&sample);
    let leader = match asian_label {
        Some(_) if is_latin && !is_asian(detected) => detected,
        Some(label) if high_bytes < TELLING_BYTES || !is_asian(detected) => label,
        None if fitting == Some(WINDOWS_1252) && is_latin => WINDOWS_1252,
        _ => detected,
    };
    if !is_asian(leader) && is_latin {
        return leader;
    }
    // The detector needs sentences, but many records hold only two names and two ranks.
    let needed = (high_bytes / 16).max(1)
        + familiarity(leader, &sample)
        + usize::from(!is_asian(leader) && high_bytes > 4 || asian_label.is_some());
    let rivals = EAST_ASIAN.iter().rev().map(|entry| (familiarity(entry.0, &sample), entry.0));
    match rivals.max_by_key(|&(familiar, _)| familiar) {
        Some((familiar, rival)) if familiar >= needed => rival,
        _ => leader,
    }
}

/// The words that have bytes outside ASCII, with a space after each.
fn sample(bytes: &[u8]) -> Vec<u8> {
    let mut sample = vec![];
    let mut rest = bytes;
    while sample.len() < SAMPLE_BYTES {
        let first = Encoding::ascii_valid_up_to(rest);
        if first == rest.len() {
            break;
        }
        let letters = rest[..first].iter().rev().take(32).take_while(|b| b.is_ascii_alphabetic());
        let word = &rest[first - letters.count()..];
        // A byte after a high one may be the second half of a character, whatever it looks like.
        let ends = |pair: &[u8]| {
            pair[0].is_ascii() && pair[1].is_ascii() && !pair[1].is_ascii_alphabetic()
        };
        let length = word.windows(2).take(SAMPLE_BYTES).position(ends);
        let length = length.map_or(word.len().min(SAMPLE_BYTES), |at| at + 1);
        sample.extend_from_slice(&word[..length]);
        sample.push(b' ');
        rest = &word[length..];
    }
    sample
}

/// Servers cut names in the middle of a character, so a few bad bytes do not rule UTF-8 out.
fn is_utf8(sample: &[u8], is_labelled: bool) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in sample.utf8_chunks() {
        let weight = |c: char| if c.len_utf8() > 2 { 3 } else { usize::from(!c.is_ascii()) };
        good += chunk.valid().chars().map(weight).sum::<usize>();
        bad += usize::from(!chunk.invalid().is_empty());
    }
    good >= bad * if is_labelled { 3 } else { 6 }
}

/// Some double-byte characters are also well-formed UTF-8, as accents with no word around them.
fn is_utf8_by_chance(sample: &[u8]) -> bool {
    let text = String::from_utf8_lossy(sample);
    sample.len() < CHANCE_BYTES
        && text.chars().all(|c| c.len_utf8() <= 2 && !c.is_ascii_alphabetic())
}

/// Whether nearly all of the sample can be decoded.
fn fits(encoding: &'static Encoding, sample: &[u8]) -> bool {
    let (text, _) = encoding.decode_without_bom_handling(sample);
    let errors = text.matches(char::REPLACEMENT_CHARACTER).count();
    errors * 12 <= text.chars().filter(|c| !c.is_ascii()).count()
}

fn detect(sample: &[u8]) -> &'static Encoding {
    let guess = |text: &[u8]| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(text, true);
        detector.guess(None, Utf8Detection::Deny)
    };
    let whole = guess(sample);
    if !whole.is_single_byte() {
        return whole;
    }
    // One broken character makes the detector drop an encoding, so ask again without such words.
    let mut damaged = EAST_ASIAN.iter().map(|entry| entry.0).filter(|&e| fits(e, sample));
    let confirms = |&encoding: &&'static Encoding| {
        let is_whole = |word: &&[u8]| !encoding.decode_without_bom_handling(word).1;
        let words = sample.split_inclusive(|&byte| byte == b' ').filter(is_whole);
        guess(&words.flatten().copied().collect::<Vec<u8>>()) == encoding
    };
    damaged.find(confirms).unwrap_or(whole)
}

/// How much the sample looks like a record in this encoding.
fn familiarity(encoding: &'static Encoding, sample: &[u8]) -> usize {
    let script = EAST_ASIAN.iter().find(|script| script.0 == encoding && fits(encoding, sample));
    script.map_or(0, |Script(_, common, surnames)| {
        let (text, _) = encoding.decode_without_bom_handling(sample);
        let names = text.split(' ').filter(|word| word.starts_with(|c| surnames.contains(c)));
        names.count() + text.chars().filter(|&c| !c.is_ascii() && common.contains(c)).count()
    })
}

/// Whether the bytes outside ASCII look like accents in Latin words, and not like whole words.
fn is_accented_latin(sample: &[u8]) -> bool {
    sample.split(|&byte| byte == b' ').filter(|word| !word.is_ascii()).all(|word| {
        let high = word.iter().filter(|byte| !byte.is_ascii()).count();
        high == 1 || high < word.len() - high
    })
}

//! Igo's own text in each language. The build script makes `Text` from the keys of `en.toml`.

use std::fmt::Display;

include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[derive(Debug, PartialEq, Eq)]
struct Language {
    code: &'static str,
    /// By `Text`; empty where the language has no translation.
    texts: &'static [&'static str],
}

/// One language.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Words {
    language: &'static Language,
    /// Whether the sides are called X and O.
    pub(crate) has_cells: bool,
}

impl Words {
    pub fn english() -> Self {
        Self { language: &LANGUAGES[0], has_cells: false }
    }

    /// The same language, naming the sides as this game does.
    #[must_use]
    pub fn for_rules(self, rules: go_doc::Rules) -> Self {
        Self { has_cells: rules.is_played_in_cells(), ..self }
    }

    pub fn all() -> impl Iterator<Item = Words> {
        LANGUAGES.iter().map(|language| Words { language, has_cells: false })
    }

    /// The language with this code or, failing that, the first of the system's that Igo has.
    pub fn choose(code: &str) -> Self {
        let from_system = || sys_locale::get_locales().find_map(|locale| Self::matching(&locale));
        Self::matching(code).or_else(from_system).unwrap_or_else(Self::english)
    }

    fn matching(locale: &str) -> Option<Self> {
        let base = |code: &str| code.split(['-', '_', '.']).next().map(str::to_lowercase);
        let exact =
            Self::all().find(|words| words.code().eq_ignore_ascii_case(&locale.replace('_', "-")));
        exact.or_else(|| Self::all().find(|words| base(words.code()) == base(locale)))
    }

    pub fn code(self) -> &'static str {
        self.language.code
    }

    pub fn get(self, text: Text) -> &'static str {
        match self.language.texts[text as usize] {
            "" => LANGUAGES[0].texts[text as usize],
            translated => translated,
        }
    }

    /// The text with `{0}`, `{1}` and so on replaced. Braces inside the values stay as they are.
    pub fn fill(self, text: Text, values: &[&dyn Display]) -> String {
        let mut pieces = self.get(text).split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let (index, rest) = piece.split_once('}').unwrap_or(("", piece));
            filled.extend(
                index
                    .parse()
                    .ok()
                    .and_then(|index: usize| values.get(index))
                    .map(|v| v.to_string()),
            );
            filled += rest;
        }
        filled
    }

    /// `one` or `many`, filled with the count.
    pub fn count(self, count: impl Display, one: Text, many: Text) -> String {
        let count = count.to_string();
        self.fill(if count == "1" { one } else { many }, &[&count])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_text_with_its_placeholders() {
        let placeholders =
            |text: &str| (0..5).map(|i| text.contains(&format!("{{{i}}}"))).collect::<Vec<_>>();
        for language in LANGUAGES {
            for (text, english) in language.texts.iter().zip(LANGUAGES[0].texts) {
                assert!(!text.is_empty(), "{} lacks \"{english}\"", language.code);
                assert_eq!(placeholders(text), placeholders(english), "{}: {text}", language.code);
            }
        }
    }

    #[test]
    fn a_locale_finds_its_language() {
        for locale in ["zh-CN", "zh_CN.UTF-8", "zh-Hans-SG"] {
            assert_eq!(Words::matching(locale).map(Words::code), Some("zh-CN"));
        }
        assert_eq!(Words::matching("system"), None);
    }

    #[test]
    fn a_name_with_braces_stays_a_name() {
        assert_eq!(
            Words::english().fill(Text::WinsByPoints, &[&"{1}", &2.5]),
            "{1} wins by 2.5 points"
        );
    }
}

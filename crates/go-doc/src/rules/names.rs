//! The names by which records and programs call the rules of Go.

use super::{Compensation, GoRules, KoRule, RuleSet, Scoring};

struct Names {
    set: RuleSet,
    /// The whole name.
    whole: &'static [&'static str],
    starts: &'static [&'static str],
    /// Anywhere in the name.
    parts: &'static [&'static str],
}

const NAMES: [Names; 7] = [
    Names {
        set: RuleSet::Ing,
        whole: &["ing", "ings", "sst"],
        starts: &["goe", "ingrule", "ingsrule", "inggoe", "ingsgoe", "ingsst", "ingssst"],
        parts: &["应氏", "應氏", "応氏", "응씨", "计点", "計點"],
    },
    Names {
        set: RuleSet::Chinese,
        whole: &["cn", "chn", "zh"],
        starts: &["chin", "area", "stonescoring", "ancientarea"],
        parts: &["中国", "中國", "中式", "数子", "數子", "중국"],
    },
    Names {
        set: RuleSet::Japanese,
        whole: &["jp", "jpn", "ja"],
        starts: &["japan", "territory", "ancientterritory"],
        parts: &["日本", "日式", "日韩", "日韓", "数目", "數目", "比目", "일본"],
    },
    Names {
        set: RuleSet::Korean,
        whole: &["kr", "kor"],
        starts: &["korea"],
        parts: &["韩国", "韓国", "韓國", "韩式", "韓式", "한국"],
    },
    Names {
        set: RuleSet::Aga,
        whole: &["bga"],
        starts: &["aga", "american", "british", "french"],
        parts: &["美国", "美國", "アメリカ", "미국"],
    },
    Names {
        set: RuleSet::NewZealand,
        whole: &["nz"],
        starts: &["newzealand"],
        parts: &["新西兰", "新西蘭", "紐西蘭", "ニュージーランド", "뉴질랜드"],
    },
    Names { set: RuleSet::TrompTaylor, whole: &["tt"], starts: &["tromp"], parts: &[] },
];

/// Letters and digits alone, in lower case, so that KataGo's JSON reads like its short form.
fn compact(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

impl RuleSet {
    /// Reads the names that programs write, in any letter case, and the Chinese, Japanese and
    /// Korean ones.
    pub fn from_name(name: &str) -> Option<Self> {
        let name = compact(name).replace(char::is_numeric, "");
        let begins = |names: &&Names| {
            names.whole.contains(&name.as_str())
                || names.starts.iter().any(|start| name.starts_with(start))
        };
        // Where a name mentions several, as in 日本规则（非中国规则）, the first is meant.
        let mention = |names: &Names| {
            let first = names.parts.iter().filter_map(|part| name.find(part)).min()?;
            Some((first, names.set))
        };
        let mentioned = || NAMES.iter().filter_map(mention).min_by_key(|&(place, _)| place);
        let named = NAMES.iter().find(begins).map(|names| names.set);
        named.or_else(|| mentioned().map(|(_, set)| set))
    }
}

impl GoRules {
    /// Reads the name of a [`RuleSet`], or rules that KataGo has spelled out, such as
    /// `koSIMPLEscoreAREAtaxNONEsui0whbN`. A group tax and a button are left out.
    pub fn from_name(name: &str) -> Option<Self> {
        spelled_out(&compact(name)).or_else(|| RuleSet::from_name(name).map(RuleSet::rules))
    }
}

/// What is not spelled out is as in Tromp-Taylor's rules.
fn spelled_out(name: &str) -> Option<GoRules> {
    let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
    let scoring = if has(&["scorearea", "scoringarea"]) {
        Scoring::Area
    } else if has(&["scoreterritory", "scoringterritory"]) {
        Scoring::Territory
    } else {
        return None;
    };
    let suicide = !has(&["sui0", "suicidefalse"]);
    // With positional superko and suicide, Igo would want the dead stones captured.
    let leaves_dead_stones = suicide && has(&["fpok1", "friendlypassoktrue"]);
    let ko = if has(&["kosimple"]) {
        KoRule::Simple
    } else if has(&["kosituational"]) || leaves_dead_stones {
        KoRule::Situational
    } else {
        KoRule::Positional
    };
    let compensation = if has(&["whbn1", "bonusn1"]) {
        Compensation::AllButFirst
    } else if has(&["whbn", "bonusn"]) {
        Compensation::EveryStone
    } else {
        Compensation::None
    };
    Some(GoRules { ko, suicide, scoring, compensation })
}

/// Whether the rules of this name have a group tax or a button, which Igo does not count.
pub(crate) fn has_tax_or_button(name: &str) -> bool {
    let name = compact(name).replace("buttonfalse", "").replace("button0", "");
    ["taxall", "grouptax", "stonescoring", "ancient", "button", "古棋", "还棋头", "還棋頭"]
        .iter()
        .any(|word| name.contains(word))
}

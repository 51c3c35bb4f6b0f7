//! Rules as KataGo spells them: a name, or a JSON object.

use go_doc::{Compensation, GoRules, KoRule, RuleSet, Scoring};
use serde_json::{Value, json};

const KOS: [(&str, KoRule); 3] = [
    ("SIMPLE", KoRule::Simple),
    ("POSITIONAL", KoRule::Positional),
    ("SITUATIONAL", KoRule::Situational),
];
const SCORINGS: [(&str, Scoring); 2] = [("AREA", Scoring::Area), ("TERRITORY", Scoring::Territory)];
const BONUSES: [(&str, Compensation); 3] = [
    ("0", Compensation::None),
    ("N", Compensation::EveryStone),
    ("N-1", Compensation::AllButFirst),
];

/// What KataGo calls Chinese rules, which have no superko.
pub fn chinese() -> GoRules {
    let mut rules = RuleSet::Chinese.rules();
    rules.ko = KoRule::Simple;
    rules
}

fn name<T: PartialEq>(table: &[(&'static str, T)], value: T) -> &'static str {
    table.iter().find(|(_, known)| *known == value).map_or("", |(name, _)| name)
}

pub fn to_json(rules: GoRules) -> Value {
    let is_strict = go_nn::Terms { rules, komi: 0.0 }.needs_cleanup();
    json!({
        "ko": name(&KOS, rules.ko),
        "scoring": name(&SCORINGS, rules.scoring),
        "tax": if rules.scoring == Scoring::Area { "NONE" } else { "SEKI" },
        "suicide": rules.suicide,
        "hasButton": false,
        "whiteHandicapBonus": name(&BONUSES, rules.compensation),
        "friendlyPassOk": rules.scoring == Scoring::Area && !is_strict,
    })
}

pub fn parse(text: &str) -> Result<GoRules, String> {
    if text.starts_with('{') {
        return parse_json(text);
    }
    match text.to_ascii_lowercase().replace(['_', ' '], "-").as_str() {
        "chinese" => Ok(chinese()),
        name if name.contains("button") => Err("Igo has no rules with a button".into()),
        name if ["taxall", "stone-scoring", "stonescoring", "ancient"]
            .iter()
            .any(|tax| name.contains(tax)) =>
        {
            Err("Igo has no rules with a group tax".into())
        }
        name => GoRules::from_name(name).ok_or("unknown rules".into()),
    }
}

fn parse_json(text: &str) -> Result<GoRules, String> {
    fn pick<T: Copy>(table: &[(&str, T)], word: &str) -> Option<T> {
        table.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|&(_, value)| value)
    }
    let fields: serde_json::Map<String, Value> =
        serde_json::from_str(text).map_err(|error| format!("the rules are not JSON: {error}"))?;
    let mut rules = RuleSet::TrompTaylor.rules();
    for (key, value) in &fields {
        let word = value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let understood = match key.as_str() {
            "ko" => pick(&KOS, &word).map(|ko| rules.ko = ko),
            "score" | "scoring" => pick(&SCORINGS, &word).map(|scoring| rules.scoring = scoring),
            "suicide" => word.parse().ok().map(|suicide| rules.suicide = suicide),
            "whiteHandicapBonus" => pick(&BONUSES, &word).map(|bonus| rules.compensation = bonus),
            "tax" => pick(&[("NONE", ()), ("SEKI", ())], &word),
            "hasButton" => (word == "false").then_some(()),
            "friendlyPassOk" | "komi" => Some(()),
            _ => None,
        };
        understood.ok_or_else(|| format!("Igo has no rules with {key} = {value}"))?;
    }
    Ok(rules)
}

//! `kata-get-param` and `kata-set-param`.

use std::collections::HashMap;
use std::time::Duration;

use go_engine::Player;

use super::commands::SYNTAX;
use super::{Reply, Server};

const HEEDED: [&str; 4] = ["maxVisits", "maxPlayouts", "maxTime", "numSearchThreads"];
/// Igo's search has nothing like these, but programs made for KataGo stop if they are refused.
/// Each is given with the value that turns it off.
const IGNORED: [(&str, &str); 6] = [
    ("analysisWideRootNoise", "0"),
    ("playoutDoublingAdvantage", "0"),
    ("dynamicPlayoutDoublingAdvantageCapPerOppLead", "0"),
    ("rootPolicyTemperature", "1"),
    ("antiMirror", "false"),
    ("ponderingEnabled", "false"),
];
const MOST_THREADS: f64 = 256.0;
/// A longer time is no limit, and is what is reported for none.
const MOST_SECONDS: f64 = 1e9;

/// What the ignored parameters have been set to.
pub type Ignored = HashMap<&'static str, String>;

pub fn names() -> String {
    let names: Vec<&str> = HEEDED.into_iter().chain(IGNORED.map(|(name, _)| name)).collect();
    names.join(" ")
}

fn ignored(name: &str) -> Result<(&'static str, &'static str), String> {
    IGNORED.into_iter().find(|&(known, _)| known == name).ok_or("unknown parameter".into())
}

impl Server {
    pub(super) fn get_parameter(&mut self, words: &[&str]) -> Reply {
        let &[name] = words else { return Err(SYNTAX.into()) };
        let settings = &self.settings;
        Ok(match name {
            "maxVisits" | "maxPlayouts" => settings.visits.unwrap_or(u32::MAX).to_string(),
            "maxTime" => {
                settings.seconds.map_or(MOST_SECONDS, |time| time.as_secs_f64()).to_string()
            }
            "numSearchThreads" => settings.engine.threads.to_string(),
            _ => {
                let (name, off) = ignored(name)?;
                self.ignored.get(name).map_or(off, String::as_str).into()
            }
        })
    }

    pub(super) fn set_parameter(&mut self, words: &[&str]) -> Reply {
        let &[name, value] = words else { return Err(SYNTAX.into()) };
        let number = value.parse::<f64>().ok().filter(|number| number.is_finite());
        let within = |least: f64, most: f64| {
            number.filter(|number| (least..=most).contains(number)).ok_or("invalid value")
        };
        match name {
            "maxVisits" | "maxPlayouts" => {
                self.settings.visits = Some(within(1.0, f64::MAX)? as u32)
            }
            "maxTime" => {
                let seconds = within(0.0, f64::MAX)?;
                self.settings.seconds =
                    (seconds < MOST_SECONDS).then(|| Duration::from_secs_f64(seconds));
            }
            "numSearchThreads" => {
                self.settings.engine.threads = within(1.0, MOST_THREADS)? as usize;
                self.forget_searches();
            }
            _ => {
                let (name, _) = ignored(name)?;
                if number.is_none() && value.parse::<bool>().is_err() {
                    return Err("invalid value".into());
                }
                self.ignored.insert(name, value.into());
            }
        }
        Ok(String::new())
    }

    /// Drops the tree and the cache of evaluations.
    pub(super) fn forget_searches(&mut self) {
        self.player = Player::new(&self.settings.engine, self.settings.level);
    }
}

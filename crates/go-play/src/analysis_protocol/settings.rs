//! The few of KataGo's settings that mean something to Igo. They come from its configuration file,
//! its command line and each query's `overrideSettings`.

use std::time::Duration;

use go_doc::Color;

#[derive(Debug, Clone)]
pub struct Settings {
    pub visits: u32,
    pub time: Option<Duration>,
    /// Whose figures are reported. `None` is the side to move.
    pub side: Option<Color>,
    /// Whether the end of the input drops the queries that are still open.
    pub quits_without_waiting: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { visits: 500, time: None, side: Some(Color::Black), quits_without_waiting: false }
    }
}

impl Settings {
    /// Any other key is passed over.
    pub fn set(&mut self, key: &str, value: &str) -> Result<(), String> {
        let refusal = |expected: &str| format!("{key} is {value}, but it must be {expected}");
        let number = value.parse::<f64>().ok();
        match key {
            "maxVisits" => {
                let visits = number.filter(|&visits| visits >= 1.0);
                self.visits = visits.ok_or_else(|| refusal("1 or more"))? as u32;
            }
            "maxTime" => {
                let seconds = number.filter(|&seconds| seconds >= 0.0);
                self.time = Some(duration(seconds.ok_or_else(|| refusal("0 or more"))?));
            }
            "reportAnalysisWinratesAs" => {
                self.side = match value.to_ascii_uppercase().as_str() {
                    "BLACK" | "B" => Some(Color::Black),
                    "WHITE" | "W" => Some(Color::White),
                    "SIDETOMOVE" => None,
                    _ => return Err(refusal("BLACK, WHITE or SIDETOMOVE")),
                };
            }
            _ => {}
        }
        Ok(())
    }

    /// Takes lines such as `maxVisits = 100 # a comment`.
    pub fn configure<'a>(&mut self, lines: impl Iterator<Item = &'a str>) -> Result<(), String> {
        for line in lines {
            let setting = line.split('#').next().unwrap_or_default();
            if let Some((key, value)) = setting.split_once('=') {
                self.set(key.trim(), value.trim().trim_matches('"'))?;
            }
        }
        Ok(())
    }
}

/// KataGo writes "no limit" as 1e20 seconds, which no clock can add.
pub(super) fn duration(seconds: f64) -> Duration {
    Duration::from_secs_f64(seconds.clamp(0.0, 1e8))
}

//! The click of a stone, made from a formula and played on a thread of its own.

#[cfg(not(any(windows, target_os = "macos")))]
#[path = "sound/command.rs"]
mod output;
#[cfg(any(windows, target_os = "macos"))]
#[path = "sound/device.rs"]
mod output;

use std::f32::consts::TAU;
use std::sync::mpsc::{self, SyncSender};

use go_session::Sound;

use crate::AppDirs;

const SAMPLE_RATE: u32 = 44_100;

/// Where there is no way to play a sound, it does nothing and says nothing.
#[derive(Debug)]
pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    pub fn new(dirs: &AppDirs) -> Self {
        // Sounds that come faster than they can be played are dropped, not played late.
        let (sender, sounds) = mpsc::sync_channel(1);
        let folder = dirs.sounds();
        _ = std::thread::Builder::new()
            .name("sound".into())
            .spawn(move || output::play_all(sounds, &folder));
        Self(sender)
    }

    pub fn play(&self, sound: Sound) {
        _ = self.0.try_send(sound);
    }
}

/// The frequency, the loudness and the seconds to fade of each way in which a struck thing rings.
type Modes = [(f32, f32, f32); 4];
const BOARD: Modes =
    [(310.0, 0.22, 0.022), (870.0, 0.26, 0.014), (1930.0, 0.22, 0.007), (3650.0, 0.14, 0.003)];
const STONE: Modes =
    [(2700.0, 0.10, 0.006), (4150.0, 0.12, 0.005), (5900.0, 0.08, 0.003), (7700.0, 0.04, 0.002)];

const CHIME: Modes =
    [(880.0, 0.26, 0.024), (1320.0, 0.12, 0.02), (1760.0, 0.06, 0.015), (2640.0, 0.02, 0.01)];

fn samples(sound: Sound) -> Vec<f32> {
    let knocks: &[(f32, Modes, f32)] = match sound {
        Sound::Warning => &[(0.0, CHIME, 1.0), (0.14, CHIME, 1.0), (0.28, CHIME, 1.26)],
        Sound::Stone => &[(0.0, BOARD, 1.0)],
        Sound::Capture => {
            &[(0.0, BOARD, 1.0), (0.11, STONE, 1.0), (0.165, STONE, 1.13), (0.2, STONE, 0.92)]
        }
    };
    let seconds = knocks[knocks.len() - 1].0 + 0.13;
    let ring = |since: f32, modes: Modes, pitch: f32| -> f32 {
        let wave = |(hertz, loudness, fade): (f32, f32, f32)| {
            loudness * (TAU * hertz * pitch * since).sin() * (-since / fade).exp()
        };
        modes.map(wave).iter().sum()
    };
    let at = |time: f32| {
        knocks
            .iter()
            .map(|&(start, modes, pitch)| ring((time - start).max(0.0), modes, pitch))
            .sum()
    };
    (0..(seconds * SAMPLE_RATE as f32) as u32)
        .map(|sample| at(sample as f32 / SAMPLE_RATE as f32))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sounds_are_audible_unclipped_and_end_in_silence() {
        for samples in [Sound::Stone, Sound::Capture, Sound::Warning].map(samples) {
            let peak = samples.iter().fold(0.0f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.3..1.0).contains(&peak), "{peak}");
            assert!(samples[samples.len() - 1].abs() < 0.002);
        }
    }
}

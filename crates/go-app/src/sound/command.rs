//! Sound through whichever player the system has, so that building needs no audio library.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::Receiver;

use super::{SAMPLE_RATE, Sound, samples};

const PLAYERS: [&str; 3] = ["pw-play", "paplay", "aplay"];

pub(super) fn play_all(sounds: Receiver<Sound>, folder: &Path) {
    let mut players = PLAYERS.to_vec();
    let mut written = vec![];
    for sound in sounds {
        let file = folder.join(format!("{sound:?}.wav").to_lowercase());
        if !written.contains(&sound) {
            written.push(sound);
            _ = std::fs::create_dir_all(folder)
                .and_then(|()| go_record::write_atomically(&file, &wav(sound)));
        }
        let plays = |player: &&str| {
            let mut command = Command::new(player);
            command.arg(&file).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
            command.status().is_ok_and(|status| status.success())
        };
        if let Some(working) = players.iter().position(plays) {
            players.rotate_left(working);
        }
    }
}

/// 16-bit mono PCM.
fn wav(sound: Sound) -> Vec<u8> {
    let data: Vec<u8> = samples(sound)
        .iter()
        .flat_map(|sample| ((sample * 32767.0) as i16).to_le_bytes())
        .collect();
    let length = data.len() as u32;
    let (pcm_mono, frame_bytes_and_bits) = (0x0001_0001, 0x0010_0002);
    let format =
        [16, pcm_mono, SAMPLE_RATE, SAMPLE_RATE * 2, frame_bytes_and_bits].map(u32::to_le_bytes);
    let riff_length = (length + 36).to_le_bytes();
    [
        b"RIFF",
        &riff_length[..],
        b"WAVEfmt ",
        format.as_flattened(),
        b"data",
        &length.to_le_bytes(),
        &data,
    ]
    .concat()
}

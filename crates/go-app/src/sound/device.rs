//! Sound through the system's own audio interface.

use std::num::NonZero;
use std::path::Path;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use rodio::DeviceSinkBuilder;
use rodio::buffer::SamplesBuffer;

use super::{SAMPLE_RATE, Sound, samples};

/// An open device costs processor time, so it is closed after this much silence.
const LINGER: Duration = Duration::from_secs(10);
const RATE: NonZero<u32> = NonZero::new(SAMPLE_RATE).unwrap();

pub(super) fn play_all(sounds: Receiver<Sound>, _folder: &Path) {
    while let Ok(first) = sounds.recv() {
        let Ok(mut device) = DeviceSinkBuilder::open_default_sink() else { continue };
        device.log_on_drop(false);
        for sound in
            std::iter::once(first).chain(std::iter::from_fn(|| sounds.recv_timeout(LINGER).ok()))
        {
            device.mixer().add(SamplesBuffer::new(NonZero::<u16>::MIN, RATE, samples(sound)));
        }
    }
}

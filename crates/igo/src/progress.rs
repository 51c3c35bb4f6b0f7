//! A progress bar on standard error, if that is a terminal.

use std::io::{IsTerminal, Write, stderr};

const WIDTH: usize = 30;

#[derive(Default)]
pub struct Bar {
    /// The percentage on show.
    shown: Option<usize>,
}

impl Bar {
    pub fn show(&mut self, done: f32) {
        let percent = (done.clamp(0.0, 1.0) * 100.0) as usize;
        if self.shown != Some(percent) && stderr().is_terminal() {
            self.shown = Some(percent);
            _ = write!(stderr(), "\r[{:WIDTH$}] {percent:3}%", "#".repeat(percent * WIDTH / 100));
        }
    }

    /// Makes way for other text.
    pub fn clear(&mut self) {
        if self.shown.take().is_some() {
            _ = write!(stderr(), "\r{:1$}\r", "", WIDTH + 7);
        }
    }
}

impl Drop for Bar {
    fn drop(&mut self) {
        self.clear();
    }
}

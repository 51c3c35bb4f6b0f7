//! Progress on standard error, if that is a terminal.

use std::io::{IsTerminal, Write, stderr};

use go_play::Startup;

const WIDTH: usize = 30;

/// Passes on what an outside engine writes during a slow start.
pub async fn show_start(startup: Startup) {
    let show = || {
        if let Some(line) = startup.last_line().filter(|_| stderr().is_terminal()) {
            crate::terminal::complain(format_args!("The engine is starting. {line}"));
        }
    };
    startup.clone().watch(show).await;
}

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

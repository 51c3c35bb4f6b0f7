//! Ends a program whose window has stopped answering on its way out.
//!
//! Xlib waits for ever for an input method that dies in the middle of a request, and at logout
//! the two are told to end together.

use std::time::{Duration, Instant};
use std::{process, thread};

use iced::Task;
use parking_lot::Mutex;

use crate::chrome::Request;
use crate::task::reporting;

const PATIENCE: Duration = Duration::from_secs(3);

/// When the window last handled a message, or `None` until the watch begins.
static LAST_SIGN: Mutex<Option<Instant>> = Mutex::new(None);

pub fn note_sign_of_life() {
    if let Some(last) = &mut *LAST_SIGN.lock() {
        *last = Instant::now();
    }
}

/// Begins the watch, unless it has begun. A window that answers may take as long as it needs to save.
pub fn watch() -> Task<Request> {
    if LAST_SIGN.lock().replace(Instant::now()).is_some() {
        return Task::none();
    }
    reporting(|report| {
        while LAST_SIGN.lock().is_some_and(|last| last.elapsed() < PATIENCE) {
            thread::sleep(PATIENCE / 10);
            report(Request::SignOfLife);
        }
        log::warn!("the window stopped answering while it was closing");
        go_play::wait_for_engines();
        process::exit(0);
    })
}

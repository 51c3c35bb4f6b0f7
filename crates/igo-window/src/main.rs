//! Igo's window, for Windows' desktop. Its arguments are files.
//!
//! A Windows program either gets a console or is not waited for by the shell. So `igo.exe` is the
//! command line, and this is what shortcuts and records start.

#![windows_subsystem = "windows"]

use std::process::ExitCode;

use go_frame::Opening;
use rfd::{MessageDialog, MessageLevel};

fn main() -> ExitCode {
    #[allow(unsafe_code)]
    // SAFETY: no other thread has been started.
    unsafe {
        go_frame::prepare_process();
    }
    let files = std::env::args_os().skip(1).map(Into::into).collect();
    let outcome = go_frame::run(files, Opening::InRunningWindow);
    go_play::wait_for_engines();
    go_net::wait_for_links();
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let dialog = MessageDialog::new().set_level(MessageLevel::Error).set_title("Igo");
    dialog.set_description(error.to_string()).show();
    ExitCode::FAILURE
}

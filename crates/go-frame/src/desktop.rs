//! Opening the window, and what it needs of the desktop.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod process;
mod watchdog;

use std::cell::Cell;
use std::path::PathBuf;
use std::pin::pin;

use go_app::{AppDirs, Handover, SettingsFile};
use iced::{Font, Task, window};

use crate::chrome::{self, Request, SMALLEST, opening_size};
use crate::frame::{Frame, Message};
use crate::internet::Internet;
use crate::task::reporting;
pub use process::prepare_process;

/// Where the files that Igo is started with are to be shown.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opening {
    InNewWindow,
    /// Or in a new one, if none is running.
    InRunningWindow,
}

#[derive(Debug, thiserror::Error)]
pub enum LaunchError {
    #[error("there is no display to open the window on; `igo --help` lists what works without one")]
    NoDisplay,
    #[error("cannot connect to the display {0}")]
    Unreachable(String),
    #[error("the window needs {0}, which is not installed")]
    MissingLibrary(&'static str),
    #[error(transparent)]
    Window(#[from] iced::Error),
}

/// Shows the window until it is closed, unless another window takes the files.
pub fn run(files: Vec<PathBuf>, opening: Opening) -> Result<(), LaunchError> {
    #[cfg(target_os = "linux")]
    let _connection = linux::check_display()?;

    let dirs = AppDirs::find();
    go_app::keep_crash_log(&dirs);
    go_app::keep_log(&dirs);
    let mut handover = Handover::new(&dirs);
    if opening == Opening::InRunningWindow && !files.is_empty() && handover.give(&files) {
        return Ok(());
    }

    let remembered = SettingsFile::new(&dirs).load().unwrap_or_default();
    let icon = go_view::app_icon(128);
    let window = window::Settings {
        size: opening_size(&remembered),
        min_size: Some(SMALLEST),
        maximized: remembered.window.maximized,
        icon: window::icon::from_rgba(icon.pixels, icon.width, icon.height).ok(),
        exit_on_close_request: false,
        #[cfg(target_os = "linux")]
        platform_specific: window::settings::PlatformSpecific {
            application_id: "igo".into(),
            ..Default::default()
        },
        ..window::Settings::default()
    };
    let settings = iced::Settings {
        default_font: Font::with_name("Fira Sans"),
        default_text_size: 14.into(),
        antialiasing: false,
        ..iced::Settings::default()
    };
    // iced boots once, but its type does not say so.
    let handover = Cell::new(Some(handover));
    let boot = move || {
        let (frame, starting) = Frame::start(&dirs, Internet::from_environment(), files.clone());
        let requests = handover.take().map_or_else(Task::none, requests);
        (frame, Task::batch([starting, requests.map(asked)]))
    };
    iced::application(boot, update, Frame::view)
        .settings(settings)
        .window(window)
        .title(Frame::title)
        .theme(Frame::theme)
        .scale_factor(Frame::zoom)
        .subscription(Frame::subscription)
        .run()?;
    Ok(())
}

fn update(frame: &mut Frame, message: Message) -> Task<Message> {
    watchdog::note_sign_of_life();
    let task = frame.update(message);
    if frame.is_exiting() { Task::batch([task, watchdog::watch().map(asked)]) } else { task }
}

fn asked(request: Request) -> Message {
    chrome::asked(request).into()
}

/// What other copies of Igo and the system ask of this window.
fn requests(handover: Handover) -> Task<Request> {
    Task::batch([
        reporting(|report| handover.receive(|files| report(Request::Open(files)))),
        Task::future(told_to_end())
            .and_then(|()| Task::batch([Task::done(Request::Terminate), watchdog::watch()])),
        #[cfg(target_os = "macos")]
        macos::requests(),
    ])
}

/// Being told to end is no reason to lose work, or to leave an engine running.
async fn told_to_end() -> Option<()> {
    let interrupt = pin!(tokio::signal::ctrl_c());
    #[cfg(unix)]
    if let Ok(mut terminate) =
        tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
    {
        iced::futures::future::select(pin!(terminate.recv()), interrupt).await;
        return Some(());
    }
    interrupt.await.ok()
}

//! Opening the window, and what it needs of the desktop.

use std::path::PathBuf;

use go_app::{AppDirs, SettingsFile};
use iced::{Font, window};

use crate::chrome::{SMALLEST, opening_size};
use crate::frame::Frame;
use crate::internet::Internet;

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

/// The value that `ICED_BACKEND` should be given, where iced's own choice would be the slower:
/// with no GPU it takes Mesa's emulation of one.
pub fn preferred_renderer() -> Option<&'static str> {
    let is_render_node =
        |entry: std::fs::DirEntry| entry.file_name().as_encoded_bytes().starts_with(b"renderD");
    let has_gpu = !cfg!(target_os = "linux")
        || std::fs::read_dir("/dev/dri").into_iter().flatten().flatten().any(is_render_node);
    (!has_gpu && std::env::var_os("ICED_BACKEND").is_none()).then_some("tiny-skia")
}

/// Shows the window until it is closed.
pub fn run(files: Vec<PathBuf>) -> Result<(), LaunchError> {
    #[cfg(target_os = "linux")]
    let _connection = linux::check_display()?;

    let dirs = AppDirs::find();
    go_app::keep_crash_log(&dirs);
    go_app::keep_log(&dirs);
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
    iced::application(
        move || Frame::start(&dirs, Internet::from_environment(), files.clone()),
        Frame::update,
        Frame::view,
    )
    .settings(settings)
    .window(window)
    .title(Frame::title)
    .theme(Frame::theme)
    .scale_factor(Frame::zoom)
    .subscription(Frame::subscription)
    .run()?;
    Ok(())
}

/// winit panics without a display or a library, so both are tried first.
#[cfg(target_os = "linux")]
mod linux {
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    use super::LaunchError;

    fn variable(name: &str) -> Option<String> {
        std::env::var(name).ok().filter(|value| !value.is_empty())
    }

    /// The connection to X must be kept: a server that loses its last client resets itself, and
    /// refuses the window meanwhile.
    pub fn check_display() -> Result<Option<impl x11rb::connection::Connection>, LaunchError> {
        let mut connection = None;
        let mut libraries = vec![("libxkbcommon", xkbcommon_dl::xkbcommon_option().is_some())];
        if let Some(name) = variable("WAYLAND_DISPLAY") {
            let socket = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(&name);
            UnixStream::connect(socket).map_err(|_| LaunchError::Unreachable(name))?;
        } else if variable("WAYLAND_SOCKET").is_none() {
            let name = variable("DISPLAY").ok_or(LaunchError::NoDisplay)?;
            let (opened, _screen) =
                x11rb::connect(Some(&name)).map_err(|_| LaunchError::Unreachable(name.clone()))?;
            connection = Some(opened);
            libraries.extend([
                ("libX11", x11_dl::xlib::Xlib::open().is_ok()),
                ("libX11-xcb", x11_dl::xlib_xcb::Xlib_xcb::open().is_ok()),
                ("libXcursor", x11_dl::xcursor::Xcursor::open().is_ok()),
                ("libXi", x11_dl::xinput2::XInput2::open().is_ok()),
                ("libxkbcommon-x11", xkbcommon_dl::x11::xkbcommon_x11_option().is_some()),
            ]);
        }
        let missing = libraries.into_iter().find(|&(_, is_present)| !is_present);
        missing.map_or(Ok(connection), |(name, _)| Err(LaunchError::MissingLibrary(name)))
    }
}

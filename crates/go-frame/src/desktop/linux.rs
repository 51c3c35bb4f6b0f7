//! winit panics without a display or a library, so both are tried first.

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

//! The window's size, scale and zoom.

use std::pin::pin;

use go_app::{Settings, WindowSize};
use iced::{Size, Subscription, Task, window};

use super::{Frame, Intent};

pub const SMALLEST: Size = Size::new(640.0, 480.0);
/// Room left on the screen for the title bar and a task bar.
const SCREEN_MARGIN: Size = Size::new(0.0, 64.0);

#[derive(Debug, Clone)]
pub enum Message {
    Event(window::Event),
    Screen(Option<Size>),
    /// Before Igo's own zoom.
    Resized(Size),
    Maximized(bool),
}

pub struct State {
    pub system_scale: f32,
    pub is_board_alone: bool,
    /// Before Igo's own zoom.
    size: Size,
}

impl State {
    pub fn new(settings: &Settings) -> Self {
        Self { system_scale: 1.0, is_board_alone: false, size: remembered(settings) }
    }
}

fn remembered(settings: &Settings) -> Size {
    Size::new(settings.window.width as f32, settings.window.height as f32).max(SMALLEST)
}

/// The zoom of the settings, held to what leaves room for the smallest layout.
fn zoom(settings: &Settings, size: Size) -> f32 {
    let room = (size.width / SMALLEST.width).min(size.height / SMALLEST.height);
    (settings.zoom as f32 / 100.0).min(((room * 20.0).floor() / 20.0).max(1.0))
}

/// iced multiplies the size that it is given by the zoom.
pub fn opening_size(settings: &Settings) -> Size {
    remembered(settings) * zoom(settings, remembered(settings)).recip()
}

fn on_the_window(
    ask: impl Fn(window::Id) -> Task<Message> + Send + 'static,
) -> Task<super::Message> {
    window::latest().and_then(ask).map(super::Message::Window)
}

pub(super) fn measure() -> Task<super::Message> {
    let scale = on_the_window(|id| {
        window::scale_factor(id).map(|scale| Message::Event(window::Event::Rescaled(scale)))
    });
    scale.chain(on_the_window(|id| window::monitor_size(id).map(Message::Screen)))
}

/// Being told to end is no reason to lose work, or to leave an engine running.
pub(super) fn termination() -> Task<super::Message> {
    let signalled = async {
        #[cfg(unix)]
        if let Ok(mut terminate) =
            tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate())
        {
            let (terminated, interrupted) = (pin!(terminate.recv()), pin!(tokio::signal::ctrl_c()));
            iced::futures::future::select(terminated, interrupted).await;
            return true;
        }
        pin!(tokio::signal::ctrl_c()).await.is_ok()
    };
    let quit = super::Message::File(super::files::Message::Proceed(Intent::Quit(true)));
    Task::perform(
        signalled,
        move |is_signalled| if is_signalled { quit } else { super::Message::Nothing },
    )
}

pub(super) fn events() -> Subscription<super::Message> {
    iced::event::listen_with(|event, _, _| {
        use window::Event::{CloseRequested, FileDropped, Rescaled};
        match event {
            iced::Event::Window(event @ (Rescaled(_) | CloseRequested | FileDropped(_))) => {
                Some(super::Message::Window(Message::Event(event)))
            }
            _ => None,
        }
    })
}

impl Frame {
    pub fn zoom(&self) -> f32 {
        zoom(&self.settings, self.window.size)
    }

    /// A message, if the window as laid out is not the size last heard of.
    pub(super) fn notice_size(&self, laid_out: Size) -> Option<super::Message> {
        let size = Size::new(
            (laid_out.width * self.zoom()).round(),
            (laid_out.height * self.zoom()).round(),
        );
        (size != self.window.size).then_some(super::Message::Window(Message::Resized(size)))
    }

    pub(super) fn on_window(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Event(window::Event::CloseRequested) => return self.guard(Intent::Quit(true)),
            Message::Event(window::Event::FileDropped(path)) => {
                return self.guard(Intent::Open(path, None));
            }
            Message::Event(window::Event::Rescaled(scale)) => self.window.system_scale = scale,
            Message::Event(_) => {}
            Message::Resized(size) => {
                self.window.size = size;
                return on_the_window(|id| window::is_maximized(id).map(Message::Maximized));
            }
            Message::Maximized(_) if self.window.is_board_alone => {}
            Message::Maximized(true) => self.settings.window.maximized = true,
            Message::Maximized(false) => {
                let side = |pixels: f32| {
                    (pixels as u32).clamp(*WindowSize::SIDE.start(), *WindowSize::SIDE.end())
                };
                let Size { width, height } = self.window.size;
                self.settings.window =
                    WindowSize { width: side(width), height: side(height), maximized: false };
            }
            Message::Screen(screen) => {
                let (zoom, wanted) = (self.zoom(), self.window.size);
                let fitting = screen.map_or(wanted, |screen| {
                    wanted.min(screen * zoom - SCREEN_MARGIN).max(SMALLEST)
                });
                if fitting != wanted && !self.settings.window.maximized {
                    return on_the_window(move |id| window::resize(id, fitting * zoom.recip()));
                }
            }
        }
        Task::none()
    }

    pub fn toggle_board_alone(&mut self) -> Task<super::Message> {
        self.window.is_board_alone ^= true;
        let mode = if self.window.is_board_alone {
            window::Mode::Fullscreen
        } else {
            window::Mode::Windowed
        };
        on_the_window(move |id| window::set_mode(id, mode))
    }

    /// Takes the dialog's settings, but not its stale copy of what the window keeps for itself.
    pub(super) fn change_settings(&mut self, settings: Settings) -> Task<super::Message> {
        self.settings = Settings { window: self.settings.window, ..settings };
        self.apply_settings();
        Task::none()
    }
}

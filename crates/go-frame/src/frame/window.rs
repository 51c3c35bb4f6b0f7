//! The window's size, scale and zoom.

use go_app::{Settings, WindowSize};
use iced::{Size, Subscription, Task, window};

use super::{Frame, Intent};

pub const SMALLEST: Size = Size::new(640.0, 480.0);
/// Room left on the screen for the title bar and a task bar.
const SCREEN_MARGIN: Size = Size::new(16.0, 80.0);

#[derive(Debug, Clone)]
pub enum Message {
    Event(window::Event),
    Screen(Option<Size>),
    /// The size before Igo's own zoom, and whether the window is maximised.
    Measured(Size, bool),
}

pub struct State {
    pub system_scale: f32,
    pub is_board_alone: bool,
    /// Before Igo's own zoom.
    size: Size,
}

impl Default for State {
    fn default() -> Self {
        Self { system_scale: 1.0, is_board_alone: false, size: SMALLEST }
    }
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

pub(super) fn events() -> Subscription<super::Message> {
    iced::event::listen_with(|event, _, _| {
        use window::Event::{CloseRequested, FileDropped, Opened, Rescaled, Resized};
        match event {
            iced::Event::Window(
                event
                @ (Opened { .. } | Resized(_) | Rescaled(_) | CloseRequested | FileDropped(_)),
            ) => Some(super::Message::Window(Message::Event(event))),
            _ => None,
        }
    })
}

impl Frame {
    /// The zoom of the settings, held to what leaves room for the smallest layout.
    pub fn zoom(&self) -> f32 {
        let room = (self.window.size.width / SMALLEST.width)
            .min(self.window.size.height / SMALLEST.height);
        (self.settings.zoom as f32 / 100.0).min(((room * 20.0).floor() / 20.0).max(1.0))
    }

    pub(super) fn on_window(&mut self, message: Message) -> Task<super::Message> {
        match message {
            Message::Event(window::Event::CloseRequested) => return self.guard(Intent::Quit),
            Message::Event(window::Event::FileDropped(path)) => {
                return self.guard(Intent::Open(path, None));
            }
            Message::Event(window::Event::Rescaled(scale)) => self.window.system_scale = scale,
            Message::Event(_) => {
                let zoom = self.zoom();
                return on_the_window(move |id| {
                    window::size(id).then(move |size| {
                        window::is_maximized(id).map(move |max| Message::Measured(size * zoom, max))
                    })
                });
            }
            Message::Measured(size, maximized) => {
                self.window.size = size;
                let side = |pixels: f32| {
                    (pixels.round() as u32)
                        .clamp(*WindowSize::SIDE.start(), *WindowSize::SIDE.end())
                };
                let is_usual = !self.window.is_board_alone && size.width >= SMALLEST.width;
                match maximized {
                    true if is_usual => self.settings.window.maximized = true,
                    false if is_usual => {
                        self.settings.window = WindowSize {
                            width: side(size.width),
                            height: side(size.height),
                            maximized,
                        }
                    }
                    _ => {}
                }
            }
            Message::Screen(screen) => {
                let wanted = Size::new(
                    self.settings.window.width as f32,
                    self.settings.window.height as f32,
                );
                let fitting = screen
                    .map_or(wanted, |screen| wanted.min(screen - SCREEN_MARGIN).max(SMALLEST));
                if screen.is_some_and(|screen| wanted.min(screen - Size::new(0.0, 24.0)) != wanted)
                    && !self.settings.window.maximized
                {
                    return on_the_window(move |id| window::resize(id, fitting));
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

//! The window's size, scale and zoom, and what the desktop asks of it.

use std::path::PathBuf;

use go_app::{Setting, Settings, WindowSize};
use iced::{Size, Subscription, Task, window};

use crate::command::{Command, FileCommand};
use crate::intent::{Quitting, Response, TabChange};

pub const SMALLEST: Size = Size::new(640.0, 480.0);
/// Room left on the screen for the title bar and a task bar.
const SCREEN_MARGIN: Size = Size::new(0.0, 64.0);

/// What is asked of the window from outside the program.
#[derive(Debug, Clone)]
pub enum Request {
    Open(Vec<PathBuf>),
    /// As if by the menu, so unsaved work is asked about.
    Close,
    /// At once. Unsaved work stays in the recovery files.
    Terminate,
    /// Being handled is answer enough.
    SignOfLife,
}

#[derive(Debug, Clone)]
pub enum Message {
    Asked(Request),
    Rescaled(f32),
    Screen(Option<Size>),
    /// Before Igo's own zoom.
    Resized(Size),
    Maximized(bool),
}

pub struct Window {
    system_scale: f32,
    is_board_alone: bool,
    /// Before Igo's own zoom.
    size: Size,
    /// Records from outside, which wait while a dialog is open.
    arrived: Vec<PathBuf>,
}

fn remembered(settings: &Settings) -> Size {
    Size::new(settings.window.width as f32, settings.window.height as f32).max(SMALLEST)
}

/// The zoom of the settings, held to what leaves room for the smallest layout.
fn zoom(settings: &Settings, size: Size) -> f32 {
    let room = (size.width / SMALLEST.width).min(size.height / SMALLEST.height);
    let largest = ((room * 20.0).floor() / 20.0).max(1.0);
    (settings.zoom as f32 / 100.0).min(largest)
}

/// iced multiplies the size that it is given by the zoom.
pub fn opening_size(settings: &Settings) -> Size {
    remembered(settings) * zoom(settings, remembered(settings)).recip()
}

fn on_the_window(ask: impl Fn(window::Id) -> Task<Message> + Send + 'static) -> Task<Message> {
    window::latest().and_then(ask)
}

/// On Wayland a window cannot take the focus, so it also asks for attention.
fn come_forward(id: window::Id) -> Task<Message> {
    window::request_user_attention(id, Some(window::UserAttention::Informational))
        .chain(window::minimize(id, false))
        .chain(window::gain_focus(id))
}

pub fn measure() -> Task<Message> {
    let scale = on_the_window(move |id| window::scale_factor(id).map(Message::Rescaled));
    scale.chain(on_the_window(|id| window::monitor_size(id).map(Message::Screen)))
}

pub fn events() -> Subscription<Message> {
    use window::Event::{CloseRequested, FileDropped, Rescaled};
    iced::event::listen_with(|event, _, _| match event {
        iced::Event::Window(Rescaled(scale)) => Some(Message::Rescaled(scale)),
        iced::Event::Window(CloseRequested) => Some(Message::Asked(Request::Close)),
        iced::Event::Window(FileDropped(path)) => Some(Message::Asked(Request::Open(vec![path]))),
        _ => None,
    })
}

impl Window {
    pub fn new(settings: &Settings) -> Self {
        Self {
            system_scale: 1.0,
            is_board_alone: false,
            size: remembered(settings),
            arrived: vec![],
        }
    }

    pub fn take_arrived(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.arrived)
    }

    pub fn system_scale(&self) -> f32 {
        self.system_scale
    }

    pub fn is_board_alone(&self) -> bool {
        self.is_board_alone
    }

    pub fn zoom(&self, settings: &Settings) -> f32 {
        zoom(settings, self.size)
    }

    /// A message, if the window as laid out is not the size last heard of.
    pub fn notice_size(&self, laid_out: Size, settings: &Settings) -> Option<Message> {
        let zoomed = laid_out * self.zoom(settings);
        let size = Size::new(zoomed.width.round(), zoomed.height.round());
        (size != self.size).then_some(Message::Resized(size))
    }

    pub fn update(&mut self, message: Message, settings: &Settings) -> Response<Message> {
        match message {
            Message::Asked(Request::Close) => Response::intent(Command::File(FileCommand::Quit)),
            Message::Asked(Request::Terminate) => Response::intent(TabChange::Quit(Quitting {
                is_forced: true,
                ..Quitting::default()
            })),
            Message::Asked(Request::Open(paths)) => {
                self.arrived.extend(paths);
                Response::task(on_the_window(come_forward))
            }
            Message::Rescaled(scale) => {
                self.system_scale = scale;
                Response::none()
            }
            Message::Resized(size) => {
                self.size = size;
                Response::task(on_the_window(|id| window::is_maximized(id).map(Message::Maximized)))
            }
            Message::Maximized(is_maximized) if !self.is_board_alone => {
                Response::intent(Setting::Window(self.to_remember(is_maximized, settings)))
            }
            Message::Screen(Some(screen)) if !settings.window.maximized => {
                Response::task(self.fit(screen, settings))
            }
            Message::Asked(Request::SignOfLife) | Message::Maximized(_) | Message::Screen(_) => {
                Response::none()
            }
        }
    }

    fn to_remember(&self, is_maximized: bool, settings: &Settings) -> WindowSize {
        if is_maximized {
            return WindowSize { maximized: true, ..settings.window };
        }
        let side =
            |pixels: f32| (pixels as u32).clamp(*WindowSize::SIDE.start(), *WindowSize::SIDE.end());
        WindowSize {
            width: side(self.size.width),
            height: side(self.size.height),
            maximized: false,
        }
    }

    /// Shrinks a window that is larger than the screen.
    fn fit(&self, screen: Size, settings: &Settings) -> Task<Message> {
        let zoom = self.zoom(settings);
        let fitting = self.size.min(screen * zoom - SCREEN_MARGIN).max(SMALLEST);
        if fitting == self.size {
            return Task::none();
        }
        on_the_window(move |id| window::resize(id, fitting * zoom.recip()))
    }

    pub fn toggle_board_alone(&mut self) -> Task<Message> {
        self.is_board_alone = !self.is_board_alone;
        let mode =
            if self.is_board_alone { window::Mode::Fullscreen } else { window::Mode::Windowed };
        on_the_window(move |id| window::set_mode(id, mode))
    }
}

//! The keyboard's focus: which widgets can have it, and how Tab and the arrows move it.

mod stops;

use iced::advanced::input_method::{InputMethod, Purpose};
use iced::advanced::widget::operation::Focusable;
use iced::advanced::widget::{Id, Operation};
use iced::advanced::{Renderer as _, Shell, renderer};
use iced::keyboard::key::Named;
use iced::{Color, Element, Event, Rectangle, Renderer, Theme, border, mouse, touch, window};

use super::wrapper::{Behaviour, Content, wrap};
use crate::shortcut::{Key, Shortcut, key};
use crate::theme;
pub use stops::FIRST;
use stops::Stops;

fn pressed(event: &Event) -> Option<Shortcut> {
    if let Event::Keyboard(event) = event { Shortcut::pressed(event) } else { None }
}

/// Something that Enter or Space presses.
pub struct Pressable<M> {
    /// Without one it is skipped.
    pub message: Option<M>,
    /// For what shows no text.
    pub name: Option<&'static str>,
    pub is_first: bool,
    /// Enter on a choice that is already made goes to the dialog, and confirms it.
    pub leaves_enter: bool,
}

#[derive(Default)]
pub struct Focus(bool);

impl Focusable for Focus {
    fn is_focused(&self) -> bool {
        self.0
    }

    fn focus(&mut self) {
        self.0 = true;
    }

    fn unfocus(&mut self) {
        self.0 = false;
    }
}

impl<M: Clone> Behaviour<M> for Pressable<M> {
    type State = Focus;

    fn update(
        &self,
        focus: &mut Focus,
        content: &mut Content<'_, '_, M>,
        event: &Event,
        shell: &mut Shell<'_, M>,
    ) {
        content.update(event, shell);
        if !focus.is_focused() {
            return;
        }
        let is_click = matches!(
            event,
            Event::Mouse(mouse::Event::ButtonPressed(_))
                | Event::Touch(touch::Event::FingerPressed { .. })
        );
        let (Some(message), false) = (&self.message, is_click) else {
            focus.unfocus();
            return shell.request_redraw();
        };
        let shortcut = pressed(event);
        if shortcut == Some(key(Named::Space))
            || shortcut == Some(key(Named::Enter)) && !self.leaves_enter
        {
            shell.publish(message.clone());
            shell.capture_event();
        }
    }

    fn operate(&self, focus: &mut Focus, bounds: Rectangle, operation: &mut dyn Operation) -> bool {
        if let Some(name) = self.name {
            operation.text(None, bounds, name);
        }
        if self.message.is_some() {
            operation.focusable(self.is_first.then(|| Id::new(FIRST)).as_ref(), bounds, focus);
        }
        true
    }

    fn draw(
        &self,
        focus: &Focus,
        renderer: &mut Renderer,
        theme: &Theme,
        bounds: Rectangle,
        content: &dyn Fn(&mut Renderer),
    ) {
        content(renderer);
        if focus.is_focused() {
            let border = border::rounded(7).width(2).color(theme::palette(theme).text);
            renderer.fill_quad(
                renderer::Quad { bounds, border, ..Default::default() },
                Color::TRANSPARENT,
            );
        }
    }
}

/// The part of the window in which the focus moves.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Nothing has the focus until Tab is pressed, and Escape gives the keys back to the board.
    Window,
    /// The window behind a dialog, which takes no keys.
    Covered,
    /// Something always has the focus. Each dialog has a number of its own.
    Dialog(u64),
}

#[derive(Default)]
pub struct ScopeState {
    has_begun: bool,
    /// Where the input method was last wanted.
    typing_at: Option<Rectangle>,
}

impl Scope {
    /// Where a key takes the focus, if it moves it. `Some(None)` takes it away.
    fn target(self, shortcut: Shortcut, stops: &Stops) -> Option<Option<usize>> {
        let Key::Named(named) = shortcut.key else { return None };
        if named == Named::Tab {
            return Some(stops.next(if shortcut.shift { -1 } else { 1 }));
        }
        if self == Scope::Window && stops.focused().is_none() {
            return None;
        }
        match named {
            Named::Escape if self == Scope::Window => Some(None),
            _ if shortcut.shift => None,
            Named::ArrowLeft => Some(stops.next(-1)),
            Named::ArrowRight => Some(stops.next(1)),
            Named::ArrowUp => Some(stops.in_next_row(-1.0)),
            Named::ArrowDown => Some(stops.in_next_row(1.0)),
            _ => None,
        }
    }

    fn move_focus<M>(
        self,
        shortcut: Shortcut,
        content: &mut Content<'_, '_, M>,
        shell: &mut Shell<'_, M>,
    ) {
        let stops = Stops::of(content);
        if let Some(target) = self.target(shortcut, &stops) {
            stops.focus(target, content);
            shell.capture_event();
            shell.request_redraw();
        }
        // Shift and an arrow move the board's cursor, and Enter must then play there.
        let is_arrow = matches!(
            shortcut.key,
            Key::Named(Named::ArrowLeft | Named::ArrowRight | Named::ArrowUp | Named::ArrowDown)
        );
        if self == Scope::Window && shortcut.shift && is_arrow {
            stops.focus(None, content);
        }
    }
}

impl<M> Behaviour<M> for Scope {
    type State = ScopeState;

    fn key(&self) -> u64 {
        if let Scope::Dialog(number) = self { *number } else { 0 }
    }

    fn update(
        &self,
        state: &mut ScopeState,
        content: &mut Content<'_, '_, M>,
        event: &Event,
        shell: &mut Shell<'_, M>,
    ) {
        let is_covered = *self == Scope::Covered;
        match self {
            Scope::Dialog(_) if !state.has_begun => {
                let stops = Stops::of(content);
                stops.focus(stops.first(), content);
            }
            Scope::Covered if state.has_begun => Stops::of(content).focus(None, content),
            _ => {}
        }
        state.has_begun = !is_covered;
        if is_covered && !matches!(event, Event::Window(_)) {
            return;
        }
        content.update(event, shell);

        if let Some(shortcut) = pressed(event)
            && !shortcut.command
            && !shell.is_event_captured()
        {
            self.move_focus(shortcut, content, shell);
        }
        // Turning the input method off between two fields would reset it to Latin letters.
        if matches!(
            (self, event),
            (Scope::Dialog(_), Event::Window(window::Event::RedrawRequested(_)))
        ) {
            if let InputMethod::Enabled { cursor, .. } = shell.input_method() {
                state.typing_at = Some(*cursor);
            } else if let Some(cursor) = state.typing_at {
                shell.request_input_method(&InputMethod::<&str>::Enabled {
                    cursor,
                    purpose: Purpose::Normal,
                    preedit: None,
                });
            }
        }
    }

    fn operate(&self, _: &mut ScopeState, _: Rectangle, _: &mut dyn Operation) -> bool {
        *self != Scope::Covered
    }
}

pub fn scope<'a, M: 'a>(scope: Scope, content: impl Into<Element<'a, M>>) -> Element<'a, M> {
    wrap(content, scope)
}

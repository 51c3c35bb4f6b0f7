//! A wrapper that lets a closure see the events of its content, with a state of its own.

use std::time::{Duration, Instant};

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, overlay, renderer};
use iced::{
    Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, mouse, touch, window,
};

use super::typing::{SafeClipboard, safe_event};

const REPEAT_DELAY: Duration = Duration::from_millis(380);
const REPEAT_INTERVAL: Duration = Duration::from_millis(70);

/// An event, after the content has had it.
pub struct Sensed<'a> {
    pub event: &'a Event,
    pub bounds: Rectangle,
    pub cursor: mouse::Cursor,
}

impl Sensed<'_> {
    pub fn is_press(&self) -> bool {
        use {mouse::Event::ButtonPressed, touch::Event::FingerPressed};
        matches!(
            self.event,
            Event::Mouse(ButtonPressed(mouse::Button::Left)) | Event::Touch(FingerPressed { .. })
        ) && self.cursor.is_over(self.bounds)
    }

    pub fn is_release(&self) -> bool {
        use touch::Event::{FingerLifted, FingerLost};
        matches!(
            self.event,
            Event::Mouse(mouse::Event::ButtonReleased(mouse::Button::Left))
                | Event::Touch(FingerLifted { .. } | FingerLost { .. })
        )
    }
}

type Listener<'a, State, Message> =
    Box<dyn Fn(&mut State, Sensed<'_>, &mut Shell<'_, Message>) + 'a>;

/// iced would take a bare `()` for a widget with no state at all.
struct Kept<State>(State);

struct Sense<'a, State, Message> {
    content: Element<'a, Message>,
    listener: Listener<'a, State, Message>,
    is_clipped: bool,
    /// Whether what is typed or pasted is made safe to shape before the content gets it.
    is_filtered: bool,
}

pub fn sense<'a, State: Default + 'static, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
    listener: impl Fn(&mut State, Sensed<'_>, &mut Shell<'_, Message>) + 'a,
) -> Element<'a, Message> {
    Element::new(Sense {
        content: content.into(),
        listener: Box::new(listener),
        is_clipped: false,
        is_filtered: false,
    })
}

/// Cuts off what the content draws below itself. The software renderer lets an editor's last line
/// run over, and leaves it behind, unless the editor itself reaches past a layer's edge.
pub fn cut_off<'a, Message: 'a>(content: impl Into<Element<'a, Message>>) -> Element<'a, Message> {
    let listener: Listener<'a, (), Message> = Box::new(|_, _, _| ());
    Element::new(Sense { content: content.into(), listener, is_clipped: true, is_filtered: false })
}

pub(super) fn filtered<'a, Message: 'a>(
    content: impl Into<Element<'a, Message>>,
) -> Element<'a, Message> {
    let listener: Listener<'a, (), Message> = Box::new(|_, _, _| ());
    Element::new(Sense { content: content.into(), listener, is_clipped: false, is_filtered: true })
}

/// Sends the message when the content is pressed, and again and again while it is held.
pub fn repeating<'a, Message: Clone + 'a>(
    content: impl Into<Element<'a, Message>>,
    message: Option<Message>,
) -> Element<'a, Message> {
    sense(content, move |due: &mut Option<Instant>, sensed, shell| {
        let is_held = !sensed.is_release() && sensed.cursor.is_over(sensed.bounds);
        let Some(message) = message.as_ref().filter(|_| is_held) else { return *due = None };
        match sensed.event {
            _ if sensed.is_press() => {
                shell.publish(message.clone());
                *due = Some(Instant::now() + REPEAT_DELAY);
            }
            &Event::Window(window::Event::RedrawRequested(now))
                if due.is_some_and(|due| now >= due) =>
            {
                shell.publish(message.clone());
                *due = Some(now + REPEAT_INTERVAL);
            }
            _ => {}
        }
        if let Some(due) = *due {
            shell.request_redraw_at(due);
        }
    })
}

impl<State: Default + 'static, Message> Widget<Message, Theme, Renderer>
    for Sense<'_, State, Message>
{
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Kept<State>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Kept(State::default()))
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        tree.diff_children(std::slice::from_ref(&self.content));
    }

    fn size(&self) -> Size<Length> {
        self.content.as_widget().size()
    }

    fn layout(
        &mut self,
        tree: &mut Tree,
        renderer: &Renderer,
        limits: &layout::Limits,
    ) -> layout::Node {
        self.content.as_widget_mut().layout(&mut tree.children[0], renderer, limits)
    }

    fn operate(
        &mut self,
        tree: &mut Tree,
        layout: Layout<'_>,
        renderer: &Renderer,
        operation: &mut dyn Operation,
    ) {
        self.content.as_widget_mut().operate(&mut tree.children[0], layout, renderer, operation);
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, Message>,
        viewport: &Rectangle,
    ) {
        let (content, child) = (self.content.as_widget_mut(), &mut tree.children[0]);
        if self.is_filtered {
            let (event, clipboard) = (&safe_event(event), &mut SafeClipboard(clipboard));
            content.update(child, event, layout, cursor, renderer, clipboard, shell, viewport);
        } else {
            content.update(child, event, layout, cursor, renderer, clipboard, shell, viewport);
        }
        let Kept(state) = tree.state.downcast_mut();
        (self.listener)(state, Sensed { event, bounds: layout.bounds(), cursor }, shell);
    }

    fn mouse_interaction(
        &self,
        tree: &Tree,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
        renderer: &Renderer,
    ) -> mouse::Interaction {
        self.content.as_widget().mouse_interaction(
            &tree.children[0],
            layout,
            cursor,
            viewport,
            renderer,
        )
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        theme: &Theme,
        style: &renderer::Style,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        viewport: &Rectangle,
    ) {
        let draw = |renderer: &mut Renderer| {
            self.content.as_widget().draw(
                &tree.children[0],
                renderer,
                theme,
                style,
                layout,
                cursor,
                viewport,
            );
        };
        if self.is_clipped {
            renderer.with_layer(
                Rectangle { height: layout.bounds().height - 0.1, ..layout.bounds() },
                draw,
            );
        } else {
            draw(renderer);
        }
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, Message, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}

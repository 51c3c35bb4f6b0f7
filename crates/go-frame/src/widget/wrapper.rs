//! The one custom widget: it wraps another, and a [`Behaviour`] changes what happens to it.

use iced::advanced::widget::{Operation, Tree, tree};
use iced::advanced::{Clipboard, Layout, Shell, Widget, layout, overlay, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, Vector, mouse};

pub trait Behaviour<M> {
    /// Lasts from one view to the next.
    type State: Default + 'static;

    /// When this changes, the state of the wrapper and of all inside it begins afresh.
    fn key(&self) -> u64 {
        0
    }

    fn update(
        &self,
        _: &mut Self::State,
        content: &mut Content<'_, '_, M>,
        event: &Event,
        shell: &mut Shell<'_, M>,
    ) {
        content.update(event, shell);
    }

    /// Returns whether the operation goes on to the content.
    fn operate(&self, _: &mut Self::State, _bounds: Rectangle, _: &mut dyn Operation) -> bool {
        true
    }

    fn draw(
        &self,
        _: &Self::State,
        renderer: &mut Renderer,
        _: &Theme,
        _bounds: Rectangle,
        content: &dyn Fn(&mut Renderer),
    ) {
        content(renderer);
    }
}

/// The wrapped widget, during an event.
pub struct Content<'a, 'b, M> {
    element: &'b mut Element<'a, M>,
    tree: &'b mut Tree,
    layout: Layout<'b>,
    renderer: &'b Renderer,
    viewport: &'b Rectangle,
    clipboard: &'b mut dyn Clipboard,
    pub cursor: mouse::Cursor,
}

impl<M> Content<'_, '_, M> {
    pub fn bounds(&self) -> Rectangle {
        self.layout.bounds()
    }

    pub fn update(&mut self, event: &Event, shell: &mut Shell<'_, M>) {
        self.update_pasting(event, shell, |text| text);
    }

    /// Passes what is read from the clipboard through `filter`.
    pub fn update_pasting(
        &mut self,
        event: &Event,
        shell: &mut Shell<'_, M>,
        filter: fn(String) -> String,
    ) {
        let clipboard = &mut Filtered { clipboard: &mut *self.clipboard, filter };
        let widget = self.element.as_widget_mut();
        widget.update(
            self.tree,
            event,
            self.layout,
            self.cursor,
            self.renderer,
            clipboard,
            shell,
            self.viewport,
        );
    }

    pub fn operate(&mut self, operation: &mut dyn Operation) {
        self.element.as_widget_mut().operate(self.tree, self.layout, self.renderer, operation);
    }
}

struct Filtered<'a> {
    clipboard: &'a mut dyn Clipboard,
    filter: fn(String) -> String,
}

impl Clipboard for Filtered<'_> {
    fn read(&self, kind: iced::advanced::clipboard::Kind) -> Option<String> {
        self.clipboard.read(kind).map(self.filter)
    }

    fn write(&mut self, kind: iced::advanced::clipboard::Kind, contents: String) {
        self.clipboard.write(kind, contents);
    }
}

struct Kept<State> {
    key: u64,
    state: State,
}

struct Wrapper<'a, M, B> {
    content: Element<'a, M>,
    behaviour: B,
}

pub fn wrap<'a, M: 'a>(
    content: impl Into<Element<'a, M>>,
    behaviour: impl Behaviour<M> + 'a,
) -> Element<'a, M> {
    Element::new(Wrapper { content: content.into(), behaviour })
}

impl<M, B: Behaviour<M>> Widget<M, Theme, Renderer> for Wrapper<'_, M, B> {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<Kept<B::State>>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(Kept { key: self.behaviour.key(), state: B::State::default() })
    }

    fn children(&self) -> Vec<Tree> {
        vec![Tree::new(&self.content)]
    }

    fn diff(&self, tree: &mut Tree) {
        if tree.state.downcast_ref::<Kept<B::State>>().key == self.behaviour.key() {
            tree.diff_children(std::slice::from_ref(&self.content));
        } else {
            tree.state = self.state();
            tree.children = self.children();
        }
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
        let Kept { state, .. } = tree.state.downcast_mut();
        if self.behaviour.operate(state, layout.bounds(), operation) {
            self.content.as_widget_mut().operate(
                &mut tree.children[0],
                layout,
                renderer,
                operation,
            );
        }
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        renderer: &Renderer,
        clipboard: &mut dyn Clipboard,
        shell: &mut Shell<'_, M>,
        viewport: &Rectangle,
    ) {
        let Kept { state, .. } = tree.state.downcast_mut();
        let element = &mut self.content;
        let tree = &mut tree.children[0];
        let mut content = Content { element, tree, layout, renderer, viewport, clipboard, cursor };
        self.behaviour.update(state, &mut content, event, shell);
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
        let content = |renderer: &mut Renderer| {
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
        let Kept { state, .. } = tree.state.downcast_ref();
        self.behaviour.draw(state, renderer, theme, layout.bounds(), &content);
    }

    fn overlay<'b>(
        &'b mut self,
        tree: &'b mut Tree,
        layout: Layout<'b>,
        renderer: &Renderer,
        viewport: &Rectangle,
        translation: Vector,
    ) -> Option<overlay::Element<'b, M, Theme, Renderer>> {
        self.content.as_widget_mut().overlay(
            &mut tree.children[0],
            layout,
            renderer,
            viewport,
            translation,
        )
    }
}

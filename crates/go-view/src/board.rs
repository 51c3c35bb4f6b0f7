//! The board as an iced widget: it shows a scene and reports points.

use std::cell::RefCell;

use go_doc::Point;
use iced::advanced::widget::{Tree, tree};
use iced::advanced::{Clipboard, Layout, Renderer as _, Shell, Widget, layout, renderer};
use iced::{Element, Event, Length, Rectangle, Renderer, Size, Theme, mouse, touch};

use crate::picture::draw_pixels;
use crate::tiles::Tiles;
use crate::{Geometry, Scene, Style};

/// In logical pixels.
const CORNER_RADIUS: f32 = 6.0;
/// How far a touchpad scrolls for one move, in pixels.
const SCROLL_STEP: f32 = 40.0;
/// With more changed tiles than this, one repaint of the whole board is the quicker.
const MANY_TILES: usize = 48;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BoardEvent {
    Click(Point),
    RightClick(Point),
    Hover(Option<Point>),
    /// Notches of the wheel; down is positive.
    Scroll(i32),
}

pub struct Board {
    scene: Scene,
    style: Style,
    /// Physical pixels to a logical one.
    scale: f32,
}

#[derive(Default)]
struct State {
    drawn: RefCell<Drawn>,
    hovered: Option<Point>,
    touched: Option<(touch::Finger, Point)>,
    scrolled: f32,
}

#[derive(Default)]
struct Drawn {
    tiles: Option<Tiles>,
    /// Flips to change the layer's bounds, which the software renderer takes as one large damage.
    is_nudged: bool,
}

impl Board {
    pub fn new(scene: Scene, style: Style, scale: f32) -> Self {
        Self { scene, style, scale }
    }

    /// The geometry in these bounds, and the physical pixel at which the wood begins.
    fn place(&self, bounds: Rectangle) -> (Geometry, [i32; 2]) {
        let physical = bounds * self.scale;
        let room = [physical.width as u32, physical.height as u32];
        let geometry =
            Geometry::fit(self.scene.size(), self.scene.region(), room, self.style.coordinates)
                .ruled(self.style.ruling);
        let spare = |axis: usize| room[axis].saturating_sub(geometry.extent()[axis]) as i32 / 2;
        (geometry, [physical.x.round() as i32 + spare(0), physical.y.round() as i32 + spare(1)])
    }

    fn snap(&self, bounds: Rectangle, position: iced::Point) -> Option<Point> {
        let (geometry, origin) = self.place(bounds);
        geometry.snap([
            position.x * self.scale - origin[0] as f32,
            position.y * self.scale - origin[1] as f32,
        ])
    }
}

impl Widget<BoardEvent, Theme, Renderer> for Board {
    fn tag(&self) -> tree::Tag {
        tree::Tag::of::<State>()
    }

    fn state(&self) -> tree::State {
        tree::State::new(State::default())
    }

    fn size(&self) -> Size<Length> {
        Size::new(Length::Fill, Length::Fill)
    }

    fn layout(&mut self, _: &mut Tree, _: &Renderer, limits: &layout::Limits) -> layout::Node {
        layout::atomic(limits, Length::Fill, Length::Fill)
    }

    fn update(
        &mut self,
        tree: &mut Tree,
        event: &Event,
        layout: Layout<'_>,
        cursor: mouse::Cursor,
        _: &Renderer,
        _: &mut dyn Clipboard,
        shell: &mut Shell<'_, BoardEvent>,
        _: &Rectangle,
    ) {
        let (state, bounds) = (tree.state.downcast_mut::<State>(), layout.bounds());
        let under_cursor = cursor.position().and_then(|position| self.snap(bounds, position));
        let report = match *event {
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Left)) => {
                under_cursor.map(BoardEvent::Click)
            }
            Event::Mouse(mouse::Event::ButtonPressed(mouse::Button::Right)) => {
                under_cursor.map(BoardEvent::RightClick)
            }
            Event::Mouse(mouse::Event::CursorMoved { .. } | mouse::Event::CursorLeft) => {
                let before = std::mem::replace(&mut state.hovered, under_cursor);
                (before != under_cursor).then_some(BoardEvent::Hover(under_cursor))
            }
            Event::Mouse(mouse::Event::WheelScrolled { delta }) if cursor.is_over(bounds) => {
                state.scrolled -= match delta {
                    mouse::ScrollDelta::Lines { y, .. } => y,
                    mouse::ScrollDelta::Pixels { y, .. } => y / SCROLL_STEP,
                };
                let notches = state.scrolled.trunc();
                state.scrolled -= notches;
                (notches != 0.0).then_some(BoardEvent::Scroll(notches as i32))
            }
            // A tap counts when the finger lifts where it landed, so that a swipe places nothing.
            Event::Touch(touch::Event::FingerPressed { id, position }) => {
                let point = self.snap(bounds, position).filter(|_| !cursor.is_levitating());
                state.touched = point.map(|point| (id, point));
                None
            }
            Event::Touch(touch::Event::FingerLifted { id, position }) => {
                let lifted = self.snap(bounds, position).map(|point| (id, point));
                let tap = state.touched.take().filter(|&touched| Some(touched) == lifted);
                tap.map(|(_, point)| BoardEvent::Click(point))
            }
            _ => None,
        };
        if let Some(report) = report {
            shell.publish(report);
        }
    }

    fn draw(
        &self,
        tree: &Tree,
        renderer: &mut Renderer,
        _: &Theme,
        _: &renderer::Style,
        layout: Layout<'_>,
        _: mouse::Cursor,
        _: &Rectangle,
    ) {
        let (geometry, origin) = self.place(layout.bounds());
        let drawn = &mut *tree.state.downcast_ref::<State>().drawn.borrow_mut();
        let kept = drawn.tiles.take().filter(|tiles| tiles.are_for(geometry, self.style));
        let is_new = kept.is_none();
        let fresh = || Tiles::new(&self.scene, geometry, self.style, CORNER_RADIUS * self.scale);
        let tiles = drawn.tiles.insert(kept.unwrap_or_else(fresh));
        drawn.is_nudged ^= tiles.show(&self.scene) > MANY_TILES || is_new;

        let layer = layout.bounds().expand(if drawn.is_nudged { 1.01 } else { 1.0 });
        renderer.with_layer(layer, |renderer| {
            for (area, handle) in tiles.all() {
                draw_pixels(renderer, handle, area.moved(origin), self.scale, layer);
            }
        });
    }
}

impl From<Board> for Element<'_, BoardEvent> {
    fn from(board: Board) -> Self {
        Element::new(board)
    }
}

//! The widgets that can have the focus, as they are laid out now.

use iced::advanced::widget::operation::scrollable::AbsoluteOffset;
use iced::advanced::widget::operation::{Focusable, Scrollable, TextInput};
use iced::advanced::widget::{Id, Operation};
use iced::{Rectangle, Vector};

use crate::widget::wrapper::Content;

/// The id of the widget that gets the focus first. Of several, the earliest does.
pub const FIRST: &str = "first";
/// Room left around a widget that is scrolled into view.
const MARGIN: f32 = 8.0;

#[derive(Clone, Copy)]
struct Scroller {
    bounds: Rectangle,
    offset: f32,
}

#[derive(Clone, Copy)]
struct Stop {
    /// Before any scrolling.
    bounds: Rectangle,
    scroller: Option<Scroller>,
    is_focused: bool,
    is_first: bool,
}

impl Stop {
    /// What scrolls counts as lying within its scroller, in its own order.
    fn height_in_window(&self) -> (f32, f32) {
        let y = self.bounds.center_y();
        match self.scroller {
            Some(scroller) => (y.min(scroller.bounds.y + scroller.bounds.height), y),
            None => (y, y),
        }
    }
}

#[derive(Default)]
pub struct Stops {
    stops: Vec<Stop>,
    /// The scroller whose content is about to be walked, and the one whose content is.
    entering: Option<Scroller>,
    inside: Option<Scroller>,
}

impl Operation for Stops {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        let outer = self.inside;
        self.inside = self.entering.take().or(outer);
        operate(self);
        self.inside = outer;
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        _: Rectangle,
        translation: Vector,
        _: &mut dyn Scrollable,
    ) {
        self.entering = Some(Scroller { bounds, offset: translation.y });
    }

    fn focusable(&mut self, id: Option<&Id>, bounds: Rectangle, state: &mut dyn Focusable) {
        let is_first = id == Some(&Id::new(FIRST));
        self.stops.push(Stop {
            bounds,
            scroller: self.inside,
            is_focused: state.is_focused(),
            is_first,
        });
    }
}

impl Stops {
    pub fn of<M>(content: &mut Content<'_, '_, M>) -> Self {
        let mut stops = Self::default();
        content.operate(&mut stops);
        stops
    }

    pub fn focused(&self) -> Option<usize> {
        self.stops.iter().position(|stop| stop.is_focused)
    }

    pub fn first(&self) -> Option<usize> {
        self.stops.iter().position(|stop| stop.is_first).or((!self.stops.is_empty()).then_some(0))
    }

    /// So many stops on, going round at the ends.
    pub fn next(&self, step: isize) -> Option<usize> {
        match self.focused() {
            Some(focused) => {
                Some((focused as isize + step).rem_euclid(self.stops.len() as isize) as usize)
            }
            None => self.first(),
        }
    }

    /// The nearest stop in the row below (1) or above (-1).
    pub fn in_next_row(&self, direction: f32) -> Option<usize> {
        let Some(focused) = self.focused() else { return self.first() };
        let from = self.stops[focused];
        let distance = |stop: &Stop| {
            let is_in_same_scroller =
                stop.scroller.map(|s| s.bounds) == from.scroller.map(|s| s.bounds);
            let [(own_place, own_y), (place, y)] =
                [from.height_in_window(), stop.height_in_window()];
            let down = direction * if is_in_same_scroller { y - own_y } else { place - own_place };
            let across = (stop.bounds.x - from.bounds.x).abs();
            (down > MARGIN).then_some((!is_in_same_scroller, (down / MARGIN) as u32, across as u32))
        };
        let ahead = self
            .stops
            .iter()
            .enumerate()
            .filter_map(|(index, stop)| Some((distance(stop)?, index)));
        Some(ahead.min().map_or(focused, |(_, index)| index))
    }

    /// Gives a stop the focus, selects its text, and scrolls it into view.
    pub fn focus<M>(&self, target: Option<usize>, content: &mut Content<'_, '_, M>) {
        content.operate(&mut Give { target, index: 0 });
        if let Some(target) = target {
            content.operate(&mut Reveal(self.stops[target]));
        }
    }
}

struct Give {
    target: Option<usize>,
    index: usize,
}

impl Operation for Give {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn focusable(&mut self, _: Option<&Id>, _: Rectangle, state: &mut dyn Focusable) {
        if self.target == Some(self.index) {
            state.focus();
        } else {
            state.unfocus();
        }
        self.index += 1;
    }
}

struct Reveal(Stop);

impl Operation for Reveal {
    fn traverse(&mut self, operate: &mut dyn FnMut(&mut dyn Operation)) {
        operate(self);
    }

    fn text_input(&mut self, _: Option<&Id>, bounds: Rectangle, state: &mut dyn TextInput) {
        if bounds == self.0.bounds {
            state.select_all();
        }
    }

    fn scrollable(
        &mut self,
        _: Option<&Id>,
        bounds: Rectangle,
        _: Rectangle,
        _: Vector,
        state: &mut dyn Scrollable,
    ) {
        let Some(scroller) = self.0.scroller.filter(|scroller| scroller.bounds == bounds) else {
            return;
        };
        let top = self.0.bounds.y - bounds.y - MARGIN;
        let bottom = top + self.0.bounds.height + 2.0 * MARGIN;
        let offset = scroller.offset.max(bottom - bounds.height).min(top).max(0.0);
        state.scroll_to(AbsoluteOffset { x: None, y: Some(offset) });
    }
}

//! The graph as a widget.

use go_report::{Graph, Ink};
use go_view::Picture;
use iced::{Element, Event, Fill, mouse};

use crate::widget::{Ui, sense};

/// A click or a drag gives the index of the position under the pointer.
pub fn view<'a>(graph: Graph, ui: Ui, height: f32) -> Element<'a, usize> {
    let positions = graph.positions();
    let ink = Ink { dim: ui.colors.dim.into(), accent: ui.colors.accent.into() };
    let picture = Picture::new(Fill, height, ui.scale, move |size, _| {
        graph.figures([size.width, size.height], ink, ui.locale)
    });
    sense(picture, move |is_held: &mut bool, sensed, shell| {
        *is_held = sensed.is_press() || *is_held && !sensed.is_release();
        let has_moved = sensed.is_press()
            || matches!(sensed.event, Event::Mouse(mouse::Event::CursorMoved { .. }));
        if *is_held
            && has_moved
            && let Some(at) = sensed.cursor.position_from(sensed.bounds.position())
        {
            shell.publish(Graph::position_at(positions, at.x, sensed.bounds.width));
        }
    })
}

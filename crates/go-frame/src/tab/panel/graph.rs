//! The graph of a review: Black's lead upwards or, from an engine with no points, Black's win rate.

use go_doc::Color;
use go_study::review::Review;
use go_text::Phrase;
use go_view::{Figure, Picture, Rgba, Shape};
use iced::{Element, Event, Fill, Size, mouse};

use crate::tab::overlay::cost;
use crate::widget::{Ui, sense};

/// Room for the labels of the two axes.
const LEFT: f32 = 36.0;
const BELOW: f32 = 13.0;
const RIGHT: f32 = 4.0;
const GROUND: Rgba = Rgba::hex(0x18191B);
const AREA: Rgba = Rgba::hex(0x55585E);
const CURVE: Rgba = Rgba::hex(0xE9E7E2);
/// A longer game is drawn from some of its positions.
const MOST_POINTS: usize = 600;
/// The lead at the top of the graph is a multiple of the first, up to the second.
const SCALE_STEP: f32 = 10.0;
const LARGEST_SCALE: f32 = 100.0;

/// Black's lead in points, or else the win rate above a half, in percent.
fn advantage(review: &Review, index: usize, has_points: bool) -> Option<f32> {
    let analysis = review.positions.get(index)?.analysis.as_ref()?;
    let go_play::Analysis { win_rate, lead, .. } = *analysis;
    let own = if has_points { lead? } else { 100.0 * (win_rate - 0.5) };
    Some(if analysis.turn == Color::Black { own } else { -own })
}

fn figures(review: &Review, here: Option<usize>, ui: Ui, size: Size) -> Vec<Figure> {
    let has_points = review.has_points();
    let step = review.positions.len().div_ceil(MOST_POINTS).max(1);
    let known = (0..review.positions.len()).step_by(step);
    let known: Vec<(usize, f32)> =
        known.filter_map(|index| Some((index, advantage(review, index, has_points)?))).collect();
    let widest = known.iter().map(|(_, lead)| lead.abs()).fold(SCALE_STEP, f32::max);
    let scale = if has_points {
        ((widest / SCALE_STEP).ceil() * SCALE_STEP).min(LARGEST_SCALE)
    } else {
        50.0
    };

    let bottom = size.height - BELOW;
    let last = review.positions.len().max(2) - 1;
    let x = |index: usize| LEFT + (size.width - LEFT - RIGHT) * index as f32 / last as f32;
    let y = |lead: f32| bottom / 2.0 - (bottom / 2.0 - 4.0) * (lead / scale).clamp(-1.0, 1.0);
    let label =
        |centre, text| Shape::Text { centre, size: 10.0, text }.filled(ui.colors.dim.into());

    let mut figures = vec![Shape::rectangle([LEFT, 0.0], [x(last), bottom]).filled(GROUND)];
    let curve: Vec<[f32; 2]> = known.iter().map(|&(index, lead)| [x(index), y(lead)]).collect();
    if let (Some(first), Some(end)) = (curve.first(), curve.last()) {
        let area = curve.iter().copied().chain([[end[0], bottom], [first[0], bottom]]);
        figures.push(Shape::Polygon(area.collect()).filled(AREA));
    }
    figures.push(
        Shape::Polyline(vec![[LEFT, y(0.0)], [x(last), y(0.0)]]).stroked(CURVE.faded(0.3), 1.0),
    );
    figures.push(Shape::Polyline(curve).stroked(CURVE, 1.2));

    let lead = if has_points { scale.to_string() } else { String::new() };
    figures.push(label([LEFT / 2.0 - 2.0, 7.0], ui.say(Phrase::AxisBlack { lead: &lead })));
    figures.push(label([LEFT / 2.0 - 2.0, y(0.0)], if has_points { "0" } else { "50%" }.into()));
    figures
        .push(label([LEFT / 2.0 - 2.0, bottom - 7.0], ui.say(Phrase::AxisWhite { lead: &lead })));
    let interval =
        [10, 20, 50, 100].into_iter().find(|interval| last / interval <= 5).unwrap_or(last / 4);
    for index in (interval..last - last / 30).step_by(interval) {
        figures.push(label(
            [x(index), bottom + BELOW / 2.0 + 1.0],
            review.positions[index].number.to_string(),
        ));
    }
    if let Some(here) = here {
        figures.push(
            Shape::Polyline(vec![[x(here), 0.0], [x(here), bottom]])
                .stroked(ui.colors.accent.into(), 1.5),
        );
    }
    for mistake in review.mistakes_in_order(&Color::BOTH) {
        let after = mistake.position + 1;
        if let Some(lead) = advantage(review, after, has_points) {
            figures.push(
                Shape::Circle { centre: [x(after), y(lead)], radius: 3.5 }
                    .filled(cost(mistake.loss).color()),
            );
        }
    }
    figures
}

/// A click or a drag gives the index of the position under the pointer.
pub fn view(review: &Review, here: Option<usize>, ui: Ui, height: f32) -> Element<'_, usize> {
    let picture =
        Picture::new(Fill, height, ui.scale, move |size, _| figures(review, here, ui, size));
    sense(picture, move |is_held: &mut bool, sensed, shell| {
        *is_held = sensed.is_press() || *is_held && !sensed.is_release();
        let has_moved = sensed.is_press()
            || matches!(sensed.event, Event::Mouse(mouse::Event::CursorMoved { .. }));
        if *is_held
            && has_moved
            && let Some(at) = sensed.cursor.position_from(sensed.bounds.position())
        {
            let share = ((at.x - LEFT) / (sensed.bounds.width - LEFT - RIGHT)).clamp(0.0, 1.0);
            shell.publish((share * review.positions.len().saturating_sub(1) as f32).round() as usize);
        }
    })
}

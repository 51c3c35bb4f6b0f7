//! The graph of a review: Black's lead as an area and Black's win rate as a line, both upwards.

use go_app::Text;
use go_doc::Color;
use go_study::review::{Review, value};
use go_view::{Figure, Picture, Rgba, Shape};
use iced::{Element, Event, Fill, Size, mouse};

use crate::widget::{Ui, sense};

const MARGIN: f32 = 4.0;
const WIN_RATE: Rgba = Rgba::hex(0x4FA8F0);
/// A longer game is drawn from some of its positions.
const MOST_POINTS: usize = 600;

fn figures(
    review: &Review,
    here: Option<usize>,
    ui: Ui,
    Size { width, height }: Size,
) -> Vec<Figure> {
    let last = (review.positions.len().max(2) - 1) as f32;
    let x = |station: usize| MARGIN + (width - 2.0 * MARGIN) * station as f32 / last;
    let y = |share: f32| height / 2.0 - (height / 2.0 - 3.0) * share.clamp(-1.0, 1.0);
    let for_black = |index: usize| {
        let analysis = review.positions[index].analysis.as_ref()?;
        let ((win_rate, lead), sign) =
            (value(analysis), if analysis.turn == Color::Black { 1.0 } else { -1.0 });
        Some((x(index), sign * (2.0 * win_rate - 1.0), sign * lead.unwrap_or(0.0)))
    };
    let step = review.positions.len().div_ceil(MOST_POINTS).max(1);
    let known: Vec<_> = (0..review.positions.len()).step_by(step).filter_map(for_black).collect();
    let scale =
        (known.iter().fold(10.0, |most, point| point.2.abs().max(most)) / 10.0).ceil().min(10.0)
            * 10.0;
    let mut figures = vec![Shape::rectangle([0.0; 2], [width, height]).filled(Rgba::hex(0x55585E))];
    if let Some((first, end)) = known.first().zip(known.last()) {
        for (color, low, high) in [(Color::Black, 0.0, 1.0), (Color::White, -1.0, 0.0)] {
            let outline = known.iter().map(|&(x, _, lead)| [x, y((lead / scale).clamp(low, high))]);
            let area = outline.chain([[end.0, y(0.0)], [first.0, y(0.0)]]).collect();
            figures.push(Shape::Polygon(area).filled(go_view::Style::WOOD.stones[color]));
        }
    }
    figures.push(
        Shape::Polyline(vec![[0.0, y(0.0)], [width, y(0.0)]]).stroked(Rgba::WHITE.faded(0.3), 1.0),
    );
    figures.push(
        Shape::Polyline(known.iter().map(|&(x, share, _)| [x, y(share)]).collect())
            .stroked(WIN_RATE, 1.4),
    );
    for judged in review.mistakes_in_order(&Color::BOTH) {
        let centre = [
            x(judged.position),
            if judged.played.color == Color::Black { 4.0 } else { height - 4.0 },
        ];
        figures.push(Shape::Circle { centre, radius: 2.5 }.filled(go_view::candidate_color(100)));
    }
    for (side, at) in [(Text::Black, 13.0), (Text::White, height - 13.0)] {
        let text = if review.has_points() {
            format!("{} +{scale}", ui.get(side))
        } else {
            ui.get(side).into()
        };
        figures
            .push(Shape::Text { centre: [28.0, at], size: 10.0, text }.filled(Rgba::hex(0xC4C2BC)));
    }
    figures.extend(here.map(|here| {
        Shape::Polyline(vec![[x(here), 0.0], [x(here), height]])
            .stroked(ui.colors.accent.into(), 1.5)
    }));
    figures
}

/// A click or a drag gives the station under the pointer.
pub fn view(review: &Review, here: Option<usize>, ui: Ui, height: f32) -> Element<'_, usize> {
    let picture =
        Picture::new(Fill, height, ui.scale, move |size, _| figures(review, here, ui, size));
    sense(picture, move |is_held: &mut bool, sensed, shell| {
        *is_held = sensed.is_press() || *is_held && !sensed.is_release();
        let has_moved = sensed.is_press()
            || matches!(sensed.event, Event::Mouse(mouse::Event::CursorMoved { .. }));
        if let Some(at) =
            sensed.cursor.position_from(sensed.bounds.position()).filter(|_| *is_held && has_moved)
        {
            let share = ((at.x - MARGIN) / (sensed.bounds.width - 2.0 * MARGIN)).clamp(0.0, 1.0);
            shell
                .publish((share * review.positions.len().saturating_sub(1) as f32).round() as usize);
        }
    })
}

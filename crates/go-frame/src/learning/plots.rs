//! The two kinds of plot on the progress page.

use std::ops::RangeInclusive;

use go_play::rank::Rank;
use go_view::{Figure, Picture, Rgba, Shape};
use iced::widget::{Column, container, row};
use iced::{Center, Element, Fill, Size};

use crate::names;
use crate::widget::{Ui, dim, gauge, line};

const HEIGHT: f32 = 130.0;
/// For the labels of the ranks, and around the rest.
const LEFT: f32 = 54.0;
const MARGIN: f32 = 9.0;
const RANKS_BETWEEN_LINES: f32 = 5.0;

pub struct Bar {
    pub label: String,
    /// Of the whole length.
    pub share: f32,
    pub figure: String,
}

pub fn bars<'a, M: 'a>(
    bars: impl IntoIterator<Item = Bar>,
    label_width: f32,
    figure_width: f32,
) -> Element<'a, M> {
    let bar = |Bar { label, share, figure }| {
        let label = container(line(label).size(13)).width(label_width).clip(true);
        row![label, gauge(share).girth(8), container(dim(figure)).align_right(figure_width)]
            .spacing(8)
            .align_y(Center)
            .into()
    };
    Column::with_children(bars.into_iter().map(bar)).spacing(3).into()
}

/// A dot for each game, the earliest first, and a line through the estimate after each. Both are in
/// [`Rank::steps`]. The scale takes in `range` too.
pub fn ranks<'a, M: 'a>(
    games: Vec<(f32, Option<f32>)>,
    range: &RangeInclusive<Rank>,
    ui: Ui,
) -> Element<'a, M> {
    let lines = |round: fn(f32) -> f32, steps: f32| round(steps / RANKS_BETWEEN_LINES) as i32;
    let shown =
        || games.iter().map(|game| game.0).chain([range.start().steps(), range.end().steps()]);
    let lowest = shown().map(|steps| lines(f32::floor, steps)).min().unwrap_or(0);
    let highest = shown().map(|steps| lines(f32::ceil, steps)).max().unwrap_or(0).max(lowest + 1);
    let figures = move |size: Size, _| {
        let (faint, accent) = (Rgba::from(ui.colors.dim), Rgba::from(ui.colors.accent));
        let x = |index: usize| {
            LEFT + MARGIN
                + (size.width - LEFT - 2.0 * MARGIN) * index as f32
                    / (games.len().max(2) - 1) as f32
        };
        let y = |steps: f32| {
            let share = (steps / RANKS_BETWEEN_LINES - lowest as f32) / (highest - lowest) as f32;
            size.height - MARGIN - share * (size.height - 2.0 * MARGIN)
        };
        let mut figures: Vec<Figure> = vec![];
        for steps in (lowest..=highest).map(|line| line as f32 * RANKS_BETWEEN_LINES) {
            let text = names::rank(Rank::nearest(steps), ui.locale);
            figures.push(
                Shape::Polyline(vec![[LEFT, y(steps)], [size.width, y(steps)]])
                    .stroked(faint.faded(0.3), 1.0),
            );
            figures.push(
                Shape::Text { centre: [LEFT / 2.0, y(steps)], size: 12.0, text }.filled(faint),
            );
        }
        for (index, &(steps, _)) in games.iter().enumerate() {
            figures.push(Shape::Circle { centre: [x(index), y(steps)], radius: 3.0 }.filled(faint));
        }
        let trend =
            games.iter().enumerate().filter_map(|(index, game)| Some([x(index), y(game.1?)]));
        figures.push(Shape::Polyline(trend.collect()).stroked(accent, 2.5));
        figures
    };
    Picture::new(Fill, HEIGHT, ui.scale, figures).into()
}

//! The standings: a card for each person at each game.

use go_doc::{GameInfo, RowRules};
use go_library::{Contestant, Kind, Standing};
use go_text::{Locale, Phrase, TextId};
use go_view::{Picture, Shape};
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use crate::widget::{Ui, card, clipped, dim, heading, line};

const MOST_CARDS: usize = 60;
const MOST_POINTS: usize = 200;

pub fn game_name(kind: Kind, locale: Locale) -> String {
    let Some(rules) = kind.0 else { return locale.get(TextId::GameGo).into() };
    let mut info = GameInfo::default();
    info.set_row_rules(rules);
    locale.game(&info)
}

fn history<'a, M: 'a>(ratings: &'a [f32], ui: Ui) -> Element<'a, M> {
    let ratings = &ratings[ratings.len().saturating_sub(MOST_POINTS)..];
    let low = ratings.iter().copied().fold(f32::MAX, f32::min);
    let high = ratings.iter().copied().fold(f32::MIN, f32::max);
    Picture::new(150, 34, ui.scale, move |size, _| {
        let x = |index: usize| {
            3.0 + (size.width - 6.0) * index as f32 / (ratings.len().max(2) - 1) as f32
        };
        let y = |rating: f32| {
            size.height / 2.0
                - (size.height - 6.0) * (rating - low.midpoint(high)) / (high - low).max(100.0)
        };
        let points: Vec<_> =
            ratings.iter().enumerate().map(|(index, &rating)| [x(index), y(rating)]).collect();
        let dot = points
            .last()
            .map(|&centre| Shape::Circle { centre, radius: 2.5 }.filled(ui.colors.accent.into()));
        [Shape::Polyline(points).stroked(ui.colors.accent.into(), 1.5)]
            .into_iter()
            .chain(dot)
            .collect()
    })
    .into()
}

fn standing<'a, M: 'a>(standing: &'a Standing, ui: Ui) -> Element<'a, M> {
    let locale = ui.locale;
    let person = |name: &str| {
        if name.is_empty() { locale.get(TextId::You).into() } else { clipped(name, 30) }
    };
    let tally = |[wins, losses, draws]: [u32; 3]| {
        locale.say(Phrase::TallyOwn { wins: &wins, losses: &losses, draws: &draws })
    };
    let against = standing.against.iter().map(|(opponent, &results)| {
        let name = match opponent {
            Contestant::Person(name) | Contestant::Engine(name) => person(name),
            Contestant::Computer(level) => {
                locale.computer(*level, standing.kind.0 == Some(RowRules::TicTacToe))
            }
        };
        row![line(name).size(13).width(190), dim(tally(results))].into()
    });
    let title = column![
        row![heading(person(&standing.name)), dim(game_name(standing.kind, locale))]
            .spacing(10)
            .align_y(Center),
        dim(tally(standing.total())),
    ];
    let rating = line(locale.say(Phrase::RatingOf { rating: &standing.rating().round() }));
    let top =
        row![title.width(Fill), history(&standing.ratings, ui), rating].spacing(12).align_y(Center);
    card(column![top, Column::with_children(against).spacing(2)].spacing(8))
        .style(crate::theme::raised)
        .into()
}

pub fn view<'a, M: 'a>(standings: &'a [Standing], ui: Ui) -> Element<'a, M> {
    let cards = standings.iter().take(MOST_CARDS).map(|each| standing(each, ui));
    Column::with_children(cards)
        .push(standings.is_empty().then(|| dim(ui.get(TextId::NoStandings))))
        .spacing(6)
        .into()
}

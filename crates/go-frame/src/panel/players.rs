use std::time::Instant;

use go_app::Text;
use go_doc::{Color, Field};
use go_play::{Clock, TimeControl};
use iced::widget::text::{self, Wrapping};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill, Right};

use crate::frame::Frame;
use crate::table::Mode;
use crate::theme;
use crate::widget::{Ui, clipped, dim, line};

/// A card for each player, with captures and the clock. The one whose turn it is stands out.
pub fn view<'a, M: 'a>(frame: &Frame, ui: Ui, is_tall: bool) -> Element<'a, M> {
    let (table, words) = (&frame.table, ui.words);
    let (document, contest) = (table.document(), table.contest.as_ref());
    let (info, position) = (document.tree().info(), document.position());
    let is_over = match table.mode() {
        Mode::Count(_) => true,
        Mode::Play => document.is_finished(),
        _ => false,
    };
    let clocks = contest.and_then(|contest| contest.clocks(Instant::now()));
    let conditions = document.tree().conditions();
    let card = |color: Color| {
        let is_turn = position.turn() == color && !is_over && position.outcome().is_none();
        let is_thinking =
            frame.matches.is_thinking() && contest.is_some_and(|contest| contest.turn() == color);
        let details = if is_thinking {
            Some(frame.matches.progress.map_or(words.get(Text::Thinking).into(), |thought| {
                super::rows::remark(&thought, words) + "…"
            }))
        } else {
            let captures =
                words.count(position.captures()[color], Text::CapturesOne, Text::CapturesMany);
            let terms = match color {
                Color::Black => (conditions.handicap >= 2)
                    .then(|| words.fill(Text::HandicapOf, &[&conditions.handicap])),
                Color::White => (info.komi().is_some() || conditions.komi != 0.0)
                    .then(|| words.fill(Text::KomiOf, &[&conditions.komi])),
            };
            info.rules().is_go().then(|| {
                [Some(captures), terms].into_iter().flatten().collect::<Vec<_>>().join("  ·  ")
            })
        };
        let is_you = contest.is_some_and(|contest| contest.lone_person() == Some(color));
        let name = info.get(Field::Name(color)).unwrap_or(if is_you {
            words.get(Text::You)
        } else {
            words.color(color)
        });
        let rank = info.get(Field::Rank(color)).map(|rank| dim(clipped(rank, 12)));
        let lines = column![
            row![line(clipped(name, 40)).size(15), rank].spacing(8).align_y(Center),
            details.map(|details| dim(details).wrapping(Wrapping::None))
        ];
        let bar = container(space()).width(4).height(32).style(if is_turn {
            theme::accent
        } else {
            theme::card
        });
        let clock = clocks.map(|clocks| face(clocks[color], is_turn, is_tall, ui));
        let content =
            row![bar, ui.stone(color, 28.0), container(lines).width(Fill).clip(true), clock];
        let card = container(content.spacing(if is_tall { 10 } else { 6 }).align_y(Center))
            .padding(iced::padding::right(12));
        card.center_y(if is_tall { 54 } else { 44 })
            .style(if is_turn { theme::turn } else { theme::card })
            .into()
    };
    Column::with_children(Color::BOTH.map(card)).spacing(6).into()
}

fn face<'a, M: 'a>(clock: Clock, is_running: bool, is_tall: bool, ui: Ui) -> Element<'a, M> {
    let seconds = clock.left().as_millis().div_ceil(1000);
    let time = match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    };
    let overtime = clock.overtime().map(|count| match clock.control() {
        TimeControl::Canadian { .. } => ui.words.count(count, Text::MovesOne, Text::MovesMany),
        _ => ui.words.count(count, Text::PeriodsOne, Text::PeriodsMany),
    });
    let style = match (clock.is_low(), is_running) {
        (true, _) => theme::alert,
        (false, true) => text::default,
        (false, false) => theme::dim,
    };
    let time = line(time).size(if is_tall { 22 } else { 17 }).line_height(1.1).style(style);
    column![time, overtime.map(|overtime| dim(overtime).size(11))].align_x(Right).into()
}

use go_app::Text;
use go_doc::{Color, Field};
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill};

use crate::table::{Mode, Table};
use crate::theme;
use crate::widget::{Ui, clipped, dim, line};

/// A card for each player, with captures. The one whose turn it is stands out.
pub fn view<'a, M: 'a>(table: &Table, ui: Ui, is_tall: bool) -> Element<'a, M> {
    let (document, words) = (table.document(), ui.words);
    let (info, position) = (document.tree().info(), document.position());
    let is_over = matches!(table.mode(), Mode::Count(_))
        || (matches!(table.mode(), Mode::Play) && document.is_finished());
    let card = |color: Color| {
        let captures =
            words.count(position.captures()[color], Text::CapturesOne, Text::CapturesMany);
        let terms = match color {
            Color::Black => {
                (info.handicap() >= 2).then(|| words.fill(Text::HandicapOf, &[&info.handicap()]))
            }
            Color::White => info.komi().map(|komi| words.fill(Text::KomiOf, &[&komi])),
        };
        let details =
            [Some(captures), terms].into_iter().flatten().collect::<Vec<_>>().join("  ·  ");
        let name =
            line(clipped(info.get(Field::Name(color)).unwrap_or(words.color(color)), 40)).size(15);
        let rank = info.get(Field::Rank(color)).map(|rank| dim(clipped(rank, 12)));
        let lines = column![
            row![name, rank].spacing(8).align_y(Center),
            dim(details).wrapping(iced::widget::text::Wrapping::None)
        ];
        let is_turn = position.turn() == color && !is_over;
        let bar = container(space()).width(4).height(32).style(if is_turn {
            theme::accent
        } else {
            theme::card
        });
        let content = row![bar, ui.stone(color, 28.0), container(lines).width(Fill).clip(true)]
            .spacing(10)
            .align_y(Center);
        container(content)
            .center_y(if is_tall { 54 } else { 44 })
            .style(if is_turn { theme::turn } else { theme::card })
            .into()
    };
    Column::with_children(Color::BOTH.map(card)).spacing(6).into()
}

//! The panes of a row game: its result with the tally, and the list of its moves.

use go_app::{Text, Words};
use go_doc::{Color, Document};
use go_play::{LocalMatch, RowThought, Thought, Verdict};
use iced::mouse::ScrollDelta;
use iced::widget::text::Wrapping;
use iced::widget::{Column, button, column, mouse_area, row};
use iced::{Center, Element, Fill};

use crate::command::Command;
use crate::frame::{Frame, Message};
use crate::theme::{self, Look};
use crate::widget::{Ui, card, clipped, dim, heading, line, wrapped};

const ROW_HEIGHT: f32 = 23.0;

/// The tally so far and, once the game is over, its result.
pub fn standing<'a>(frame: &Frame, ui: Ui) -> Option<Element<'a, Message>> {
    let (record, contest, words) = (&frame.table.record, frame.table.contest.as_ref(), ui.words);
    let tally =
        frame.is_sitting().then(|| frame.sitting.tally(record, contest.map(LocalMatch::terms)));
    let tally = tally.filter(|&tally| tally != Default::default()).map(|tally| {
        match contest.and_then(LocalMatch::lone_person) {
            Some(own) => words.fill(
                Text::TallyOwn,
                &[&tally.wins[own], &tally.wins[own.opponent()], &tally.draws],
            ),
            None => {
                let [black, white] = Color::BOTH.map(|color| words.color(color));
                words.fill(
                    Text::TallyBoth,
                    &[&black, &tally.wins.black, &white, &tally.wins.white, &tally.draws],
                )
            }
        }
    });
    let Some(result) = crate::status::result(record, words) else {
        return tally.map(|tally| card(dim(tally)).padding([7, 14]).into());
    };
    let buttons = [
        frame.button(Command::PlayAgain, Text::PlayAgain, Look::Lit),
        frame.button(Command::New, Text::NewGame, Look::Raised),
    ];
    Some(
        card(column![heading(clipped(&result, 80)), tally.map(dim), wrapped(buttons)].spacing(6))
            .into(),
    )
}

/// The computer's depth and verdict, from its own side.
pub fn remark(thought: &Thought, words: Words) -> String {
    match thought {
        Thought::Row(thought) => row_remark(thought, words),
        // Its opinion of the game would spoil it.
        Thought::Go(choice) => words.fill(Text::PositionsRead, &[&choice.visits]),
    }
}

pub fn row_remark(thought: &RowThought, words: Words) -> String {
    let verdict = match thought.verdict {
        Verdict::Wins(plies) => words.fill(Text::VerdictWins, &[&plies.div_ceil(2)]),
        Verdict::Loses(plies) => words.fill(Text::VerdictLoses, &[&plies.div_ceil(2)]),
        Verdict::Draw => words.get(Text::VerdictDraw).into(),
        Verdict::Score(120..) => words.get(Text::VerdictAhead).into(),
        Verdict::Score(..=-120) => words.get(Text::VerdictBehind).into(),
        Verdict::Score(_) => words.get(Text::VerdictEven).into(),
        Verdict::Unknown => return words.fill(Text::DepthOf, &[&thought.depth]),
    };
    format!("{}  ·  {verdict}", words.fill(Text::DepthOf, &[&thought.depth]))
}

/// The moves around the cursor. The list moves with it, so the wheel and the arrows scroll it.
pub fn moves<'a>(
    document: &Document,
    contest: Option<&LocalMatch>,
    ui: Ui,
    height: f32,
) -> Element<'a, Message> {
    let (tree, path, shown) = (document.tree(), document.line(), (height / ROW_HEIGHT) as usize);
    let first = (document.depth() + shown / 2 + 1).min(path.len()).saturating_sub(shown);
    let mut number = path[..first].iter().filter(|&&id| tree.node(id).played.is_some()).count();
    let rows = path.iter().enumerate().skip(first).take(shown).filter_map(|(depth, &id)| {
        let played = tree.node(id).played?;
        number += 1;
        let place = played
            .point()
            .and_then(|point| tree.size().vertex(point))
            .unwrap_or_else(|| "–".into());
        let thought = contest
            .and_then(|contest| contest.thought(id))
            .map(|thought| remark(thought, ui.words));
        let content = row![
            dim(number.to_string()).width(24),
            ui.stone(played.color, 15.0),
            line(place).size(13).width(30),
            thought.map(|thought| dim(thought).size(12).wrapping(Wrapping::None)),
        ];
        let look = if depth == document.depth() { Look::Highlighted } else { Look::Flat };
        let entry = button(content.spacing(6).align_y(Center).height(ROW_HEIGHT))
            .padding([0, 8])
            .width(Fill)
            .clip(true);
        Some(
            entry
                .style(theme::button_style(look))
                .on_press(super::Message::Seek(depth as u32).into())
                .into(),
        )
    });
    let scroll = |delta| {
        let (ScrollDelta::Lines { y, .. } | ScrollDelta::Pixels { y, .. }) = delta;
        match y {
            0.0 => Message::Nothing,
            _ => Message::Run(if y > 0.0 { Command::Back } else { Command::Forward }),
        }
    };
    mouse_area(Column::with_children(rows)).on_scroll(scroll).into()
}

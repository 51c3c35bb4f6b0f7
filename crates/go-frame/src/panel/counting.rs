//! The itemised count, and the result of a finished game.

use go_app::Text;
use go_doc::{Color, Count, Scoring, Tally};
use go_play::Challenge;
use iced::widget::{Column, button, column, container, row, space};
use iced::{Center, Element, Fill};

use crate::command::Command;
use crate::frame::{Frame, Message};
use crate::theme::{self, Look};
use crate::widget::{Ui, card, clipped, dim, heading, text, wrapped};

const COLUMN: f32 = 56.0;

pub fn view<'a>(frame: &Frame, ui: Ui, count: &Count) -> Element<'a, Message> {
    let tallies = count.tallies();
    let line = |label: Text, value: fn(&Tally) -> f64| {
        let cell = |color| {
            let points = (value(&tallies[color]) * 1000.0).round() / 1000.0;
            let is_void = points == 0.0 && matches!(label, Text::Komi | Text::Handicap);
            container(text(if is_void { "–".into() } else { points.to_string() })).center_x(COLUMN)
        };
        let name = if label == Text::Total { text(ui.get(label)) } else { dim(ui.get(label)) };
        row![name.width(Fill), cell(Color::Black), cell(Color::White)].align_y(Center)
    };
    let stone = |color| container(ui.stone(color, 18.0)).center_x(COLUMN);
    let sums = Column::new()
        .push(row![space().width(Fill), stone(Color::Black), stone(Color::White)])
        .push(line(Text::Territory, |tally| tally.territory.into()))
        .push(match count.scoring() {
            Scoring::Area => line(Text::Stones, |tally| tally.stones.into()),
            _ => line(Text::Prisoners, |tally| tally.prisoners.into()),
        })
        .push(line(Text::Komi, |tally| tally.komi))
        .push(
            (tallies.white.compensation > 0)
                .then(|| line(Text::Handicap, |tally| tally.compensation.into())),
        )
        .push(line(Text::Total, Tally::total))
        .spacing(5);
    let accept =
        if frame.table.record.can_finish() { Text::AcceptResult } else { Text::KeepTerritory };
    let buttons = [
        frame.button(Command::Accept, accept, Look::Lit),
        frame.button(Command::Resume, Text::ResumePlay, Look::Raised),
    ];
    let content = column![
        heading(ui.words.outcome(count.outcome())),
        sums,
        super::assumptions::view(frame.table.record.tree(), ui),
        dim(ui.get(Text::CountHint)),
        wrapped(buttons)
    ];
    card(content.spacing(10)).into()
}

pub fn result<'a>(frame: &Frame, ui: Ui) -> Element<'a, Message> {
    let result = ui.words.result(frame.table.record.tree().info()).unwrap_or_default();
    let buttons = [
        (Command::New, Text::NewGame),
        (Command::Resume, Text::ResumePlay),
        (Command::TryOut, Text::TryOut),
    ];
    let buttons = buttons.map(|(command, label)| frame.button(command, label, Look::Raised));
    let next = frame.next_challenge().map(|Challenge { level, person, handicap }| {
        let label = match (handicap, person) {
            (..2, _) => ui.words.fill(Text::NextGameLevel, &[&level]),
            (_, Color::Black) => ui.words.fill(Text::NextGameTake, &[&level, &handicap]),
            (_, Color::White) => ui.words.fill(Text::NextGameGive, &[&level, &handicap]),
        };
        let button = button(text(label)).padding([6, 11]).style(theme::button_style(Look::Lit));
        button.on_press(Message::Run(Command::NextChallenge))
    });
    card(column![heading(clipped(&result, 80)), next, wrapped(buttons)].spacing(10)).into()
}

/// Offered when the position has come round again, as in a triple ko.
pub fn long_cycle<'a>(frame: &Frame, ui: Ui) -> Element<'a, Message> {
    let end = frame.button(Command::NoResult, Text::EndWithNoResult, Look::Raised);
    card(column![dim(ui.get(Text::LongCycle)), end].spacing(8)).into()
}

//! The cards of the modes that play on a copy: trying out, problems and guessing.

use go_app::Text;
use go_doc::Color;
use go_study::{Guess, Problem, Verdict};
use iced::widget::{column, row, text};
use iced::{Center, Element};

use crate::command::Command;
use crate::frame::{Frame, Message};
use crate::theme::{self, Look};
use crate::widget::{Icon, Ui, card, choices, dim, heading, lit_if, wrapped};

pub fn try_out<'a>(frame: &Frame, ui: Ui) -> Element<'a, Message> {
    let buttons = [
        frame.button(Command::TryOut, Text::BackToGame, Look::Lit),
        frame.button(Command::Keep, Text::Keep, Look::Raised),
    ];
    card(
        column![
            heading(ui.get(Text::TryingOut)),
            dim(ui.get(Text::TryingOutHint)),
            wrapped(buttons)
        ]
        .spacing(8),
    )
    .into()
}

pub fn problem<'a>(frame: &Frame, ui: Ui, problem: &Problem) -> Element<'a, Message> {
    let verdict = problem.verdict();
    let (sign, title) = match verdict {
        None => (
            ui.stone(problem.solver(), 22.0),
            heading(ui.words.fill(Text::ToPlay, &[&ui.words.color(problem.solver())])),
        ),
        Some(Verdict::Right) => (ui.icon(Icon::Check), heading(ui.get(Text::Solved))),
        Some(Verdict::Wrong) => {
            (ui.icon(Icon::Cross), heading(ui.get(Text::Failed)).style(theme::alert))
        }
    };
    let buttons = [
        frame.button(Command::Retry, Text::Retry, lit_if(verdict == Some(Verdict::Wrong))),
        frame.button(
            Command::NextProblem,
            Text::NextProblem,
            lit_if(verdict == Some(Verdict::Right)),
        ),
        frame.button(Command::ShowSolution, Text::ShowSolution, Look::Raised),
        frame.button(Command::Solve, Text::Done, Look::Raised),
    ];
    card(
        column![row![sign, title.size(18)].spacing(10).align_y(Center), wrapped(buttons)]
            .spacing(12),
    )
    .into()
}

pub fn guess<'a>(frame: &Frame, ui: Ui, guess: &Guess) -> Element<'a, Message> {
    let (right, asked) = guess.score();
    let remark = match (guess.is_over(), asked, guess.miss()) {
        (true, ..) => Text::GuessOver,
        (_, 0, _) => Text::GuessHint,
        (_, _, None) => Text::GuessRight,
        (_, _, Some(_)) => Text::GuessWrong,
    };
    let score = ui
        .words
        .fill(Text::GuessScore, &[&right, &asked, &(right * 100).checked_div(asked).unwrap_or(0)]);
    let sides = [
        (Text::BothSides, None),
        (Text::Black, Some(Color::Black)),
        (Text::White, Some(Color::White)),
    ];
    let sides = choices(sides.map(|(label, side)| (ui.get(label), side)), guess.side(), |side| {
        super::Message::GuessSide(side).into()
    });
    let done = frame.button(Command::Guess, Text::Done, Look::Raised);
    card(
        column![heading(ui.get(Text::GuessMoves)), text(score), dim(ui.get(remark)), sides, done]
            .spacing(8),
    )
    .into()
}

//! The cards of the modes that play on a copy: trying out, problems, lessons, guessing and trying
//! again. Also the teaching game's offer.

use go_app::Text;
use go_doc::Color;
use go_study::review::Loss;
use go_study::{Drill, Grade, Guess, LESSONS, Problem, Verdict};
use iced::widget::{column, row};
use iced::{Center, Element};

use crate::command::Command;
use crate::frame::{Frame, Message, coach};
use crate::theme::{self, Look};
use crate::widget::{
    Icon, Ui, card, choices, dim, heading, labelled_button, lit_if, text, wrapped,
};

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
    let assumed = problem.is_unmarked().then(|| dim(ui.get(Text::ProblemUnmarked)));
    card(
        column![row![sign, title.size(18)].spacing(10).align_y(Center), assumed, wrapped(buttons)]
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

pub fn lesson<'a>(frame: &Frame, ui: Ui, problem: &Problem, index: usize) -> Element<'a, Message> {
    let (lesson, verdict) = (&LESSONS[index], problem.verdict());
    let (is_right, is_wrong) = (verdict == Some(Verdict::Right), verdict == Some(Verdict::Wrong));
    let next = if index + 1 < LESSONS.len() { Text::NextLesson } else { Text::FirstGame };
    let buttons = [
        is_wrong.then(|| frame.button(Command::Retry, Text::Retry, Look::Lit)),
        Some(frame.button(Command::NextProblem, next, lit_if(is_right))),
        Some(frame.button(Command::Solve, Text::Close, Look::Raised)),
    ];
    let content = column![
        dim(ui.words.fill(Text::LessonOf, &[&(index + 1), &LESSONS.len()])),
        heading(ui.get(lesson.title)).size(20),
        (!is_right).then(|| text(ui.get(lesson.task))),
        is_wrong.then(|| text(ui.get(Text::LessonWrong)).style(theme::alert)),
        is_right.then(|| row![ui.icon(Icon::Check), heading(ui.get(Text::Solved))]
            .spacing(8)
            .align_y(Center)),
        is_right.then(|| text(ui.get(lesson.moral))),
        wrapped(buttons.into_iter().flatten()),
    ];
    card(content.spacing(10)).into()
}

pub fn drill<'a>(frame: &Frame, ui: Ui, drill: &Drill) -> Element<'a, Message> {
    let (words, mistake, (number, count)) = (ui.words, drill.mistake(), drill.progress());
    let remark = match drill.grade() {
        _ if drill.shows_answer => {
            let size = drill.document().tree().size();
            let [played, best] =
                [Some(&mistake.played.action), mistake.better.first()].map(|action| {
                    action.map(|&action| go_play::gtp::vertex(size, action)).unwrap_or_default()
                });
            words.fill(
                Text::MistakeComment,
                &[&words.color(mistake.played.color), &played, &mistake.loss.phrase(words), &best],
            )
        }
        None if drill.is_open() => {
            words.fill(Text::DrillTask, &[&words.color(mistake.played.color), &mistake.number])
        }
        None => ui.get(Text::Thinking).into(),
        Some(Grade::Good) => ui.get(Text::DrillGood).into(),
        Some(Grade::Better(loss)) => words.fill(Text::DrillBetter, &[&loss.phrase(words)]),
        Some(Grade::NoBetter(loss)) => words.fill(Text::DrillNoBetter, &[&loss.phrase(words)]),
        Some(Grade::Same) => words.fill(Text::DrillSame, &[&mistake.loss.phrase(words)]),
    };
    let is_good = drill.grade() == Some(Grade::Good);
    let buttons = [
        (!drill.is_open()).then(|| {
            frame.button(Command::Retry, Text::Retry, lit_if(drill.grade().is_some() && !is_good))
        }),
        (!drill.shows_answer)
            .then(|| frame.button(Command::ShowSolution, Text::ShowAnswer, Look::Raised)),
        Some(frame.button(Command::NextProblem, Text::Next, lit_if(is_good || drill.shows_answer))),
        Some(frame.button(Command::PlayMode, Text::Done, Look::Raised)),
    ];
    let remark =
        row![is_good.then(|| ui.icon(Icon::Check)), text(remark)].spacing(8).align_y(Center);
    card(
        column![
            heading(words.fill(Text::TryAgainOf, &[&number, &count])),
            remark,
            wrapped(buttons.into_iter().flatten())
        ]
        .spacing(10),
    )
    .into()
}

pub fn blunder<'a>(frame: &Frame, ui: Ui, loss: Loss) -> Element<'a, Message> {
    let buttons = [
        frame.button(Command::TakeBack, Text::TakeBack, Look::Lit),
        labelled_button(
            ui.get(Text::PlayOnAnyway),
            Look::Raised,
            Some(Message::Coach(coach::Message::PlayOn)),
        ),
    ];
    let offer =
        text(ui.words.fill(Text::BlunderOffer, &[&loss.phrase(ui.words)])).style(theme::alert);
    card(column![offer, wrapped(buttons)].spacing(8)).into()
}

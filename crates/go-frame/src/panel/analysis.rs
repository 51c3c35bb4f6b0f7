//! The cards of live analysis and of the opening explorer, and the buttons that start study.

use go_app::Text;
use go_doc::{Action, Color};
use go_library::{Continuation, Results};
use go_play::gtp::vertex;
use go_play::{RowThought, Verdict};
use go_study::review::standing;
use iced::widget::{Column, button, column, container, row, space};
use iced::{Center, Element, Fill, Right};

use crate::command::Command;
use crate::frame::analysis::{Finding, View};
use crate::frame::{Frame, Message};
use crate::theme;
use crate::theme::Look;
use crate::widget::{Icon, Ui, card, dim, line, lit_if, text, wrapped};

/// Analyse, Review and Hint, as far as they apply.
pub fn buttons<'a>(frame: &Frame) -> Option<Element<'a, Message>> {
    let is_go = frame.table.document().game().rules().is_go();
    let is_in_match =
        frame.table.contest.is_some() && frame.table.record.tree().info().outcome().is_none();
    let has_review = frame.review.shown.is_some() && !frame.table.is_on_copy();
    let offered = [
        (Command::Hint, Text::Hint, is_go && is_in_match),
        (
            Command::Estimate,
            Text::EstimateShort,
            is_go && (is_in_match || frame.analysis.view == View::Estimate),
        ),
        (Command::Analyse, Text::Analyse, true),
        (
            Command::Review,
            Text::Review,
            !has_review && !is_in_match && frame.press(Command::Review).is_some(),
        ),
        (Command::ShowReview, Text::Review, has_review),
    ];
    let offered = offered.into_iter().filter(|&(.., applies)| applies);
    let buttons = offered.map(|(command, label, _)| {
        frame.button(command, label, lit_if(command.spec().is_on(frame)))
    });
    go_play::can_play(frame.table.document().game().rules(), frame.table.document().tree().size())
        .then(|| wrapped(buttons))
}

fn verdict(thought: &RowThought, mover: Color, ui: Ui) -> String {
    let forced = |winner: Color, plies: u32| {
        ui.words.fill(Text::ForcedWin, &[&ui.words.color(winner), &plies.div_ceil(2)])
    };
    match thought.verdict {
        Verdict::Wins(plies) => forced(mover, plies),
        Verdict::Loses(plies) => forced(mover.opponent(), plies),
        _ => format!("{}: {}", ui.words.color(mover), super::rows::row_remark(thought, ui.words)),
    }
}

pub fn view<'a>(frame: &Frame, ui: Ui) -> Element<'a, Message> {
    let (headline, details) = match frame.analysis.finding() {
        Some((Finding::Go(analysis), is_paused)) => {
            let progress = if *is_paused && frame.analysis.view == View::Moves {
                Text::AnalysisPaused
            } else {
                Text::PositionsRead
            };
            let passes = frame.analysis.view == View::Moves
                && analysis.best().is_some_and(|best| best.action == Action::Pass);
            (
                standing(analysis, ui.words),
                if passes {
                    ui.get(Text::HintPass).into()
                } else {
                    ui.words.fill(progress, &[&analysis.visits])
                },
            )
        }
        Some((Finding::Row(thoughts), _)) if !thoughts.is_empty() => {
            let document = frame.table.document();
            let moves: Vec<_> = thoughts
                .iter()
                .map(|thought| vertex(document.tree().size(), Action::Place(thought.point)))
                .collect();
            (verdict(&thoughts[0], document.position().turn(), ui), moves.join(", "))
        }
        _ => (ui.get(Text::Thinking).into(), " ".into()),
    };
    let add = (frame.analysis.view == View::Moves)
        .then(|| frame.icon_button(Command::AddLine, Icon::Plus, Look::Flat));
    let assumed = super::assumptions::view(frame.table.document().tree(), ui);
    let lines = column![text(headline).size(13), dim(details).size(12), assumed];
    let content = row![lines.width(Fill), add];
    card(content.align_y(Center)).padding(iced::padding::all(7).left(12)).into()
}

/// The share of the decided games that the side to move won.
fn wins(results: Results, mover: Color) -> String {
    let (own, decided) = (
        if mover == Color::Black { results.black_wins } else { results.white_wins },
        results.black_wins + results.white_wins,
    );
    if decided == 0 { "–".into() } else { format!("{:.0}%", 100.0 * own as f32 / decided as f32) }
}

pub fn explorer<'a>(frame: &Frame, ui: Ui, is_tall: bool) -> Element<'a, Message> {
    let (document, explored) = (frame.table.document(), frame.library.explored());
    let mover = document.position().turn();
    let total: u32 = explored
        .iter()
        .flat_map(|explored| &explored.continuations)
        .map(|next| next.results.games)
        .sum();
    let entry = |next: &Continuation| {
        let content = row![
            line(vertex(document.tree().size(), next.action)).size(13).width(44),
            dim(format!(
                "{} ({:.0}%)",
                ui.words.count(next.results.games, Text::GamesOne, Text::GamesMany),
                100.0 * next.results.games as f32 / total as f32
            ))
            .width(Fill),
            line(wins(next.results, mover)).size(13).align_x(Right),
        ];
        let entry = button(content.align_y(Center).height(21))
            .padding([0, 4])
            .style(theme::button_style(Look::Flat));
        entry.on_press_maybe(frame.table.is_playing().then_some(Message::Play(next.action))).into()
    };
    let games = explored.map(|explored| explored.results.games);
    let title = match games {
        Some(0) => ui.get(Text::ExploreNone).into(),
        Some(games) => ui.words.count(games, Text::GamesOne, Text::GamesMany),
        None => "…".into(),
    };
    let rows = explored
        .iter()
        .flat_map(|explored| &explored.continuations)
        .take(if is_tall { 7 } else { 5 })
        .map(entry);
    let has_games = games.is_some_and(|games| games > 0);
    let share =
        has_games.then(|| dim(ui.words.fill(Text::WinsShare, &[&ui.words.color(mover)])).size(12));
    let list = has_games.then(|| frame.button(Command::ListGames, Text::ListGames, Look::Raised));
    let content = column![
        container(row![text(title).size(13).width(Fill), share].align_y(Center)).padding([0, 4]),
        Column::with_children(rows),
        row![list, space().width(Fill), frame.button(Command::Explore, Text::Done, Look::Raised)],
    ];
    card(content.spacing(6)).padding(10).into()
}

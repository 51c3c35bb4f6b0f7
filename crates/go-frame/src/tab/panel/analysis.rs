//! The Analysis page: the engine's candidates, and what the library's games played here.

use go_doc::{Action, Color};
use go_library::{Explored, Results};
use go_play::{Analysis, RowThought, Verdict};
use go_session::{AnalysisView, Finding, Input, Permission};
use go_study::review::standing;
use go_text::{Phrase, TextId};
use go_view::Cost;
use iced::widget::text::Wrapping;
use iced::widget::{Column, column, container, row, space};
use iced::{Center, Element, Fill, FillPortion, Right};

use super::cards::assumptions;
use super::context::{GAP, View};
use super::move_list::row_verdict;
use crate::command::StudyCommand;
use crate::intent::{Intent, LibraryTask};
use crate::tab::jobs::LIVE;
use crate::tab::message::Message;
use crate::tab::overlay::{candidates, cost, signed_loss};
use crate::theme::Look;
use crate::widget::{button, button_rows, card, dim, gauge, labelled, line, scrolling, text};

const MOST_CONTINUATIONS: usize = 12;

pub fn view(view: View<'_>) -> Element<'_, Message> {
    let View { session, ui, buttons, .. } = view;
    let is_go = session.document().game().rules().is_go();
    let switches = [
        Some(buttons.toggle(StudyCommand::Analyse, TextId::Analyse)),
        is_go.then(|| buttons.toggle(StudyCommand::Estimate, TextId::EstimateShort)),
        Some(buttons.toggle(StudyCommand::Explore, TextId::ExploreShort)),
        is_go.then(|| buttons.plain(StudyCommand::LifeAndDeath)),
    ];
    let is_idle = !session.analysis().is_active() && !view.shown.is_exploring;
    let cards = column![
        session.analysis().is_active().then(|| card(engine(view))),
        view.shown.is_exploring.then(|| card(explorer(view, view.shown.overlay.explored))),
        is_idle.then(|| card(dim(ui.get(TextId::AnalysisHint)))),
    ];
    column![button_rows(switches, view.width), scrolling(cards.spacing(GAP))].spacing(GAP).into()
}

/// A row of a table of moves. A click plays the move.
fn entry<'a>(
    view: View<'a>,
    action: Action,
    cost: Option<Cost>,
    cells: Vec<String>,
) -> Element<'a, Message> {
    let ui = view.ui;
    let place = line(ui.locale.action(view.session.document().tree().size(), action)).size(13);
    let cells = cells
        .into_iter()
        .map(|cell| line(cell).size(13).width(FillPortion(2)).align_x(Right).into());
    let first = row![cost.map(|cost| ui.cost_dot(cost, 10.0)), place]
        .spacing(6)
        .align_y(Center)
        .width(FillPortion(2));
    let play =
        view.session.allows(Permission::Move).is_ok().then(|| Message::from(Input::Play(action)));
    let content = row![first].extend(cells).align_y(Center);
    match play {
        Some(play) => {
            button(content, Look::Flat, play).width(Fill).height(24).padding([0, 4]).into()
        }
        None => container(content).center_y(24).padding([0, 4]).into(),
    }
}

fn header<'a>(titles: Vec<String>) -> Element<'a, Message> {
    let title = |title| {
        dim(title).size(12).wrapping(Wrapping::None).width(FillPortion(2)).align_x(Right).into()
    };
    row![space().width(FillPortion(2))].extend(titles.into_iter().map(title)).padding([0, 4]).into()
}

fn engine(view: View<'_>) -> Column<'_, Message> {
    let content = match view.session.analysis().finding() {
        Some(Finding::Go { analysis, is_final }) => go_findings(view, analysis, *is_final),
        Some(Finding::Row { thoughts, .. }) if !thoughts.is_empty() => row_findings(view, thoughts),
        _ => column![text(view.ui.get(TextId::Thinking)), gauge(0.0)],
    };
    let add = (view.session.analysis().view() == AnalysisView::Moves)
        .then(|| view.buttons.plain(StudyCommand::AddLine).stretched());
    content.push(add).push(assumptions(view.session.document().tree(), view.ui)).spacing(6)
}

fn go_findings<'a>(view: View<'a>, analysis: &Analysis, is_final: bool) -> Column<'a, Message> {
    let ui = view.ui;
    let title = text(standing(analysis, ui.locale)).size(if view.is_wide() { 16 } else { 13 });
    if view.session.analysis().view() != AnalysisView::Moves {
        return column![title];
    }
    let count = &analysis.visits;
    let progress = ui.say(if is_final {
        Phrase::AnalysisPaused { count }
    } else {
        Phrase::PositionsRead { count }
    });
    let done = if is_final { 1.0 } else { analysis.visits as f32 / LIVE.visits as f32 };
    let mut table = column![header(
        [TextId::Cost, TextId::WinRate, TextId::Visits].map(|title| ui.get(title).into()).into()
    )];
    for (rank, (candidate, loss)) in candidates(analysis).into_iter().enumerate() {
        let (cost, figure) = match rank {
            0 => (Cost::Best, ui.get(TextId::Best).into()),
            _ => (cost(loss), signed_loss(loss)),
        };
        let cells = vec![
            figure,
            format!("{:.0}%", candidate.win_rate * 100.0),
            candidate.visits.to_string(),
        ];
        table = table.push(entry(view, candidate.action, Some(cost), cells));
    }
    column![
        title,
        gauge(done),
        dim(progress).size(12),
        container(table).height(16 + 24 * go_session::MOST_CANDIDATES as u32)
    ]
}

fn row_findings<'a>(view: View<'a>, thoughts: &[RowThought]) -> Column<'a, Message> {
    let ui = view.ui;
    let mover = view.session.document().position().turn();
    let forced = |winner: Color, plies: u32| {
        ui.say(Phrase::ForcedWin { side: &ui.locale.color(winner), moves: &plies.div_ceil(2) })
    };
    let title = match thoughts[0].verdict {
        Verdict::Wins(plies) => forced(mover, plies),
        Verdict::Loses(plies) => forced(mover.opponent(), plies),
        _ => format!("{}: {}", ui.locale.color(mover), row_verdict(&thoughts[0], ui.locale)),
    };
    let entries = thoughts.iter().map(|thought| {
        let cells = vec![
            row_verdict(thought, ui.locale),
            ui.say(Phrase::DepthOf { depth: &thought.depth }),
        ];
        entry(view, Action::Place(thought.point), None, cells)
    });
    column![text(title).size(16), Column::with_children(entries)]
}

/// The share of the decided games that the side to move won.
fn wins(results: Results, mover: Color) -> String {
    let own = if mover == Color::Black { results.black_wins } else { results.white_wins };
    match results.black_wins + results.white_wins {
        0 => "–".into(),
        decided => format!("{:.0}%", 100.0 * own as f32 / decided as f32),
    }
}

fn explorer<'a>(view: View<'a>, explored: Option<&Explored>) -> Column<'a, Message> {
    let ui = view.ui;
    let document = view.session.document();
    let explored = match explored {
        None => return column![text("…")],
        Some(explored) if explored.results.games == 0 => {
            return column![dim(ui.get(TextId::ExploreNone))];
        }
        Some(explored) => explored,
    };
    let mover = document.position().turn();
    let total: u32 = explored.continuations.iter().map(|next| next.results.games).sum();
    let entries = explored.continuations.iter().take(MOST_CONTINUATIONS).map(|next| {
        let games = next.results.games;
        let share = format!("{games} ({:.0}%)", 100.0 * games as f32 / total as f32);
        entry(view, next.action, None, vec![share, wins(next.results, mover)])
    });
    let position = Box::new((document.position().grid().clone(), document.game().rules().is_go()));
    let list = labelled(
        ui.get(TextId::ListGames),
        Look::Link,
        Message::from(Intent::from(LibraryTask::Browse(Some(position)))),
    );
    column![
        row![
            text(ui.say(Phrase::GameCount { count: &explored.results.games })).width(Fill),
            list.height(24).padding([0, 4])
        ]
        .align_y(Center),
        header(vec![
            ui.get(TextId::LibraryGames).into(),
            ui.say(Phrase::WinsShare { side: &ui.locale.color(mover) })
        ]),
        Column::with_children(entries),
    ]
    .spacing(4)
}

//! The Review page: the graph, the move at the cursor, and the key moments.

use go_doc::Color;
use go_session::{Input, Step};
use go_study::review::{Review, ReviewedMove, standing};
use go_text::{Phrase, TextId};
use go_view::Cost;
use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, column, container, row, space};
use iced::{Center, Element, Fill, Right, Size};

use super::cards::assumptions;
use super::context::{GAP, View};
use super::graph;
use crate::command::StudyCommand;
use crate::intent::{EngineTask, Intent};
use crate::tab::line::LineKind;
use crate::tab::message::{Message, PanelMessage};
use crate::tab::overlay::{cost, doubt, loss_figure};
use crate::theme::{self, Look};
use crate::widget::{
    Choices, button, button_rows, card, chosen_if, clipped, dim, gauge, labelled, line, paragraph,
    scrolling,
};

/// With less room, the whole page scrolls and not only its list.
const ROOM_FOR_ALL: f32 = 300.0;

pub fn view(view: View<'_>, mistakes_of: Option<Color>, room: Size) -> Element<'_, Message> {
    let Some(review) = view.session.review().shown() else { return invitation(view) };
    let record = view.session.record();
    let here = review.positions.iter().rposition(|position| {
        position.depth <= record.depth()
            && record.line().get(position.depth) == Some(&position.node)
    });
    let height = (room.height * 0.26).clamp(56.0, 150.0).round();
    let visit = |index: usize| Input::Go(Step::MainLine(review.positions[index].node)).into();
    let graph = card(graph::view(review, here, view.ui, height).map(visit)).padding(6);
    let here = here.filter(|&here| review.positions[here].node == record.cursor());
    let moment = card(moment(view, review, here)).padding([8, 12]);
    let lists = column![
        caution(view, review),
        moments(view, review, mistakes_of),
        summary(view, review),
        notes(view, review)
    ]
    .spacing(12);
    let header = container(list_header(view, mistakes_of)).center_y(26).padding([0, 6]);
    if room.height < ROOM_FOR_ALL {
        // The header has the progress and Stop, which must be in sight.
        let page = if view.session.review().progress().is_some() {
            column![header, graph, moment, card(lists).padding(6)]
        } else {
            column![graph, moment, card(column![header, lists]).padding(6)]
        };
        return scrolling(page.spacing(GAP)).into();
    }
    column![graph, moment, card(column![header, scrolling(lists)]).padding(6).height(Fill)]
        .spacing(GAP)
        .into()
}

fn invitation(view: View<'_>) -> Element<'_, Message> {
    let start =
        view.buttons.labelled(StudyCommand::Review, TextId::ReviewGame, Look::Main).stretched();
    let progress = view.session.review().progress().map(|done| reviewing(view, done));
    card(column![start, dim(view.ui.get(TextId::ReviewHint)), progress].spacing(8)).into()
}

fn reviewing(view: View<'_>, done: f32) -> Row<'_, Message> {
    let ui = view.ui;
    let label = dim(ui.say(Phrase::Reviewing { percent: &(done * 100.0).floor() }))
        .wrapping(Wrapping::None);
    let stop =
        labelled(ui.get(TextId::Stop), Look::Raised, Message::from(Input::StopReview)).height(24);
    row![label, gauge(done), stop].spacing(8).align_y(Center)
}

/// The move at the cursor. The card is as high for every move, so that the list below stays still.
fn moment<'a>(view: View<'a>, review: &Review, here: Option<usize>) -> Column<'a, Message> {
    let ui = view.ui;
    let reviewed = view.shown.overlay.reviewed().map(|(_, reviewed)| reviewed);
    let standing = here
        .and_then(|here| review.positions[here].analysis.as_ref())
        .map(|analysis| standing(analysis, ui.locale));
    let (dot, title, remark) = match reviewed {
        Some(reviewed) => {
            let place = &ui.locale.action(review.size, reviewed.played.action);
            let number = &reviewed.number;
            if reviewed.is_best() {
                (Some(Cost::Best), ui.say(Phrase::BestHere { number, place }), standing)
            } else {
                let title = ui.say(Phrase::MistakeHere {
                    number,
                    place,
                    loss: &(reviewed.loss.phrase(ui.locale) + doubt(reviewed)),
                });
                (Some(cost(reviewed.loss)), title, consequence(view, review, reviewed).or(standing))
            }
        }
        None => (None, standing.unwrap_or_else(|| ui.get(TextId::NotReviewed).into()), None),
    };
    let toggle = |label, kind, is_there: bool| {
        labelled(
            ui.get(label),
            chosen_if(view.shown.line == Some(kind)),
            is_there.then_some(Message::ToggleLine(kind)),
        )
    };
    let actions = [
        view.buttons.labelled(StudyCommand::TryAgain, TextId::TryAgain, Look::Main),
        toggle(
            TextId::PunishingLine,
            LineKind::Punishment,
            reviewed.is_some_and(|reviewed| !reviewed.punishment.is_empty()),
        ),
        toggle(
            TextId::BetterLine,
            LineKind::Better,
            reviewed.is_some_and(|reviewed| !reviewed.is_best()),
        ),
    ];
    let title = row![
        dot.map(|cost| ui.cost_dot(cost, 13.0)),
        line(title).size(if view.is_wide() { 16 } else { 13 })
    ];
    column![
        container(title.spacing(7).align_y(Center)).clip(true),
        container(dim(remark.unwrap_or_default()))
            .height(if view.is_tall || !view.is_wide() { 35 } else { 18 })
            .clip(true),
        button_rows(actions, view.inner),
    ]
    .spacing(4)
}

/// The better move, and what became of the player's chances.
fn consequence(view: View<'_>, review: &Review, reviewed: &ReviewedMove) -> Option<String> {
    let ui = view.ui;
    if !cost(reviewed.loss).is_marked() {
        return None;
    }
    let before = review.positions[reviewed.position].analysis.as_ref()?.win_rate;
    let [from, to] =
        [before, before - reviewed.loss.win_rate].map(|rate| (rate * 100.0).round().max(0.0));
    let better = ui
        .say(Phrase::WasBetter { best: &ui.locale.action(review.size, *reviewed.better.first()?) });
    if reviewed.is_uncertain {
        let uncertain = ui.get(TextId::Uncertain);
        return Some(if view.is_tall && view.is_wide() {
            format!("{better}\n{uncertain}")
        } else {
            uncertain.into()
        });
    }
    if from == to || !view.is_wide() {
        return Some(better);
    }
    let side = ui.locale.color(reviewed.played.color);
    Some(format!("{better}\n{}", ui.say(Phrase::ChanceFalls { side: &side, from: &from, to: &to })))
}

fn list_header(view: View<'_>, mistakes_of: Option<Color>) -> Row<'_, Message> {
    let ui = view.ui;
    if let Some(done) = view.session.review().progress() {
        return reviewing(view, done);
    }
    let sides = Color::BOTH
        .map(|color| (ui.locale.color(color), Some(color)))
        .into_iter()
        .chain([(ui.get(TextId::BothSides), None)]);
    let sides = Choices::new(sides, mistakes_of, |side| PanelMessage::ListMistakesOf(side).into())
        .padding(7);
    let title = dim(if view.is_wide() { ui.get(TextId::KeyMoments) } else { "" }).width(Fill);
    row![title]
        .extend(sides.into_buttons().into_iter().map(|side| side.height(22).into()))
        .spacing(3)
        .align_y(Center)
}

fn moments<'a>(
    view: View<'a>,
    review: &Review,
    mistakes_of: Option<Color>,
) -> Element<'a, Message> {
    let ui = view.ui;
    let mistakes =
        review.mistakes_in_order(mistakes_of.as_ref().map_or(&Color::BOTH, std::slice::from_ref));
    if mistakes.is_empty() {
        return container(dim(ui.get(TextId::NoMistakes))).padding(6).into();
    }
    let entry = |mistake: &ReviewedMove| {
        let node = review.node_of(mistake);
        let name = |&action: &go_doc::Action| ui.locale.action(review.size, action);
        let better =
            mistake.better.first().map(|best| ui.say(Phrase::BetterAt { best: &name(best) }));
        let content = row![
            ui.cost_dot(cost(mistake.loss), 10.0),
            dim(mistake.number.to_string()).width(26).align_x(Right),
            ui.stone(mistake.played.color, 14.0),
            line(name(&mistake.played.action)).width(44),
            dim(better.filter(|_| view.is_wide()).unwrap_or_default())
                .wrapping(Wrapping::None)
                .width(Fill),
            line(format!("−{}{}", loss_figure(mistake.loss), doubt(mistake))),
        ];
        let look =
            if node == view.session.record().cursor() { Look::Highlighted } else { Look::Flat };
        let go = Message::from(Input::Go(Step::MainLine(node)));
        button(content.spacing(7).align_y(Center), look, go)
            .width(Fill)
            .height(26)
            .padding([0, 6])
            .into()
    };
    Column::with_children(mistakes.into_iter().map(entry)).into()
}

fn summary<'a>(view: View<'a>, review: &Review) -> Option<Element<'a, Message>> {
    let ui = view.ui;
    if view.session.review().progress().is_some() {
        return None;
    }
    let summaries = Color::BOTH.map(|color| review.summary(color));
    let entry = |label: TextId, cells: [Element<'a, Message>; 2]| {
        row![dim(ui.get(label)).width(Fill)]
            .extend(cells.map(|cell| container(cell).center_x(44).into()))
            .align_y(Center)
    };
    let figure = |figure: String| line(figure).size(13).into();
    let title = if review.has_points() { TextId::MeanLoss } else { TextId::Summary };
    let mut table = column![entry(title, Color::BOTH.map(|color| ui.stone(color, 14.0)))];
    if review.has_points() {
        for (phase, label) in
            [TextId::OpeningPhase, TextId::MiddleGame, TextId::Endgame].into_iter().enumerate()
        {
            let means = summaries.map(|summary| {
                summary.mean_losses[phase].map_or("–".into(), |mean| format!("{mean:.1}"))
            });
            table = table.push(entry(label, means.map(figure)));
        }
    }
    let agreement = summaries.map(|summary| figure(format!("{:.0}%", summary.agreement * 100.0)));
    Some(table.push(entry(TextId::Agreement, agreement)).spacing(4).padding([0, 6]).into())
}

/// For players who may see more than the network that judged them.
fn caution<'a>(view: View<'a>, review: &Review) -> Option<Element<'a, Message>> {
    let ui = view.ui;
    let is_done = view.session.review().progress().is_none();
    if !is_done || !review.is_out_of_its_depth(view.session.record().tree().info()) {
        return None;
    }
    let get = Message::from(Intent::from(EngineTask::GetNetwork));
    let offer = view
        .context
        .offers_network
        .then(|| labelled(ui.get(TextId::GetNetwork), Look::Raised, get).height(24));
    let warning = dim(ui.get(TextId::TooStrong)).size(12).style(theme::alert);
    Some(column![warning, offer].spacing(4).padding([0, 6]).into())
}

/// What judged, and on what assumptions.
fn notes<'a>(view: View<'a>, review: &Review) -> Element<'a, Message> {
    let ui = view.ui;
    let tree = view.session.record().tree();
    let is_done = view.session.review().progress().is_none();
    let warning = |label| dim(ui.get(label)).size(12).style(theme::alert);
    let mut notes = column![].spacing(4).padding([0, 6]);
    if is_done && !review.is_complete() {
        notes = notes.push(warning(TextId::ReviewPartial));
    }
    if !review.judge.name.is_empty() {
        let judge = if review.judge.is_built_in {
            ui.get(TextId::BuiltInNetwork).into()
        } else {
            clipped(&review.judge.name, 60)
        };
        notes = notes
            .push(paragraph(ui.say(Phrase::JudgedBy { judge: &judge })).size(12).style(theme::dim));
    }
    if review.has_other_conditions {
        notes = notes.push(warning(TextId::ReviewOtherConditions));
    } else {
        notes = notes.push(assumptions(tree, ui));
    }
    notes.push(space().height(2)).into()
}

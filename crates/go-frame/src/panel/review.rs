//! The review's card: the graph, each player's worst moves or summary, and what to do next.

use go_app::Text;
use go_doc::Color;
use go_play::gtp::vertex;
use go_study::review::{Review, ReviewedMove, standing};
use iced::widget::text::Wrapping;
use iced::widget::{Column, Row, button, column, container, progress_bar, row, space};
use iced::{Center, Element, Fill, Right};

use super::graph;
use crate::command::Command;
use crate::frame::review::{Aspect, Message};
use crate::frame::{self, Frame};
use crate::theme::{self, Look};
use crate::widget::{Ui, card, clipped, dim, labelled_button, line, lit_if, text, wrapped};

type View<'a> = Element<'a, frame::Message>;

fn send(message: Message) -> frame::Message {
    frame::Message::Review(message)
}

fn mistake<'a>(review: &Review, judged: &ReviewedMove, is_chosen: bool, ui: Ui) -> View<'a> {
    let loss = match judged.loss.points {
        Some(points) => format!("−{points:.1}"),
        None => format!("−{:.0}%", judged.loss.win_rate * 100.0),
    };
    let content = row![
        ui.stone(judged.played.color, 12.0),
        dim(judged.number.to_string()).size(12).wrapping(Wrapping::None),
        line(vertex(review.size, judged.played.action)).size(12).width(Fill),
        line(loss).size(12).align_x(Right),
    ];
    let entry = button(content.spacing(3).align_y(Center).height(21))
        .padding([0, 3])
        .width(Fill)
        .clip(true);
    let look = if is_chosen { Look::Highlighted } else { Look::Flat };
    entry
        .style(theme::button_style(look))
        .on_press(send(Message::Show(judged.position, Aspect::Choices)))
        .into()
}

fn mistakes<'a>(frame: &Frame, review: &Review, ui: Ui) -> View<'a> {
    let chosen = frame.mistake_in_view().map(|(judged, ..)| judged.position);
    let of_player = |color| {
        let rows = review
            .mistakes(color)
            .into_iter()
            .map(|judged| mistake(review, judged, chosen == Some(judged.position), ui));
        let none = (rows.len() == 0).then(|| {
            row![ui.stone(color, 12.0), dim(ui.get(Text::NoMistakes)).size(12)]
                .spacing(4)
                .padding(3)
                .align_y(Center)
        });
        Column::with_children(rows).push(none).width(Fill).into()
    };
    Row::with_children(Color::BOTH.map(of_player)).spacing(8).into()
}

fn summary<'a>(review: &Review, ui: Ui) -> View<'a> {
    let summaries = Color::BOTH.map(|color| review.summary(color));
    let entry = |label: Text, cells: [View<'a>; 2]| {
        let cells = cells.map(|cell| container(cell).center_x(44).into());
        row![dim(ui.get(label)).width(Fill)].extend(cells).align_y(Center).into()
    };
    let figure = |figure: String| line(figure).size(13).into();
    let phase = |(phase, label): (usize, Text)| {
        entry(
            label,
            summaries.map(|summary| {
                figure(summary.mean_losses[phase].map_or("–".into(), |mean| format!("{mean:.1}")))
            }),
        )
    };
    let phases = [Text::OpeningPhase, Text::MiddleGame, Text::Endgame]
        .into_iter()
        .enumerate()
        .filter(|_| review.has_points());
    let title = if review.has_points() { Text::MeanLoss } else { Text::Summary };
    column![entry(title, Color::BOTH.map(|color| ui.stone(color, 14.0)))]
        .extend(phases.map(phase))
        .push(entry(
            Text::Agreement,
            summaries.map(|summary| figure(format!("{:.0}%", summary.agreement * 100.0))),
        ))
        .spacing(4)
        .into()
}

/// The chosen mistake with its two lines, or else who leads at the cursor.
fn focus<'a>(frame: &Frame, review: &Review, here: Option<usize>, ui: Ui) -> Option<View<'a>> {
    let Some((judged, _, shown)) = frame.mistake_in_view() else {
        let analysis = here.and_then(|here| review.positions[here].analysis.as_ref());
        let remark = analysis
            .filter(|_| !frame.analysis.is_active())
            .map(|analysis| standing(analysis, ui.words));
        return remark.map(|remark| text(remark).size(13).into());
    };
    let aspect = |label, aspect| {
        let next = if shown == aspect { Aspect::Choices } else { aspect };
        labelled_button(
            ui.get(label),
            lit_if(shown == aspect),
            Some(send(Message::Show(judged.position, next))),
        )
    };
    let title = ui.words.fill(
        Text::MistakeHere,
        &[
            &judged.number,
            &vertex(review.size, judged.played.action),
            &judged.loss.phrase(ui.words),
        ],
    );
    let lines = [
        Some(aspect(Text::BetterLine, Aspect::Better)),
        (!judged.punishment.is_empty()).then(|| aspect(Text::PunishingLine, Aspect::Punishment)),
    ];
    Some(column![text(title).size(13), wrapped(lines.into_iter().flatten())].spacing(4).into())
}

pub fn view<'a>(frame: &'a Frame, review: &'a Review, ui: Ui, is_tall: bool) -> View<'a> {
    let (record, shows_summary) = (&frame.table.record, frame.review.shows_summary);
    let here = review.positions.iter().rposition(|station| {
        record.line().get(station.depth) == Some(&station.node) && station.depth <= record.depth()
    });
    let graph = graph::view(review, here, ui, if is_tall { 84.0 } else { 52.0 })
        .map(|station| send(Message::Visit(station)));
    let here = here.filter(|&here| review.positions[here].node == record.cursor());
    let actions: View = match frame.review.progress() {
        Some(done) => {
            let label = dim(ui.words.fill(Text::Reviewing, &[&(done * 100.0).floor()]));
            let bar = column![label, progress_bar(0.0..=1.0, done).girth(5).style(theme::progress)]
                .spacing(2);
            row![bar, labelled_button(ui.get(Text::Stop), Look::Raised, Some(send(Message::Stop)))]
                .spacing(10)
                .align_y(Center)
                .into()
        }
        None => {
            let other = ui.get(if shows_summary { Text::Mistakes } else { Text::Summary });
            let switch = labelled_button(
                other,
                Look::Raised,
                Some(send(Message::ShowSummary(!shows_summary))),
            );
            row![
                frame.button(Command::TryAgain, Text::TryAgain, Look::Lit),
                space().width(Fill),
                switch
            ]
            .into()
        }
    };
    let is_done = frame.review.progress().is_none();
    let judge = if review.judge.is_built_in {
        ui.get(Text::BuiltInNetwork).into()
    } else {
        clipped(&review.judge.name, 60)
    };
    let judged_by = (!review.judge.name.is_empty()).then(|| {
        dim(ui.words.fill(Text::JudgedBy, &[&judge])).size(12).wrapping(Wrapping::WordOrGlyph)
    });
    let doubt = (is_done && review.is_out_of_its_depth(record.tree().info())).then(|| {
        let has_stronger =
            frame.engines.brain.path().is_some() || !frame.settings.analyser.is_empty();
        let offer = (!has_stronger)
            .then(|| frame.button(Command::GetNetwork, Text::GetNetwork, Look::Raised));
        column![dim(ui.get(Text::TooStrong)).size(12).style(theme::alert), offer].spacing(4)
    });
    let assumed = if review.has_other_conditions {
        Some(dim(ui.get(Text::ReviewOtherConditions)).size(12).style(theme::alert).into())
    } else {
        super::assumptions::view(record.tree(), ui)
    };
    let content = column![
        graph,
        focus(frame, review, here, ui),
        if shows_summary && is_done { summary(review, ui) } else { mistakes(frame, review, ui) },
        actions,
        (is_done && !review.is_complete()).then(|| dim(ui.get(Text::ReviewPartial)).size(12)),
        judged_by,
        assumed,
        doubt,
    ];
    card(content.spacing(6)).padding(10).into()
}

//! What the teaching game says at its end: when to pass, and why stones are dead.

use go_doc::Action;
use go_session::{Counting, Input, Mode, PassAdvice};
use go_study::{Cause, DeadGroup};
use go_text::{Phrase, TextId};
use iced::widget::{Column, column, row};
use iced::{Center, Element, Fill};

use super::context::View;
use crate::command::GameCommand;
use crate::tab::message::Message;
use crate::theme::Look;
use crate::widget::{card, dim, labelled, text};

const MOST_DEAD_GROUPS: usize = 2;

pub fn pass_advice(view: View<'_>) -> Option<Element<'_, Message>> {
    let advice =
        view.session.play()?.pass_advice().filter(|_| view.session.record().is_at_end_of_line())?;
    let (words, button) = match advice {
        PassAdvice::TimeToPass => {
            (TextId::TimeToPass, view.buttons.labelled(GameCommand::Pass, TextId::Pass, Look::Main))
        }
        PassAdvice::NotYet => (
            TextId::NotTimeToPass,
            view.buttons.labelled(GameCommand::Hint, TextId::Hint, Look::Main),
        ),
    };
    let words = text(view.ui.get(words)).size(if view.is_tall { 15 } else { 13 }).width(Fill);
    Some(card(row![words, button].spacing(8).align_y(Center)).style(crate::theme::turn).into())
}

/// The largest dead groups, each with a way to play it out against the solver.
pub fn dead_groups<'a>(view: View<'a>, counting: &Counting) -> Option<Element<'a, Message>> {
    let record = view.session.record();
    let is_taught = view.settings.teaching && view.session.terms().lone_person().is_some();
    if !is_taught || !go_play::can_play(record.game().rules(), record.tree().size()) {
        return None;
    }
    let groups = go_study::dead_groups(&counting.count);
    let lines: Vec<_> =
        groups.iter().take(MOST_DEAD_GROUPS).filter_map(|group| dead_group(view, group)).collect();
    let moral = dim(view.ui.get(TextId::DeadAreTaken));
    (!lines.is_empty())
        .then(|| card(column![Column::with_children(lines).spacing(6), moral].spacing(6)).into())
}

fn dead_group<'a>(view: View<'a>, group: &DeadGroup) -> Option<Element<'a, Message>> {
    let ui = view.ui;
    let stone = *group.stones.first()?;
    let place = &ui.locale.action(view.session.record().tree().size(), Action::Place(stone));
    let (count, side) = (&group.stones.len(), &ui.locale.color(group.color));
    let second = &ui.get(match group.cause {
        Cause::NoEye => TextId::DeadWithNoEye,
        Cause::OneEye => TextId::DeadWithOneEye,
        Cause::FalseEye => TextId::DeadWithFalseEye,
    });
    let words = ui.say(Phrase::TwoSentences {
        first: &ui.say(Phrase::DeadAt { count, side, place }),
        second,
    });
    let ask = labelled(
        ui.get(TextId::ShowWhy),
        Look::Raised,
        Message::from(Input::Begin(Mode::Inquiry(Some(stone)))),
    );
    Some(
        row![text(words).size(if view.is_tall { 14 } else { 13 }).width(Fill), ask]
            .spacing(8)
            .align_y(Center)
            .into(),
    )
}

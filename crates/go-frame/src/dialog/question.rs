//! A question or a report, with answers as buttons or as a list.

use iced::widget::text::Wrapping;
use iced::widget::{Column, container, row};
use iced::{Center, Fill};

use super::reply::Reply;
use crate::intent::{Intent, Question};
use crate::theme::Look;
use crate::widget::sheet::Sheet;
use crate::widget::{button, clipped, dim, line, paragraph};

#[derive(Debug, Clone, Copy)]
pub enum Message {
    Default,
    Other(usize),
    Row(usize),
    Dismiss,
}

pub fn answer<M>(question: &Question, message: Message) -> Reply<M> {
    let intent = match message {
        Message::Default => question.default.as_ref().map(|(_, intent)| &**intent),
        Message::Other(index) => question.others.get(index).map(|(_, intent)| intent),
        Message::Row(index) => question.rows.get(index).map(|row| &row.intent),
        Message::Dismiss => None,
    };
    Reply::Close(intent.cloned().unwrap_or(Intent::NOTHING))
}

pub fn sheet(question: &Question) -> Sheet<'_, Message> {
    let mut body = Column::new().spacing(4);
    if !question.body.is_empty() {
        body = body.push(container(paragraph(&question.body)).padding([4, 0]));
    }
    for (index, choice) in question.rows.iter().enumerate() {
        let remark = container(dim(&choice.remark).wrapping(Wrapping::None)).clip(true);
        let content = row![line(clipped(&choice.name, 40)), remark].spacing(12).align_y(Center);
        body = body.push(button(content, Look::Raised, Message::Row(index)).width(Fill));
    }
    let width = if question.others.len() > 1 { 560.0 } else { 460.0 };
    let mut sheet =
        Sheet::new(question.title, width, body).button(question.dismissal, Message::Dismiss);
    for (index, (label, _)) in question.others.iter().enumerate() {
        sheet = sheet.button(*label, Message::Other(index));
    }
    match &question.default {
        Some((label, _)) => sheet.main_button(*label, Message::Default),
        None => sheet,
    }
}

//! What a command is made of, and the kinds that the table builds on.

use go_app::{Settings, Text};
use go_doc::Document;
use iced::Task;

use crate::dialog::Dialog;
use crate::frame::{Frame, Message};
use crate::shortcut::Shortcut;
use crate::table::Mode;

type Test = Box<dyn Fn(&Frame) -> bool>;
type Effect = Box<dyn FnOnce(&mut Frame) -> Task<Message>>;

pub struct Spec {
    pub label: Text,
    pub keys: Vec<Shortcut>,
    conditions: Vec<Test>,
    is_on: Option<Test>,
    pub run: Effect,
}

impl Spec {
    pub fn is_enabled(&self, frame: &Frame) -> bool {
        self.conditions.iter().all(|holds| holds(frame))
    }

    /// Whether the mode or setting that the command switches to is on.
    pub fn is_on(&self, frame: &Frame) -> bool {
        self.is_on.as_ref().is_some_and(|is_on| is_on(frame))
    }

    pub(super) fn key(mut self, shortcut: Shortcut) -> Self {
        self.keys.push(shortcut);
        self
    }

    pub(super) fn when(mut self, holds: impl Fn(&Frame) -> bool + 'static) -> Self {
        self.conditions.push(Box::new(holds));
        self
    }

    /// A condition on the document on show.
    pub(super) fn given(self, holds: impl Fn(&Document) -> bool + 'static) -> Self {
        self.when(move |frame| holds(frame.table.document()))
    }

    pub(super) fn on_record(self) -> Self {
        self.when(|frame| !frame.table.is_on_copy())
    }

    pub(super) fn outside_quiz(self) -> Self {
        self.when(|frame| !frame.table.is_quiz())
    }

    pub(super) fn on_if(self, is_on: impl Fn(&Frame) -> bool + 'static) -> Self {
        Self { is_on: Some(Box::new(is_on)), ..self }
    }
}

pub(super) fn task(label: Text, run: impl FnOnce(&mut Frame) -> Task<Message> + 'static) -> Spec {
    Spec { label, keys: vec![], conditions: vec![], is_on: None, run: Box::new(run) }
}

pub(super) fn act(label: Text, run: impl FnOnce(&mut Frame) + 'static) -> Spec {
    task(label, |frame| {
        run(frame);
        Task::none()
    })
}

/// A command on the document on show.
pub(super) fn change(label: Text, run: impl FnOnce(&mut Document) + 'static) -> Spec {
    act(label, |frame| run(frame.table.document_mut())).outside_quiz()
}

/// A step through the history.
pub(super) fn step(label: Text, run: fn(&mut Document)) -> Spec {
    act(label, move |frame| frame.table.step(run)).outside_quiz()
}

pub(super) fn show(label: Text, dialog: impl FnOnce(&Frame) -> Dialog + 'static) -> Spec {
    task(label, |frame| frame.show(dialog(frame)))
}

/// A command that enters a mode, and leaves it if it is on.
pub(super) fn mode(label: Text, is_on: fn(&Mode) -> bool, enter: fn(&mut Frame)) -> Spec {
    let toggle = move |frame: &mut Frame| match is_on(frame.table.mode()) {
        true => frame.table.set_mode(Mode::Play),
        false => enter(frame),
    };
    let is_free = move |frame: &Frame| {
        !matches!(frame.table.mode(), Mode::TryOut(_)) || is_on(frame.table.mode())
    };
    act(label, toggle).on_if(move |frame| is_on(frame.table.mode())).when(is_free)
}

/// A command that switches a setting on and off.
pub(super) fn switch(
    label: Text,
    setting: fn(&mut Settings) -> &mut bool,
    is_on: fn(&Settings) -> bool,
) -> Spec {
    act(label, move |frame| *setting(&mut frame.settings) ^= true)
        .on_if(move |frame| is_on(&frame.settings))
}

//! What a command is made of: its label, its keys, when it can act, and what it asks for.

use go_app::Settings;
use go_doc::Document;
use go_session::{Input, Permission, Session};
use go_text::{Locale, TextId};

use crate::intent::Intent;
use crate::shortcut::Shortcut;

/// All that a command may look at.
#[derive(Clone, Copy)]
pub struct Situation<'a> {
    /// The one on show.
    pub session: &'a Session,
    pub settings: &'a Settings,
    pub locale: Locale,
    pub open_tabs: usize,
    /// The text last looked for in comments.
    pub search: &'a str,
    pub is_exploring: bool,
    /// Whether the arrows go through a line of play in place of the record.
    pub is_stepping: bool,
    pub has_line_to_add: bool,
}

impl<'a> Situation<'a> {
    pub fn document(&self) -> &'a Document {
        self.session.document()
    }

    pub fn send(&self, input: Input) -> Intent {
        Intent::send(self.session.id(), input)
    }
}

type Test = Box<dyn Fn(&Situation) -> bool>;

pub struct Spec {
    pub label: TextId,
    pub keys: Vec<Shortcut>,
    conditions: Vec<Test>,
    is_on: Option<Test>,
    intent: Box<dyn Fn(&Situation) -> Intent>,
}

impl Spec {
    /// A command whose intent depends on the situation.
    pub(super) fn new<I: Into<Intent>>(
        label: TextId,
        intent: impl Fn(&Situation) -> I + 'static,
    ) -> Self {
        let intent = Box::new(move |at: &Situation| intent(at).into());
        Self { label, keys: vec![], conditions: vec![], is_on: None, intent }
    }

    pub(super) fn asking(label: TextId, intent: impl Into<Intent>) -> Self {
        let intent = intent.into();
        Self::new(label, move |_| intent.clone())
    }

    /// A command that is an input to the session, and can act when the session would accept that.
    pub(super) fn sending(label: TextId, input: Input) -> Self {
        let needs = input.needs();
        let spec = Self::new(label, move |at| at.send(input.clone()));
        match needs {
            Some(permission) => spec.needing(permission),
            None => spec,
        }
    }

    pub(super) fn key(mut self, shortcut: Shortcut) -> Self {
        self.keys.push(shortcut);
        self
    }

    pub(super) fn when(mut self, holds: impl Fn(&Situation) -> bool + 'static) -> Self {
        self.conditions.push(Box::new(holds));
        self
    }

    pub(super) fn needing(self, permission: Permission) -> Self {
        self.when(move |at| at.session.allows(permission).is_ok())
    }

    /// A condition on the document on show.
    pub(super) fn given(self, holds: impl Fn(&Document) -> bool + 'static) -> Self {
        self.when(move |at| holds(at.document()))
    }

    /// The command has another meaning while `holds`. Its label and keys stay.
    pub(super) fn or_while(self, holds: fn(&Situation) -> bool, other: Spec) -> Self {
        let Spec { conditions: usual, intent: usual_intent, .. } = self;
        let Spec { conditions, intent, .. } = other;
        let is_enabled = move |at: &Situation| {
            if holds(at) { &conditions } else { &usual }.iter().all(|condition| condition(at))
        };
        let intent = move |at: &Situation| if holds(at) { intent(at) } else { usual_intent(at) };
        Self { conditions: vec![Box::new(is_enabled)], intent: Box::new(intent), ..self }
    }

    pub(super) fn on_if(self, is_on: impl Fn(&Situation) -> bool + 'static) -> Self {
        Self { is_on: Some(Box::new(is_on)), ..self }
    }

    pub fn is_enabled(&self, at: &Situation) -> bool {
        self.conditions.iter().all(|holds| holds(at))
    }

    /// Whether the mode or setting that the command switches to is on.
    pub fn is_on(&self, at: &Situation) -> bool {
        self.is_on.as_ref().is_some_and(|is_on| is_on(at))
    }

    /// `None` if the command cannot act now.
    pub fn intent(&self, at: &Situation) -> Option<Intent> {
        self.is_enabled(at).then(|| (self.intent)(at))
    }

    /// Its first key, as menus and tooltips show it.
    pub fn key_text(&self) -> Option<String> {
        self.keys.first().map(Shortcut::to_string)
    }
}

//! Fields that the user types or pastes into. They shape only safe text, and keep the rest of what
//! they were given as it was.

use std::sync::Arc;

use go_view::{shapeable, with_edit};
use iced::advanced::{Shell, input_method};
use iced::widget::text_editor::{Action, Content, Edit};
use iced::widget::{self, TextInput};
use iced::{Element, Event, Length, keyboard};

use super::wrapper::{self, Behaviour, wrap};
use crate::theme;

/// A field of one line.
pub struct Input<'a, M>(TextInput<'a, M>);

pub fn input<'a, M: Clone + 'a>(
    placeholder: &str,
    value: &str,
    on_input: impl Fn(String) -> M + 'a,
) -> Input<'a, M> {
    #[expect(clippy::disallowed_methods)]
    let field = widget::text_input(placeholder, &one_line(value));
    let value = value.to_owned();
    let field = field.on_input(move |edited| on_input(with_edit(&value, &edited, ' ')));
    Input(field.padding([6, 8]).style(theme::input))
}

impl<M: Clone> Input<'_, M> {
    pub fn id(self, id: impl Into<widget::Id>) -> Self {
        Self(self.0.id(id))
    }

    pub fn width(self, width: impl Into<Length>) -> Self {
        Self(self.0.width(width))
    }

    pub fn on_submit(self, message: M) -> Self {
        Self(self.0.on_submit(message))
    }
}

/// iced's field shapes what is typed or pasted at once, so that is made safe before it gets there.
impl<'a, M: Clone + 'a> From<Input<'a, M>> for Element<'a, M> {
    fn from(input: Input<'a, M>) -> Self {
        wrap(input.0, SafeText)
    }
}

fn one_line(text: &str) -> String {
    shapeable(text.into(), ' ').into_owned()
}

fn safe_event(event: &Event) -> Event {
    let mut event = event.clone();
    match &mut event {
        Event::Keyboard(keyboard::Event::KeyPressed { text: Some(text), .. }) => {
            *text = one_line(text).into();
        }
        Event::InputMethod(input_method::Event::Commit(text)) => *text = one_line(text),
        _ => {}
    }
    event
}

struct SafeText;

impl<M> Behaviour<M> for SafeText {
    type State = ();

    fn update(
        &self,
        (): &mut (),
        content: &mut wrapper::Content<'_, '_, M>,
        event: &Event,
        shell: &mut Shell<'_, M>,
    ) {
        content.update_pasting(&safe_event(event), shell, |text| one_line(&text));
    }
}

/// The text of a `text_editor`.
#[derive(Default)]
pub struct Notepad {
    content: Content,
    text: String,
}

impl Notepad {
    pub fn new(text: &str) -> Self {
        let text = plain_breaks(text);
        #[expect(clippy::disallowed_methods)]
        let content = Content::with_text(&shapeable(text.as_str().into(), '\n'));
        Self { content, text }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn perform(&mut self, action: Action) {
        let inserted = match &action {
            Action::Edit(Edit::Paste(text)) => plain_breaks(text),
            Action::Edit(Edit::Insert(c)) => plain_breaks(&c.to_string()),
            Action::Edit(_) => String::new(),
            _ => return self.content.perform(action),
        };
        let safe = shapeable(inserted.as_str().into(), '\n').into_owned();
        let has_separators = safe != inserted;
        self.content.perform(if has_separators {
            Action::Edit(Edit::Paste(Arc::new(safe)))
        } else {
            action
        });
        self.text = with_edit(&self.text, &plain_breaks(&self.content.text()), '\n');
        if has_separators {
            let mut text: Vec<char> = self.text.chars().collect();
            let before_cursor = text.iter_mut().take(self.characters_before_cursor()).rev();
            for (shown, original) in before_cursor.zip(inserted.chars().rev()) {
                *shown = original;
            }
            self.text = text.into_iter().collect();
        }
    }

    fn characters_before_cursor(&self) -> usize {
        let cursor = self.content.cursor().position;
        let earlier_lines = self.content.lines().take(cursor.line);
        let earlier: usize = earlier_lines.map(|line| line.text.chars().count() + 1).sum();
        let own = self.content.line(cursor.line).map(|line| line.text).unwrap_or_default();
        earlier + own.char_indices().take_while(|&(at, _)| at < cursor.column).count()
    }
}

fn plain_breaks(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}

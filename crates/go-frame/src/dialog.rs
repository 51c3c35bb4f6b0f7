//! Dialogs. Each keeps its own state, and hands the frame an [`Event`] when it has something to say.

mod browser;
mod engines;
mod export;
mod games;
mod info;
mod keys;
mod library;
mod new_game;
mod prompt;
mod question;
mod settings;
mod standings;

use std::path::PathBuf;

use go_app::{Settings, Stored, Text};
use go_doc::{Document, GameInfo, Point};
use iced::widget::{Row, center, column, container, opaque, responsive};
use iced::{Element, Fill, Task};

use crate::frame::{self, Frame, Purpose};
use crate::setup::Setup;
use crate::theme::{self, Look};
use crate::widget::{Ui, action, line, scrolling};
pub use export::{Destination, Export};
pub use new_game::Preset;
pub use prompt::Prompt;
pub use question::Question;

/// The id of the input that has the focus when a dialog opens.
pub const FIRST_FIELD: &str = "first-field";
pub const LAST_FIELD: &str = "last-field";
/// The id of the part of a dialog that scrolls.
pub const BODY: &str = "dialog-body";

pub enum Dialog {
    Question(Question),
    Prompt(Prompt),
    NewGame(Box<new_game::Form>),
    Settings(Box<settings::Form>),
    Info(info::Form),
    Games(games::List),
    Export(export::Form),
    Browser(browser::Browser),
    Keys,
    Engines,
    Library,
}

#[derive(Debug, Clone)]
pub enum Message {
    /// Enter, or the lit button.
    Submit,
    Cancel,
    Answer(usize),
    Prompt(String),
    NewGame(new_game::Message),
    Settings(settings::Message),
    Info(info::Message),
    Games(games::Message),
    Export(export::Message),
    Browser(browser::Message),
    Engines(frame::engines::Message),
    Library(frame::library::browsing::Message),
}

/// All but `Settings`, `Browse` and `Forward` close the dialog.
pub enum Event {
    Close,
    Answer(Box<frame::Message>),
    /// With the choices to remember.
    Start(Box<Setup>, Option<Stored>),
    Settings(Box<Settings>),
    Info(GameInfo),
    GoToMove(usize),
    Label(Point, String),
    Search(String),
    Export(Export),
    AddGame,
    AddFiles,
    Browse(Task<Message>),
    Chosen(Purpose, PathBuf),
    /// From a page whose state the frame keeps.
    Forward(Box<frame::Message>),
}

/// What a dialog shows. Its body scrolls if the window is too low.
struct Page<'a> {
    title: Text,
    width: f32,
    body: Element<'a, Message>,
    /// Under the body, and always in view.
    footer: Option<Element<'a, Message>>,
    /// From the left; the last is lit unless it cancels, and one with no message is greyed.
    buttons: Vec<(Text, Option<Message>)>,
}

impl<'a> Page<'a> {
    /// A form with Cancel and a main button, which is greyed unless the form `is_valid`.
    fn form(
        title: Text,
        body: impl Into<Element<'a, Message>>,
        submit: Text,
        is_valid: bool,
    ) -> Self {
        let buttons = vec![
            (Text::Cancel, Some(Message::Cancel)),
            (submit, is_valid.then_some(Message::Submit)),
        ];
        Self { title, width: 520.0, body: body.into(), footer: None, buttons }
    }

    fn closable(title: Text, body: impl Into<Element<'a, Message>>) -> Self {
        Self {
            buttons: vec![(Text::Close, Some(Message::Submit))],
            ..Self::form(title, body, Text::Close, true)
        }
    }
}

impl Dialog {
    pub fn new_game(settings: &Settings, preset: Preset) -> Self {
        Dialog::NewGame(Box::new(new_game::Form::new(settings, preset)))
    }

    pub fn settings(settings: &Settings) -> Self {
        Dialog::Settings(Box::new(settings::Form::new(settings)))
    }

    pub fn info(info: &GameInfo) -> Self {
        Dialog::Info(info::Form::new(info))
    }

    pub fn games(document: &Document) -> Self {
        Dialog::Games(games::List::new(document))
    }

    pub fn export(document: &Document) -> Self {
        Dialog::Export(export::Form::new(document))
    }

    /// Our own file dialog, and the task that lists its first folder.
    pub fn browser(
        purpose: Purpose,
        folder: Option<PathBuf>,
        name: String,
    ) -> (Self, Task<Message>) {
        let browser = browser::Browser::new(purpose, name);
        let listing = browser.visit(folder.unwrap_or_else(|| ".".into()));
        (Dialog::Browser(browser), listing)
    }

    pub fn update(&mut self, message: Message, record: &mut Document) -> Option<Event> {
        match (self, message) {
            (_, Message::Cancel) => Some(Event::Close),
            (Dialog::Question(question), Message::Submit) => Some(question.answered(0)),
            (Dialog::Question(question), Message::Answer(index)) => Some(question.answered(index)),
            (Dialog::Prompt(prompt), Message::Prompt(text)) => prompt.update(text),
            (Dialog::Prompt(prompt), Message::Submit) => prompt.submit(),
            (Dialog::NewGame(form), Message::NewGame(message)) => {
                // A clock's figures appear at the very bottom.
                let shows_figures = matches!(message, new_game::Message::Clock(_));
                form.update(message);
                shows_figures.then(|| Event::Browse(iced::widget::operation::snap_to_end(BODY)))
            }
            (Dialog::NewGame(form), Message::Submit) => {
                form.setup().ok().map(|setup| Event::Start(Box::new(setup), Stored::of(form)))
            }
            (Dialog::Settings(form), Message::Settings(message)) => Some(form.update(message)),
            (Dialog::Info(form), Message::Info(message)) => form.update(message),
            (Dialog::Info(form), Message::Submit) => form.submit(),
            (Dialog::Games(list), Message::Games(message)) => list.update(message, record),
            (Dialog::Export(form), Message::Export(message)) => form.update(message),
            (Dialog::Export(form), Message::Submit) => form.submit(Destination::File("png")),
            (Dialog::Browser(browser), Message::Browser(message)) => browser.update(message),
            (Dialog::Browser(browser), Message::Submit) => browser.submit(),
            (_, Message::Engines(message)) => {
                Some(Event::Forward(Box::new(frame::Message::Engines(message))))
            }
            (_, Message::Library(message)) => Some(Event::Forward(Box::new(
                frame::Message::Library(frame::library::Message::Browse(message)),
            ))),
            (_, Message::Submit) => Some(Event::Close),
            _ => None,
        }
    }

    pub fn view<'a>(&'a self, ui: Ui, frame: &'a Frame) -> Element<'a, Message> {
        let sheet = responsive(move |room| {
            let page = match self {
                Dialog::Question(question) => question.page(),
                Dialog::Prompt(prompt) => prompt.page(),
                Dialog::NewGame(form) => form.page(ui),
                Dialog::Settings(form) => form.page(ui),
                Dialog::Info(form) => form.page(ui),
                Dialog::Games(list) => list.page(ui, &frame.table.record),
                Dialog::Export(form) => form.page(ui),
                Dialog::Browser(browser) => browser.page(ui),
                Dialog::Keys => keys::page(ui),
                Dialog::Engines => engines::page(frame, ui),
                Dialog::Library => library::page(frame, ui, room),
            };
            let last = page.buttons.len() - 1;
            let buttons = page.buttons.into_iter().enumerate().map(|(index, (label, message))| {
                let is_main = index == last && !matches!(message, Some(Message::Cancel));
                let look = if is_main { Look::Lit } else { Look::Raised };
                action(line(ui.get(label)), look, message).into()
            });
            let reserved = if page.footer.is_some() { 185.0 } else { 135.0 };
            let content = column![
                line(ui.get(page.title).trim_end_matches('…')).size(18),
                container(scrolling(page.body).id(BODY).width(Fill))
                    .max_height(room.height.min(760.0) - reserved),
                page.footer,
                container(Row::with_children(buttons).spacing(6)).align_right(Fill),
            ];
            let sheet = container(content.spacing(14))
                .padding(18)
                .max_width(page.width)
                .style(theme::floating);
            // A form grows and shrinks with its choices, and its top must not move under the pointer.
            let usual_height = match self {
                Dialog::NewGame(_) | Dialog::Engines => Some(600.0),
                Dialog::Library => Some(760.0),
                _ => None,
            };
            let top = usual_height.map_or(8.0, |height| ((room.height - height) / 2.0).max(8.0));
            let place =
                center(sheet).padding(iced::padding::all(8).top(top)).style(theme::backdrop);
            if usual_height.is_some() { place.align_y(iced::Top) } else { place }.into()
        });
        opaque(sheet)
    }
}

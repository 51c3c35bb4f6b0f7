//! The window's state, and the routing of its messages.

pub mod analysis;
mod clipboard;
pub mod coach;
pub mod engines;
mod files;
mod input;
mod layout;
pub mod library;
mod matches;
mod overlay;
mod questions;
pub mod review;
mod safekeeping;
mod study;
#[cfg(test)]
mod tests;
mod window;

use std::path::PathBuf;
use std::time::Duration;

use go_app::{AppDirs, NewGame, Recovery, Settings, SettingsFile, Sound, Speaker, Text, Words};
use go_doc::{Action, Color, Margin, Outcome, Size};
use go_view::BoardEvent;
use iced::{Subscription, Task, Theme};

use crate::command::Command;
use crate::dialog::{self, Dialog};
use crate::disk::Worker;
use crate::menu::{self, MenuBar};
use crate::panel::{self, Panel};
use crate::shortcut::Shortcut;
use crate::sitting::Sitting;
use crate::status::Note;
use crate::table::{Reaction, Table};
use crate::theme;
use crate::widget::Ui;
pub use files::{Intent, Purpose};
pub use window::{SMALLEST, opening_size};

const CLOCK_TICK: Duration = Duration::from_millis(200);

#[derive(Debug, Clone)]
pub enum Message {
    Run(Command),
    Key(Shortcut),
    Board(BoardEvent),
    Menu(menu::Message),
    Panel(panel::Message),
    Dialog(dialog::Message),
    File(files::Message),
    Clipboard(clipboard::Message),
    Safekeeping(safekeeping::Message),
    Study(study::Message),
    Match(matches::Message),
    Engines(engines::Message),
    Analysis(analysis::Message),
    Review(review::Message),
    Coach(coach::Message),
    Library(library::Message),
    Window(window::Message),
    Play(Action),
    Resign(Color),
    Note(Note),
    Nothing,
}

pub struct Frame {
    pub table: Table,
    pub settings: Settings,
    pub files: files::Files,
    pub note: Option<Note>,
    /// The text last looked for in comments.
    pub search: String,
    pub is_autoplaying: bool,
    pub matches: matches::State,
    pub engines: engines::State,
    pub analysis: analysis::State,
    pub review: review::State,
    pub coach: coach::State,
    pub library: library::State,
    pub sitting: Sitting,
    is_reply_due: bool,
    words: Words,
    theme: Theme,
    menu: MenuBar,
    panel: Panel,
    dialog: Option<Dialog>,
    window: window::State,
    safekeeping: safekeeping::State,
    /// One thread for saves, recovery and settings, so that they land in the order asked.
    disk: Worker<Recovery>,
    home: AppDirs,
    speaker: Speaker,
}

impl Frame {
    pub fn start(home: &AppDirs, file: Option<PathBuf>) -> (Self, Task<Message>) {
        go_view::prepare_fonts();
        let settings_file = SettingsFile::new(home);
        let loaded = settings_file.load();
        let settings = loaded.as_ref().cloned().unwrap_or_default();
        let mut frame = Self {
            table: Table::new(NewGame::even(Size::NINETEEN, settings.rule_set()).tree().into()),
            files: files::Files::default(),
            note: None,
            search: String::new(),
            is_autoplaying: false,
            matches: matches::State::default(),
            engines: engines::State::default(),
            analysis: analysis::State::default(),
            review: review::State::default(),
            coach: coach::State::default(),
            library: library::State::new(home.library()),
            sitting: Sitting::default(),
            is_reply_due: false,
            words: Words::english(),
            theme: theme::of(settings.theme),
            menu: MenuBar::default(),
            panel: Panel::default(),
            dialog: None,
            window: window::State::new(&settings),
            safekeeping: safekeeping::State::new(settings_file, &settings),
            disk: Worker::new(Recovery::new(home)),
            home: home.clone(),
            speaker: Speaker::new(home),
            settings,
        };
        frame.apply_settings();
        if let Err(error) = loaded {
            frame.report_broken_settings(&error);
        }
        let opening = file.map_or_else(Task::none, |path| frame.guard(Intent::Open(path, None)));
        let tasks = [
            window::measure(),
            window::termination(),
            frame.engines.startups.watch(),
            opening.chain(safekeeping::look_for_orphans(home)),
            frame.settle(),
        ];
        (frame, Task::batch(tasks))
    }

    pub fn update(&mut self, message: Message) -> Task<Message> {
        let task = self.route(message);
        Task::batch([task, self.settle()])
    }

    fn route(&mut self, message: Message) -> Task<Message> {
        match message {
            Message::Run(command) => return self.run(command),
            Message::Key(shortcut) => return self.on_key(shortcut),
            Message::Board(event) => return self.on_board(event),
            Message::Menu(message) => {
                return self.menu.update(message).map_or_else(Task::none, |c| self.run(c));
            }
            Message::Dialog(message) => return self.on_dialog(message),
            Message::File(message) => return self.on_file(message),
            Message::Clipboard(message) => return self.on_clipboard(message),
            Message::Safekeeping(message) => return self.on_safekeeping(message),
            Message::Study(message) => return self.on_study(message),
            Message::Match(message) => return self.on_match(message),
            Message::Engines(message) => return self.on_engines(message),
            Message::Analysis(message) => self.on_analysis(message),
            Message::Review(message) => return self.on_review(message),
            Message::Coach(message) => self.on_coach(message),
            Message::Library(message) => return self.on_library(message),
            Message::Play(action) if self.table.is_playing() => {
                self.interrupt();
                let reaction = self.table.play(action);
                return self.react(reaction);
            }
            Message::Window(message) => return self.on_window(message),
            Message::Panel(message) => {
                self.interrupt();
                let dialog = self.panel.update(message, &mut self.table, self.words);
                return dialog.map_or_else(Task::none, |dialog| self.show(dialog));
            }
            Message::Resign(loser) => {
                self.table.record.finish(Outcome::Win(loser.opponent(), Margin::Resignation))
            }
            Message::Note(note) => self.note = Some(note),
            Message::Nothing | Message::Play(_) => {}
        }
        Task::none()
    }

    fn run(&mut self, command: Command) -> Task<Message> {
        let spec = command.spec();
        if !spec.is_enabled(self) {
            return Task::none();
        }
        if command != Command::Autoplay {
            self.interrupt();
        }
        (spec.run)(self)
    }

    /// Brings all that follows from the document and the settings up to date.
    fn settle(&mut self) -> Task<Message> {
        self.table.settle();
        self.panel.follow(&self.table);
        self.words = self.words.for_rules(self.table.document().game().rules());
        self.follow_engines();
        Task::batch([
            self.follow_coach(),
            self.follow_match(),
            self.follow_analysis(),
            self.find_dead_stones(),
            self.follow_review(),
            self.follow_library(),
            self.schedule_reply(),
            self.schedule_safekeeping(),
        ])
    }

    /// The user has done something, so the last message is old and autoplay stops.
    fn interrupt(&mut self) {
        self.note = None;
        self.is_autoplaying = false;
    }

    fn react(&mut self, reaction: Reaction) -> Task<Message> {
        match reaction {
            Reaction::Sound(sound) => self.sound(sound),
            Reaction::Refused(why) => self.alert(self.words.illegal(why).into()),
            Reaction::Say(text) => self.say(text),
            Reaction::AskLabel(point) => {
                return self.show(dialog::Prompt::label(point, self.table.label(point)).into());
            }
            Reaction::None => {}
        }
        Task::none()
    }

    fn sound(&self, sound: Sound) {
        if self.settings.sound {
            self.speaker.play(sound);
        }
    }

    fn say(&mut self, text: Text) {
        self.note = Some(Note::plain(self.words.get(text)));
    }

    fn alert(&mut self, text: String) {
        self.note = Some(Note::alert(text));
    }

    /// Takes up the language and the theme. A language with no font would be all boxes.
    fn apply_settings(&mut self) {
        self.theme = theme::of(self.settings.theme);
        let chosen = Words::choose(&self.settings.language);
        let has_font =
            chosen == Words::english() || go_view::can_draw(chosen.get(Text::LanguageName));
        self.words = if has_font { chosen } else { Words::english() };
        if !has_font {
            self.alert(self.words.get(Text::FontForLanguage).into());
        }
    }

    pub fn ui(&self) -> Ui {
        Ui {
            words: self.words,
            colors: theme::colors(self.settings.theme),
            board: theme::board_style(&self.settings, self.table.document()),
            scale: self.window.system_scale * self.zoom(),
        }
    }

    pub fn theme(&self) -> Theme {
        self.theme.clone()
    }

    pub fn title(&self) -> String {
        let star = if self.table.record.is_modified() { "*" } else { "" };
        match &self.files.source {
            Some(source) => format!("{star}{} – Igo", crate::widget::clipped(&source.name(), 200)),
            None => format!("{star}Igo"),
        }
    }

    /// Nothing ticks unless it has to, so that an idle window uses no processor time.
    pub fn subscription(&self) -> Subscription<Message> {
        let interval = Duration::from_millis(self.settings.autoplay_milliseconds.into());
        let autoplay = self
            .is_autoplaying
            .then(|| iced::time::every(interval).map(|_| Message::Study(study::Message::Autoplay)));
        let is_timed =
            self.table.contest.as_ref().is_some_and(go_play::LocalMatch::is_clock_running);
        let clock = is_timed
            .then(|| iced::time::every(CLOCK_TICK).map(|_| Message::Match(matches::Message::Tick)));
        Subscription::batch(autoplay.into_iter().chain(clock).chain([window::events()]))
    }
}

impl Message {
    fn note(text: String) -> Self {
        Message::Note(Note::plain(text))
    }

    fn alert(text: String) -> Self {
        Message::Note(Note::alert(text))
    }
}

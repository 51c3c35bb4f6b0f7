//! Keys, the board's events and the answers of dialogs.

use go_app::{NewGame, Text};
use go_doc::{Point, Size};
use go_view::BoardEvent;
use iced::Task;
use iced::advanced::widget::{operate, operation::focusable};
use iced::keyboard::key::Named;
use iced::widget::operation;

use super::{Frame, Intent, Message};
use crate::command::Command;
use crate::dialog::{self, Dialog, Event, FIRST_FIELD};
use crate::menu;
use crate::shortcut::{Key, Shortcut, ctrl, key};
use crate::table::Mode;

impl Frame {
    pub(super) fn on_key(&mut self, shortcut: Shortcut) -> Task<Message> {
        use Named::*;
        if let Some(message) = self
            .library
            .browser
            .key(shortcut)
            .filter(|_| matches!(self.dialog, Some(Dialog::Library)))
        {
            return self.on_dialog(dialog::Message::Library(message));
        }
        if self.dialog.is_some() {
            return match shortcut.key {
                Key::Named(Tab) if shortcut.shift => operation::focus_previous(),
                Key::Named(Tab) => operation::focus_next(),
                Key::Named(Escape) => self.on_dialog(dialog::Message::Cancel),
                Key::Named(Enter) => self.on_dialog(dialog::Message::Submit),
                _ if shortcut == ctrl('q') => self.run(Command::Quit),
                _ => Task::none(),
            };
        }
        let command = Command::bound_to(shortcut);
        if self.menu.is_open() && !matches!(shortcut.key, Key::Named(Control | Shift | Super)) {
            let chosen = self.menu.update(menu::Message::Key(shortcut.key));
            return chosen
                .or(command.filter(|_| shortcut.command))
                .map_or_else(Task::none, |command| self.run(command));
        }
        if let Some(command) = command {
            return self.run(command);
        }
        let arrows = [(ArrowLeft, -1, 0), (ArrowRight, 1, 0), (ArrowUp, 0, -1), (ArrowDown, 0, 1)];
        if let Some((_, dx, dy)) =
            arrows.into_iter().find(|&(arrow, ..)| shortcut == key(arrow).shift())
        {
            self.table.nudge(dx, dy, self.table.scene(&self.settings).region());
        }
        match (shortcut.key, self.table.pointer) {
            (Key::Named(Enter), Some(point)) => self.click(point, false),
            (Key::Named(Enter), None) if matches!(self.table.mode(), Mode::Count(_)) => {
                self.run(Command::Accept)
            }
            (Key::Named(F10), _) => self.route(Message::Menu(menu::Message::Toggle(0))),
            (Key::Named(Escape), _) => self.escape(),
            _ => Task::none(),
        }
    }

    /// Steps back out of one thing: a half-made move, a mistake's line, the board alone, or a mode.
    fn escape(&mut self) -> Task<Message> {
        self.interrupt();
        if self.table.cancel() || self.review.step_out() {
            return Task::none();
        }
        if self.window.is_board_alone {
            return self.toggle_board_alone();
        }
        if matches!(self.table.mode(), Mode::Edit(_) | Mode::Drill(_)) {
            self.table.set_mode(Mode::Play);
        }
        Task::none()
    }

    pub(super) fn on_board(&mut self, event: BoardEvent) -> Task<Message> {
        match event {
            BoardEvent::Hover(point) => self.table.hover = point,
            _ if self.dialog.is_some() => {}
            BoardEvent::Click(point) => {
                self.table.pointer = None;
                return self.click(point, self.settings.confirm_moves);
            }
            BoardEvent::RightClick(point) => self.table.right_click(point),
            BoardEvent::Scroll(notches) => {
                let command = if notches > 0 { Command::Forward } else { Command::Back };
                return Task::batch(
                    (0..notches.unsigned_abs().min(20))
                        .map(|_| self.run(command))
                        .collect::<Vec<_>>(),
                );
            }
        }
        Task::none()
    }

    fn click(&mut self, point: Point, confirm: bool) -> Task<Message> {
        self.interrupt();
        if self.coach.offer.is_some() && matches!(self.table.mode(), Mode::Play) {
            self.say(Text::AnswerTheOffer);
            return Task::none();
        }
        let reaction = self.table.click(point, confirm);
        self.react(reaction)
    }

    pub fn new_board(&mut self, size: Size) -> Task<Message> {
        self.guard(Intent::Start(Box::new(NewGame::even(size, self.settings.rule_set()).into())))
    }

    pub fn show(&mut self, dialog: Dialog) -> Task<Message> {
        self.dialog = Some(dialog);
        self.menu.update(menu::Message::Close);
        self.table.hover = None;
        self.is_autoplaying = false;
        operate(focusable::unfocus())
            .chain(operation::focus(FIRST_FIELD))
            .chain(operation::select_all(FIRST_FIELD))
    }

    pub(super) fn on_dialog(&mut self, message: dialog::Message) -> Task<Message> {
        let Some(dialog) = &mut self.dialog else { return Task::none() };
        let Some(event) = dialog.update(message, &mut self.table.record) else {
            return Task::none();
        };
        if !matches!(event, Event::Settings(_) | Event::Browse(_) | Event::Forward(_)) {
            self.dialog = None;
        }
        match event {
            Event::Close => {}
            Event::Answer(message) | Event::Forward(message) => return self.route(*message),
            Event::Start(setup, choices) => {
                (self.settings.rules, self.settings.new_game) =
                    (setup.game.rules.name().into(), choices);
                self.start_game(*setup);
            }
            Event::Settings(settings) => return self.change_settings(*settings),
            Event::Info(info) => self.table.record.set_info(info),
            Event::GoToMove(number) => self.table.document_mut().go_to_move(number),
            Event::Label(point, text) => self.table.set_label(point, &text),
            Event::Search(text) => {
                self.search = text;
                return self.find_next();
            }
            Event::Export(diagram) => return self.export(diagram),
            Event::AddFiles => return self.choose(super::Purpose::AddGames),
            Event::AddGame => {
                let tree = self.table.record.tree();
                let row_rules = tree.info().rules().row();
                let terms =
                    NewGame { row_rules, ..NewGame::even(tree.size(), self.settings.rule_set()) };
                self.table.record.add_games(vec![terms.tree()]);
                return self.run(Command::Games);
            }
            Event::Browse(task) => return task.map(Message::Dialog),
            Event::Chosen(purpose, path) => return self.use_file(purpose, path, false),
        }
        Task::none()
    }
}

//! The panel beside the board. A pane with nothing to show is absent.

mod comment;
mod counting;
mod notices;
mod players;
mod quiz;
mod rows;
mod tools;
mod tree;
mod tree_layout;

use go_app::{Notice, Text, Words};
use go_doc::{Color, Document};
use iced::widget::{Column, column, container, row, slider, text_editor};
use iced::{Center, Element, Fill};

use crate::command::Command;
use crate::dialog::Dialog;
use crate::frame::{self, Frame};
use crate::table::{Mode, Table};
use crate::theme::{self, Look};
use crate::widget::{Icon, Ui, action, card, dim, line, scrolling, wrapped};

/// In a panel lower than this, a mode's card takes the place of the tree.
const TALL: f32 = 600.0;

#[derive(Debug, Clone)]
pub enum Message {
    Seek(u32),
    Tree(tree::Message),
    Comment(text_editor::Action),
    Tools(tools::Message),
    Notice(notices::Message),
    GuessSide(Option<Color>),
}

impl From<Message> for frame::Message {
    fn from(message: Message) -> Self {
        frame::Message::Panel(message)
    }
}

#[derive(Default)]
pub struct Panel {
    tree: tree::TreePane,
    comment: comment::CommentPane,
    notices: notices::Notices,
}

impl Panel {
    /// Starts afresh for a newly opened document.
    pub fn open(&mut self, notices: Vec<Notice>, document: &Document) {
        self.notices.open(notices, document);
    }

    /// Shows a warning until it is dismissed.
    pub fn warn(&mut self, text: String) {
        self.notices.warn(text);
    }

    pub fn follow(&mut self, table: &Table) {
        self.tree.follow(table);
        self.comment.follow(table);
    }

    /// May return a dialog to show.
    pub fn update(&mut self, message: Message, table: &mut Table, words: Words) -> Option<Dialog> {
        match message {
            Message::Seek(depth) => table.document_mut().seek(depth as usize),
            Message::Tree(message) => self
                .tree
                .update(message)
                .into_iter()
                .for_each(|node| table.document_mut().go_to(node)),
            Message::Comment(action) => {
                let before = table.stamp();
                self.comment.update(action, table);
                self.tree.keep_layout(before, table.stamp());
            }
            Message::Tools(message) => tools::update(message, table),
            Message::Notice(message) => return self.notices.update(message, table, words),
            Message::GuessSide(side) => {
                if let Mode::Guess(guess) = table.mode_mut() {
                    guess.set_side(side);
                }
            }
        }
        None
    }

    pub fn view<'a>(
        &'a self,
        frame: &'a Frame,
        ui: Ui,
        height: f32,
    ) -> Element<'a, frame::Message> {
        let (table, is_tall) = (&frame.table, height >= TALL);
        let document = table.document();
        let row_rules = document.game().rules().row();
        let is_go = row_rules.is_none();
        let mode = match table.mode() {
            Mode::Play if !is_go => rows::standing(frame, ui),
            Mode::Play if document.is_finished() => Some(counting::result(frame, ui)),
            Mode::Play => None,
            Mode::Count(count) => Some(counting::view(frame, ui, count)),
            Mode::Edit(editor) => Some(tools::view(frame, ui, editor)),
            Mode::TryOut(_) => Some(quiz::try_out(frame, ui)),
            Mode::Problem(problem, _) => Some(quiz::problem(frame, ui, problem)),
            Mode::Guess(guess) => Some(quiz::guess(frame, ui, guess)),
        };
        let is_crowded = !is_tall && matches!(table.mode(), Mode::Count(_) | Mode::Edit(_));
        let has_players = !matches!(table.mode(), Mode::Problem(..) | Mode::Edit(_)) && !is_crowded;
        let has_moves = document.line().len() > 1;
        let notices = self
            .notices
            .view(table, ui)
            .into_iter()
            .map(|notice| notice.map(|m| Message::Notice(m).into()));
        let notices: Vec<_> = notices.collect();
        let has_tree = has_moves
            && !table.is_quiz()
            && (is_tall || (mode.is_none() && notices.is_empty()) || !is_go);
        let is_blank =
            !has_moves && matches!(table.mode(), Mode::Play) && document.node().comment.is_empty();
        let is_hidden = matches!(table.mode(), Mode::Guess(_))
            || (table.is_quiz() && document.node().comment.is_empty())
            || (!is_go && !is_tall && !is_crowded && document.node().comment.is_empty())
            || (is_crowded && matches!(table.mode(), Mode::Count(_)));

        let offer = matches!(table.mode(), Mode::Play)
            && document.position().move_number() == 0
            && go_study::is_problem(document.tree());
        let cards = Column::with_children(notices)
            .push(has_players.then(|| players::view(frame, ui, is_tall)))
            .push(pause_button(frame))
            .push(mode)
            .push(offer.then(|| frame.button(Command::Solve, Text::SolveProblem, Look::Lit)))
            .push((has_moves && !table.is_quiz() && !is_crowded).then(|| {
                self.moves(frame, ui, has_tree.then_some(if is_tall { 150.0 } else { 62.0 }))
            }))
            .push(
                (is_blank && is_go && document.position().grid().stones().next().is_none())
                    .then(|| welcome(frame, ui)),
            )
            .push(
                row_rules
                    .filter(|_| !has_moves)
                    .map(|rules| card(dim(ui.words.rule_in_a_sentence(Some(rules))))),
            )
            .spacing(8);
        let comment = (!is_blank && !is_hidden)
            .then(|| self.comment.view(table, ui).map(|action| Message::Comment(action).into()));
        let room = height - if comment.is_some() { 70.0 } else { 0.0 };
        column![container(scrolling(cards)).max_height(room), comment].spacing(8).into()
    }

    fn moves<'a>(
        &'a self,
        frame: &'a Frame,
        ui: Ui,
        tree_height: Option<f32>,
    ) -> Element<'a, frame::Message> {
        let document = frame.table.document();
        let range = 0..=document.line().len() as u32 - 1;
        let slider = slider(range, document.depth() as u32, |depth| Message::Seek(depth).into())
            .style(theme::rail);
        let icon = if frame.is_autoplaying { Icon::Pause } else { Icon::Play };
        let controls = row![frame.icon_button(Command::Autoplay, icon, Look::Flat), slider]
            .spacing(6)
            .align_y(Center);
        let is_go = document.game().rules().is_counted();
        // In a row game the list of moves says all that a tree without variations would.
        let tree =
            tree_height.filter(|&height| is_go || (self.tree.has_variations() && height > 100.0));
        let tree = tree
            .map(|height| self.tree.view(document, ui, height).map(|m| Message::Tree(m).into()));
        let contest = frame.table.contest.as_ref().filter(|_| !frame.table.is_on_copy());
        let list = tree_height
            .filter(|_| !is_go)
            .map(|height| rows::moves(document, contest, ui, height * 1.6));
        card(column![controls.padding(iced::padding::right(8)), tree, list].width(Fill))
            .padding([4, 6])
            .into()
    }
}

/// Offered where there is something to stop: a clock, or two computers.
fn pause_button<'a>(frame: &Frame) -> Option<Element<'a, frame::Message>> {
    let contest = frame.table.contest.as_ref()?;
    let runs_alone = contest.terms().time.is_some() || !contest.has_person();
    match contest.is_paused {
        true => Some(
            action(line(frame.ui().get(Text::Continue)), Look::Lit, frame.press(Command::Pause))
                .into(),
        ),
        false => (runs_alone && contest.is_under_way())
            .then(|| frame.button(Command::Pause, Text::Pause, Look::Raised)),
    }
}

fn welcome<'a>(frame: &Frame, ui: Ui) -> Element<'a, frame::Message> {
    let button = |command: Command| frame.button(command, command.label(), Look::Raised);
    let recent = (!frame.settings.recent_files.is_empty()).then_some(Command::OpenRecent);
    let buttons = [Command::New, Command::Open].into_iter().chain(recent).map(button);
    card(column![dim(ui.get(Text::Welcome)), wrapped(buttons)].spacing(10)).into()
}

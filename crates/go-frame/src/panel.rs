//! The panel beside the board. A pane with nothing to show is absent.

mod analysis;
mod assumptions;
mod comment;
mod counting;
mod graph;
mod notices;
mod plan;
mod players;
mod quiz;
mod review;
mod rows;
pub mod starting;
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
use crate::widget::{Icon, Ui, action, card, dim, line, lit_if, scrolling};
use plan::Plan;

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
        let (table, document) = (&frame.table, frame.table.document());
        let notices = self.notices.view(table, ui);
        let plan = Plan::new(frame, height, !notices.is_empty());
        let row_rules = document.game().rules().row();
        let mode = match table.mode() {
            Mode::Play if row_rules.is_some() => rows::standing(frame, ui),
            Mode::Play if document.is_finished() && !plan.review => {
                Some(counting::result(frame, ui))
            }
            Mode::Play if document.can_finish() && document.game().is_in_long_cycle() => {
                Some(counting::long_cycle(frame, ui))
            }
            Mode::Play => frame.coach.offer.map(|loss| quiz::blunder(frame, ui, loss)),
            Mode::Count(count) => Some(counting::view(frame, ui, count)),
            Mode::Edit(editor) => Some(tools::view(frame, ui, editor)),
            Mode::TryOut(_) => Some(quiz::try_out(frame, ui)),
            Mode::Problem(problem, _) => Some(match table.lesson {
                Some(index) => quiz::lesson(frame, ui, problem, index),
                None => quiz::problem(frame, ui, problem),
            }),
            Mode::Guess(guess) => Some(quiz::guess(frame, ui, guess)),
            Mode::Drill(drill) => Some(quiz::drill(frame, ui, drill)),
        };
        let offer = matches!(table.mode(), Mode::Play)
            && table.contest.is_none()
            && document.position().move_number() == 0
            && go_study::is_problem(document.tree());
        let rule = row_rules.filter(|_| document.line().len() == 1);
        let review = frame.review.shown.as_ref().filter(|_| plan.review);
        let startups = [&frame.engines.startups.player, &frame.engines.startups.analyser];
        let slow_starts = startups.into_iter().filter_map(|startup| starting::view(startup, ui));
        let slow_starts = slow_starts.map(|start| card(start.map(frame::Message::Engines)).into());
        let cards = Column::with_children(
            notices.into_iter().map(|notice| notice.map(|m| Message::Notice(m).into())),
        )
        .push(plan.players.then(|| players::view(frame, ui, plan.is_tall)))
        .extend(slow_starts)
        .push(pause_button(frame))
        .push(mode)
        .push(offer.then(|| frame.button(Command::Solve, Text::SolveProblem, Look::Lit)))
        .push(plan.study.then(|| analysis::buttons(frame)).flatten())
        .push((plan.study && frame.analysis.is_active()).then(|| analysis::view(frame, ui)))
        .push(
            (plan.study && frame.library.is_exploring)
                .then(|| analysis::explorer(frame, ui, plan.is_tall)),
        )
        .push(review.map(|review| review::view(frame, review, ui, plan.is_tall)))
        .push(plan.slider.then(|| self.moves(frame, ui, plan.tree_height)))
        .push(plan.welcome.then(|| welcome(frame, ui)))
        .push(rule.map(|rules| card(dim(ui.words.rule_in_a_sentence(Some(rules))))))
        .spacing(8);
        let comment = plan
            .comment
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
        let is_go = document.game().rules().is_go();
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
    let button = |command: Command| {
        let label = container(line(ui.get(command.label()).trim_end_matches('…'))).center_x(Fill);
        action(label, lit_if(command == Command::PlayComputer), frame.press(command))
            .width(Fill)
            .into()
    };
    let recent = (!frame.settings.recent_files.is_empty()).then_some(Command::OpenRecent);
    let offers = [Command::PlayComputer, Command::Lessons, Command::Open, Command::OtherGames];
    let buttons = Column::with_children(offers.into_iter().chain(recent).map(button)).spacing(5);
    card(column![buttons, dim(ui.get(Text::Welcome))].spacing(10)).into()
}

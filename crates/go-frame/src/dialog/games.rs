//! The games of a collection, a page at a time.

use std::sync::Arc;

use go_app::Settings;
use go_doc::{Document, Field, GameId, GameTree};
use go_session::{Edit, Input, NewGame, Session, SessionId, Step};
use go_text::TextId;
use iced::widget::text::Wrapping;
use iced::widget::{Column, container, row};
use iced::{Center, Element, Fill};

use super::reply::Reply;
use crate::intent::{FileTask, Intent, Purpose};
use crate::names;
use crate::theme::Look;
use crate::widget::sheet::Sheet;
use crate::widget::{Icon, Ui, button, clipped, dim, line, with_tip};

const PAGE: usize = 50;

#[derive(Debug, Clone)]
pub enum Message {
    Open(GameId),
    Edit(Edit),
    AddEmpty(Box<NewGame>),
    AddFiles,
    Page(usize),
    Close,
}

pub struct List {
    tab: SessionId,
    page: usize,
}

impl List {
    pub fn new(session: &Session) -> Self {
        Self { tab: session.id(), page: session.record().selected() / PAGE }
    }

    pub fn tab(&self) -> SessionId {
        self.tab
    }

    pub fn update<M>(&mut self, message: Message) -> Reply<M> {
        let tab = self.tab;
        let edit = |edit| Reply::Stay(Intent::send(tab, Input::Edit(edit)));
        match message {
            Message::Open(game) => Reply::Close(Intent::send(tab, Input::Go(Step::Game(game)))),
            Message::Edit(change) => edit(change),
            Message::AddEmpty(game) => {
                self.page = usize::MAX;
                edit(Edit::AddGames(vec![Arc::new(game.tree())]))
            }
            Message::AddFiles => Reply::Stay(FileTask::Choose(Purpose::AddGames(tab)).into()),
            Message::Page(page) => {
                self.page = page;
                Reply::STAY
            }
            Message::Close => Reply::CLOSE,
        }
    }

    pub fn sheet<'a>(&self, record: &Document, settings: &Settings, ui: Ui) -> Sheet<'a, Message> {
        let pages = record.games().len().div_ceil(PAGE);
        let page = self.page.min(pages - 1);
        let games = record.game_ids().enumerate().skip(page * PAGE).take(PAGE);
        let rows = Column::with_children(games.map(|(index, game)| entry(record, index, game, ui)));
        let pager = (pages > 1).then(|| {
            let back =
                small(Icon::Back, TextId::PreviousPage, page.checked_sub(1).map(Message::Page), ui);
            let forward = small(
                Icon::Forward,
                TextId::NextPage,
                (page + 1 < pages).then_some(Message::Page(page + 1)),
                ui,
            );
            row![back, dim(format!("{} / {pages}", page + 1)), forward].align_y(Center)
        });
        let tree = record.tree();
        let empty = NewGame {
            row_rules: tree.info().rules().row(),
            ..NewGame::even(tree.size(), settings.rule_set())
        };
        Sheet::new(TextId::Games, 620.0, rows)
            .usual_height(520.0)
            .footer(pager)
            .button(TextId::AddGame, Message::AddEmpty(Box::new(empty)))
            .button(TextId::AddFromFile, Message::AddFiles)
            .main_button(TextId::Close, Message::Close)
    }
}

fn small<'a>(icon: Icon, name: TextId, message: Option<Message>, ui: Ui) -> Element<'a, Message> {
    with_tip(
        button(ui.icon(icon), Look::Flat, message).padding([0, 6]).named(ui.get(name)),
        ui.get(name),
        None,
    )
}

fn entry<'a>(record: &Document, index: usize, game: GameId, ui: Ui) -> Element<'a, Message> {
    let tree = &record.games()[index];
    let count = record.games().len();
    let is_selected = index == record.selected();
    let label = row![
        dim((index + 1).to_string()).width(30),
        line(name(tree, ui)),
        dim(facts(tree)).wrapping(Wrapping::None)
    ];
    let label = container(label.spacing(8).align_y(Center)).clip(true);
    let move_to = |to| Message::Edit(Edit::MoveGame { game, to });
    row![
        button(
            label,
            if is_selected { Look::Highlighted } else { Look::Flat },
            Message::Open(game)
        )
        .width(Fill)
        .focused_first(is_selected),
        small(Icon::Up, TextId::MoveUp, index.checked_sub(1).map(move_to), ui),
        small(Icon::Down, TextId::MoveDown, (index + 1 < count).then(|| move_to(index + 1)), ui),
        small(
            Icon::Cross,
            TextId::Remove,
            (count > 1).then_some(Message::Edit(Edit::RemoveGame(game))),
            ui
        ),
    ]
    .into()
}

fn name(tree: &GameTree, ui: Ui) -> String {
    let comment = tree.node(tree.root()).comment.lines().next();
    let title = tree.info().get(Field::Title).or(comment).unwrap_or(ui.get(TextId::UnnamedGame));
    names::players(tree, None, ui.locale).unwrap_or_else(|| clipped(title, 44))
}

fn facts(tree: &GameTree) -> String {
    let recorded =
        [Field::Date, Field::Result].into_iter().filter_map(|field| tree.info().get(field));
    let mut facts: Vec<String> = recorded.map(|fact| clipped(fact, 16)).collect();
    facts.push(names::size(tree.size()));
    facts.join("  ·  ")
}

//! The games of a collection, a page at a time.

use go_app::Text;
use go_doc::{Color, Document, Field, GameTree};
use iced::widget::text::Wrapping;
use iced::widget::{Column, container, row};
use iced::{Center, Element, Fill};

use super::{Event, Page};
use crate::theme::Look;
use crate::widget::{Icon, Ui, action, clipped, dim, line, with_tip};

const PAGE: usize = 50;

#[derive(Debug, Clone)]
pub enum Message {
    Open(usize),
    Move(usize, usize),
    Remove(usize),
    Page(usize),
    AddGame,
    AddFiles,
}

pub struct List {
    page: usize,
}

impl List {
    pub fn new(document: &Document) -> Self {
        Self { page: document.selected() / PAGE }
    }

    pub fn update(&mut self, message: Message, document: &mut Document) -> Option<Event> {
        match message {
            Message::Open(game) => {
                document.select_game(game);
                go_app::skip_blank_start(document);
                return Some(Event::Close);
            }
            Message::Move(from, to) => document.move_game(from, to),
            Message::Remove(game) => document.remove_game(game),
            Message::Page(page) => self.page = page,
            Message::AddGame => return Some(Event::AddGame),
            Message::AddFiles => return Some(Event::AddFiles),
        }
        self.page = self.page.min((document.games().len() - 1) / PAGE);
        None
    }

    pub(super) fn page<'a>(&self, ui: Ui, document: &Document) -> Page<'a> {
        let (count, send) = (document.games().len(), super::Message::Games);
        let small = |icon, tip, message: Option<Message>| {
            with_tip(
                action(ui.icon(icon), Look::Flat, message.map(send)).padding([0, 6]),
                ui.get(tip),
                None,
            )
        };
        let entry =
            |(index, game): (usize, &std::sync::Arc<GameTree>)| -> Element<'a, super::Message> {
                let (name, remark) = describe(game, ui);
                let label = row![
                    dim((index + 1).to_string()).width(30),
                    line(name),
                    dim(remark).wrapping(Wrapping::None)
                ];
                let look =
                    if index == document.selected() { Look::Highlighted } else { Look::Flat };
                row![
                    action(
                        container(label.spacing(8).align_y(Center)).clip(true),
                        look,
                        Some(send(Message::Open(index)))
                    )
                    .width(Fill),
                    small(
                        Icon::Up,
                        Text::MoveUp,
                        index.checked_sub(1).map(|to| Message::Move(index, to))
                    ),
                    small(
                        Icon::Down,
                        Text::MoveDown,
                        (index + 1 < count).then_some(Message::Move(index, index + 1))
                    ),
                    small(Icon::Cross, Text::Remove, (count > 1).then_some(Message::Remove(index))),
                ]
                .into()
            };
        let rows = Column::with_children(
            document.games().iter().enumerate().skip(self.page * PAGE).take(PAGE).map(entry),
        );
        let pages = count.div_ceil(PAGE);
        let footer = (pages > 1).then(|| {
            row![
                small(Icon::Back, Text::PreviousPage, self.page.checked_sub(1).map(Message::Page)),
                dim(format!("{} / {pages}", self.page + 1)),
                small(
                    Icon::Forward,
                    Text::NextPage,
                    (self.page + 1 < pages).then_some(Message::Page(self.page + 1))
                ),
            ]
            .align_y(Center)
            .into()
        });
        let mut page = Page { width: 620.0, footer, ..Page::closable(Text::Games, rows) };
        page.buttons.splice(
            ..0,
            [
                (Text::AddGame, Some(send(Message::AddGame))),
                (Text::AddFromFile, Some(send(Message::AddFiles))),
            ],
        );
        page
    }
}

fn describe(game: &GameTree, ui: Ui) -> (String, String) {
    let info = game.info();
    let is_named = Color::BOTH.iter().any(|&color| info.get(Field::Name(color)).is_some());
    let players = is_named.then(|| {
        Color::BOTH
            .map(|color| clipped(info.get(Field::Name(color)).unwrap_or("?"), 24))
            .join(" – ")
    });
    let comment = game.node(game.root()).comment.lines().next();
    let title =
        || clipped(info.get(Field::Title).or(comment).unwrap_or(ui.get(Text::UnnamedGame)), 44);
    let size = format!("{}×{}", game.size().width(), game.size().height());
    let facts = [info.get(Field::Date), info.get(Field::Result), Some(&size)];
    (
        players.unwrap_or_else(title),
        facts.into_iter().flatten().map(|fact| clipped(fact, 16)).collect::<Vec<_>>().join("  ·  "),
    )
}

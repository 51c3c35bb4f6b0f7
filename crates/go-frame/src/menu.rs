//! The menu bar. F10 opens it for the keyboard.

use iced::keyboard::key::Named;
use iced::widget::{Column, Row, button, column, container, mouse_area, opaque, row, space, stack};
use iced::{Center, Color, Element, Fill, Theme};

use crate::command::{Command, MENUS, Menu};
use crate::frame::Frame;
use crate::shortcut::Key;
use crate::theme::{self, Look};
use crate::widget::{Icon, Ui, dim, line, scrolling};

const BAR_HEIGHT: f32 = 28.0;

#[derive(Debug, Clone)]
pub enum Message {
    Toggle(usize),
    PointAt(usize),
    Choose(Command),
    Close,
    Key(Key),
}

#[derive(Default)]
pub struct MenuBar {
    open: Option<usize>,
    highlighted: Option<usize>,
}

impl MenuBar {
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// Returns the command that was chosen.
    pub fn update(&mut self, message: Message) -> Option<Command> {
        let commands: Vec<Command> =
            self.open.into_iter().flat_map(|menu| MENUS[menu].commands()).collect();
        let (menus, items) = (MENUS.len(), commands.len().max(1));
        let (mut open, mut highlighted, mut chosen) = (self.open, None, None);
        match message {
            Message::Toggle(menu) => open = (open != Some(menu)).then_some(menu),
            Message::PointAt(menu) => open = open.and(Some(menu)),
            Message::Choose(command) => (open, chosen) = (None, Some(command)),
            Message::Key(Key::Named(Named::ArrowLeft)) => {
                open = open.map(|menu| (menu + menus - 1) % menus)
            }
            Message::Key(Key::Named(Named::ArrowRight)) => {
                open = open.map(|menu| (menu + 1) % menus)
            }
            Message::Key(Key::Named(Named::ArrowUp)) => {
                highlighted = Some((self.highlighted.unwrap_or(0) + items - 1) % items)
            }
            Message::Key(Key::Named(Named::ArrowDown)) => {
                highlighted = Some(self.highlighted.map_or(0, |item| (item + 1) % items))
            }
            Message::Key(Key::Named(Named::Enter)) => {
                (open, chosen) = (None, self.highlighted.map(|item| commands[item]))
            }
            Message::Close | Message::Key(_) => open = None,
        }
        *self = Self { open, highlighted };
        chosen
    }

    pub fn bar<'a>(&self, ui: Ui) -> Element<'a, Message> {
        let titles = MENUS.iter().enumerate().map(|(index, menu)| {
            let look = if self.open == Some(index) { Look::Highlighted } else { Look::Flat };
            let title =
                title(ui, menu).style(theme::button_style(look)).on_press(Message::Toggle(index));
            mouse_area(title).on_enter(Message::PointAt(index)).into()
        });
        Row::with_children(titles).padding([0, 4]).height(BAR_HEIGHT).align_y(Center).into()
    }

    /// The open menu, over a layer that closes it when clicked.
    pub fn dropdown<'a>(
        &self,
        ui: Ui,
        frame: &Frame,
        window_width: f32,
    ) -> Option<Element<'a, Message>> {
        const WIDTH: f32 = 310.0;
        let open = self.open?;
        let mut items = Column::new();
        let mut index = 0;
        for group in MENUS[open].groups {
            let rule = container(container(space()).height(1).width(Fill).style(theme::separator))
                .padding([4, 6]);
            items = items.push((index > 0).then_some(rule));
            for &command in *group {
                items = items.push(item(ui, frame, command, self.highlighted == Some(index)));
                index += 1;
            }
        }
        let list = container(scrolling(items)).padding(5).width(WIDTH).style(theme::floating);

        // Unseen copies of the titles before it bring the list under its own.
        let unseen =
            |_: &Theme, _| button::Style { text_color: Color::TRANSPARENT, ..Default::default() };
        let titles = Row::with_children(
            MENUS[..open].iter().map(|menu| title(ui, menu).style(unseen).into()),
        );
        let indent = container(titles).max_width(window_width - WIDTH - 12.0);
        let outside = opaque(mouse_area(space().width(Fill).height(Fill)).on_press(Message::Close));
        let layers = stack![outside, row![indent, opaque(list)].padding([0, 4])];
        Some(column![space().height(BAR_HEIGHT), layers].into())
    }
}

fn title<'a>(ui: Ui, menu: &Menu) -> button::Button<'a, Message> {
    button(line(ui.get(menu.title))).padding([3, 10])
}

fn item<'a>(ui: Ui, frame: &Frame, command: Command, is_highlighted: bool) -> Element<'a, Message> {
    let spec = command.spec();
    let tick = container(spec.is_on(frame).then(|| ui.icon(Icon::Check))).width(20);
    let content = row![tick, line(ui.get(spec.label)).width(Fill)].push(command.keys().map(dim));
    button(content.spacing(4).align_y(Center).height(26))
        .padding([0, 8])
        .style(theme::button_style(if is_highlighted { Look::Highlighted } else { Look::Flat }))
        .on_press_maybe(spec.is_enabled(frame).then_some(Message::Choose(command)))
        .into()
}

use go_app::Text;
use go_doc::Size;
use iced::widget::{Row, container, row};
use iced::{Center, Element};

use crate::command::Command;
use crate::frame::{Frame, Message};
use crate::theme::{self, Look};
use crate::widget::{Icon, Ui, action, line, lit_if, repeating, with_tip};

/// Below these widths the file buttons become icons, and then the modes are left to the menus.
const WIDE: f32 = 1000.0;
const MEDIUM: f32 = 860.0;

impl Frame {
    pub fn press(&self, command: Command) -> Option<Message> {
        command.spec().is_enabled(self).then_some(Message::Run(command))
    }

    /// A button that runs a command, with its name and keys as the tooltip.
    pub fn button<'a>(&self, command: Command, label: Text, look: Look) -> Element<'a, Message> {
        let ui = self.ui();
        let button = action(line(ui.get(label).trim_end_matches('…')), look, self.press(command));
        match command.keys() {
            Some(keys) => with_tip(button, ui.get(command.label()), Some(keys)),
            None => button.into(),
        }
    }

    pub fn icon_button<'a>(
        &self,
        command: Command,
        icon: Icon,
        look: Look,
    ) -> Element<'a, Message> {
        let ui = self.ui();
        let button = action(ui.icon(icon), look, self.press(command)).padding([0, 7]);
        with_tip(button, ui.get(command.label()), command.keys())
    }
}

pub fn view<'a>(frame: &Frame, ui: Ui, width: f32) -> Element<'a, Message> {
    let plain = |command: Command| frame.button(command, command.label(), Look::Raised);
    let file = |command, icon| {
        if width >= WIDE { plain(command) } else { frame.icon_button(command, icon, Look::Raised) }
    };
    let arrow = |command: Command, icon| {
        let press = frame.press(command);
        let button = action(ui.icon(icon), Look::Raised, press.as_ref().map(|_| Message::Nothing));
        let padding = if width >= MEDIUM { 9 } else { 6 };
        with_tip(
            repeating(button.padding([0, padding]), press),
            ui.get(command.label()),
            command.keys(),
        )
    };
    let group = |buttons: Vec<Element<'a, Message>>| Row::with_children(buttons).spacing(4);
    let mode =
        |command: Command, label| frame.button(command, label, lit_if(command.spec().is_on(frame)));
    let rules = frame.table.record.game().rules();
    let modes = || {
        let count = rules.is_go().then(|| mode(Command::CountMode, Text::Count));
        segmented(
            [mode(Command::PlayMode, Text::PlayMode), mode(Command::EditMode, Text::Edit)]
                .into_iter()
                .chain(count),
        )
    };
    let turn = [
        rules.allows_passing().then_some(Command::Pass),
        (!rules.is_go()).then_some(Command::Hint),
        Some(Command::TakeBack),
        Some(Command::Resign),
    ];
    row![
        group(vec![
            file(Command::New, Icon::New),
            file(Command::Open, Icon::Open),
            file(Command::Save, Icon::Save)
        ]),
        group(vec![
            arrow(Command::First, Icon::First),
            arrow(Command::Back, Icon::Back),
            arrow(Command::Forward, Icon::Forward),
            arrow(Command::Last, Icon::Last),
        ]),
        rules.is_go().then(|| sizes(frame, ui)),
        (width >= MEDIUM).then(modes),
        group(turn.into_iter().flatten().map(plain).collect()),
    ]
    .spacing(if width >= MEDIUM { 18 } else { 10 })
    .padding(iced::padding::all(12).top(4).bottom(8))
    .align_y(Center)
    .into()
}

fn segmented<'a>(buttons: impl IntoIterator<Item = Element<'a, Message>>) -> Element<'a, Message> {
    container(Row::with_children(buttons)).style(theme::raised).into()
}

/// The 19/13 toggle, where a click on either half switches, and the 9 beside it.
fn sizes<'a>(frame: &Frame, ui: Ui) -> Element<'a, Message> {
    let present = frame.table.record.tree().size();
    let is_toggled = [Size::NINETEEN, Size::THIRTEEN].contains(&present);
    let button = |size: Size| {
        let command = if is_toggled && size != Size::NINE {
            Command::ToggleSize
        } else {
            Command::NewBoard(size)
        };
        let label = container(line(size.width().to_string())).center_x(18);
        let button = action(
            label,
            lit_if(size == present && frame.table.lesson.is_none()),
            frame.press(command),
        )
        .padding([0, 8]);
        with_tip(button, ui.get(command.label()), command.keys())
    };
    row![segmented([button(Size::NINETEEN), button(Size::THIRTEEN)]), button(Size::NINE)]
        .spacing(4)
        .into()
}

//! The list of keys, made from the command table.

use go_app::Text;
use iced::Fill;
use iced::widget::{Column, row};

use super::Page;
use crate::command::Command;
use crate::widget::{Ui, dim, text};

pub(super) fn page<'a>(ui: Ui) -> Page<'a> {
    let others = [
        (Text::KeyCursor, ui.get(Text::KeyCursorKeys)),
        (Text::KeyPlay, "Enter"),
        (Text::KeyMenus, "F10"),
        (Text::KeyEscape, "Escape"),
    ];
    let commands = Command::in_menus().map(Command::spec).filter(|spec| !spec.keys.is_empty());
    let commands = commands.map(|spec| {
        (spec.label, spec.keys.iter().map(ToString::to_string).collect::<Vec<_>>().join(", "))
    });
    let entries = others.map(|(label, keys)| (label, keys.to_owned())).into_iter().chain(commands);
    let rows = entries.map(|(label, keys)| {
        row![text(ui.get(label).trim_end_matches('…')).width(Fill), dim(keys)].into()
    });
    Page {
        width: 460.0,
        ..Page::closable(
            Text::Keys,
            Column::with_children(rows).spacing(5).padding(iced::padding::right(6)),
        )
    }
}

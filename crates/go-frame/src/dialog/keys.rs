//! The list of keys, made from the command table.

use go_text::TextId;
use iced::Fill;
use iced::widget::{Column, row};

use crate::commands::{in_menus, spec};
use crate::widget::sheet::Sheet;
use crate::widget::{Ui, dim, text};

pub fn sheet<'a, M: Clone + 'a>(close: M, ui: Ui) -> Sheet<'a, M> {
    let mut entries: Vec<(TextId, String)> = vec![
        (TextId::KeyCursor, ui.get(TextId::KeyCursorKeys).into()),
        (TextId::KeyPlay, "Enter".into()),
        (TextId::KeyFocus, "Tab, Shift+Tab".into()),
        (TextId::KeyMenus, "F10".into()),
        (TextId::KeyEscape, "Escape".into()),
    ];
    for spec in in_menus().map(spec).filter(|spec| !spec.keys.is_empty()) {
        let keys: Vec<String> = spec.keys.iter().map(ToString::to_string).collect();
        entries.push((spec.label, keys.join(", ")));
    }
    let rows = entries
        .into_iter()
        .map(|(label, keys)| row![text(ui.plain(label)).width(Fill), dim(keys)].into());
    let list = Column::with_children(rows).spacing(5).padding(iced::padding::right(6));
    Sheet::new(TextId::Keys, 460.0, list).main_button(TextId::Close, close)
}

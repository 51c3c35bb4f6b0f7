//! The comment of the node at the cursor, edited in place.

use go_app::Text;
use go_doc::NodeId;
use iced::keyboard::{Key, key::Named};
use iced::widget::text_editor::{Action, Binding, KeyPress, Motion, Status};
use iced::widget::{text::Wrapping, text_editor};
use iced::{Element, Fill};

use crate::table::{Stamp, Table};
use crate::theme;
use crate::widget::{Notepad, Ui, cut_off};

/// Laying out more bytes than this would stall the window, so a longer comment is shown in part
/// and cannot be edited.
const LONGEST: usize = 32 << 10;

#[derive(Default)]
pub struct CommentPane {
    notepad: Notepad,
    place: Option<(Stamp, NodeId)>,
}

impl CommentPane {
    pub fn follow(&mut self, table: &Table) {
        let place = Some((table.stamp(), table.document().cursor()));
        if std::mem::replace(&mut self.place, place) == place {
            return;
        }
        let comment = &table.document().node().comment;
        let shown = &comment[..comment.floor_char_boundary(LONGEST)];
        if shown != self.notepad.text() {
            self.notepad = Notepad::new(shown);
        }
    }

    pub fn update(&mut self, action: Action, table: &mut Table) {
        if !action.is_edit() {
            self.notepad.perform(action);
        } else if !table.is_quiz() && table.document().node().comment == self.notepad.text() {
            self.notepad.perform(action);
            table.document_mut().set_comment(self.notepad.text());
        }
    }

    pub fn view<'a>(&'a self, table: &Table, ui: Ui) -> Element<'a, Action> {
        let editor = text_editor(self.notepad.content())
            .placeholder(if table.is_quiz() { "" } else { ui.get(Text::AddComment) })
            .on_action(|action| action)
            .key_binding(binding)
            .wrapping(Wrapping::WordOrGlyph)
            .line_height(1.45)
            .padding(iced::padding::horizontal(14).top(10))
            .height(Fill)
            .style(theme::editor);
        cut_off(editor)
    }
}

/// Leaves the window's own shortcuts, such as save and undo, to the window.
fn binding(press: KeyPress) -> Option<Binding<Action>> {
    let is_command = press.modifiers.command() && !press.modifiers.alt();
    let is_window_key = is_command
        && matches!(press.key, Key::Named(Named::Enter | Named::PageUp | Named::PageDown));
    if press.modifiers.jump()
        && press.key == Key::Named(Named::Backspace)
        && matches!(press.status, Status::Focused { .. })
    {
        return Some(Binding::Sequence(vec![
            Binding::Select(Motion::WordLeft),
            Binding::Backspace,
        ]));
    }
    Binding::from_key_press(press)
        .filter(|binding| !(is_window_key || (is_command && matches!(binding, Binding::Insert(_)))))
}

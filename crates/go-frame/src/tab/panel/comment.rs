//! The comment of the node at the cursor, edited in place.

use go_doc::{Document, NodeId};
use go_session::{Edit, Permission, Session, Stamp};
use go_text::TextId;
use iced::keyboard::{Key, key::Named};
use iced::widget::text_editor::{Action, Binding, KeyPress, Motion, Status};
use iced::widget::{text::Wrapping, text_editor};
use iced::{Element, Fill};

use super::context::View;
use crate::tab::message::{Message, PanelMessage};
use crate::theme;
use crate::widget::{Notepad, cut_off};

/// Laying out more bytes than this would stall the window, so a longer comment is shown in part
/// and cannot be edited.
const LONGEST: usize = 32 << 10;

#[derive(Default)]
pub struct CommentPane {
    notepad: Notepad,
    place: Option<(Stamp, NodeId)>,
    /// The node whose comment the user last went into.
    touched: Option<NodeId>,
    /// The node whose comment is being typed. The pane stays with it if the computer moves.
    typing_at: Option<NodeId>,
}

impl CommentPane {
    fn node(&self, document: &Document) -> NodeId {
        self.typing_at.filter(|&node| document.holds(node)).unwrap_or(document.cursor())
    }

    pub fn end_typing(&mut self) {
        self.typing_at = None;
    }

    pub fn follow(&mut self, session: &Session) {
        let node = self.node(session.document());
        let place = Some((session.workspace().stamp(), node));
        if std::mem::replace(&mut self.place, place) == place {
            return;
        }
        let comment = &session.document().tree().node(node).comment;
        let shown = &comment[..comment.floor_char_boundary(LONGEST)];
        if shown != self.notepad.text() {
            self.notepad = Notepad::new(shown);
        }
    }

    /// Whether the user may be typing, so that the pane must stay even while it is empty.
    pub fn is_in_use(&self) -> bool {
        self.touched.is_some() && self.touched == self.place.map(|(_, node)| node)
    }

    /// Returns an edit, if the action changes the comment.
    pub fn update(&mut self, action: Action, session: &Session) -> Option<Edit> {
        let node = self.node(session.document());
        self.touched = Some(node);
        if !action.is_edit() {
            self.notepad.perform(action);
            return None;
        }
        let is_whole = session.document().tree().node(node).comment == self.notepad.text();
        if !is_whole || session.allows(Permission::Annotate).is_err() {
            return None;
        }
        self.notepad.perform(action);
        self.typing_at = Some(node);
        Some(Edit::Comment(node, self.notepad.text().into()))
    }

    pub fn view<'a>(&'a self, view: View<'a>) -> Element<'a, Message> {
        let editor = text_editor(self.notepad.content())
            .placeholder(if view.session.allows(Permission::Annotate).is_err() {
                ""
            } else {
                view.ui.get(TextId::AddComment)
            })
            .on_action(|action| action)
            .key_binding(binding)
            .wrapping(Wrapping::WordOrGlyph)
            .line_height(1.45)
            .padding(iced::padding::horizontal(12).top(10))
            .height(Fill)
            .style(theme::editor);
        cut_off(editor).map(|action| PanelMessage::Comment(action).into())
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

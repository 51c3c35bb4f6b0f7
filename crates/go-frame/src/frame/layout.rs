//! Where the bars, the board and the panel go.

use go_view::Board;
use iced::keyboard::key::Named;
use iced::widget::{column, container, responsive, row, stack};
use iced::{Element, Event, Fill, Size};

use super::{Frame, Message};
use crate::shortcut::{Key, Shortcut};
use crate::table::Mode;
use crate::widget::{sense, text};
use crate::{status, theme, toolbar};

const BARS_HEIGHT: f32 = 98.0;

impl Frame {
    pub fn view(&self) -> Element<'_, Message> {
        // Keys are heard here, not by subscription, so that they keep their order among the clicks.
        sense(responsive(|size| self.lay_out(size)), |(): &mut (), sensed, shell| {
            if let Event::Window(iced::window::Event::RedrawRequested(_)) = sensed.event {
                self.notice_size(sensed.bounds.size())
                    .into_iter()
                    .for_each(|message| shell.publish(message));
            }
            let Event::Keyboard(event) = sensed.event else { return };
            let is_ours = |shortcut: &Shortcut| {
                !shell.is_event_captured()
                    || (shortcut.key == Key::Named(Named::Escape) && self.dialog.is_some())
            };
            if let Some(shortcut) = Shortcut::pressed(event).filter(is_ours) {
                shell.publish(Message::Key(shortcut));
            }
        })
    }

    fn lay_out(&self, size: Size) -> Element<'_, Message> {
        let ui = self.ui();
        let (is_alone, is_wide) = (self.window.is_board_alone, size.width >= 860.0);
        let gap = if is_wide { 12.0 } else { 8.0 };
        let height = size.height - if is_alone { 0.0 } else { BARS_HEIGHT } - 2.0 * gap;
        let narrowest = if is_wide { 300.0 } else { 240.0 };
        let panel_width = (size.width - height - 3.0 * gap).clamp(narrowest, 360.0).round();
        let has_panel = !is_alone
            || self.coach.offer.is_some()
            || !matches!(self.table.mode(), Mode::Play)
            || status::result(&self.table.record, ui.words).is_some()
            || self.table.contest.as_ref().is_some_and(|contest| contest.terms().time.is_some());
        let board_width = size.width - 2.0 * gap - if has_panel { panel_width + gap } else { 0.0 };

        let board = Element::from(Board::new(self.scene(), ui.board, ui.scale));
        let board = container(board.map(Message::Board)).width(board_width.min(height).floor());
        let panel =
            has_panel.then(|| container(self.panel.view(self, ui, height)).width(panel_width));
        let middle =
            container(row![board, panel].spacing(gap)).padding(gap).center_x(Fill).height(Fill);

        let bars =
            || column![self.menu.bar(ui).map(Message::Menu), toolbar::view(self, ui, size.width)];
        let top = (!is_alone).then(|| container(bars()).width(Fill).style(theme::bar));
        let bottom = (!is_alone).then(|| status::view(self, ui, is_wide));

        let has_news = self.note.is_some() || self.table.document().position().passes() == 1;
        let toast = (is_alone && has_news).then(|| {
            let toast = container(text(status::headline(self, ui.words).text))
                .padding([8, 14])
                .style(theme::floating);
            container(toast).padding(gap).center_x(Fill).align_bottom(Fill)
        });
        let menu = self.menu.dropdown(ui, self, size.width).map(|menu| menu.map(Message::Menu));
        let dialog = self.dialog.as_ref().map(|dialog| dialog.view(ui, self).map(Message::Dialog));
        stack![column![top, middle, bottom], toast, menu, dialog].into()
    }
}

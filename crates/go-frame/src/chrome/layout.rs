//! How the board and the panel share the window.

use go_session::{Activity, Session};
use iced::widget::{container, row};
use iced::{Element, Fill, Size};

/// The menus, the toolbar and the status bar together.
const BARS_HEIGHT: f32 = 98.0;
/// From this width on, the window has wider gaps and fuller bars.
pub const WIDE: f32 = 860.0;
const WIDEST_PANEL: f32 = 400.0;

/// Whether the panel has something to say that the board alone cannot.
pub fn needs_panel(session: &Session) -> bool {
    let record = session.record();
    let asks_or_ticks = session.play().is_some_and(|play| {
        play.offer().is_some() || play.failure().is_some() || play.terms().time.is_some()
    });
    let has_ended = record.is_finished() || record.position().outcome().is_some();
    asks_or_ticks
        || has_ended
        || session.remote().is_some()
        || !matches!(session.activity(), Activity::Record)
}

/// The board is as large as the height allows, and the panel takes what is left, within limits.
pub fn board_and_panel<'a, M: 'a>(
    board: Element<'a, M>,
    panel: Option<Element<'a, M>>,
    room: Size,
    has_bars: bool,
) -> Element<'a, M> {
    let (gap, narrowest_panel) = if room.width >= WIDE { (12.0, 340.0) } else { (8.0, 250.0) };
    let height = room.height - 2.0 * gap - if has_bars { BARS_HEIGHT } else { 0.0 };
    let panel_width =
        (room.width - height - 3.0 * gap).clamp(narrowest_panel, WIDEST_PANEL).round();
    let board_width =
        room.width - 2.0 * gap - if panel.is_some() { panel_width + gap } else { 0.0 };

    let board = container(board).width(board_width.min(height).floor());
    let panel = panel.map(|panel| container(panel).width(panel_width));
    container(row![board, panel].spacing(gap)).padding(gap).center_x(Fill).height(Fill).into()
}

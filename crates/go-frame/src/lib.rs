//! Igo's window: commands, toolbar, menus, panel and dialogs. Internal to Igo: nothing here is a
//! stable API.
//!
//! `table` is the game in front of the user and has no iced in it. `frame` joins it to the disk
//! and the window. Every menu item, button and key comes from the one table in `command`.

mod command;
mod desktop;
mod dialog;
mod disk;
mod frame;
mod menu;
mod panel;
mod setup;
mod shortcut;
mod sitting;
mod status;
mod table;
mod theme;
mod toolbar;
mod widget;

pub use desktop::{LaunchError, preferred_renderer, run};

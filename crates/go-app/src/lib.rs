//! What belongs to the user's machine: its folders, settings, languages, sound, the open file,
//! recovery and downloads. Internal to Igo: nothing here is a stable API.

mod app_dirs;
mod crash_log;
mod download;
mod folder;
mod language;
mod new_game;
mod phrases;
mod recovery;
mod settings;
mod settings_file;
mod sound;
mod source;
mod stored;

pub use app_dirs::AppDirs;
pub use crash_log::keep_crash_log;
pub use download::{Download, DownloadError};
pub use folder::{Entry, list_folder, neighbour};
pub use language::{Text, Words};
pub use new_game::{NewGame, continuation, rematch};
pub use recovery::{AbandonedRecovery, Recovery, Snapshot};
pub use settings::{BoardLook, HexColor, MoveNumbers, Settings, Theme, WindowSize};
pub use settings_file::{SettingsError, SettingsFile};
pub use sound::{Sound, Speaker};
pub use source::{Notice, Opened, SaveError, Source, skip_blank_start};
pub use stored::Stored;

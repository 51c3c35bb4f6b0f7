//! What belongs to the user's machine: its folders, settings, files, recovery, logs, sound and
//! downloads. Internal to Igo: nothing here is a stable API.

mod app_dirs;
mod download;
mod folder;
mod handover;
mod logs;
mod networks;
mod personal;
mod record_file;
mod recovery;
mod setting;
mod settings;
mod settings_file;
mod sound;
mod stored;

pub use app_dirs::AppDirs;
pub use download::{Download, DownloadError};
pub use folder::{Entry, list_folder, neighbour};
pub use handover::Handover;
pub use logs::{keep_crash_log, keep_log};
pub use record_file::{Notice, Opened, SaveError, save, save_as};
pub use recovery::{AbandonedRecovery, Recovery, RecoveryError};
pub use setting::{ColorOf, Setting, Switch};
pub use settings::{BoardLook, HexColor, MoveNumbers, OutsideEngine, Settings, Theme, WindowSize};
pub use settings_file::{SettingsError, SettingsFile};
pub use sound::Speaker;
pub use stored::Stored;

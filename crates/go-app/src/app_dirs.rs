use std::path::PathBuf;

use etcetera::{AppStrategy, AppStrategyArgs};

/// Where Igo keeps its own files. The folders are made when something is first written.
#[derive(Debug, Clone)]
pub struct AppDirs {
    config: PathBuf,
    data: PathBuf,
}

impl AppDirs {
    /// `IGO_HOME` if it is set, or else the platform's folders.
    pub fn find() -> Self {
        if let Some(folder) = std::env::var_os("IGO_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(folder.into());
        }
        let names = AppStrategyArgs {
            top_level_domain: "".into(),
            author: "".into(),
            app_name: "Igo".into(),
        };
        match etcetera::app_strategy::choose_native_strategy(names) {
            Ok(platform) => Self { config: platform.config_dir(), data: platform.data_dir() },
            Err(_) => Self::at(".igo".into()),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder }
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }

    pub fn library(&self) -> PathBuf {
        self.data.join("library.sqlite")
    }

    /// Where "Get a stronger network" puts it.
    pub fn stronger_network(&self) -> PathBuf {
        let path = self.data.join("networks").join("g170e-b10c128.bin.gz");
        std::path::absolute(&path).unwrap_or(path)
    }

    pub(crate) fn log(&self) -> PathBuf {
        self.data.join("igo.log")
    }

    pub(crate) fn crash_log(&self) -> PathBuf {
        self.data.join("crash.log")
    }

    pub(crate) fn sounds(&self) -> PathBuf {
        self.data.join("sounds")
    }
}

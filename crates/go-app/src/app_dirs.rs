use std::path::{Path, PathBuf};

use etcetera::{AppStrategy, AppStrategyArgs};

use crate::networks;

/// Where Igo keeps its own files. The folders are made when something is first written.
#[derive(Debug, Clone)]
pub struct AppDirs {
    config: PathBuf,
    data: PathBuf,
    /// Where a package may have put files. Igo only reads them.
    package: Vec<PathBuf>,
}

impl AppDirs {
    /// `IGO_HOME` if it is set, or else the platform's folders.
    pub fn find() -> Self {
        Self { package: networks::package_folders(), ..Self::of_user() }
    }

    fn of_user() -> Self {
        if let Some(folder) = std::env::var_os("IGO_HOME").filter(|folder| !folder.is_empty()) {
            return Self::at(folder.into());
        }
        let names = AppStrategyArgs {
            top_level_domain: "".into(),
            author: "".into(),
            app_name: "Igo".into(),
        };
        match etcetera::app_strategy::choose_native_strategy(names) {
            Ok(platform) => Self { config: platform.config_dir(), ..Self::at(platform.data_dir()) },
            Err(_) => Self::at(".igo".into()),
        }
    }

    pub fn at(folder: PathBuf) -> Self {
        Self { config: folder.clone(), data: folder, package: vec![] }
    }

    pub(crate) fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn recovery(&self) -> PathBuf {
        self.data.join("recovery")
    }

    pub(crate) fn data(&self) -> &Path {
        &self.data
    }

    pub fn library(&self) -> PathBuf {
        self.data.join("library.sqlite")
    }

    /// Where "Get a stronger network" puts it.
    pub fn stronger_network(&self) -> PathBuf {
        let path = self.data.join("networks").join("g170e-b10c128.bin.gz");
        std::path::absolute(&path).unwrap_or(path)
    }

    /// The networks that have been downloaded or installed, the best first. This reads the disk.
    pub fn networks_at_hand(&self) -> Vec<PathBuf> {
        networks::find_in(&[std::slice::from_ref(&self.data), &self.package].concat())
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

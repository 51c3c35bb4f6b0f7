//! `settings.toml`. A file that cannot be understood is never written to.

use std::path::{Path, PathBuf};
use std::{fs, io};

use toml::{Table, Value};

use crate::{AppDirs, Settings};

const VERSION: i64 = 1;

#[derive(Debug, thiserror::Error)]
pub enum SettingsError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("{0}")]
    Broken(String),
    #[error("it is of version {0}, from a newer Igo")]
    Newer(i64),
}

#[derive(Debug, Clone)]
pub struct SettingsFile(PathBuf);

impl SettingsFile {
    pub fn new(dirs: &AppDirs) -> Self {
        Self(dirs.settings())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The stored settings; the defaults if there is no file.
    pub fn load(&self) -> Result<Settings, SettingsError> {
        Ok(self.read()?.0)
    }

    /// Stores what differs between `old` and `new`. Other keys stay as the file has them, be they
    /// unknown or changed by another running copy.
    pub fn store(&self, old: &Settings, new: &Settings) -> Result<(), SettingsError> {
        let (_, mut stored) = self.read()?;
        let table = |settings| Table::try_from(settings).map_err(io::Error::other);
        let old = table(old)?;
        for (key, value) in table(new)? {
            if old.get(&key) != Some(&value) || !stored.contains_key(&key) {
                stored.insert(key, value);
            }
        }
        stored.insert("version".into(), Value::Integer(VERSION));
        fs::create_dir_all(self.0.parent().unwrap_or(&self.0))?;
        Ok(go_record::write_atomically(&self.0, stored.to_string().as_bytes())?)
    }

    fn read(&self) -> Result<(Settings, Table), SettingsError> {
        let text = match fs::read_to_string(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => String::new(),
            other => other?,
        };
        let broken = |error: toml::de::Error| {
            let before = error.span().and_then(|span| text.get(..span.start)).unwrap_or_default();
            SettingsError::Broken(format!(
                "line {}: {}",
                before.matches('\n').count() + 1,
                error.message()
            ))
        };
        let table: Table = text.parse().map_err(broken)?;
        match table.get("version") {
            None | Some(Value::Integer(VERSION)) => {}
            Some(&Value::Integer(newer)) if newer > VERSION => {
                return Err(SettingsError::Newer(newer));
            }
            Some(other) => return Err(SettingsError::Broken(format!("{other} is not a version"))),
        }
        let settings: Settings = toml::from_str(&text).map_err(broken)?;
        if let Some((key, range)) = settings.out_of_range() {
            let (low, high) = range.into_inner();
            return Err(SettingsError::Broken(format!("{key} must be between {low} and {high}")));
        }
        Ok((settings, table))
    }
}

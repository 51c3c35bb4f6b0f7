//! `settings.toml`. A file that cannot be understood is never written to.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use toml::{Table, Value};
use toml_edit::{DocumentMut, Item};

use crate::{AppDirs, Setting, Settings};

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

    /// Makes the changes to the settings as the file has them now, which another running copy may
    /// have changed. Comments and unknown keys stay. Returns the settings as stored.
    pub fn store(&self, changes: &[Setting]) -> Result<Settings, SettingsError> {
        fs::create_dir_all(self.0.parent().unwrap_or(&self.0))?;
        let lock = File::options()
            .create(true)
            .append(true)
            .read(true)
            .open(self.0.with_extension("lock"))?;
        // On a file system without locks, an unlocked write is better than none.
        _ = lock.lock();

        let (mut settings, text) = self.read()?;
        let table = |settings: &Settings| Table::try_from(settings).map_err(io::Error::other);
        let old = table(&settings)?;
        for change in changes {
            settings.change(change.clone());
        }
        let new = table(&settings)?;

        let mut stored: DocumentMut = text.parse().map_err(io::Error::other)?;
        let written: DocumentMut = new.to_string().parse().map_err(io::Error::other)?;
        stored.retain(|key, _| new.contains_key(key) || !old.contains_key(key));
        if !stored.contains_key("version") {
            stored["version"] = toml_edit::value(VERSION);
        }
        for (key, item) in written.iter() {
            if old.get(key) != new.get(key) || !stored.contains_key(key) {
                replace(&mut stored[key], item.clone());
            }
        }
        go_record::write_atomically(&self.0, stored.to_string().as_bytes())?;
        Ok(settings)
    }

    /// The settings, and the text of the file.
    fn read(&self) -> Result<(Settings, String), SettingsError> {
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
        Ok((settings, text))
    }
}

/// Keeps the comments around the old value.
fn replace(old: &mut Item, mut new: Item) {
    match (&*old, &mut new) {
        (Item::Value(old), Item::Value(new)) => *new.decor_mut() = old.decor().clone(),
        (Item::Table(old), Item::Table(new)) => *new.decor_mut() = old.decor().clone(),
        _ => {}
    }
    *old = new;
}

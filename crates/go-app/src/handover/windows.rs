//! The channel is a named pipe, which only its maker's account may write to. Any user could make a
//! pipe of a known name first, so the name is random, and is noted in the user's own folder.

use std::path::Path;
use std::{fs, io};

use interprocess::local_socket::{GenericNamespaced, Name, ToNsName};

const NOTE: &str = "pipe";

/// The user's data folder is private already.
pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder)
}

pub fn claim(folder: &Path) -> io::Result<Name<'static>> {
    fs::write(folder.join(NOTE), format!("igo-{:x}", fastrand::u128(..)))?;
    find(folder)
}

pub fn find(folder: &Path) -> io::Result<Name<'static>> {
    fs::read_to_string(folder.join(NOTE))?.to_ns_name::<GenericNamespaced>()
}

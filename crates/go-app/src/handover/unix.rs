//! The channel is a socket in a folder that only the user can enter.

use std::fs::{self, DirBuilder};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::Path;

use interprocess::local_socket::{GenericFilePath, Name, ToFsName};

const SOCKET: &str = "socket";

pub fn make_private_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.parent().unwrap_or(folder))?;
    DirBuilder::new().recursive(true).mode(0o700).create(folder)
}

pub fn claim(folder: &Path) -> io::Result<Name<'static>> {
    // The last listener leaves its socket behind.
    _ = fs::remove_file(folder.join(SOCKET));
    find(folder)
}

pub fn find(folder: &Path) -> io::Result<Name<'static>> {
    folder.join(SOCKET).to_fs_name::<GenericFilePath>()
}

//! Puts the icon and the name into a release for Windows. Other builds need no resource compiler.

use std::{env, io};

const ICON: &str = "../../packaging/windows/igo.ico";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={ICON}");
    let is = |variable, value| env::var(variable).is_ok_and(|own| own == value);
    if !is("CARGO_CFG_TARGET_OS", "windows") || !is("PROFILE", "release") {
        return Ok(());
    }
    winresource::WindowsResource::new()
        .set_icon(ICON)
        .set("ProductName", "Igo")
        .set("FileDescription", "Igo")
        .compile()
}

"""Igo.app for both kinds of Mac, in a disk image. Only `lay_out` has been run, and not on a Mac."""

from pathlib import Path

import licences
from release import PACKAGING, Release, build, copy, require, run, template, write

TARGETS = ["aarch64-apple-darwin", "x86_64-apple-darwin"]


def make(release: Release) -> list[Path]:
    require("cargo", "lipo", "codesign", "hdiutil")
    program = release.scratch / "igo"
    run("lipo", "-create", "-output", program, *(build(each, "igo") / "igo" for each in TARGETS))

    volume = release.scratch / "volume"
    lay_out(release, program, volume / "Igo.app")
    # An ad hoc signature, without which Apple's processors run nothing.
    run("codesign", "--force", "--sign", "-", volume / "Igo.app")
    (volume / "Applications").symlink_to("/Applications")

    image = release.scratch / f"igo-{release.version}-macos.dmg"
    run("hdiutil", "create", "-volname", "Igo", "-srcfolder", volume, "-format", "UDZO", image)
    return [image]


def lay_out(release: Release, program: Path, bundle: Path) -> None:
    contents = bundle / "Contents"
    write(contents / "Info.plist", template("macos/Info.plist", version=release.version))
    copy(program, contents / "MacOS/igo")
    copy(PACKAGING / "macos/igo.icns", contents / "Resources/igo.icns")
    crates = licences.linked_crates(TARGETS[0])
    licences.add_network(release, crates, contents / "Resources")
    licences.add_texts(crates, contents / "Resources")

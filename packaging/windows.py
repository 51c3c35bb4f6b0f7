"""An installer that needs no administrator, and a zip of the same files."""

import shutil
from pathlib import Path

import licences
import network
from release import PACKAGING, Release, build, copy, host, require, run

STRIP = "x86_64-w64-mingw32-strip"


def make(release: Release) -> list[Path]:
    is_native = "windows" in host()
    require("cargo", "makensis", *([] if is_native else [STRIP]))
    target = host() if is_native else "x86_64-pc-windows-gnu"
    programs = build(target, "igo", "igo-window")

    name = f"igo-{release.version}-windows-{target.split('-')[0]}"
    folder = release.scratch / name
    for program in ["igo.exe", "igo-window.exe"]:
        copy(programs / program, folder / program)
        if not is_native:
            run(STRIP, folder / program)
    crates = licences.linked_crates(target)
    licences.add_network(release, crates, folder)
    licences.add_texts(crates, folder)

    installer = release.scratch / f"{name}-setup.exe"
    values = [f"-DVERSION={release.version}", f"-DNETWORK={network.NAME}"]
    values += [f"-DFILES={folder}", f"-DOUTPUT={installer}"]
    run("makensis", "-WX", "-INPUTCHARSET", "UTF8", *values, PACKAGING / "windows/installer.nsi")
    archive = shutil.make_archive(str(folder), "zip", release.scratch, name)
    return [installer, Path(archive)]

#!/usr/bin/env python3
"""Builds Igo and makes one system's packages."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import linux
import macos
import network
import windows
from release import ROOT, PackagingError, Release, version

SYSTEMS = {"linux": linux.make, "windows": windows.make, "macos": macos.make}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument(
        "--network", type=Path, metavar="FILE", help="KataGo's b10c128 [default: download it]"
    )
    parser.add_argument(
        "--output", type=Path, metavar="FOLDER", default=ROOT / "dist", help="[default: dist]"
    )
    parser.add_argument(
        "--maintainer",
        metavar="'NAME <ADDRESS>'",
        help="for the .deb [default: the author of the last commit]",
    )
    parser.add_argument("--homepage", metavar="URL", help="for the .deb and software centres")
    return parser.parse_args()


def make(arguments: argparse.Namespace) -> None:
    # The network comes first, so that a wrong one is refused before the long build.
    weights = network.read(arguments.network) if arguments.network else network.download()
    arguments.output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        release = Release(
            version(), weights, Path(scratch), arguments.maintainer, arguments.homepage
        )
        for package in SYSTEMS[arguments.system](release):
            print(shutil.copyfile(package, arguments.output / package.name))


if __name__ == "__main__":
    try:
        make(parse_arguments())
    except (PackagingError, OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"make.py: {error}")

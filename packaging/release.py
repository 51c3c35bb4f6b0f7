"""What the packages of every system are made from."""

import json
import shutil
import subprocess
import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent


class PackagingError(Exception):
    """A cause that the person who makes the package can mend."""


@dataclass(frozen=True)
class Release:
    version: str
    network: bytes
    scratch: Path
    maintainer: str | None = None
    homepage: str | None = None


def version() -> str:
    manifest = tomllib.loads((ROOT / "Cargo.toml").read_text(encoding="utf-8"))
    return str(manifest["workspace"]["package"]["version"])


def require(*tools: str) -> None:
    missing = [tool for tool in tools if shutil.which(tool) is None]
    if missing:
        raise PackagingError(f"install {' and '.join(missing)} first; see docs/installing.md")


def run(*command: str | Path, folder: Path = ROOT) -> str:
    """Gives the command's output. Its complaints go to the terminal."""
    done = subprocess.run(command, cwd=folder, check=True, stdout=subprocess.PIPE)
    return done.stdout.decode()


@cache
def metadata() -> Any:
    return json.loads(run("cargo", "metadata", "--locked", "--format-version=1"))


@cache
def host() -> str:
    return run("rustc", "--print", "host-tuple").strip()


def build(target: str, *packages: str) -> Path:
    """Gives the folder that holds the programs."""
    command = ["cargo", "build", "--release", "--locked"]
    command += [f"--package={package}" for package in packages]
    folder = Path(metadata()["target_directory"])
    if target != host():
        command.append(f"--target={target}")
        folder /= target
    run(*command)
    return folder / "release"


def write(path: Path, content: str | bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)


def copy(source: Path, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, path)


def template(file: str, **values: str) -> str:
    """A file of packaging/, with each @NAME@ filled in."""
    text = (PACKAGING / file).read_text(encoding="utf-8")
    for key, value in values.items():
        text = text.replace(f"@{key.upper()}@", value)
    return text

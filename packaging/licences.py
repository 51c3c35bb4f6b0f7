"""The licences that go into a package: Igo's, the network's, and those of the crates."""

import re
from pathlib import Path
from typing import Any

import network
from release import ROOT, Release, metadata, run, template, write

LICENCE_FILE = re.compile("licen[cs]e|copying|notice|copyright", re.IGNORECASE)


def linked_crates(target: str) -> list[Any]:
    """The metadata of the outside crates that the program is built from."""
    options = ["--edges=normal", "--prefix=none", "--format={p}", f"--target={target}"]
    lines = run("cargo", "tree", "--locked", *options).splitlines()
    linked = {tuple(line.split()[:2]) for line in lines}
    return [
        crate
        for crate in metadata()["packages"]
        if crate["source"] and (crate["name"], f"v{crate['version']}") in linked
    ]


def folder_of(crate: Any) -> Path:
    return Path(crate["manifest_path"]).parent


def notices(crates: list[Any]) -> str:
    """Each crate with its licence's name, and then each distinct text with its crates."""
    listing = []
    holders: dict[str, list[str]] = {}
    for crate in crates:
        name = f"{crate['name']} {crate['version']}"
        listing.append(f"{name}: {crate['license']}; {crate['repository'] or 'crates.io'}")
        for file in sorted(folder_of(crate).iterdir()):
            if file.is_file() and LICENCE_FILE.match(file.name):
                text = file.read_text(encoding="utf-8", errors="replace").strip()
                holders.setdefault(text, []).append(name)
    texts = [f"{'=' * 80}\n{', '.join(names)}\n\n{text}\n" for text, names in holders.items()]
    return "\n".join([template("third-party.txt"), *listing, "", *texts])


def add_network(release: Release, crates: list[Any], folder: Path) -> None:
    """Puts the network and its licence where Igo looks for them."""
    write(folder / "networks" / network.NAME, release.network)
    # blake3 is under CC0 too, and its source has the full text.
    blake3 = next(crate for crate in crates if crate["name"] == "blake3")
    cc0 = (folder_of(blake3) / "LICENSE_CC0").read_text(encoding="utf-8")
    notice = template("network-licence.txt", name=network.NAME)
    write(folder / "networks/LICENSE.txt", f"{notice}\n{cc0}")


def add_texts(crates: list[Any], folder: Path) -> None:
    for name in ["LICENSE-MIT", "LICENSE-APACHE"]:
        write(folder / f"{name}.txt", (ROOT / name).read_bytes())
    write(folder / "THIRD-PARTY.txt", notices(crates))

"""A .deb, and an archive that runs from any folder. Both hold the same tree."""

import datetime
import email.utils
import gzip
import hashlib
import shutil
import tarfile
from pathlib import Path
from xml.sax.saxutils import escape

import licences
from release import PACKAGING, ROOT, Release, build, copy, host, require, run, template, write

FILES = {
    "share/applications/igo.desktop": PACKAGING / "linux/igo.desktop",
    "share/mime/packages/igo.xml": PACKAGING / "linux/igo.xml",
    "share/icons/hicolor/scalable/apps/igo.svg": ROOT / "assets/igo.svg",
    "share/icons/hicolor/48x48/apps/igo.png": PACKAGING / "linux/icons/48.png",
    "share/icons/hicolor/64x64/apps/igo.png": PACKAGING / "linux/icons/64.png",
    "share/icons/hicolor/128x128/apps/igo.png": PACKAGING / "linux/icons/128.png",
}
COMPLETIONS = {
    "bash": "share/bash-completion/completions/igo",
    "zsh": "share/zsh/site-functions/_igo",
    "fish": "share/fish/vendor_completions.d/igo.fish",
}


def make(release: Release) -> list[Path]:
    require("cargo", "strip", "dpkg-deb", "dpkg-shlibdeps")
    maintainer = release.maintainer or run("git", "log", "-1", "--format=%an <%ae>").strip()
    prefix = release.scratch / "prefix"
    lay_out(release, build(host(), "igo") / "igo", prefix)
    return [make_deb(release, prefix, maintainer), make_archive(release, prefix)]


def lay_out(release: Release, program: Path, prefix: Path) -> None:
    copy(program, prefix / "bin/igo")
    run("strip", "--remove-section=.comment", "--remove-section=.note", prefix / "bin/igo")
    for place, source in FILES.items():
        copy(source, prefix / place)
    for shell, place in COMPLETIONS.items():
        write(prefix / place, run(program, "completions", shell))
    run(program, "man", prefix / "share/man/man1")
    write(prefix / "share/metainfo/local.igo.Igo.metainfo.xml", metainfo(release))
    crates = licences.linked_crates(host())
    licences.add_network(release, crates, prefix / "share/igo")
    licences.add_texts(crates, prefix / "share/doc/igo")


def metainfo(release: Release) -> str:
    link = f'<url type="homepage">{escape(release.homepage)}</url>' if release.homepage else ""
    today = datetime.date.today().isoformat()
    return template("linux/metainfo.xml", version=release.version, date=today, homepage=link)


def set_modes(tree: Path) -> None:
    """So that the maker's umask does not reach the package."""
    for path in [tree, *tree.rglob("*")]:
        is_program = path.parent.name == "bin" or path.suffix == ".sh"
        path.chmod(0o755 if path.is_dir() or is_program else 0o644)


def make_archive(release: Release, prefix: Path) -> Path:
    def owned_by_root(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    name = f"igo-{release.version}-linux-{host().split('-')[0]}"
    copy(PACKAGING / "linux/install.sh", prefix / "install.sh")
    set_modes(prefix)
    archive = release.scratch / f"{name}.tar.gz"
    with tarfile.open(archive, "w:gz") as tar:
        tar.add(prefix, name, filter=owned_by_root)
    return archive


def make_deb(release: Release, prefix: Path, maintainer: str) -> Path:
    tree = release.scratch / "deb"
    shutil.copytree(prefix, tree / "usr")
    follow_debian_policy(release, tree / "usr/share", maintainer)

    files = sorted(path for path in tree.rglob("*") if path.is_file())
    sums = [
        f"{hashlib.md5(file.read_bytes()).hexdigest()}  {file.relative_to(tree)}\n"
        for file in files
    ]
    write(tree / "DEBIAN/md5sums", "".join(sums))
    architecture = run("dpkg", "--print-architecture").strip()
    control = template(
        "linux/control",
        version=release.version,
        architecture=architecture,
        maintainer=maintainer,
        size=str(sum(file.stat().st_size for file in files) // 1024),
        libraries=linked_libraries(tree / "usr/bin/igo", release.scratch),
    )
    if release.homepage:
        control += f"Homepage: {release.homepage}\n"
    write(tree / "DEBIAN/control", control)

    set_modes(tree)
    deb = release.scratch / f"igo_{release.version}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    return deb


def follow_debian_policy(release: Release, share: Path, maintainer: str) -> None:
    (share / "zsh/site-functions").rename(share / "zsh/vendor-completions")
    doc = share / "doc/igo"
    # Debian has one file for the licence, which points to the system's copy of Apache's.
    mit = (ROOT / "LICENSE-MIT").read_text(encoding="utf-8")
    write(doc / "copyright", template("linux/copyright", mit=mit))
    for text in list(doc.glob("LICENSE-*")):
        text.unlink()
    now = email.utils.formatdate()
    changelog = template("linux/changelog", version=release.version, who=maintainer, date=now)
    write(doc / "changelog", changelog)
    for text in [doc / "changelog", doc / "THIRD-PARTY.txt", *share.glob("man/man1/*")]:
        write(Path(f"{text}.gz"), gzip.compress(text.read_bytes(), mtime=0))
        text.unlink()


def linked_libraries(program: Path, scratch: Path) -> str:
    # dpkg-shlibdeps will not run without this file.
    write(scratch / "debian/control", "")
    found = run("dpkg-shlibdeps", "-O", program, folder=scratch)
    return found.strip().removeprefix("shlibs:Depends=")

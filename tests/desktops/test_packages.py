"""The Linux packages, installed and used. `.ci/packages` makes them, and runs these."""

import json
import shutil
import tarfile
import tempfile
from pathlib import Path

from desktop import GAME, Desktop

HERE = Path(__file__).parent
[ARCHIVE] = HERE.glob("igo-*.tar.gz")
EXTENSIONS = ["sgf", "gib", "ngf", "ugf", "ugi", "psq", "mgt", "SGF"]


class Installed(Desktop):
    def review_in_the_window(self):
        self.window("game.sgf – Igo")
        self.keys("F5")
        self.window("*game.sgf – Igo")
        self.holds("b10c128")
        self.photograph("reviewed")


class Deb(Installed):
    def test_a_game_is_reviewed_with_only_the_dependencies_installed(self):
        self.start_x()
        bare = HERE / "bare"
        home = Path(tempfile.mkdtemp(dir=bare / "home"))
        shutil.chown(home, "nobody")
        (home / "game.sgf").write_text(GAME)
        self.igo_home = home / ".local/share/igo"

        inside = f"/home/{home.name}"
        enter = ["unshare", f"--root={bare}", "--pid", "--fork", "--mount-proc", "--kill-child"]
        as_user = ["setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups"]
        plain = ["env", "-u", "IGO_HOME", "-u", "XDG_RUNTIME_DIR", f"HOME={inside}"]
        self.start(*enter, *as_user, "--pdeathsig=KILL", *plain, "igo", f"{inside}/game.sgf")
        self.review_in_the_window()


class Archive(Installed):
    def setUp(self):
        super().setUp()
        with tarfile.open(ARCHIVE) as archive:
            archive.extractall(self.home / "下载 here")
        [self.unpacked] = (self.home / "下载 here").iterdir()

    def test_it_reviews_where_it_was_unpacked(self):
        game = self.file("game.sgf", GAME)
        review = ["review", game, "-o", "out.sgf", "--network", "auto", "--json"]
        found = json.loads(self.call(self.unpacked / "bin/igo", *review))
        self.assertEqual(len(found["moves"]), 4)
        self.assertIn("b10c128", (self.home / "out.sgf").read_text())

    def test_its_files_for_the_desktop_are_valid(self):
        share = self.unpacked / "share"
        self.assertEqual(self.call("desktop-file-validate", share / "applications/igo.desktop"), "")
        self.call("appstreamcli", "validate", "--no-net", *share.glob("metainfo/*"))
        self.assertIn("--visits", self.call("man", "-M", share / "man", "igo-review"))
        complete = 'source "$0"; COMP_WORDS=(igo rev); COMP_CWORD=1; _igo igo rev igo'
        script = share / "bash-completion/completions/igo"
        offered = self.call("bash", "-c", f"{complete}; echo $COMPREPLY", script)
        self.assertEqual(offered, "review\n")
        self.assertIn("CC0 1.0 Universal", (share / "igo/networks/LICENSE.txt").read_text())

    def test_once_installed_every_format_opens_in_one_window(self):
        self.start_x()
        self.call(self.unpacked / "install.sh")
        shutil.rmtree(self.unpacked)
        for extension in EXTENSIONS:
            about = self.call("gio", "info", self.file(f"record.{extension}", "text"))
            [kind] = [line.split()[1] for line in about.splitlines() if ":content-type" in line]
            self.assertIn("igo.desktop", self.call("gio", "mime", kind).splitlines()[0], extension)

        self.call("gio", "open", self.file("game.sgf", GAME))
        self.addCleanup(self.keys, "ctrl+q")
        self.review_in_the_window()
        self.keys("ctrl+s")
        self.call("gio", "open", self.file("-第二 局.sgf", GAME))
        self.window("-第二 局.sgf – Igo")
        self.assertEqual(len(self.windows()), 1)

    def test_it_is_installed_under_any_name_and_removed(self):
        self.start_x()
        prefix = self.home / 'my $apps "围棋"'
        mine = self.file(prefix / "share/igo/library.sqlite", "")
        self.call(self.unpacked / "install.sh", prefix)
        self.call("gio", "launch", prefix / "share/applications/igo.desktop")
        self.window("Igo")
        self.keys("ctrl+q")
        self.call(self.unpacked / "install.sh", "--remove", prefix)
        self.assertEqual([path for path in prefix.rglob("*igo*") if path.is_file()], [])
        self.assertTrue(mine.exists())

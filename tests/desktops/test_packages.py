"""The Linux packages, installed and used. `.ci/packages` makes them, and runs these."""

import json
import os
import pty
import shutil
import tarfile
import tempfile
import time
from pathlib import Path

from desktop import GAME, PATIENCE, Desktop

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
        self.assertIn("CC0 1.0 Universal", (share / "igo/networks/LICENSE.txt").read_text())

    def completed(self, shell, setup, typed):
        """The arguments that a shell gives Igo, after these keys and Enter."""
        (self.home / "given").unlink(missing_ok=True)
        keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, keyboard)
        self.env["TERM"] = "dumb"
        streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
        process = self.start("setsid", "--ctty", *shell, **streams)
        os.close(terminal)
        note = "igo() { (IFS='|'; echo \"$*\") >given; }"
        for line in [setup, note, f"igo {typed}", "exit"]:
            time.sleep(0.4)
            os.write(keyboard, f"{line}\n".encode())
        process.wait(PATIENCE)
        return (self.home / "given").read_text().strip()

    def test_bash_and_zsh_complete_commands_options_and_files(self):
        self.file("my game.sgf", GAME)
        self.file("ad.sgf", GAME)
        (self.home / "share").symlink_to(self.unpacked / "share")
        shells = [
            (["bash", "--norc"], "source share/bash-completion/completions/igo"),
            (["zsh", "-f"], "fpath+=~/share/zsh/site-functions; autoload compinit; compinit -u"),
        ]
        for shell, setup in shells:
            for typed, given in [
                ("rev\t--vis\t", "review|--visits"),
                ("my\tad\t", "my game.sgf|ad.sgf"),
                ("library ad\tmy\t", "library|add|my game.sgf"),
                ("score --network my\t", "score|--network|my game.sgf"),
            ]:
                self.assertEqual(self.completed(shell, setup, typed), given, shell)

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
        for wrong in [("--remove", prefix), ("50%",), (self.unpacked,)]:
            self.assertEqual(self.start(self.unpacked / "install.sh", *wrong).wait(), 1)

"""The Windows packages under Wine. `.ci/wine` makes them, and runs these."""

import json
import os
import shutil
import struct
import subprocess
import time
import zipfile
from pathlib import Path

from desktop import GAME, PATIENCE, Desktop

HERE = Path(__file__).parent
[INSTALLER] = HERE.glob("igo-*-setup.exe")
[ZIP] = HERE.glob("igo-*.zip")
CJK_FONT = "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc"
# Wine's C:, with a user's folder that has a space and Chinese in its name.
USER = "Li 李"


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Wine(Desktop):
    def setUp(self):
        super().setUp()
        self.start_x()
        del self.env["IGO_HOME"]
        self.env |= {"WINEPREFIX": str(self.home / "wine"), "WINEDEBUG": "-all", "USER": USER}
        self.env["WINEDLLOVERRIDES"] = "mscoree=;mshtml=;winemenubuilder.exe="
        self.addCleanup(self.call, "wineserver", "--kill", check=False)
        self.call("wineboot", "--init", timeout=5 * PATIENCE)
        # Every Windows has these two, and Wine has neither.
        drive = self.home / "wine/drive_c"
        shutil.copy(HERE / "bcryptprimitives.dll", drive / "windows/system32")
        (drive / "windows/Fonts/cjk.ttc").symlink_to(CJK_FONT)

        self.app_data = drive / "users" / USER / "AppData"
        self.folder = self.app_data / "Local/Programs/Igo"
        self.igo_home = self.app_data / "Roaming/Igo/data"

    def install(self):
        self.call("wine", INSTALLER, "/S")

    def igo(self, *arguments):
        return self.call("wine", self.folder / "igo.exe", *arguments)

    def open_window(self, settings=""):
        self.file(self.app_data / "Roaming/Igo/config/settings.toml", settings)
        process = self.start("wine", self.folder / "igo-window.exe")
        return process, self.window("Igo")

    def choose_file(self, title, path):
        self.window(title)
        self.keys("Home shift+End")
        self.type(windows_path(path))
        self.keys("Return")

    def running(self):
        """The names of the Windows programs that run."""
        listing = self.call("wine", "wmic", "process", "get", "name", text=False)
        return listing.decode("utf-16").split()

    def registry(self, key):
        return self.call("wine", "reg", "query", key, "/s", check=False, text=False)


class Installer(Wine):
    def test_it_is_clicked_through_and_starts_igo(self):
        self.start("wine", INSTALLER)
        self.window("Igo Setup")
        self.photograph("folder")
        self.keys("Return")
        menu = self.app_data / "Roaming/Microsoft/Windows/Start Menu/Programs"
        self.wait_for("the shortcut", (menu / "Igo.lnk").exists)
        time.sleep(3)
        self.keys("Return")
        self.window("Igo")
        self.photograph("started")
        self.assertEqual(list(self.windows()), ["Igo"])
        self.assertIn(b'level="asInvoker"', INSTALLER.read_bytes())
        self.assertNotIn(b"Igo", self.registry(r"HKLM\Software\Classes\.sgf"))

    def test_one_program_has_the_console_and_the_other_the_icon(self):
        self.install()
        gui, console = 2, 3
        largest_icon = (HERE / "igo.ico").read_bytes()[-4000:]
        for name, subsystem in [("igo-window.exe", gui), ("igo.exe", console)]:
            program = (self.folder / name).read_bytes()
            [header] = struct.unpack_from("<I", program, 0x3C)
            self.assertEqual(struct.unpack_from("<H", program, header + 92), (subsystem,))
            self.assertEqual(largest_icon in program, subsystem == gui)

    def test_records_open_by_a_double_click_in_one_window(self):
        self.install()
        # Windows shows a user's file types in HKCR. Wine 8 does not.
        self.call("wine", "reg", "copy", r"HKCU\Software\Classes", "HKCR", "/s", "/f")
        for name in ["first.sgf", "第二 局.psq"]:
            text = GAME if name.endswith("sgf") else "Piskvorky 15x15, 11:11, 0\n8,8,0\n"
            self.call("wine", "start", "/unix", self.file(name, text))
            self.window(f"{name} – Igo")
        self.photograph("two-tabs")
        self.assertEqual(len(self.windows()), 1)

    def test_removing_it_keeps_the_games_and_another_programs_file_type(self):
        self.call("wine", "reg", "add", r"HKCU\Software\Classes\.gib", "/ve", "/d", "Tygem", "/f")
        self.install()
        self.file("game.sgf", GAME)
        self.igo("library", "add", "*.sgf")
        self.call("wine", self.folder / "uninstall.exe", "/S")
        self.wait_for("the folder to go", lambda: not self.folder.exists())
        self.wait_for("the keys to go", lambda: b"Igo" not in self.registry(r"HKCU\Software"))
        self.assertIn(b"Tygem", self.registry(r"HKCU\Software\Classes\.gib"))
        self.assertNotIn(b".sgf", self.registry(r"HKCU\Software\Classes"))
        self.assertTrue((self.igo_home / "library.sqlite").exists())

    def test_it_leaves_a_running_igo_alone(self):
        self.install()
        self.open_window()
        (self.folder / "THIRD-PARTY.txt").unlink()
        self.assertNotEqual(self.start("wine", INSTALLER, "/S").wait(PATIENCE), 0)
        self.assertFalse((self.folder / "THIRD-PARTY.txt").exists())

    def test_the_zip_reviews_with_its_own_network(self):
        with zipfile.ZipFile(ZIP) as archive:
            archive.extractall(self.home / "我的 程序")
        self.folder = self.home / "我的 程序" / ZIP.stem
        self.igo("review", self.file("棋.sgf", GAME).name, "-o", "复盘.sgf", "--network", "auto")
        self.assertIn("b10c128", (self.home / "复盘.sgf").read_text())


class Window(Wine):
    def setUp(self):
        super().setUp()
        self.install()

    def test_a_game_against_the_computer_is_saved_and_imported(self):
        _, window = self.open_window()
        self.keys("Tab Return shift+Right Return")
        self.holds(r";B\[fe\]\s*;W\[..\]")
        self.keys("ctrl+s")
        saved = self.home / "围棋 对局.sgf"
        self.choose_file("Save as", saved)
        self.window("围棋 对局.sgf – Igo")
        self.photograph("saved")
        self.assertEqual(json.loads(self.igo("info", saved.name, "--json"))["moves"], 2)

        self.keys("ctrl+l")
        self.click(window, 895, 80)
        self.choose_file("Import files", saved)
        games = self.wait_for("the game", lambda: json.loads(self.igo("library", "find", "--json")))
        self.photograph("library")
        self.assertEqual([game["white"] for game in games], ["Igo (Level 3)"])

    def test_a_review_in_chinese_uses_the_packaged_network(self):
        self.open_window("language = 'zh-CN'\n[window]\nwidth = 640\nheight = 480")
        self.call("wine", self.folder / "igo-window.exe", self.file("棋.sgf", GAME).name)
        self.window("棋.sgf – Igo")
        self.keys("F5")
        self.window("*棋.sgf – Igo")
        self.holds("b10c128")
        self.photograph("reviewed")

    def play_an_outside_engine(self):
        wrapper = shutil.copy(HERE / "wrapper.exe", self.folder)
        command = f'"{windows_path(wrapper)}" -- igo.exe gtp --level 1'
        sides = f"go_sides = [{{who = 'person'}}, {{who = 'engine', command = '{command}'}}]"
        process, _ = self.open_window(f"[new_game]\nwidth = '9'\nheight = '9'\n{sides}")
        self.keys("ctrl+n Return shift+Right Return")
        self.holds(r";B\[fe\]\s*;W\[..\]")
        self.assertEqual(self.running().count("wrapper.exe"), 2)
        self.assertEqual(list(self.windows()), ["*Igo"])
        return process

    def engine_ends(self):
        family = {"wrapper.exe", "igo.exe"}
        self.wait_for("the engine and its helper to end", lambda: not family & {*self.running()})

    def test_an_engine_has_no_console_and_its_children_end_with_it(self):
        process = self.play_an_outside_engine()
        self.keys("ctrl+q Return")
        self.assertEqual(process.wait(PATIENCE), 0)
        self.engine_ends()

    def test_a_kill_ends_the_engine_and_loses_no_move(self):
        self.play_an_outside_engine()
        self.call("wine", "taskkill", "/f", "/im", "igo-window.exe")
        self.engine_ends()
        self.start("wine", self.folder / "igo-window.exe")
        self.window("Igo")
        self.keys("Return")
        self.window("*Igo")

    def test_a_game_hosted_on_linux_is_joined(self):
        # Any relay makes Igo load the system's certificates. This one is a closed port.
        self.env["IGO_RELAY"] = self.env["IGO_NETWORK_URL"]
        options = ["--size", "9", "--level", "1", "--output", "host.sgf"]
        host = self.start(os.environ["IGO"], "host", *options, stdout=subprocess.PIPE)
        invitation = self.file("invitation", host.stdout.readline().decode())
        _, window = self.open_window()
        self.start("xclip", "-quiet", "-selection", "clipboard", invitation)
        time.sleep(2)
        self.keys("ctrl+v Return")
        log = self.igo_home / "igo.log"
        self.wait_for("the link", lambda: log.exists() and "Connected" in log.read_text())
        time.sleep(1)
        self.click(window, 760, 230)
        self.holds(r";B\[..\]")
        self.click(window, 125, 150)
        self.holds(r";W\[aa\]\s*;B\[..\]")
        self.photograph("playing")
        self.keys("ctrl+shift+r Return")
        self.assertEqual(host.stdout.read(), b"Result: B+R\n")
        self.assertIn(";W[aa]", (self.home / "host.sgf").read_text())

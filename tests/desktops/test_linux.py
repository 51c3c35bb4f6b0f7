"""Wayland, the portal's dialogs, an input method and sound. `.ci/desktops` runs these."""

import array
import json
import os
import signal
import time

from desktop import GAME, PATIENCE, Desktop

IGO = os.environ["IGO"]


class Wayland(Desktop):
    def setUp(self):
        super().setUp()
        config = "xwayland disable\noutput * resolution 1366x768\ndefault_border none\n"
        self.env |= {"WLR_BACKENDS": "headless", "WLR_RENDERER": "pixman"}
        self.env |= {"WLR_LIBINPUT_NO_DEVICES": "1"}
        self.start("sway", "-c", self.file("sway", config))
        sockets = self.wait_for("sway", lambda: list(self.home.glob("run/sway-ipc.*")))
        self.env |= {"SWAYSOCK": str(sockets[0]), "WAYLAND_DISPLAY": "wayland-1"}
        # A seat with no keyboard has no focus, so one stays plugged in.
        self.start("wtype", "-s", str(PATIENCE * 5000))

    def windows(self):
        def below(node):
            own = {node["name"]: node} if node.get("app_id") else {}
            for child in node["nodes"]:
                own |= below(child)
            return own

        return below(json.loads(self.call("swaymsg", "-t", "get_tree")))

    def window(self, title):
        found = self.wait_for(f"the window {title}", lambda: self.windows().get(title))
        time.sleep(1)
        return found

    def keys(self, keys):
        for key in keys.split():
            *modifiers, name = key.split("+")
            held = [word for modifier in modifiers for word in ("-M", modifier)]
            self.call("wtype", "-s", "300", *held, "-k", name, "-s", "200")

    def test_a_move_is_played_copied_and_pasted(self):
        self.start(IGO)
        self.assertEqual(self.window("Igo")["app_id"], "igo")
        self.keys("shift+Right Return ctrl+c")
        self.wait_for("the record", lambda: ";B[kj]" in self.call("wl-paste", check=False))
        self.start("wl-copy", "--foreground", "(;SZ[9]C[围棋];B[cd])")
        self.wait_for("the other record", lambda: "围棋" in self.call("wl-paste", check=False))
        self.keys("ctrl+v")
        self.holds(r"C\[围棋\]\s*;B\[cd\]")
        self.call("swaymsg", "output * scale 1.5")
        time.sleep(1)
        self.photograph("scaled")

    def test_a_picture_is_copied(self):
        self.start(IGO, self.file("game.sgf", GAME))
        self.window("game.sgf – Igo")
        # Edit → Copy board as picture.
        self.keys("End F10 Right Down Down Down Down Down Return")
        paste = ("wl-paste", "--type", "image/png")
        picture = self.wait_for("a picture", lambda: self.call(*paste, check=False, text=False))
        self.assertEqual(picture[:4], b"\x89PNG")

    def test_a_second_record_is_a_tab(self):
        self.start(IGO)
        self.window("Igo")
        self.call(IGO, "--tab", self.file("棋谱.sgf", GAME))
        self.window("棋谱.sgf – Igo")
        self.assertEqual(len(self.windows()), 1)


class Portal(Desktop):
    def setUp(self):
        super().setUp()
        self.env |= {"XDG_CURRENT_DESKTOP": "openbox", "NO_AT_BRIDGE": "1"}
        self.start_x()
        self.start_bus()
        self.start(IGO)
        self.main = self.window("Igo")

    def dialog(self, title):
        properties = self.call("xprop", "-id", self.window(title), "WM_CLASS", "WM_TRANSIENT_FOR")
        self.assertIn("xdg-desktop-portal-gtk", properties)
        self.assertIn(self.main, properties)
        self.photograph(title)

    def test_a_game_is_saved(self):
        self.keys("shift+Right Return ctrl+s")
        self.dialog("Save as")
        self.keys("ctrl+a")
        self.type(self.home / "my game")
        self.keys("Return")
        self.window("my game.sgf – Igo")
        self.assertIn(";B[kj]", (self.home / "my game.sgf").read_text())

    def test_a_record_is_opened_after_a_cancel(self):
        self.keys("ctrl+o")
        self.dialog("Open")
        self.keys("Escape")
        self.window("Igo")
        self.keys("ctrl+o")
        self.dialog("Open")
        self.keys("ctrl+l")
        self.type(self.file("GAME.SGF", GAME))
        self.keys("Return")
        self.window("GAME.SGF – Igo")


PROFILE = """[Groups/0]
Name=Default
Default Layout=us
DefaultIM=pinyin
[Groups/0/Items/0]
Name=keyboard-us
[Groups/0/Items/1]
Name=pinyin
[GroupOrder]
0=Default
"""


class InputMethod(Desktop):
    def setUp(self):
        super().setUp()
        self.start_x()
        self.start_bus()
        self.file(".config/fcitx5/profile", PROFILE)
        self.file(".config/fcitx5/conf/pinyin.conf", "CloudPinyinEnabled=False\nFirstRun=False\n")
        unwanted = "cloudpinyin,wayland,waylandim,notificationitem,notifications,kimpanel"
        self.fcitx = self.start("fcitx5", f"--disable={unwanted}")
        self.wait_for("fcitx5", lambda: "fcitx" in self.call("xprop", "-root", "XIM_SERVERS"))
        self.env["XMODIFIERS"] = "@im=fcitx"
        self.igo = self.start(IGO)
        window = self.window("Igo")
        self.keys("shift+Right Return")
        self.click(window, 850, 565)
        self.keys("ctrl+space")
        self.type("weiqi")
        self.photograph("candidates")
        self.keys("space")
        self.holds(r"C\[围棋\]")

    def ends_with_its_work_kept(self):
        self.assertEqual(self.igo.wait(PATIENCE / 3), 0)
        self.assertIn("C[围棋]", self.unsaved())

    def test_both_are_told_to_end_together(self):
        self.igo.terminate()
        self.fcitx.terminate()
        self.ends_with_its_work_kept()

    def test_the_input_method_has_frozen(self):
        self.fcitx.send_signal(signal.SIGSTOP)
        self.addCleanup(self.fcitx.send_signal, signal.SIGCONT)
        self.keys("a")
        self.igo.terminate()
        self.ends_with_its_work_kept()

    def test_typing_goes_on_after_the_input_method_has_ended(self):
        self.fcitx.terminate()
        self.fcitx.wait()
        time.sleep(1)
        self.type("go")
        self.holds(r"C\[围棋go\]")


class Sound(Desktop):
    def loudest(self, keys):
        """The largest sample that the speakers get while these keys are pressed."""
        with (self.home / "heard").open("w+b") as heard:
            form = ["--format=s16le", "--channels=1", "--latency-msec=5", "--raw"]
            recorder = self.start("parec", "-d", "null.monitor", *form, stdout=heard)
            self.wait_for("the recording", lambda: os.path.getsize(heard.name))
            self.keys(keys)
            time.sleep(2)
            recorder.terminate()
            recorder.wait()
            heard.seek(0)
            return max(map(abs, array.array("h", heard.read())))

    def test_a_stone_clicks_and_the_cursor_does_not(self):
        self.start_x()
        socket = self.home / "run/pulse-socket"
        speakers = ["-L", "module-null-sink sink_name=null"]
        server = ["-L", f"module-native-protocol-unix socket={socket}"]
        self.start("pulseaudio", "-n", "--daemonize=no", "--exit-idle-time=-1", *speakers, *server)
        self.wait_for("PulseAudio", socket.exists)
        self.env["PULSE_SERVER"] = f"unix:{socket}"
        self.start(IGO)
        self.window("Igo")
        self.assertEqual(self.loudest("shift+Right"), 0)
        self.assertGreater(self.loudest("Return"), 1500)

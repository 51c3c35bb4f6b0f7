"""A scratch desktop for each test: its own home, display, bus and processes."""

import os
import re
import socket
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

# Only ever reached by a failure.
PATIENCE = 60
GAME = "(;SZ[9]KM[6.5];B[ee];W[aa];B[cc];W[gg])"


class Desktop(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Path(self.enterContext(scratch))
        self.igo_home = self.home / "igo"
        (self.home / "run").mkdir(mode=0o700)
        # A port of the test's own, which refuses any download that is started by accident.
        closed = self.enterContext(socket.socket())
        closed.bind(("127.0.0.1", 0))
        self.env = {
            "PATH": "/usr/bin:/bin",
            "LANG": "C.UTF-8",
            "HOME": str(self.home),
            "XDG_RUNTIME_DIR": str(self.home / "run"),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "WINIT_X11_SCALE_FACTOR": "1",
            "IGO_HOME": str(self.igo_home),
            "IGO_RELAY": "none",
            "IGO_BIND": "127.0.0.1",
            "IGO_OGS_URL": "no server",
            "IGO_FOX_URL": "no server",
            "IGO_NETWORK_URL": f"http://127.0.0.1:{closed.getsockname()[1]}",
        }

    def file(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start(self, *command, **options):
        """Starts a program, which is ended with the test."""
        options = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL, **options}
        process = subprocess.Popen(command, env=self.env, cwd=self.home, **options)
        self.addCleanup(end, process)
        return process

    def call(self, *command, check=True, text=True, timeout=PATIENCE):
        """Runs a program to its end, and gives its output."""
        # Files, not pipes, which a child that lives on would keep open.
        with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
            streams = {"stdin": subprocess.DEVNULL, "stdout": out, "stderr": errors}
            done = subprocess.run(command, env=self.env, cwd=self.home, timeout=timeout, **streams)
            out.seek(0)
            errors.seek(0)
            output = out.read()
            if check:
                self.assertEqual(done.returncode, 0, (command, output, errors.read()))
        return output.decode() if text else output

    def wait_for(self, what, probe):
        deadline = time.monotonic() + PATIENCE
        while not (found := probe()):
            if time.monotonic() > deadline:
                self.photograph("failure")
                self.fail(f"gave up waiting for {what}")
            time.sleep(0.1)
        return found

    def start_x(self, size="1366x768"):
        options = ["-nolisten", "tcp", "-noreset", "-screen", "0", f"{size}x24"]
        server = self.start("Xvfb", "-displayfd", "1", *options, stdout=subprocess.PIPE)
        self.env["DISPLAY"] = f":{int(server.stdout.readline())}"
        self.start("openbox")
        clients = ("xprop", "-root", "_NET_CLIENT_LIST")
        self.wait_for("the window manager", lambda: "WINDOW" in self.call(*clients))

    def start_bus(self):
        bus = self.start(
            "dbus-daemon", "--session", "--nofork", "--print-address", stdout=subprocess.PIPE
        )
        self.env["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().decode().strip()

    def windows(self):
        """The id of each window, by its title."""
        ids = re.findall("0x[0-9a-f]+", self.call("xprop", "-root", "_NET_CLIENT_LIST"))
        return {self.call("xdotool", "getwindowname", id, check=False).strip(): id for id in ids}

    def window(self, title):
        """Waits for a window to have this title and the keyboard, and gives its id."""
        id = self.wait_for(f"the window {title}", lambda: self.windows().get(title))
        active = ("xdotool", "getactivewindow")
        self.wait_for("its focus", lambda: self.call(*active, check=False) == f"{int(id, 16)}\n")
        time.sleep(1)
        return id

    def keys(self, keys):
        for key in keys.split():
            self.call("xdotool", "key", key)
            time.sleep(0.4)

    def type(self, text):
        self.call("xdotool", "type", "--delay", "60", "--", str(text))
        time.sleep(0.8)

    def click(self, window, x, y):
        self.call("xdotool", "mousemove", "--window", window, str(x), str(y), "sleep", "0.2")
        self.call("xdotool", "click", "1", "sleep", "0.4")

    def unsaved(self):
        """The text of the recovery files."""
        files = (self.igo_home / "recovery").glob("*.sgf")
        return "".join(file.read_text() for file in files)

    def holds(self, pattern):
        return self.wait_for(pattern, lambda: re.search(pattern, self.unsaved()))

    def photograph(self, name):
        """Keeps a picture of the screen, if IGO_PICTURES names a folder."""
        if folder := os.environ.get("IGO_PICTURES"):
            picture = f"{folder}/{self._testMethodName.removeprefix('test_')}-{name}.png"
            tool = ["import", "-window", "root"] if "DISPLAY" in self.env else ["grim"]
            self.call(*tool, picture, check=False)


def end(process):
    with process:
        process.terminate()
        try:
            process.wait(5)
        except subprocess.TimeoutExpired:
            process.kill()

"""What can be checked without building a package. The slow trials in .ci install them."""

import configparser
import http.server
import os
import plistlib
import re
import subprocess
import sys
import tempfile
import threading
import unittest
from pathlib import Path
from unittest import mock
from xml.etree import ElementTree

import macos
import network
from release import PACKAGING, ROOT, PackagingError, Release, template

WEIGHTS = (Path(os.environ["IGO_TEST_NETWORKS"]) / network.NAME).read_bytes()


class Mirror(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        files = {"good": WEIGHTS, "cut": WEIGHTS[:-1], "long": WEIGHTS + b"!", "page": b"<html>"}
        content = files.get(self.path.split("/")[1])
        self.send_response(404 if content is None else 200)
        self.end_headers()
        self.wfile.write(content or b"")

    def log_message(self, *_):
        pass


class Network(unittest.TestCase):
    def setUp(self):
        server = self.enterContext(http.server.HTTPServer(("127.0.0.1", 0), Mirror))
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.shutdown)
        self.mirror = f"http://127.0.0.1:{server.server_port}"
        self.enterContext(mock.patch.dict(os.environ, no_proxy="*", IGO_NETWORK_URL=""))

    def test_the_first_address_with_the_right_file_is_taken(self):
        folders = [f"{self.mirror}/{name}" for name in ["gone", "page", "good"]]
        with mock.patch.object(network, "FOLDERS", folders):
            self.assertEqual(network.download(), WEIGHTS)

    def test_anything_else_is_refused_with_the_cause(self):
        for name, cause in [("cut", "SHA-256"), ("long", "SHA-256"), ("gone", "404")]:
            os.environ["IGO_NETWORK_URL"] = f"{self.mirror}/{name}"
            self.assertRaisesRegex(PackagingError, cause, network.download)

    def test_a_wrong_file_stops_the_command_before_it_builds(self):
        for file, cause in [(__file__, "SHA-256"), ("no-such-file", "No such file")]:
            command = [sys.executable, PACKAGING / "make.py", "linux", "--network", file]
            done = subprocess.run(command, capture_output=True, text=True, env={"PATH": ""})
            self.assertEqual((done.returncode, done.stderr.count("\n")), (1, 1))
            self.assertIn(cause, done.stderr)

    def test_it_is_the_one_that_the_program_downloads(self):
        source = (ROOT / "crates/go-app/src/download.rs").read_text()
        for fact in [network.NAME, network.SHA256, f"{network.BYTES:_}", *network.FOLDERS]:
            self.assertIn(fact, source)


class FileTypes(unittest.TestCase):
    def setUp(self):
        source = (ROOT / "crates/go-record/src/lib.rs").read_text()
        [listed] = re.findall(r"const EXTENSIONS: .* = &\[(.*)\];", source)
        self.extensions = re.findall(r"\w+", listed)

    def test_linux_has_every_format(self):
        types = ElementTree.parse(PACKAGING / "linux/igo.xml").getroot()
        patterns = [glob.get("pattern") for glob in types.findall(".//{*}glob")]
        self.assertCountEqual(patterns, [f"*.{extension}" for extension in self.extensions])
        names = [kind.get("type") for kind in types]
        entry = configparser.ConfigParser(interpolation=None)
        entry.read(PACKAGING / "linux/igo.desktop")
        self.assertEqual(entry["Desktop Entry"]["MimeType"], ";".join(names) + ";")
        self.assertEqual(re.findall("<mediatype>(.*)<", template("linux/metainfo.xml")), names)

    def test_windows_has_every_format(self):
        claimed = re.findall(r"\$\{ACTION\} \.(\w+)", template("windows/installer.nsi"))
        self.assertCountEqual(claimed, self.extensions)

    def test_the_bundle_for_macos_has_every_format_and_all_that_it_names(self):
        scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        macos.lay_out(Release("1.2.3", WEIGHTS, scratch), Path(sys.executable), scratch / "Igo.app")
        contents = scratch / "Igo.app/Contents"
        info = plistlib.loads((contents / "Info.plist").read_bytes())
        [records] = info["CFBundleDocumentTypes"]
        self.assertCountEqual(records["CFBundleTypeExtensions"], self.extensions)
        self.assertEqual(info["CFBundleShortVersionString"], "1.2.3")
        self.assertTrue(os.access(contents / "MacOS" / info["CFBundleExecutable"], os.X_OK))

        resources = contents / "Resources"
        self.assertEqual((resources / info["CFBundleIconFile"]).read_bytes()[:4], b"icns")
        self.assertEqual(network.read(resources / "networks" / network.NAME), WEIGHTS)
        self.assertIn("CC0 1.0 Universal", (resources / "networks/LICENSE.txt").read_text())
        self.assertIn("objc2-app-kit", (resources / "THIRD-PARTY.txt").read_text())

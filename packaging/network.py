"""KataGo's b10c128, which every package carries. A test holds these facts to go-app's."""

import hashlib
import http.client
import os
import urllib.request
from pathlib import Path

from release import PackagingError

NAME = "g170e-b10c128-s1141046784-d204142634.bin.gz"
SHA256 = "1a8e05a4ea3fca20dab79410cbb566c760767fcdd2fa0b701cfe259a84cc8b04"
BYTES = 11_138_361
FOLDERS = [
    "https://katagoarchive.org/g170/neuralnets",
    "https://raw.githubusercontent.com/lightvector/KataGo/v1.16.4/cpp/tests/models",
]
PATIENCE_SECONDS = 30


def checked(weights: bytes, source: str | Path) -> bytes:
    if hashlib.sha256(weights).hexdigest() != SHA256:
        raise PackagingError(f"{source} is not {NAME}: its SHA-256 is not {SHA256}")
    return weights


def read(path: Path) -> bytes:
    with path.open("rb") as file:
        return checked(file.read(BYTES + 1), path)


def download() -> bytes:
    """From the first address that has it. IGO_NETWORK_URL names a mirror to use instead."""
    mirror = os.environ.get("IGO_NETWORK_URL")
    failures = []
    for address in [mirror] if mirror else [f"{folder}/{NAME}" for folder in FOLDERS]:
        try:
            with urllib.request.urlopen(address, timeout=PATIENCE_SECONDS) as reply:
                return checked(reply.read(BYTES + 1), "what came")
        except (OSError, ValueError, http.client.HTTPException, PackagingError) as error:
            failures.append(f"{address}: {error}")
    raise PackagingError("\n".join(["no network came; --network takes a file", *failures]))

"""Carries packets between two new TUN devices, each after a delay. Not every kernel has netem.

Usage: delay_line.py DEVICE DEVICE SECONDS
"""

import fcntl
import os
import select
import struct
import sys
import time
from collections import deque

TUNSETIFF = 0x400454CA
IFF_TUN_NO_PI = 0x1001


def device(name: str) -> int:
    descriptor = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(descriptor, TUNSETIFF, struct.pack("16sH", name.encode(), IFF_TUN_NO_PI))
    return descriptor


def main() -> None:
    one, other, delay = device(sys.argv[1]), device(sys.argv[2]), float(sys.argv[3])
    on_the_way: deque[tuple[float, int, bytes]] = deque()
    while True:
        wait = max(0.0, on_the_way[0][0] - time.monotonic()) if on_the_way else None
        for source in select.select([one, other], [], [], wait)[0]:
            target = other if source == one else one
            on_the_way.append((time.monotonic() + delay, target, os.read(source, 1 << 16)))
        while on_the_way and on_the_way[0][0] <= time.monotonic():
            _, target, packet = on_the_way.popleft()
            os.write(target, packet)


if __name__ == "__main__":
    main()

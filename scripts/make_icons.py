#!/usr/bin/env python3
"""Renders the two drawings in assets/icon at every size, and packs them for Windows and macOS.

Usage: make_icons.py   (needs rsvg-convert)
"""

import struct
import subprocess
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "icon"
SIZES = [16, 24, 32, 48, 64, 128, 256]
APPLE_KINDS = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic13": 256, b"ic09": 512, b"ic14": 512}


def rendered(size: int) -> bytes:
    drawing = FOLDER / ("small.svg" if size <= 24 else "icon.svg")
    return subprocess.run(["rsvg-convert", "-w", str(size), drawing], check=True, capture_output=True).stdout


def for_windows() -> bytes:
    entries, pictures = b"", b""
    for size in SIZES:
        picture, offset = rendered(size), 6 + 16 * len(SIZES) + len(pictures)
        entries += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return struct.pack("<3H", 0, 1, len(SIZES)) + entries + pictures


def for_macos() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, rendered(size)) for kind, size in APPLE_KINDS.items()))


if __name__ == "__main__":
    for side in SIZES:
        (FOLDER / f"{side}.png").write_bytes(rendered(side))
    (FOLDER / "shiziqi.ico").write_bytes(for_windows())
    (FOLDER / "shiziqi.icns").write_bytes(for_macos())

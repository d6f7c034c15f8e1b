#!/usr/bin/env python3
"""Cuts Noto Sans CJK down to what the game shows and what players type as names.

Usage: make_font.py NotoSansCJK-Regular.ttc   (needs fonttools)
"""

import contextlib
import subprocess
import sys
import tempfile
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SIMPLIFIED_CHINESE_FACE = 2
COMMAND_KEY = "⌘"


def gbk() -> set[str]:
    """Names use characters, such as 喆, that the smaller GB 2312 lacks."""
    characters: set[str] = set()
    for code in range(0x8140, 0xFEFF):
        with contextlib.suppress(UnicodeDecodeError):
            characters.update(code.to_bytes(2, "big").decode("gbk"))
    return characters


def main(source: str) -> None:
    wanted = gbk() | {chr(code) for code in range(0x20, 0x180)} | {COMMAND_KEY}
    for translation in (ASSETS / "locales").glob("*/*.ftl"):
        wanted.update(translation.read_text(encoding="utf-8"))
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder) / "characters.txt"
        text.write_text("".join(sorted(wanted)), encoding="utf-8")
        options = [f"--font-number={SIMPLIFIED_CHINESE_FACE}", "--layout-features=kern", "--no-hinting"]
        output = ASSETS / "fonts" / "NotoSansSC-Subset.otf"
        subprocess.run(["pyftsubset", source, f"--text-file={text}", f"--output-file={output}", *options], check=True)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

#!/usr/bin/env python3
"""Cuts Noto Sans CJK down to what the game shows and what players type as names.

Usage: make_font.py NotoSansCJK-Regular.ttc   (needs fonttools)
"""

import contextlib
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from fontTools.ttLib import TTFont  # type: ignore[import-not-found, import-untyped, unused-ignore]

ASSETS = Path(__file__).resolve().parent.parent / "assets"
SIMPLIFIED_CHINESE_FACE = 2
TRADITIONAL_CHINESE_FACE = 3
COMMAND_KEY = "⌘"
# Names may use any of the 通用规范汉字表. These are the ones that GBK lacks, by Unihan's kTGH field, and then 𠮷.
NAME_CHARACTERS = (
    "㑇㑊㕮㘎㙍㙘㙦㛃㛚㛹㟃㠇㠓㤘㥄㧐㧑㧟㫰㬊㬎㬚㭎㭕㮾㰀㳇㳘㳚㴔㵐㶲㸆㸌㺄㻬㽏㿠䁖䂮䃅䃎䅟䌹䎃䎖䏝䏡䏲䐃"
    "䓖䓛䓨䓫䓬䗖䗛䗪䗴䜣䝙䢺䢼䣘䥽䦃䲟䲠䲢䴓䴔䴕䴖䴗䴘䴙䶮鿍鿎鿏𠅤𠙶𠳐𡎚𡐓𣗋𣲗𣲘𣸣𤧛𤩽𤫉𥔲𥕢𥖨𥻗𦈡𦒍𦙶𦝼"
    "𦭜𦰡𧿹𨐈𨙸𨚕𨟠𨭉𨱇𨱏𨱑𨱔𨺙𩽾𩾃𩾌𪟝𪣻𪤗𪨰𪨶𪩘𪾢𫄧𫄨𫄷𫄸𫇭𫌀𫍣𫍯𫍲𫍽𫐄𫐐𫐓𫑡𫓧𫓯𫓶𫓹𫔍𫔎𫔶𫖮𫖯𫖳𫗧𫗴𫘜"
    "𫘝𫘦𫘧𫘨𫘪𫘬𫚕𫚖𫚭𫛭𫞩𫟅𫟦𫟹𫟼𫠆𫠊𫠜𫢸𫫇𫭟𫭢𫭼𫮃𫰛𫵷𫶇𫷷𫸩𬀩𬀪𬂩𬃊𬇕𬇙𬇹𬉼𬊈𬊤𬌗𬍛𬍡𬍤𬒈𬒔𬒗𬕂𬘓𬘘𬘡"
    "𬘩𬘫𬘬𬘭𬘯𬙂𬙊𬙋𬜬𬜯𬞟𬟁𬟽𬣙𬣞𬣡𬣳𬤇𬤊𬤝𬨂𬨎𬩽𬪩𬬩𬬭𬬮𬬱𬬸𬬹𬬻𬬿𬭁𬭊𬭎𬭚𬭛𬭤𬭩𬭬𬭯𬭳𬭶𬭸𬭼𬮱𬮿𬯀𬯎𬱖"
    "𬱟𬳵𬳶𬳽𬳿𬴂𬴃𬴊𬶋𬶍𬶏𬶐𬶟𬶠𬶨𬶭𬶮𬷕𬸘𬸚𬸣𬸦𬸪𬹼𬺈𬺓𠮷"
)


def gbk() -> set[str]:
    """Names use characters, such as 喆, that the smaller GB 2312 lacks."""
    characters: set[str] = set()
    for code in range(0x8140, 0xFEFF):
        with contextlib.suppress(UnicodeDecodeError):
            characters.update(code.to_bytes(2, "big").decode("gbk"))
    return characters


def traditional_texts() -> set[str]:
    """A lesson's third string is its Traditional one. Moves and openings are named in the Rust sources."""
    texts = [file.read_text(encoding="utf-8") for file in (ASSETS / "locales").glob("*/zh-TW.ftl")]
    for lessons in (ASSETS / "lessons").glob("*.ron"):
        texts += re.findall(r'"([^"]*)"\)', lessons.read_text(encoding="utf-8"))
    texts.append((ASSETS.parent / "src" / "services" / "translator.rs").read_text(encoding="utf-8"))
    texts.append((ASSETS.parent / "crates/rules/src/xiangqi/openings/names.rs").read_text(encoding="utf-8"))
    return set("".join(texts))


def drawn_otherwise(source: str, characters: set[str]) -> set[str]:
    simplified = TTFont(source, fontNumber=SIMPLIFIED_CHINESE_FACE).getBestCmap()
    traditional = TTFont(source, fontNumber=TRADITIONAL_CHINESE_FACE).getBestCmap()
    return {character for character in characters if simplified.get(ord(character)) != traditional.get(ord(character))}


def subset(source: str, face: int, characters: set[str], name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        text = Path(folder) / "characters.txt"
        text.write_text("".join(sorted(characters)), encoding="utf-8")
        options = [f"--font-number={face}", "--layout-features=kern", "--no-hinting"]
        output = ASSETS / "fonts" / name
        subprocess.run(["pyftsubset", source, f"--text-file={text}", f"--output-file={output}", *options], check=True)


def main(source: str) -> None:
    wanted = gbk() | set(NAME_CHARACTERS) | {chr(code) for code in range(0x20, 0x180)} | {COMMAND_KEY}
    for translation in (ASSETS / "locales").glob("*/*.ftl"):
        wanted.update(translation.read_text(encoding="utf-8"))
    subset(source, SIMPLIFIED_CHINESE_FACE, wanted, "NotoSansSC-Subset.otf")
    subset(source, TRADITIONAL_CHINESE_FACE, drawn_otherwise(source, traditional_texts()), "NotoSansTC-Subset.otf")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

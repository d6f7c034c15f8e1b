#!/usr/bin/env python3
"""Prints the licences that a package must carry: ours, the font's, and those of every crate that is linked in.

Usage: list_licences.py TARGET
It fails if a crate's licence is not one that we may ship, or if no text of it is found.
"""

import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Each accepted licence, with words that only its text has.
ACCEPTED = {
    "Apache-2.0": "TERMS AND CONDITIONS FOR USE, REPRODUCTION, AND DISTRIBUTION",
    "MIT": "Permission is hereby granted, free of charge, to any person obtaining a copy of this software",
    "BSD-2-Clause": "Redistributions in binary form must reproduce",
    "BSD-3-Clause": "to endorse or promote products",
    "BSL-1.0": "Boost Software License",
    "ISC": "with or without fee is hereby granted",
    "MPL-2.0": "Mozilla Public License Version 2.0",
    "OFL-1.1": "SIL OPEN FONT LICENSE",
    "Ubuntu-font-1.0": "UBUNTU FONT LICENCE",
    "Unicode-3.0": "UNICODE LICENSE V3",
    "Zlib": "must not be misrepresented",
}
NOTICE = re.compile(r"licen[cs]e|copying|copyright|notice|^[ou]fl", re.IGNORECASE)

Crate = dict[str, Any]


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], cwd=ROOT, encoding="utf-8")


def linked_crates(target: str) -> list[Crate]:
    tree = cargo("tree", "--workspace", "--target", target, "--edges", "normal,no-proc-macro", "--prefix", "none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    crates: list[Crate] = json.loads(cargo("metadata", "--format-version", "1", "--filter-platform", target))[
        "packages"
    ]
    return [crate for crate in crates if crate["source"] and (crate["name"], f"v{crate['version']}") in linked]


def own_notices(crate: Crate) -> list[str]:
    folder = Path(crate["manifest_path"]).parent
    named = [file for file in folder.glob("*") if NOTICE.search(file.name)]
    files = [*named, *(inner for outer in named for inner in outer.glob("*")), *folder.glob("fonts/*.txt")]
    texts = [file.read_text(encoding="utf-8", errors="replace") for file in sorted(files) if file.is_file()]
    return [text.strip() for text in texts]


def holds(text: str, licence: str) -> bool:
    return licence in ACCEPTED and ACCEPTED[licence] in " ".join(text.split())


def notices(crate: Crate, standard: dict[str, str]) -> list[str]:
    """Some crates are published without their licence's text, and get the standard one."""
    texts = own_notices(crate)
    for term in re.sub(r"[()]", "", crate["license"] or "none").split(" AND "):
        choices = [choice.strip() for choice in re.split(" OR |/", term)]
        if not any(holds(text, choice) for text in texts for choice in choices):
            fallback = next((text for licence, text in standard.items() if licence in choices), None)
            if fallback is None:
                sys.exit(f"error: {crate['name']} is under {term}, which is not accepted or has no text")
            texts.append(fallback)
    return texts


def main(target: str) -> None:
    crates, ours = linked_crates(target), (ROOT / "LICENSE").read_text(encoding="utf-8")
    everyones = sorted({text for crate in crates for text in own_notices(crate)}, key=lambda text: (len(text), text))
    standard = {
        licence: next(text for text in everyones if holds(text, licence))
        for licence in ["Apache-2.0", "MPL-2.0", "BSL-1.0"]
        if any(holds(text, licence) for text in everyones)
    }
    standard["MIT"] = "Copyright (c) the authors of the crates above\n\n" + ours[ours.index("Permission") :].strip()
    users: dict[str, list[str]] = defaultdict(list)
    for crate in crates:
        for text in notices(crate, standard):
            users[text].append(f"{crate['name']} {crate['version']} ({crate['license']}) {crate['repository'] or ''}")

    font = (ROOT / "assets/fonts/OFL.txt").read_text(encoding="utf-8")
    parts = [f"Shiziqi\n\n{ours}", f"The font, a subset of Noto Sans CJK\n\n{font}"]
    parts.append("The Rust crates below are used unchanged. Each one's source is published under its name.\n")
    parts += ["\n".join(name.strip() for name in names) + f"\n\n{text}\n" for text, names in users.items()]
    sys.stdout.buffer.write(f"\n{'=' * 80}\n".join(parts).encode())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(sys.argv[1])

#!/usr/bin/env python3
"""Compares Xiangqi's legal moves and repetition verdicts with pyffish's, and prints each difference.

cargo run -p shiziqi-rules --example xiangqi_samples | scripts/compare_pyffish.py
"""

import re
import sys
from collections import Counter

import pyffish

# docs/xiangqi.md explains the verdicts that differ.
MOST_VERDICTS_DIFFERING = 0.001


def their_name(moves: str) -> str:
    """pyffish counts ranks from 1."""
    return re.sub(r"\d", lambda rank: str(int(rank[0]) + 1), moves)


def compare_moves(fen: str, listed: str) -> dict[str, bool]:
    return {"legal moves": sorted(their_name(listed).split()) == sorted(pyffish.legal_moves("xiangqi", fen, []))}


def backs_away(cycle: list[str]) -> bool:
    """Whether a piece steps straight away from the one that has just moved. Only pyffish calls that a new threat."""
    for last, move in zip([cycle[-1], *cycle], cycle, strict=False):
        for same, along in [(0, 1), (1, 0)]:
            places = [last[2 + along], move[along], move[2 + along]]
            if last[2 + same] == move[same] == move[2 + same] and sorted(places)[1] == places[1]:
                return True
    return False


def compare_verdicts(fen: str, cycle: str, winner: str, ending: str) -> dict[str, bool]:
    is_over, value = pyffish.is_optional_game_end("xiangqi", fen, their_name(cycle).split() * 2)
    reds_value = value if " w " in fen else -value
    theirs = "None" if value == 0 else "Some(Red)" if reds_value > 0 else "Some(Black)"
    if ending == "Repetition" and theirs != winner and backs_away(cycle.split()):
        return {"cycles in which a piece backs away along its threat": False}
    return {f"verdicts of {ending}": is_over and theirs == winner}


def main() -> None:
    tried: Counter[str] = Counter()
    differing: Counter[str] = Counter()
    for line in sys.stdin:
        kind, *fields = (field.strip() for field in line.split("|"))
        for name, agrees in (compare_moves(*fields) if kind == "moves" else compare_verdicts(*fields)).items():
            tried[name] += 1
            if not agrees:
                differing[name] += 1
                print(f"{name} differ: {line.strip()}", file=sys.stderr)
    for name in sorted(tried):
        print(f"{name}: {differing[name]} of {tried[name]} differ")
    verdicts = [name for name in tried if name.startswith("verdicts")]
    allowed = MOST_VERDICTS_DIFFERING * sum(tried[name] for name in verdicts)
    is_complete = tried["legal moves"] >= 10_000 and len(verdicts) == 3
    if not is_complete or differing["legal moves"] or sum(differing[name] for name in verdicts) > allowed:
        sys.exit("FAILED")


if __name__ == "__main__":
    main()

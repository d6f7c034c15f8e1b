#!/usr/bin/env python3
"""Pairs the rounds of simulated Swiss events with our command line and with gacrux, and compares the two.

Usage: compare_gacrux.py SHIZIQI_CLI [EVENTS [MOST_PLAYERS]]   (needs gacrux)

Both pair each round from the same file. Even events go on with our pairs, and odd ones with gacrux's.
It fails if we break an absolute criterion, if only gacrux finds a pairing, or if one of our totals is worse.
"""

import math
import random
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

Pairs = list[tuple[int, int]]
POINTS = {"1": 2, "+": 2, "U": 2, "=": 1}
MEASURES = ["score gaps", "squared gaps", "pairs with a gap", "bye scores", "colour faults", "strong colour faults"]


@dataclass
class Player:
    strength: float
    first_round: int
    # Each round's opponent, side and result.
    rounds: list[tuple[int, str, str]] = field(default_factory=list)

    def points(self) -> int:
        return sum(POINTS.get(result, 0) for _, _, result in self.rounds)

    def games(self) -> list[tuple[int, str, str]]:
        return [entry for entry in self.rounds if entry[2] in "1=0"]

    def sides(self) -> str:
        return "".join(side for _, side, _ in self.games())

    def due_side(self) -> tuple[str, bool]:
        """The side, or none, and whether the claim is strong."""
        sides = self.sides()
        balance = sides.count("w") - sides.count("b")
        if abs(balance) > 1 or (balance != 0 and sides[-2:] not in ("ww", "bb")):
            return ("b" if balance > 0 else "w"), True
        return {"w": "b", "b": "w", "": ""}[sides[-1:]], sides[-2:] in ("ww", "bb")


def trf(players: dict[int, Player], absent: set[int], rounds: int) -> str:
    lines = ["012 Simulated"]
    for number, player in players.items():
        entries = player.rounds + ([(0, "-", "Z")] if number in absent else [])
        cells = "".join(f"  {opponent or '0000':>4} {side} {result}" for opponent, side, result in entries)
        lines.append(f"001 {number:>4}      {f'Player {number}':<66}{player.points() / 2:>4.1f} {number:>4}{cells}")
    return "\n".join([*lines, f"XXR {rounds}", "152 W", ""])


def pairs_from(command: list[str]) -> Pairs:
    lines = subprocess.run(command, capture_output=True, text=True, check=False).stdout.splitlines()
    rows = [line.split() for line in lines]
    return [(int(row[0]), int(row[1])) for row in rows if len(row) == 2 and "".join(row).isdigit()]


def check_absolute(players: dict[int, Player], absent: set[int], pairs: Pairs, is_last: bool) -> None:
    assert sorted(number for pair in pairs for number in pair if number) == sorted(players.keys() - absent)
    assert sum(second == 0 for _, second in pairs) <= 1
    for first, second in pairs:
        if second == 0:
            assert all(result not in "U+" for _, _, result in players[first].rounds), f"{first} has a second bye"
            continue
        assert all(opponent != second for opponent, _, _ in players[first].games()), f"{first} meets {second} again"
        if is_last and any(players[number].points() > len(players[number].rounds) for number in (first, second)):
            continue
        for number, side in ((first, "w"), (second, "b")):
            sides = players[number].sides() + side
            assert sides[-3:] != side * 3 and 2 * sides.count(side) - len(sides) < 3, f"{number} has {sides}"


def measure(players: dict[int, Player], pairs: Pairs) -> Counter[str]:
    totals: Counter[str] = Counter()
    for first, second in pairs:
        if second == 0:
            totals["bye scores"] += players[first].points()
            continue
        gap = abs(players[first].points() - players[second].points())
        totals.update({"score gaps": gap, "squared gaps": gap * gap, "pairs with a gap": int(gap > 0)})
        for number, side in ((first, "w"), (second, "b")):
            due, is_strong = players[number].due_side()
            if due not in ("", side):
                totals.update({"colour faults": 1, "strong colour faults": int(is_strong)})
    return totals


def play(players: dict[int, Player], absent: set[int], pairs: Pairs, rng: random.Random) -> None:
    for number in absent:
        players[number].rounds.append((0, "-", "Z"))
    for first, second in pairs:
        if second == 0:
            players[first].rounds.append((0, "-", "U"))
            continue
        lead = players[first].strength - players[second].strength + rng.gauss(0, 1.5)
        results = "==" if abs(lead) < 0.25 else "10" if lead > 0 else "01"
        if rng.random() < 0.04:
            results = rng.choice(["+-", "-+", "+-", "-+", "--"])
        players[first].rounds.append((second, "w", results[0]))
        players[second].rounds.append((first, "b", results[1]))


@dataclass
class Comparison:
    ours: Counter[str] = field(default_factory=Counter)
    theirs: Counter[str] = field(default_factory=Counter)
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, players: dict[int, Player], ours: Pairs, theirs: Pairs) -> None:
        own, others = measure(players, ours), measure(players, theirs)
        self.ours += own
        self.theirs += others
        same = len({frozenset(pair) for pair in ours} & {frozenset(pair) for pair in theirs})
        self.counts.update({"rounds": 1, "pairs": len(ours), "same pairs": same})
        self.counts.update({"same pairs and sides": len(set(ours) & set(theirs))})
        self.counts.update({"same rounds": int(set(ours) == set(theirs))})
        for name in MEASURES:
            self.counts.update({f"better {name}": int(own[name] < others[name])})
            self.counts.update({f"worse {name}": int(own[name] > others[name])})

    def report(self) -> None:
        print(f"{'':22}{'ours':>8}{'gacrux':>8}   rounds better, worse")
        for name in MEASURES:
            better, worse = self.counts[f"better {name}"], self.counts[f"worse {name}"]
            print(f"{name:22}{self.ours[name]:>8}{self.theirs[name]:>8}   {better}, {worse}")
        for name, whole in (("same pairs", "pairs"), ("same pairs and sides", "pairs"), ("same rounds", "rounds")):
            print(f"{name}: {self.counts[name]} of {self.counts[whole]}, {self.counts[name] / self.counts[whole]:.1%}")
        print(f"rounds that neither could pair: {self.counts['neither']}; that only we could: {self.counts['only we']}")


def run_event(cli: str, seed: int, size: int, file: Path, comparison: Comparison) -> None:
    rng = random.Random(seed)
    rounds = min(math.ceil(math.log2(size)) + rng.choice([0, 2]), size // 2)
    players = {
        number: Player(-3 * number / size, rng.randint(1, 2) if rng.random() < 0.06 else 0)
        for number in range(1, size + 1)
    }
    for index in range(rounds):
        absent = {number for number, player in players.items() if index < player.first_round or rng.random() < 0.02}
        file.write_text(trf(players, absent, rounds), encoding="utf-8")
        ours = pairs_from([cli, "meet", "pair", str(file)])
        theirs = pairs_from([sys.executable, "-m", "gacrux.pairingchecker", "-i", str(file), "-p", "-dT"])
        assert ours or not theirs, f"event {seed}: only gacrux pairs round {index + 1}"
        if not theirs:
            comparison.counts["only we" if ours else "neither"] += 1
            return
        check_absolute(players, absent, ours, index + 1 == rounds)
        comparison.add(players, ours, theirs)
        play(players, absent, theirs if seed % 2 else ours, rng)


def main(cli: str, events: int = 200, most_players: int = 300) -> None:
    comparison = Comparison()
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(events):
            # As many events of 8 to 16 players as of 150 to 300.
            size = round(8 * (most_players / 8) ** (seed / (events - 1)))
            run_event(cli, seed, size, Path(folder) / "event.trf", comparison)
    comparison.report()
    worse = [name for name in MEASURES if comparison.ours[name] > comparison.theirs[name]]
    if worse:
        sys.exit(f"worse than gacrux: {', '.join(worse)}")


if __name__ == "__main__":
    if not 2 <= len(sys.argv) <= 4:
        sys.exit(__doc__)
    main(sys.argv[1], *map(int, sys.argv[2:]))

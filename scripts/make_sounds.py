#!/usr/bin/env python3
"""Synthesises the game's sounds into assets/sounds: pebbles on packed earth, and a puppet show's percussion."""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 44_100
FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sounds"
# A stone lands this many seconds after it starts to slide.
LANDING = 0.15
# The end of a game is heard after the move that ended it.
AFTER_THE_MOVE = 0.5

Sound = list[float]
noise = random.Random(1)


def times(seconds: float) -> list[float]:
    return [sample / RATE for sample in range(round(seconds * RATE))]


def mix(*parts: tuple[float, float, Sound]) -> Sound:
    """Each part is a start in seconds, a gain and a sound."""
    mixed = [0.0] * max(round(start * RATE) + len(sound) for start, _, sound in parts)
    for start, gain, sound in parts:
        for at, value in enumerate(sound, round(start * RATE)):
            mixed[at] += gain * value
    return mixed


def band(sound: Sound, centre: float, width: float) -> Sound:
    """A two-pole resonator, scaled to a peak of 1."""
    radius = math.exp(-math.pi * width / RATE)
    pull = 2 * radius * math.cos(math.tau * centre / RATE)
    result = [0.0, 0.0]
    for value, earlier in zip(sound, [0.0, 0.0, *sound], strict=False):
        result.append(value - earlier + pull * result[-1] - radius**2 * result[-2])
    peak = max(map(abs, result))
    return [value / peak for value in result]


def burst(decay: float, seconds: float) -> Sound:
    return [noise.uniform(-1, 1) * math.exp(-t / decay) for t in times(seconds)]


def thud(pitch: float) -> Sound:
    """Earth takes a blow and does not ring."""
    return mix(
        (0, 1.0, band(burst(0.008, 0.16), pitch, 60)),
        (0, 0.7, band(burst(0.006, 0.08), pitch * 3.4, 350)),
        (0, 0.3, band(burst(0.002, 0.03), pitch * 9, 1200)),
    )


def clack(pitch: float) -> Sound:
    """Stone on stone: a few unrelated modes, gone in milliseconds."""
    modes = [(1.0, 1.0), (1.47, 0.7), (2.09, 0.5), (2.9, 0.25)]
    return mix(*((0, gain, band(burst(0.0006, 0.07), pitch * ratio, 110 * ratio)) for ratio, gain in modes))


def grit(seconds: float) -> Sound:
    """Grains of sand under a sliding stone."""
    grains = [
        noise.gauss(0, 1 if noise.random() < 0.02 else 0.08) * math.sin(math.pi * t / seconds) for t in times(seconds)
    ]
    return mix((0, 1.0, band(grains, 2600, 2400)), (0, 0.5, band(grains, 700, 600)))


def chime(pitch: float, decay: float) -> Sound:
    """A flat stone struck with a pebble. Its modes are those of a free bar."""
    modes = [(1.0, 1.0), (2.76, 0.4), (5.4, 0.15)]
    ring = [
        sum(gain * math.sin(math.tau * pitch * ratio * t) * math.exp(-t * ratio / decay) for ratio, gain in modes)
        for t in times(6 * decay)
    ]
    return mix((0, 1.0, ring), (0, 0.35, clack(pitch * 3)), (0, 0.25, thud(200)))


def tune(pitches: list[float], beat: float, decay: float) -> Sound:
    return mix(*((AFTER_THE_MOVE + beat * at, 1.0, chime(pitch, decay)) for at, pitch in enumerate(pitches)))


def move() -> Sound:
    return mix((0, 0.16, grit(LANDING + 0.02)), (LANDING, 1.0, thud(210)), (LANDING, 0.2, clack(1900)))


def capture() -> Sound:
    bounces = [(0.04, 1.0, 2300), (0.15, 0.55, 2650), (0.22, 0.3, 2450), (0.265, 0.15, 2800)]
    knocks = [(LANDING + delay, gain, clack(pitch)) for delay, gain, pitch in bounces]
    return mix((0, 1.0, move()), *knocks, (LANDING + 0.2, 0.12, grit(0.16)), (LANDING + 0.31, 0.4, thud(170)))


def slap() -> Sound:
    """Cards brushing off a hand, and landing flat."""
    return mix((0, 0.25, grit(0.06)), (0.05, 1.0, band(burst(0.007, 0.08), 1500, 1800)), (0.05, 0.5, thud(260)))


def ring(pitch: float, modes: list[tuple[float, float]], decay: float, glide: float) -> Sound:
    """Each mode is a ratio and a gain. The pitch slides by the part `glide` as the blow dies away."""
    settling = decay / 2
    return [
        sum(
            gain
            * math.sin(math.tau * pitch * ratio * (t + glide * (t - settling * (1 - math.exp(-t / settling)))))
            * math.exp(-t * math.sqrt(ratio) / decay)
            for ratio, gain in modes
        )
        for t in times(4 * decay)
    ]


def drum(pitch: float, decay: float) -> Sound:
    """A skin: the modes of a round membrane, which go flat as it slackens."""
    skin = ring(pitch, [(1.0, 1.0), (1.59, 0.6), (2.14, 0.4), (2.65, 0.25)], decay, -0.15)
    return mix((0, 1.0, skin), (0, 0.6, band(burst(0.003, 0.04), 1800, 1500)))


def clapper(pitch: float) -> Sound:
    """Two pieces of hard wood."""
    return mix((0, 1.0, band(burst(0.0008, 0.09), pitch, 45)), (0, 0.5, band(burst(0.0008, 0.05), pitch * 2.3, 160)))


def gong(pitch: float, decay: float, glide: float) -> Sound:
    """In the opera the small gong's pitch rises after the blow, and the large one's falls."""
    modes = [(1.0, 1.0), (1.52, 0.45), (2.03, 0.55), (2.74, 0.35), (3.41, 0.3), (4.37, 0.2), (5.9, 0.12)]
    return mix((0, 1.0, ring(pitch, modes, decay, glide)), (0, 0.5, band(burst(decay / 4, decay), pitch * 7, 2500)))


def cymbals() -> Sound:
    return mix(*((0, 1.0, band(burst(0.07, 0.32), pitch, 260)) for pitch in (2300, 3450, 4900, 6700)))


def swish() -> Sound:
    air = [noise.uniform(-1, 1) * math.sin(math.pi * t / 0.12) ** 2 for t in times(0.12)]
    return band(air, 1300, 900)


def flourish() -> Sound:
    """A quickening roll, two strokes, and all together."""
    roll = [(start, 0.7, drum(430, 0.03)) for start in (0, 0.12, 0.21, 0.28)]
    strokes = [(start, 0.5, gong(620, 0.08, 0.12)) for start in (0.38, 0.56)]
    return mix(*roll, *strokes, (0.76, 1.0, gong(240, 0.2, -0.14)), (0.76, 0.5, cymbals()), (0.76, 0.8, drum(105, 0.1)))


def save(name: str, peak: float, sound: Sound) -> None:
    scale = peak * 32_767 / max(map(abs, sound))
    fade = RATE // 200
    samples = [round(value * scale * min(1, (len(sound) - at) / fade)) for at, value in enumerate(sound)]
    with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"<{len(samples)}h", *samples))


def main() -> None:
    save("select", 0.35, mix((0, 1.0, clack(2900)), (0, 0.3, thud(330)), (0.005, 0.2, grit(0.05))))
    save("move", 0.7, move())
    save("capture", 0.85, capture())
    save("refusal", 0.55, mix((0, 1.0, thud(150)), (0.11, 0.8, thud(120))))
    save("win", 0.6, tune([523.3, 587.3, 659.3, 784.0, 1046.5], 0.11, 0.16))
    save("loss", 0.45, tune([392.0, 329.6, 261.6], 0.24, 0.14))
    save("draw", 0.45, tune([440.0, 440.0], 0.26, 0.14))
    save("check", 0.8, mix((0, 1.0, move()), (0.27, 0.6, chime(880.0, 0.06)), (0.38, 0.7, chime(1174.7, 0.1))))
    save("cards", 0.55, slap())
    save("bomb", 0.9, mix((0, 0.5, slap()), (0.05, 1.0, band(burst(0.16, 0.8), 90, 90)), (0.05, 0.4, grit(0.5))))
    save("low-time", 0.5, mix((0, 1.0, chime(1568.0, 0.03)), (0.09, 0.8, chime(1568.0, 0.04))))
    save("solved", 0.55, mix((0.3, 0.8, chime(784.0, 0.06)), (0.42, 1.0, chime(1318.5, 0.09))))
    stairs = [523.3, 659.3, 784.0, 1046.5, 1318.5, 1568.0]
    save("step-up", 0.6, mix(*((0.07 * at, 0.6 + 0.08 * at, chime(pitch, 0.1)) for at, pitch in enumerate(stairs))))
    save("run", 0.55, mix(*((0.045 * at, 0.5 + 0.1 * at, slap()) for at in range(6))))
    save("few-cards", 0.55, mix(*((0.2 + 0.13 * at, 1.0, chime((1318.5, 987.8)[at % 2], 0.035)) for at in range(4))))
    save("hoof", 0.55, mix((0, 0.7, thud(520)), (0, 0.3, clack(1100)), (0.09, 1.0, thud(400)), (0.09, 0.3, clack(900))))
    save("shift", 0.32, band(burst(0.003, 0.025), 900, 700))
    save("turn", 0.32, mix((0, 1.0, clack(1500)), (0, 0.3, grit(0.04))))
    save("land", 0.6, mix((0, 1.0, thud(160)), (0, 0.25, clack(1300))))
    save("clear", 0.6, mix((0, 0.8, thud(160)), (0, 0.2, grit(0.25)), (0.03, 1.0, chime(1046.5, 0.05))))
    peal = [(0.03 + 0.06 * at, 1.0, chime(pitch, 0.06)) for at, pitch in enumerate(stairs[2:])]
    save("big-clear", 0.7, mix((0, 1.0, thud(130)), (0, 0.3, grit(0.35)), *peal))
    save("small-drum", 0.31, drum(430, 0.02))
    save("drum", 0.65, drum(210, 0.05))
    save("big-drum", 0.85, drum(105, 0.1))
    save("clapper", 0.7, clapper(1250))
    save("clapper-roll", 0.7, mix(*((0.06 * at, 0.7 + 0.15 * at, clapper(780)) for at in range(3))))
    save("small-gong", 0.6, gong(620, 0.13, 0.12))
    save("gong", 0.8, gong(240, 0.26, -0.14))
    save("cymbals", 0.6, cymbals())
    save("flourish", 0.75, flourish())
    save("swish", 0.32, swish())


if __name__ == "__main__":
    main()

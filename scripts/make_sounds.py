#!/usr/bin/env python3
"""Synthesises the game's sounds, pebbles on packed earth, into assets/sounds."""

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


if __name__ == "__main__":
    main()

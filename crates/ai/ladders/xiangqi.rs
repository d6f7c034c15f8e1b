// Written by `shiziqi-tuning ladder xiangqi`, and then edited to keep each step's strength, as docs/steps.md describes.
Ladder {
    skills: [85, 235, 361, 455, 536, 611, 686, 765, 823, 903, 1008, 1095, 1215, 1329, 1408, 1508, 1626, 1761, 1920, 2100],
    elo_per_step: 185.0,
    levels: [3.7, 6.5, 8.7, 13.8],
}

// Written by `shiziqi-tuning ladder gomoku`, and then edited to keep each step's strength, as docs/steps.md describes.
Ladder {
    skills: [0, 93, 266, 355, 448, 575, 697, 770, 850, 945, 1140, 1243, 1320, 1400, 1480, 1560, 1655, 1760, 1875, 2000],
    elo_per_step: 165.0,
    levels: [2.2, 5.1, 8.0, 13.0],
}

// Written by `shiziqi-tuning ladder reversi`.
Ladder {
    skills: [0, 130, 260, 390, 500, 600, 700, 800, 900, 1000, 1100, 1200, 1300, 1400, 1500, 1600, 1700, 1800, 1900, 2000],
    elo_per_step: 150.0,
    levels: [2.0, 5.0, 9.0, 14.0],
}

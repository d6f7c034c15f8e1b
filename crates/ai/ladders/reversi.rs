// The skills were placed by `shiziqi-tuning ladder reversi`. Each named level is one of the steps.
Ladder {
    skills: [0, 117, 299, 368, 443, 555, 654, 746, 844, 964, 1046, 1119, 1226, 1331, 1413, 1505, 1600, 1700, 1830, 2000],
    elo_per_step: 139.0,
    levels: [2.0, 5.0, 9.0, 14.0],
}

// The skills are fitted to several runs of `shiziqi-tuning ladder reversi`. Each named level is one of the steps.
Ladder {
    skills: [0, 139, 318, 402, 502, 609, 707, 807, 929, 1036, 1111, 1232, 1348, 1431, 1522, 1600, 1694, 1781, 1882, 2000],
    elo_per_step: 169.0,
    levels: [2.0, 5.0, 9.0, 14.0],
}

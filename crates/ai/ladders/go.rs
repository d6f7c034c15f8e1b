// The skills are fitted to runs of `shiziqi-tuning ladder go`. Each named level is one of the steps.
Ladder {
    skills: [0, 55, 129, 209, 297, 370, 445, 525, 626, 747, 908, 970, 1045, 1148, 1239, 1324, 1408, 1493, 1588, 1700],
    elo_per_step: 131.0,
    levels: [2.0, 6.0, 11.0, 16.0],
}

// The skills are fitted to runs of `shiziqi-tuning ladder go`. Each named level is one of the steps.
Ladder {
    skills: [0, 58, 116, 176, 237, 300, 403, 508, 643, 769, 921, 970, 1045, 1148, 1239, 1324, 1408, 1493, 1588, 1700],
    elo_per_step: 144.0,
    levels: [2.0, 6.0, 11.0, 16.0],
}

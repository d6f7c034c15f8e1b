//! The constants of the Xiangqi search. Reductions are in 1024ths of a ply.

crate::driver::parameters! {
    /// How far above beta a score must be for the node to end at once: a base, and more for each ply left.
    reverse_futility_base = 15, step 10;
    reverse_futility_per_ply = 48, step 9;
    /// How far below alpha a score must be for only captures to be tried.
    razor_base = 100, step 50;
    razor_per_ply = 130, step 35;
    /// The reduction after a pass: a base, more for each ply left, and more for each 100 above beta.
    null_move_base = 4400, step 600;
    null_move_per_ply = 280, step 70;
    null_move_per_lead = 790, step 200;
    /// How far above beta a capture's shallow search must come for the node to end.
    probcut_margin = 170, step 35;
    /// The sixteenths of a move after which quiet ones are skipped: a base, and more for the square of the plies left.
    /// A score that is improving gets half as many again.
    moves_base = 48, step 12;
    moves_per_square = 10, step 2;
    /// The most that a quiet move is expected to add: a base, and more for each ply left after its reduction.
    futility_base = 85, step 22;
    futility_per_ply = 70, step 15;
    /// The most that a capture is expected to add beyond its victim, in the main search and in quiescence.
    capture_futility_per_ply = 130, step 35;
    quiescence_futility = 123, step 35;
    /// How far below 0 a quiet move's history may be, for each ply left.
    history_pruning = 4000, step 1100;
    /// How far a quiet move's prior may lie below the highest: a base, and more for each ply left.
    policy_gap_base = 150, step 40;
    policy_gap_per_ply = 60, step 15;
    /// The material that a move may lose: a quiet one for the square of the plies left, and another for each ply.
    quiet_loss = 25, step 7;
    capture_loss = 200, step 28;
    /// The same for a check: a base, and more for each ply left.
    check_loss_base = 400, step 150;
    /// The reduction of a late move: a base, and 64ths of the product of the logarithms of its number and the depth.
    reduction_base = 600, step 220;
    late_move_reduction = 52, step 9;
    /// The reduction for each factor of e by which a quiet move is less likely than the likeliest.
    policy_reduction = 340, step 100;
    /// The reduction if the score is not improving, in an expected cut-off, and if the table's move is a capture.
    not_improving_reduction = 760, step 220;
    cut_reduction = 1400, step 320;
    table_capture_reduction = 510, step 300;
    /// The reduction if the moves before this one have often been refuted.
    refuted_reduction = 600, step 280;
    /// What is given back on the principal variation, for a check, for a capture, and for each 8192 of history.
    pv_extension = 880, step 320;
    check_extension = 930, step 320;
    capture_extension = 1180, step 320;
    history_extension = 820, step 200;
    /// The material that a check may lose, and still cost no depth.
    sound_check_loss = 0, step 120;
    /// How far above the best so far a reduced move must score to be searched again a ply deeper than usual.
    deeper_margin = 55, step 16;
    /// How far the other moves must fall short of the table's, in sixteenths for each ply left, for it to gain a ply.
    /// It gains two if they fall this much further.
    singular_margin = 22, step 6;
    double_extension_margin = 14, step 7;
    /// What a cut-off adds to a move's history, and takes from those before it, for each ply left.
    history_bonus = 180, step 45;
    history_penalty = 210, step 45;
    /// What a move gains in history for each ply left, if no reply reaches alpha.
    unrefuted_bonus = 80, step 35;
    /// What a point of prior is worth in history, in the order of the quiet moves.
    policy_order = 90, step 25;
    /// The weight of the corrections, in 4096ths.
    correction_weight = 13, step 3;
    /// How far the first window reaches on each side of the last depth's score.
    aspiration_width = 11, step 4;
}

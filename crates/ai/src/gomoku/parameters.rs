//! The constants of the five-in-a-row search. Depths are in sixteenths of a ply.

crate::driver::parameters! {
    /// For each ply left, the most that the other side's reply is expected to take off a score.
    futility_per_ply = 72, step 14;
    /// What is added to that margin: always, if the score is not improving, and in the face of an open three.
    futility_base = 41, step 20;
    futility_not_improving = 31, step 20;
    futility_threatened = 35, step 30;
    /// The most that a quiet move is expected to add: a base, and more for each unit of the square of the plies left.
    razor_base = 114, step 30;
    razor_per_square = 86, step 25;
    /// The 64ths of those two margins that follow how far the network expects a search to move the score.
    futility_swing = 32, step 12;
    razor_swing = 38, step 12;
    /// How far above beta a score must be for a pass to be tried, and the depth that the pass costs.
    null_move_margin = 53, step 30;
    null_move_reduction = 56, step 10;
    /// How much shallower than a node the table's score may be, and still settle it.
    table_tolerance = 4, step 4;
    /// The 64ths that a node of the principal variation loses of the depth by which the table falls short of it.
    stale_pv_reduction = 13, step 8;
    /// The depth that a node loses if the table has no move for it.
    no_table_move_reduction = 10, step 5;
    /// The depth that an expected cut-off loses if its score is beyond beta by the margin.
    fail_high_reduction = 4, step 5;
    fail_high_margin = 112, step 30;
    /// The depth that the remaining moves lose once one has raised alpha.
    raised_alpha_reduction = 9, step 6;
    /// The sixteenths of a move that are searched: a base, and more for each ply left and for its square.
    moves_base = 47, step 12;
    moves_per_ply = 20, step 6;
    moves_per_square = 4, step 3;
    /// The 64ths of those that are searched if the score is not improving.
    moves_not_improving = 44, step 10;
    /// How far a move's prior may lie below the best, and the move still be searched: a base, and more for each ply.
    policy_gap_base = 565, step 110;
    policy_gap_per_ply = 185, step 40;
    /// What is added to that in the face of an open three.
    policy_gap_threatened = 60, step 150;
    /// What the table's move's prior loses before the others are compared with it.
    table_prior_discount = 210, step 130;
    /// The depth that a move costs: an open three, a block of one, a four with its block, and a four that only puts a
    /// block off. Any other move costs a ply.
    three_cost = 21, step 3;
    block_cost = 1, step 3;
    four_cost = 9, step 4;
    delaying_four_cost = 11, step 5;
    /// The reduction of a late move, in 32nds of the product of the logarithms of its number and the depth.
    late_move_reduction = 24, step 4;
    /// The reduction for each factor of e² by which a move is less likely than the likeliest.
    policy_reduction = 18, step 3;
    /// The reduction in an expected cut-off, and the depth that is given back on the principal variation.
    cut_reduction = 17, step 6;
    pv_extension = 24, step 6;
    /// The reduction if the score is not improving.
    not_improving_reduction = 6, step 4;
    /// The reduction where the network expects the score not to move at all. It turns to a gain in a sharp position.
    swing_reduction = 9, step 5;
    /// What a move's history adds to its prior at most, and what the last refutation of the same move gets.
    history_prior = 475, step 90;
    counter_move_prior = 255, step 80;
    /// The depth from which the table's move is tested for being the only good one, the margin for each ply that the
    /// others must fall short by, and the depth that it then gains.
    singular_depth = 122, step 16;
    singular_margin = 4, step 3;
    singular_extension = 13, step 5;
    /// The depth that it gains besides if they fall short by this much more.
    double_extension = 12, step 6;
    double_extension_margin = 40, step 15;
    /// The depth that it loses if another move is as good, and the node is expected to fail high.
    rivalled_reduction = 19, step 8;
    /// How far above alpha a reduced move must score to be searched again more deeply than usual, and by how much.
    deeper_margin = 80, step 25;
    deeper_extension = 10, step 6;
    /// How far the first window reaches on each side of the last depth's score.
    aspiration_width = 35, step 12;
    /// The reduction at the root, in 160ths of the depth for each doubling of the move's number.
    root_reduction = 21, step 4;
}

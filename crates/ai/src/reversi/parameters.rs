//! The constants of the search. Scores are in hundredths of a disc.

crate::driver::parameters! {
    /// The usual error of a shallow search, with 60 squares empty and one ply left out.
    error_base = 170, step 40;
    /// What each disc on the board, and each ply that is left out, adds to that.
    error_per_disc = 4, step 1;
    error_per_ply = 12, step 4;
    /// How many such errors, in percent, a shallow search must be past the window to cut a deep one.
    cut_width = 110, step 15;
    /// The share of a search's depth that its shallow search has, in 16ths.
    shallow_depth = 6, step 1;
    /// The same when the search goes to the end of the game.
    shallow_endgame_depth = 5, step 1;
    /// The fewest empty squares at which such a search is cut.
    cut_empties = 13, step 1;

    /// The most empty squares that are left to the endgame search, which has no evaluation.
    endgame_empties = 11, step 1;
    /// The empty squares at which moves are first ordered by a search, and how many more make that a ply deeper.
    ordering_empties = 15, step 1;
    ordering_interval = 3, step 1;
    /// What a reply costs a move in the order, when the search goes to the end and when it does not.
    reply_cost = 120, step 20;
    midgame_reply_cost = 30, step 10;
    /// A move that seems this far above beta is nearly sure to cut, and any more counts only so many 16ths.
    sure_margin = 800, step 200;
    surplus_share = 5, step 1;
}

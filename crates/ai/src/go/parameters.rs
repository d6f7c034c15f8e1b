//! The constants of the search and the playouts.

use crate::driver::parameters;

parameters! {
    /// The visits at which a move's own results weigh as much as RAVE's.
    rave_equivalence = 900, step 300;
    /// The results at the parent's value that RAVE begins with.
    rave_prior = 12, step 5;
    /// What a move loses for each unit by which its logit is below the best, in thousandths.
    prior_weight = 9, step 4;
    /// The visits at which that loss has fallen by three tenths.
    prior_visits = 40, step 20;
    /// The weight of exploring likely moves, in hundredths.
    exploration = 25, step 10;
    /// A move gets children once it has had so many visits.
    expansion_visits = 4, step 1;
    /// The chance that a playout tries each of its rules.
    atari_percent = 95, step 5;
    vital_point_percent = 90, step 10;
    two_liberties_percent = 70, step 20;
    race_percent = 70, step 20;
    pattern_percent = 92, step 8;
    earlier_pattern_percent = 40, step 20;
    capture_percent = 80, step 20;
}

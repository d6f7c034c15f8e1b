//! The constants of the search and the playouts.

use crate::driver::parameters;

parameters! {
    /// The visits at which a move's own results weigh as much as RAVE's.
    rave_equivalence = 1050, step 600;
    /// The results at the parent's value that RAVE begins with.
    rave_prior = 30, step 8;
    /// What a move loses for each unit by which its logit is below the best, in thousandths.
    prior_weight = 13, step 5;
    /// The visits at which that loss has fallen by three tenths.
    prior_visits = 18, step 12;
    /// The weight of exploring likely moves, in hundredths.
    exploration = 48, step 15;
    /// A move gets children once it has had so many visits.
    expansion_visits = 3, step 1;
    /// The chance that a playout tries each of its rules.
    atari_percent = 100, step 5;
    vital_point_percent = 100, step 10;
    two_liberties_percent = 45, step 25;
    race_percent = 95, step 20;
    pattern_percent = 95, step 12;
    earlier_pattern_percent = 10, step 30;
    capture_percent = 50, step 20;
}

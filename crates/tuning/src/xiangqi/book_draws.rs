//! Endings that are known to be drawn, though they have no table. Short searches defend them badly, so their games alone
//! would teach that the leader often wins.

use std::sync::LazyLock;

use shiziqi_ai::xiangqi::tuning::{Material, scale_index};
use shiziqi_rules::xiangqi::Colour;

/// The leader's own guards make no difference to a factor, except for an advisor beside a cannon.
const BOOK_DRAWS: [&str; 14] = [
    "PP-AAEE", "PP-AAE", "PP-AEE", "HP-AAEE", "CP-AAEE", "R-HAAEE", "R-HAAE", "R-HAEE", "R-CAAEE", "R-CAAE", "R-CAEE",
    "RP-RAAEE", "RH-RAAEE", "RC-RAAEE",
];

/// The places of their factors.
pub static DRAWN_SCALES: LazyLock<Vec<usize>> = LazyLock::new(|| BOOK_DRAWS.into_iter().filter_map(scale_of).collect());

fn scale_of(name: &str) -> Option<usize> {
    let material: Material = name.parse().ok()?;
    let numbers = (0..material.size()).step_by(material.size() / 1009);
    scale_index(&numbers.into_iter().find_map(|number| material.position(number, Colour::Red))?, Colour::Red)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn each_ending_has_a_factor_of_its_own() {
        assert_eq!(DRAWN_SCALES.iter().collect::<HashSet<_>>().len(), BOOK_DRAWS.len());
    }
}

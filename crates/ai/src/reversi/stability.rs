//! Discs that can never be turned over again.

use super::board::EDGES;

const SIDE_COLUMNS: u64 = 0x8181_8181_8181_8181;
const END_ROWS: u64 = 0xFF00_0000_0000_00FF;
const NOT_COLUMN_A: u64 = 0xFEFE_FEFE_FEFE_FEFE;
const NOT_COLUMN_H: u64 = 0x7F7F_7F7F_7F7F_7F7F;

/// Those of one side's `discs` that are safe along all four lines: the line is full, or the disc is at its end or
/// beside another such disc. A few more may be stable for subtler reasons.
#[inline(always)]
pub fn stable(discs: u64, empty: u64) -> u64 {
    let in_row = SIDE_COLUMNS | !along(empty, 1, NOT_COLUMN_A, NOT_COLUMN_H);
    let in_column = END_ROWS | !along(empty, 8, u64::MAX, u64::MAX);
    let in_rising = EDGES | !along(empty, 7, NOT_COLUMN_H, NOT_COLUMN_A);
    let in_falling = EDGES | !along(empty, 9, NOT_COLUMN_A, NOT_COLUMN_H);
    let mut stable = 0;
    loop {
        // A step that wraps round the board arrives on an edge, which is safe anyway.
        let beside = |step: u32| stable << step | stable >> step;
        let more =
            discs & (in_row | beside(1)) & (in_column | beside(8)) & (in_rising | beside(7)) & (in_falling | beside(9));
        if more == stable {
            return stable;
        }
        stable = more;
    }
}

/// Every square in line with one of a set. `higher` and `lower` are the squares that a step each way can arrive at.
#[inline(always)]
fn along(mut set: u64, step: u32, mut higher: u64, mut lower: u64) -> u64 {
    for distance in [step, 2 * step, 4 * step] {
        set |= (set << distance & higher) | (set >> distance & lower);
        higher &= higher << distance;
        lower &= lower >> distance;
    }
    set
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::reversi::Reversi;
    use shiziqi_rules::{Game, Side};

    use super::*;

    #[test]
    fn no_stable_disc_is_ever_turned_over_and_on_a_full_board_all_are_stable() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let mut game = Reversi::default();
            let mut known = [0; 2];
            while let Some(mv) = rng.choice(game.actions()) {
                game.apply(mv).unwrap();
                for side in Side::ALL {
                    let discs = game.position().discs(side).0;
                    assert_eq!(known[side as usize] & !discs, 0, "{game}");
                    known[side as usize] |= stable(discs, game.position().empty().0);
                }
            }
            assert!(!game.position().empty().is_empty() || known[0] | known[1] == u64::MAX);
        }
    }
}

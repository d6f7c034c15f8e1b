//! The prior of each quiet move. The position's features feed a hidden layer, and the move's say how much each unit
//! counts.

use shiziqi_rules::xiangqi::{Move, Position};

use super::features::{FEATURES, Features};
use super::move_features::{MOVE_FEATURES, each_quiet_move};

/// Points of prior for a factor of e in the odds that a move is best.
pub const PRIOR_SCALE: i32 = 64;
/// The number of hidden units, and so the length of a row.
pub const WIDTH: usize = 32;
/// The first row of the other side's features, which follow the mover's. Each side's last row stands for none.
pub const OTHER_SIDE: usize = FEATURES + 1;
/// The row of the hidden units' biases.
pub const BIASES: usize = 2 * OTHER_SIDE;
/// The first row of the moves' features.
pub const MOVES: usize = BIASES + 1;
/// The number of rows.
pub const ROWS: usize = MOVES + MOVE_FEATURES;
/// The stored value of a weight of 1.
pub const ONE: i16 = 128;
/// A hidden unit lies between 0 and this.
pub const CEILING: i16 = 4;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row([i16; WIDTH]);

/// The policy's weights.
#[derive(Clone)]
pub struct Policy(Vec<Row>);

impl Policy {
    /// `number` gives each stored weight by its place.
    pub(super) fn read(number: impl Fn(usize) -> i16) -> Self {
        Self((0..ROWS).map(|row| Row(std::array::from_fn(|unit| number(row * WIDTH + unit)))).collect())
    }

    /// Calls `visit` with each quiet move and its prior. `features` are those of `position`.
    #[inline(always)]
    pub(in crate::xiangqi) fn each_prior(
        &self,
        position: &Position,
        features: &Features,
        mut visit: impl FnMut(Move, i32),
    ) {
        let hidden = self.hidden(position, features);
        let rows = &self.0[MOVES..];
        each_quiet_move(
            position,
            &features.attacks,
            #[inline(always)]
            |mv, [a, b, c, d]| {
                let row = |feature: u16| &rows[usize::from(feature)].0;
                let [a, b, c, d] = [row(a), row(b), row(c), row(d)];
                let mut sum = 0_i32;
                for unit in 0..WIDTH {
                    let weight = a[unit].wrapping_add(b[unit]).wrapping_add(c[unit]).wrapping_add(d[unit]);
                    sum += i32::from(hidden[unit]) * i32::from(weight);
                }
                visit(mv, sum / (i32::from(ONE) * i32::from(ONE) / PRIOR_SCALE));
            },
        );
    }

    #[inline(always)]
    fn hidden(&self, position: &Position, features: &Features) -> [i16; WIDTH] {
        let mut sums = self.0[BIASES].0;
        for (first, colour) in [(0, position.turn()), (OTHER_SIDE, !position.turn())] {
            for &feature in &features.slots[colour as usize] {
                for (sum, weight) in sums.iter_mut().zip(&self.0[first + usize::from(feature)].0) {
                    *sum = sum.wrapping_add(*weight);
                }
            }
        }
        for sum in &mut sums {
            *sum = (*sum).clamp(0, CEILING * ONE);
        }
        sums
    }
}

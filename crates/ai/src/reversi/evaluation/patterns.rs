//! The patterns: groups of squares whose every arrangement of discs has a weight.
//!
//! An arrangement is a number in base 3, with 1 for the mover's disc and 2 for the other's. Each placement of a pattern
//! on the board has a lane, and all lanes are summed at once, row by row.

use std::sync::LazyLock;

use shiziqi_rules::reversi::{Square, Squares};

use crate::reversi::board::Board;
use crate::reversi::symmetry::Symmetry;

/// Each pattern's table, and its squares. A table has an entry for each `u16`, so that reading it needs no check.
const PATTERNS: [(usize, &str); 11] = [
    (0, "a1 b1 c1 d1 e1 a2 b2 c2 d2 e2"),
    (1, "b2 a1 b1 c1 d1 e1 f1 g1 h1 g2"),
    (2, "a1 b1 c1 a2 b2 c2 a3 b3 c3"),
    (2, "a2 b2 c2 d2 e2 f2 g2 h2"),
    (2, "a3 b3 c3 d3 e3 f3 g3 h3"),
    (2, "a4 b4 c4 d4 e4 f4 g4 h4"),
    (2, "a1 b2 c3 d4 e5 f6 g7 h8"),
    (2, "b1 c2 d3 e4 f5 g6 h7"),
    (2, "c1 d2 e3 f4 g5 h6"),
    (2, "d1 e2 f3 g4 h5"),
    (2, "e1 f2 g3 h4"),
];
pub const TABLES: usize = 3;
pub const TABLE_LENGTH: usize = 1 << 16;
pub const PLACEMENTS: usize = 46;
/// Whole vectors.
const LANES: usize = 48;

/// The table of a placement's pattern.
#[inline(always)]
pub const fn table_of(lane: usize) -> usize {
    match lane {
        0..8 => 0,
        8..12 => 1,
        _ => 2,
    }
}

#[derive(Clone, Copy)]
#[repr(align(32))]
pub struct Lanes(pub [u16; LANES]);

pub struct Layout {
    /// Where each lane's pattern starts in its table.
    starts: Lanes,
    /// For each row and each set of its squares, what the mover's discs there add to each lane.
    rows: Box<[[Lanes; 256]; 8]>,
    /// The feature of each entry of the tables. Arrangements that mirror each other have the same one.
    pub features: Vec<u32>,
    pub feature_count: usize,
}

pub static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

impl Layout {
    fn new() -> Self {
        let mut layout = Self {
            starts: Lanes([0; LANES]),
            rows: super::boxed([Lanes([0; LANES]); 256]),
            features: vec![0; TABLES * TABLE_LENGTH],
            feature_count: 0,
        };
        let mut table_ends = [0; TABLES];
        let mut lane = 0;
        for (table, names) in PATTERNS {
            let pattern: Vec<Square> = names.split(' ').filter_map(Square::named).collect();
            let mut placed = Vec::new();
            let mut mirror = pattern.clone();
            for symmetry in Symmetry::all() {
                let placement: Vec<Square> = pattern.iter().map(|&square| symmetry.square(square)).collect();
                let set: Squares = placement.iter().copied().collect();
                if !placed.contains(&set) {
                    placed.push(set);
                    layout.add_lane(lane, table_ends[table], &placement);
                    lane += 1;
                } else if set == placed[0] && placement != pattern {
                    mirror = placement;
                }
            }
            layout.add_features(table * TABLE_LENGTH + table_ends[table], &pattern, &mirror);
            table_ends[table] += 3_usize.pow(pattern.len() as u32);
        }
        layout
    }

    fn add_lane(&mut self, lane: usize, start: usize, placement: &[Square]) {
        self.starts.0[lane] = start as u16;
        for (square, digit) in placement.iter().zip(0..) {
            let sets = self.rows[usize::from(square.row())].iter_mut().enumerate();
            for (_, lanes) in sets.filter(|(set, _)| set >> square.column() & 1 == 1) {
                lanes.0[lane] += 3_u16.pow(digit);
            }
        }
    }

    /// `mirror` is the pattern's squares in the order that a mirror gives them.
    fn add_features(&mut self, start: usize, pattern: &[Square], mirror: &[Square]) {
        let mut images = vec![0];
        for square in pattern {
            let unit = 3_usize.pow(mirror.iter().position(|other| other == square).unwrap_or(0) as u32);
            images = (0..3).flat_map(|disc| images.iter().map(move |image| image + disc * unit)).collect();
        }
        for (arrangement, image) in images.into_iter().enumerate() {
            if image < arrangement {
                self.features[start + arrangement] = self.features[start + image];
            } else {
                self.features[start + arrangement] = self.feature_count as u32;
                self.feature_count += 1;
            }
        }
    }

    /// Each placement's entry in its table.
    #[inline(always)]
    pub fn entries(&self, board: Board) -> Lanes {
        let mut own = self.starts.0;
        let mut other = [0_u16; LANES];
        for (row, sets) in self.rows.iter().enumerate() {
            let own_row = &sets[usize::from((board.own >> (8 * row)) as u8)].0;
            let other_row = &sets[usize::from((board.other >> (8 * row)) as u8)].0;
            for lane in 0..LANES {
                own[lane] = own[lane].wrapping_add(own_row[lane]);
                other[lane] = other[lane].wrapping_add(other_row[lane]);
            }
        }
        for lane in 0..LANES {
            own[lane] = own[lane].wrapping_add(other[lane].wrapping_mul(2));
        }
        Lanes(own)
    }
}

//! The forks that a stone would set up. A point's own patterns do not show them, since they lie on lines that cross its
//! own elsewhere.

use shiziqi_rules::Side;

use super::{CELLS, Cell, LINE_OF_SHAPE, LineKind, PATTERNS, SHAPES, SearchBoard, Threat};

/// The number of ways to count a point's forks.
pub const FORK_COUNTS: usize = 81;

/// By pattern: bit 0 if Black would be one stone short of a threat there, and bit 4 if White would.
static IS_ONE_SHORT: [u8; PATTERNS] = {
    const fn bit(shape: usize) -> u8 {
        matches!(LINE_OF_SHAPE[shape % SHAPES], LineKind::OpenTwo | LineKind::Three) as u8
    }
    let mut table = [0; PATTERNS];
    let mut pattern = 0;
    while pattern < PATTERNS {
        table[pattern] = bit(pattern / SHAPES) | bit(pattern) << 4;
        pattern += 1;
    }
    table
};

/// By cell: how many points would fork once a stone stood there. Its digits in base 3 count up to two each: the mover's
/// double threes, its forks with a four, and the same for the other side.
pub struct Forks([u8; CELLS]);

impl Forks {
    #[inline(always)]
    pub fn of(board: &SearchBoard) -> Self {
        let mut forks = Self([0; CELLS]);
        for point in board.current.threatening.iter() {
            let info = board.info(point);
            let mut lines = 0;
            for direction in 0..4 {
                lines |= IS_ONE_SHORT[usize::from(info.pattern(direction))] << direction;
            }
            let threatens = |side| u8::from(info.threat(side) != Threat::None);
            lines &= (0x0F * threatens(Side::Black)) | (0xF0 * threatens(Side::White));
            while lines != 0 {
                let bit = lines.trailing_zeros() as usize;
                forks.add(board, point, Side::ALL[bit / 4], bit % 4);
                lines &= lines - 1;
            }
        }
        forks
    }

    /// Counts a fork at `point` for each stone that would give it a second threat, in this direction.
    #[inline(always)]
    fn add(&mut self, board: &SearchBoard, point: Cell, side: Side, direction: usize) {
        let info = board.info(point);
        let has_a_four = info.threat(side) >= Threat::Four || info.line(side, direction) == LineKind::Three;
        let digit = [1, 3, 9, 27][2 * usize::from(side != board.turn) + usize::from(has_a_four)];
        let (line, along) = point.on_line(direction);
        let (own, blocked) = board.lines[line].key.window(side, along);
        let mut stones = board.tables[side as usize].improvements(own, blocked);
        while stones != 0 {
            let counts = &mut self.0[point.along(direction, stones.trailing_zeros() as i32 - 5).index()];
            *counts += digit * u8::from(*counts / digit % 3 < 2);
            stones &= stones - 1;
        }
    }

    /// A number below [`FORK_COUNTS`].
    #[inline(always)]
    pub fn at(&self, cell: Cell) -> usize {
        self.0[cell.index()].into()
    }
}

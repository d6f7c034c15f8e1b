//! Where each piece could go, from tables that are made when the program is compiled.

use super::{Colour, Kind, Piece, Point, Points};

/// The points that either side has a piece on, which is all that blocks a piece or screens a cannon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Occupancy {
    /// Nine bits to a rank, as in [`Points`].
    by_rank: u128,
    /// Ten bits to a file.
    by_file: u128,
}

impl Occupancy {
    /// The points that are taken.
    #[inline]
    pub fn points(&self) -> Points {
        Points(self.by_rank)
    }

    /// Empties the point if it is taken, and otherwise takes it.
    #[inline]
    pub fn toggle(&mut self, point: Point) {
        self.by_rank ^= 1 << point.0;
        self.by_file ^= 1 << (point.file() * 10 + point.rank());
    }

    /// The points at which this piece would capture.
    #[inline(always)]
    pub fn attacks(&self, piece: Piece, from: Point) -> Points {
        let point_attacks = &POINT_ATTACKS[from.index()];
        match piece.kind {
            Kind::Chariot => self.along_lines(from, 0),
            Kind::Cannon => self.along_lines(from, 1),
            Kind::Horse => self.unblocked(&point_attacks.horse),
            Kind::Elephant => self.unblocked(&point_attacks.elephant),
            Kind::Soldier => point_attacks.soldier[piece.colour as usize],
            Kind::Advisor => point_attacks.advisor,
            Kind::General => point_attacks.general,
        }
    }

    /// The points from which this piece would capture at `target`.
    #[inline(always)]
    pub fn sources(&self, piece: Piece, target: Point) -> Points {
        match piece.kind {
            Kind::Horse => self.unblocked(&POINT_ATTACKS[target.index()].horse_sources),
            Kind::Soldier => POINT_ATTACKS[target.index()].soldier_sources[piece.colour as usize],
            _ => self.attacks(piece, target),
        }
    }

    /// The attacks along the rank and file. With no screen they run up to and including the first piece. With one, they
    /// run from beyond the first piece up to and including the second.
    #[inline(always)]
    fn along_lines(&self, from: Point, screens: usize) -> Points {
        let file = usize::from(from.file());
        let rank = usize::from(from.rank());
        let across = LINES[file][(self.by_rank >> (9 * rank)) as usize & 511][screens] & 511;
        let along = LINES[rank][(self.by_file >> (10 * file)) as usize & 1023][screens];
        Points(u128::from(across) << (9 * rank) | FIRST_FILE[usize::from(along) & 1023] << file)
    }

    #[inline(always)]
    fn unblocked(&self, leaps: &Leaps) -> Points {
        let open = |way: usize| if self.by_rank & leaps.blocks[way] == 0 { leaps.beyond[way] } else { 0 };
        Points(open(0) | open(1) | open(2) | open(3))
    }
}

/// The points whose being taken or not could bear on a check to a general here.
#[inline]
pub(super) fn exposure(general: Point) -> Points {
    POINT_ATTACKS[general.index()].exposure
}

/// A horse's or an elephant's four directions, each with the point that blocks it and the points that it leads to.
#[derive(Clone, Copy)]
struct Leaps {
    blocks: [u128; 4],
    beyond: [u128; 4],
}

#[derive(Clone, Copy)]
struct PointAttacks {
    horse: Leaps,
    horse_sources: Leaps,
    elephant: Leaps,
    soldier: [Points; 2],
    soldier_sources: [Points; 2],
    advisor: Points,
    general: Points,
    exposure: Points,
}

const fn bit(from: Point, across: i8, up: i8) -> u128 {
    match from.step(across, up) {
        Some(point) => 1 << point.0,
        None => 0,
    }
}

const fn point_attacks(at: Point) -> PointAttacks {
    const STRAIGHT: [(i8, i8); 4] = [(1, 0), (-1, 0), (0, 1), (0, -1)];
    const DIAGONAL: [(i8, i8); 4] = [(1, 1), (-1, 1), (1, -1), (-1, -1)];
    let owner = if at.is_across_the_river(Colour::Red) { Colour::Black } else { Colour::Red };
    let half = ((1 << 45) - 1) << (45 * owner as u32);
    let palace = if at.is_in_a_palace() { Points::palace(owner).0 } else { 0 };
    let [mut horse, mut horse_sources, mut elephant] = [Leaps { blocks: [0; 4], beyond: [0; 4] }; 3];
    let mut way = 0;
    let mut steps = 0;
    let mut corners = 0;
    while way < 4 {
        let (x, y) = STRAIGHT[way];
        horse.blocks[way] = bit(at, x, y);
        steps = steps | bit(at, x, y);
        horse.beyond[way] = bit(at, 2 * x + y, 2 * y + x) | bit(at, 2 * x - y, 2 * y - x);
        let (x, y) = DIAGONAL[way];
        horse_sources.blocks[way] = bit(at, x, y);
        elephant.blocks[way] = bit(at, x, y);
        corners = corners | bit(at, x, y);
        horse_sources.beyond[way] = bit(at, 2 * x, y) | bit(at, x, 2 * y);
        elephant.beyond[way] = bit(at, 2 * x, 2 * y) & half;
        way += 1;
    }
    let beside = bit(at, 1, 0) | bit(at, -1, 0);
    let (reds, blacks) = if matches!(owner, Colour::Black) { (beside, 0) } else { (0, beside) };
    PointAttacks {
        horse,
        horse_sources,
        elephant,
        soldier: [Points(bit(at, 0, 1) | reds), Points(bit(at, 0, -1) | blacks)],
        soldier_sources: [Points(bit(at, 0, -1) | reds), Points(bit(at, 0, 1) | blacks)],
        advisor: Points(corners & palace),
        general: Points(steps & palace),
        exposure: Points(corners | 511 << (9 * at.rank()) | on_first_file(1023) << at.file()),
    }
}

const fn on_first_file(ranks: usize) -> u128 {
    if ranks == 0 { 0 } else { on_first_file(ranks >> 1) << 9 | (ranks & 1) as u128 }
}

const fn along_a_line(from: usize, taken: usize) -> [u16; 2] {
    let mut reached = [0; 2];
    let mut way = -1;
    while way <= 1 {
        let mut at = from as i32 + way;
        let mut screens = 0;
        while 0 <= at && at < 10 && screens < 2 {
            reached[screens] |= 1 << at;
            screens += taken >> at & 1;
            at += way;
        }
        way += 2;
    }
    reached
}

/// A constant array, from what a function gives for each index.
macro_rules! table {
    ($length:expr, |$index:ident| $value:expr) => {{
        let mut $index = 0;
        let mut table = [$value; $length];
        while $index < $length {
            table[$index] = $value;
            $index += 1;
        }
        table
    }};
}
pub(super) use table;

static POINT_ATTACKS: [PointAttacks; Point::COUNT] = table!(Point::COUNT, |index| point_attacks(Point(index as u8)));
static FIRST_FILE: [u128; 1024] = table!(1024, |ranks| on_first_file(ranks));
/// The attacks along one line, indexed by the place on it, the places that are taken, and the number of screens.
static LINES: [[[u16; 2]; 1024]; 10] = table!(10, |from| table!(1024, |taken| along_a_line(from, taken)));

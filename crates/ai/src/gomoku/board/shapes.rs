//! What a stone on an empty point would make: on each line a [`LineKind`], and on all four together a [`Threat`].

use std::sync::OnceLock;

use shiziqi_rules::Side;
use shiziqi_rules::gomoku::Rule;

/// A window is the five points on each side of a point, as 11 bits. A five lies within four, and the fifth tells
/// whether it would be six.
pub const WINDOW: u32 = 0x7FF;
const CENTRE: u32 = 1 << 5;
/// The number of windows. Each of the ten neighbours is empty, own or blocked.
const WINDOWS: usize = 3_usize.pow(10);

/// A window's bits as digits in base 3.
static TERNARY: [u16; 2048] = {
    let mut table = [0; 2048];
    let mut bits = 1_usize;
    while bits < 2048 {
        let lowest = bits.trailing_zeros();
        let digit = if lowest == 5 { 0 } else { 3_u16.pow(if lowest < 5 { lowest } else { lowest - 1 }) };
        table[bits] = table[bits & (bits - 1)] + digit;
        bits += 1;
    }
    table
};

/// What a stone would make on one line. Up to the fours, each kind is one stone short of the kind two after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum LineKind {
    Dead,
    /// An overline, or two fours, that Renju forbids.
    Foul,
    One,
    OpenOne,
    Two,
    OpenTwo,
    Three,
    OpenThree,
    Four,
    OpenFour,
    Five,
}

impl LineKind {
    pub const ALL: [Self; 11] = {
        use LineKind::*;
        [Dead, Foul, One, OpenOne, Two, OpenTwo, Three, OpenThree, Four, OpenFour, Five]
    };
    /// By kind: how many shapes it is divided into.
    const VARIETIES: [u8; 11] = [1, 1, 1, 3, 9, 12, 9, 6, 3, 1, 1];
    /// A kind for each threat class.
    const OF_CLASS: [Self; 8] = {
        use LineKind::*;
        [Dead, Foul, Three, OpenThree, Four, OpenFour, Five, Dead]
    };

    /// As much of the kind as bears on a [`Threat`], in three bits.
    #[inline]
    pub fn threat_class(self) -> u64 {
        [0, 1, 0, 0, 0, 0, 2, 3, 4, 5, 6][self as usize]
    }
}

/// The number of shapes. A shape is a kind of line, told apart further for the network: by how many points would
/// improve it, and by how near its nearest stone is.
pub const SHAPES: usize = 48;

pub static LINE_OF_SHAPE: [LineKind; 64] = {
    let mut table = [LineKind::Dead; 64];
    let mut kind = 0;
    let mut shape = 0;
    while kind < LineKind::ALL.len() {
        let end = shape + LineKind::VARIETIES[kind] as usize;
        while shape < end {
            table[shape] = LineKind::ALL[kind];
            shape += 1;
        }
        kind += 1;
    }
    table
};

fn shape(line: LineKind, improvements: u8, nearest: u8) -> u8 {
    let by_both = |least: u8, most: u8| (improvements.clamp(least, most) - least) * 3 + nearest.clamp(1, 3) - 1;
    let variety = match line {
        LineKind::OpenOne => improvements.clamp(1, 6).div_ceil(2) - 1,
        LineKind::Two => by_both(3, 5),
        LineKind::OpenTwo => by_both(1, 4),
        LineKind::Three => by_both(2, 4),
        LineKind::OpenThree => by_both(1, 2),
        LineKind::Four => by_both(1, 1),
        _ => 0,
    };
    LineKind::VARIETIES[..line as usize].iter().sum::<u8>() + variety
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Threat {
    #[default]
    None,
    OpenThree,
    DoubleThree,
    Four,
    /// A four, with something on another line that a second four can follow from.
    FourPlus,
    FourThree,
    /// An open four, or two fours.
    OpenFour,
    Five,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Legality {
    #[default]
    Legal,
    Foul,
    /// Two open threes, which are a foul unless one of them is false.
    Suspect,
}

/// One colour's tables under one rule.
pub struct ShapeTables {
    shapes: Box<[u8; 1 << 16]>,
    improvements: Box<[u16; 1 << 16]>,
    /// Indexed by the four directions' threat classes.
    threats: Box<[(Threat, Legality); 1 << 12]>,
}

impl ShapeTables {
    pub fn of(rule: Rule, side: Side) -> &'static Self {
        static TABLES: [OnceLock<ShapeTables>; 3] = [const { OnceLock::new() }; 3];
        let exact = !rule.counts_overline(side);
        let has_fouls = rule == Rule::Renju && side == Side::Black;
        TABLES[usize::from(exact) + usize::from(has_fouls)].get_or_init(|| {
            let (shapes, improvements) = all_shapes(exact, has_fouls);
            Self { shapes, improvements, threats: all_threats(has_fouls) }
        })
    }

    /// Looks up a window's shape. `own` has the colour's stones, and `blocked` has the other's stones and the edge.
    #[inline]
    pub fn shape(&self, own: u32, blocked: u32) -> u8 {
        self.shapes[usize::from(window_number(own, blocked))]
    }

    /// Looks up the points of a window on which one more stone would make the most of its shape.
    #[inline]
    pub fn improvements(&self, own: u32, blocked: u32) -> u32 {
        self.improvements[usize::from(window_number(own, blocked))].into()
    }

    /// Looks up the threat of four threat classes, which `classes` holds in three bits each.
    #[inline]
    pub fn threat(&self, classes: u16) -> (Threat, Legality) {
        self.threats[usize::from(classes) % (1 << 12)]
    }
}

#[inline]
fn window_number(own: u32, blocked: u32) -> u16 {
    TERNARY[(own & WINDOW) as usize] + 2 * TERNARY[(blocked & WINDOW) as usize]
}

/// Each window's shape, and the points that would improve it.
fn all_shapes(exact: bool, has_fouls: bool) -> (Box<[u8; 1 << 16]>, Box<[u16; 1 << 16]>) {
    let mut shapes = Box::new([0; 1 << 16]);
    let mut improvements = Box::new([0; 1 << 16]);
    // Another stone makes a larger number, so each window is worked out after all that can follow from it.
    for number in (0..WINDOWS).rev() {
        let mut own = CENTRE;
        let mut empty = 0_u32;
        let mut digits = number;
        for bit in (0..11).map(|at| 1 << at).filter(|&bit| bit != CENTRE) {
            match digits % 3 {
                0 => empty |= bit,
                1 => own |= bit,
                _ => {}
            }
            digits /= 3;
        }
        let next = |at: u32| LINE_OF_SHAPE[usize::from(shapes[number + usize::from(TERNARY[1 << at])])];
        let best = (1..10).filter(|at| empty >> at & 1 == 1).map(next).max().unwrap_or(LineKind::Dead);
        let improving: u32 = (1..10).filter(|&at| empty >> at & 1 == 1 && next(at) == best).map(|at| 1 << at).sum();
        let length = (own >> 5).trailing_ones() + (own << 27).leading_ones();
        let line = match best {
            _ if length == 5 || (length > 5 && !exact) => LineKind::Five,
            _ if length > 5 && has_fouls => LineKind::Foul,
            LineKind::Five if improving.count_ones() == 1 => LineKind::Four,
            LineKind::Five if has_fouls && length != 4 => LineKind::Foul,
            LineKind::Five => LineKind::OpenFour,
            LineKind::Dead | LineKind::Foul | LineKind::One | LineKind::OpenOne => LineKind::Dead,
            _ => LineKind::ALL[best as usize - 2],
        };
        let nearest = (1..3).find(|far| own & (CENTRE << far | CENTRE >> far) != 0).unwrap_or(3);
        shapes[number] = shape(line, improving.count_ones() as u8, nearest);
        improvements[number] = improving as u16;
    }
    (shapes, improvements)
}

fn all_threats(has_fouls: bool) -> Box<[(Threat, Legality); 1 << 12]> {
    let mut threats = Box::new([Default::default(); 1 << 12]);
    for number in 0..1 << 12 {
        let lines = [0, 3, 6, 9].map(|shift| LineKind::OF_CLASS[number >> shift & 7]);
        let count = |kind: LineKind| lines.iter().filter(|&&line| line == kind).count();
        let fours = count(LineKind::Four) + count(LineKind::OpenFour);
        let threes = count(LineKind::OpenThree);
        let threat = match (fours, threes) {
            _ if count(LineKind::Five) > 0 => (Threat::Five, Legality::Legal),
            _ if has_fouls && (fours > 1 || count(LineKind::Foul) > 0) => (Threat::None, Legality::Foul),
            (0, 2..) if has_fouls => (Threat::OpenThree, Legality::Suspect),
            (_, 2..) if has_fouls => (Threat::FourPlus, Legality::Suspect),
            _ if fours > 1 || count(LineKind::OpenFour) > 0 => (Threat::OpenFour, Legality::Legal),
            (0, _) => ([Threat::None, Threat::OpenThree, Threat::DoubleThree][threes.min(2)], Legality::Legal),
            (_, 0) => (if count(LineKind::Three) > 0 { Threat::FourPlus } else { Threat::Four }, Legality::Legal),
            _ => (Threat::FourThree, Legality::Legal),
        };
        threats[number] = threat;
    }
    threats
}

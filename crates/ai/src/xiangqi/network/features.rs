//! What the network sees of a position: features for each side, from that side's own point of view.
//!
//! Each feature has a fixed slot, by the piece that it is about. A move therefore changes only a few slots.

use shiziqi_rules::xiangqi::{Colour, Kind, Piece, Point, Points, Position};

/// The first piece-square feature. They are indexed by kind, then point.
pub const PIECE_SQUARE: usize = 0;
/// Indexed by horse, cannon or chariot, then the safe points that it can go to.
const MOBILITY: usize = PIECE_SQUARE + 7 * Point::COUNT;
/// Indexed by horse, cannon or chariot, then the points of the other palace that it attacks.
const PALACE_ATTACKS: usize = MOBILITY + 3 * 18;
/// Indexed by the lesser attacker's class, the victim's kind, and whether that is protected.
const THREATS: usize = PALACE_ATTACKS + 3 * 4;
/// Indexed by cannon or chariot, file or rank, and the pieces between it and the other general.
const ALIGNED: usize = THREATS + 4 * 6 * 2;
/// Indexed by the kinds that cross the river, then the other side's advisors and elephants.
const DEFENCES: usize = ALIGNED + 2 * 2 * 4;
/// Indexed by the number of points that the general could step to unharmed.
const GENERAL_MOBILITY: usize = DEFENCES + 4 * 9;
/// Indexed by horse, cannon or chariot, then whether it has one safe point to check from, or more.
const SAFE_CHECKS: usize = GENERAL_MOBILITY + 5;
/// Indexed by the pieces between the two generals, if they are on one file.
const GENERALS_ALIGNED: usize = SAFE_CHECKS + 3 * 2;
/// The number of features.
pub const FEATURES: usize = GENERALS_ALIGNED + 3;
/// What a slot holds if it has no feature.
pub const NO_FEATURE: u16 = FEATURES as u16;

/// The phase of a board that has all its horses, cannons and chariots.
pub const MAX_PHASE: i32 = 16;

/// The number of slots for each side.
pub const SLOTS: usize = 64;
/// By kind: the number of its first piece among a side's sixteen. The first slots hold those pieces' points.
const FIRST_PIECE: [usize; 7] = [6, 11, 13, 0, 2, 4, 15];
/// The first of the slots for a threat to each of the other side's pieces.
const THREAT_SLOTS: usize = 16;
/// The first of four slots for each horse, cannon and chariot.
const LONG_RANGE_SLOTS: usize = 32;
const SAFE_CHECK_SLOTS: usize = 56;
const SOLDIERS_SLOT: usize = 59;
const GENERAL_MOBILITY_SLOT: usize = 60;
const GENERALS_ALIGNED_SLOT: usize = 61;

const LONG_RANGE: [Kind; 3] = [Kind::Horse, Kind::Cannon, Kind::Chariot];

/// The network's input for one position. Its arrays are indexed by colour.
#[derive(Clone, Copy)]
pub struct Features {
    /// A feature, or [`NO_FEATURE`], in each slot.
    pub slots: [[u16; SLOTS]; 2],
    /// What each side attacks, which the search uses too.
    pub attacks: [Attacks; 2],
    /// How much attacking material is left, from 0 to [`MAX_PHASE`].
    pub phase: i32,
}

/// Where one side could capture.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    /// By its least pieces, by horses, by cannons and by chariots.
    pub by_class: [Points; 4],
    pub all: Points,
}

/// What finding the features leaves for their later stages.
struct Notes {
    /// By point: the number of its piece among its side's sixteen.
    piece_numbers: [u8; 128],
    /// By colour, and horse, cannon or chariot: where they can go.
    reach: [[Points; 3]; 2],
}

impl Features {
    /// Those of an empty board.
    pub const NONE: Self = Self {
        slots: [[NO_FEATURE; SLOTS]; 2],
        attacks: [Attacks { by_class: [Points::NONE; 4], all: Points::NONE }; 2],
        phase: 0,
    };

    /// Replaces the features with those of `position`.
    #[inline(always)]
    pub fn find(&mut self, position: &Position) {
        *self = Self::NONE;
        let notes = &mut Notes { piece_numbers: [0; 128], reach: Default::default() };
        for colour in Colour::ALL {
            self.add_short_range(position, Piece { colour, kind: Kind::Soldier }, notes);
            self.add_short_range(position, Piece { colour, kind: Kind::Advisor }, notes);
            self.add_short_range(position, Piece { colour, kind: Kind::Elephant }, notes);
            self.add_short_range(position, Piece { colour, kind: Kind::General }, notes);
        }
        for colour in Colour::ALL {
            let guards = guards(position, !colour);
            self.add_long_range(position, colour, 0, guards, notes);
            self.add_long_range(position, colour, 1, guards, notes);
            self.add_long_range(position, colour, 2, guards, notes);
            if position.pieces(colour, Kind::Soldier).iter().any(|point| point.is_across_the_river(colour)) {
                self.set(colour, SOLDIERS_SLOT, DEFENCES + 3 * 9 + guards);
            }
        }
        for colour in Colour::ALL {
            self.add_threats(position, colour, notes);
            self.add_generals(position, colour, notes);
        }
    }

    #[inline(always)]
    fn set(&mut self, colour: Colour, slot: usize, feature: usize) {
        self.slots[colour as usize][slot % SLOTS] = feature as u16;
    }

    #[inline(always)]
    fn set_if(&mut self, is_present: bool, colour: Colour, slot: usize, feature: usize) {
        self.set(colour, slot, std::hint::select_unpredictable(is_present, feature, FEATURES));
    }

    #[inline(always)]
    fn add_piece(&mut self, piece: Piece, number: usize, point: Point, notes: &mut Notes) {
        self.set(piece.colour, number, PIECE_SQUARE + square(piece, point));
        notes.piece_numbers[point.index() % 128] = number as u8;
    }

    /// Adds a side's soldiers, advisors, elephants or general.
    #[inline(always)]
    fn add_short_range(&mut self, position: &Position, piece: Piece, notes: &mut Notes) {
        let mut attacked = self.attacks[piece.colour as usize].all;
        for (point, number) in position.pieces(piece.colour, piece.kind).iter().zip(FIRST_PIECE[piece.kind as usize]..)
        {
            self.add_piece(piece, number, point, notes);
            attacked |= position.occupancy().attacks(piece, point);
        }
        self.attacks[piece.colour as usize].by_class[0] = attacked;
        self.attacks[piece.colour as usize].all = attacked;
    }

    /// Adds a side's horses, cannons or chariots, for a `class` of 0, 1 or 2.
    #[inline(always)]
    fn add_long_range(&mut self, position: &Position, colour: Colour, class: usize, guards: usize, notes: &mut Notes) {
        let kind = LONG_RANGE[class];
        let piece = Piece { colour, kind };
        let occupancy = position.occupancy();
        let general = position.general(!colour);
        let guarded = self.attacks[!colour as usize].by_class[0];
        for (point, number) in position.pieces(colour, kind).iter().zip(FIRST_PIECE[kind as usize]..) {
            let attacks = occupancy.attacks(piece, point);
            let reach = position.reach(piece, point);
            self.attacks[colour as usize].by_class[class + 1] |= attacks;
            self.attacks[colour as usize].all |= attacks;
            notes.reach[colour as usize][class] |= reach;
            self.phase += if kind == Kind::Chariot { 2 } else { 1 };
            self.add_piece(piece, number, point, notes);

            let slot = LONG_RANGE_SLOTS + 4 * number;
            self.set(colour, slot, MOBILITY + class * 18 + (reach & !guarded).len().min(17));
            self.set(colour, slot + 1, DEFENCES + class * 9 + guards);
            let bearing = (attacks & Points::palace(!colour)).len();
            self.set_if(bearing > 0, colour, slot + 2, PALACE_ATTACKS + class * 4 + bearing.min(3));
            let is_on_its_file = point.file() == general.file();
            if kind != Kind::Horse && (is_on_its_file || point.rank() == general.rank()) {
                let between = (point.between(general) & occupancy.points()).len().min(3);
                self.set(colour, slot + 3, ALIGNED + ((class - 1) * 2 + usize::from(is_on_its_file)) * 4 + between);
            }
        }
    }

    #[inline(always)]
    fn add_threats(&mut self, position: &Position, colour: Colour, notes: &Notes) {
        let attacks = self.attacks[colour as usize];
        let protected = self.attacks[!colour as usize].all;
        for victim in (attacks.all & position.army(!colour) & !Points::of(position.general(!colour))).iter() {
            let by = |class: usize| u32::from(attacks.by_class[class].contains(victim)) << class;
            let class = (by(0) | by(1) | by(2) | 1 << 3).trailing_zeros() as usize;
            let kind = position.kind_at(victim).map_or(0, |kind| kind as usize);
            let slot = THREAT_SLOTS + usize::from(notes.piece_numbers[victim.index() % 128]);
            self.set(colour, slot, THREATS + (class * 6 + kind) * 2 + usize::from(protected.contains(victim)));
        }
    }

    /// Adds how free a side's general is, and how it could get at the other.
    #[inline(always)]
    fn add_generals(&mut self, position: &Position, colour: Colour, notes: &Notes) {
        let safe = !self.attacks[!colour as usize].all;
        let own = position.general(colour);
        let other = position.general(!colour);
        let steps = position.reach(Piece { colour, kind: Kind::General }, own) & safe;
        self.set(colour, GENERAL_MOBILITY_SLOT, GENERAL_MOBILITY + steps.len());
        let between = (own.between(other) & position.occupancy().points()).len();
        let is_aligned = own.file() == other.file() && between < 3;
        self.set_if(is_aligned, colour, GENERALS_ALIGNED_SLOT, GENERALS_ALIGNED + between);
        for (class, sources) in checking_points(position, colour).into_iter().enumerate() {
            let checks = (sources & notes.reach[colour as usize][class] & safe).len();
            self.set_if(
                checks > 0,
                colour,
                SAFE_CHECK_SLOTS + class,
                SAFE_CHECKS + 2 * class + usize::from(checks > 1),
            );
        }
    }
}

/// Numbers a piece on a point, by kind and then point. Black's board is reflected and not turned, so that the two sides
/// agree on which wing is which.
#[inline(always)]
pub(super) fn square(Piece { colour, kind }: Piece, point: Point) -> usize {
    let rank = if colour == Colour::Red { point.rank() } else { 9 - point.rank() };
    kind as usize * Point::COUNT + usize::from(rank * 9 + point.file())
}

/// The points from which a side's horse, cannon and chariot would give check.
#[inline(always)]
fn checking_points(position: &Position, colour: Colour) -> [Points; 3] {
    let general = position.general(!colour);
    let occupancy = position.occupancy();
    [
        occupancy.sources(Piece { colour, kind: Kind::Horse }, general),
        occupancy.sources(Piece { colour, kind: Kind::Cannon }, general),
        occupancy.sources(Piece { colour, kind: Kind::Chariot }, general),
    ]
}

/// A side's advisors and elephants, as a number below 9.
#[inline(always)]
pub fn guards(position: &Position, colour: Colour) -> usize {
    3 * position.pieces(colour, Kind::Advisor).len() + position.pieces(colour, Kind::Elephant).len()
}

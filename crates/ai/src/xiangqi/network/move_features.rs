//! What the policy sees of a quiet move: its two points, the danger at each, and what it attacks, uncovers or protects.

use shiziqi_rules::xiangqi::{Colour, Kind, Move, Piece, Point, Points, Position};

use super::features::{Attacks, square};

/// The first features. They are indexed by kind, then the point that is left.
const ORIGINS: usize = 0;
/// Indexed by kind, then the point that is reached.
const DESTINATIONS: usize = ORIGINS + 7 * Point::COUNT;
/// Indexed by kind, then a bit for each of the five sets of points in [`Tactics::causes`]. No feature from here on has a point of its own.
pub const CAUSES: usize = DESTINATIONS + 7 * Point::COUNT;
/// Indexed by kind, then a bit for each of the six sets of points in [`Tactics::effects`].
const EFFECTS: usize = CAUSES + 7 * 32;
/// The number of features.
pub const MOVE_FEATURES: usize = EFFECTS + 7 * 64;

/// A move's four features.
pub type MoveFeatures = [u16; 4];

/// Calls `visit` with each move that captures nothing, even one that leaves the general in check.
#[inline(always)]
pub fn each_quiet_move(position: &Position, attacks: &[Attacks; 2], mut visit: impl FnMut(Move, MoveFeatures)) {
    let colour = position.turn();
    let tactics = Tactics {
        position,
        own: &attacks[colour as usize],
        other: &attacks[!colour as usize],
        own_lines: Lines::of(position, colour, attacks),
        other_lines: Lines::of(position, !colour, attacks),
    };
    // Each kind has a call of its own, so that its way of moving is known when the program is compiled.
    tactics.each_move(Kind::Soldier, &mut visit);
    tactics.each_move(Kind::Advisor, &mut visit);
    tactics.each_move(Kind::Elephant, &mut visit);
    tactics.each_move(Kind::Horse, &mut visit);
    tactics.each_move(Kind::Cannon, &mut visit);
    tactics.each_move(Kind::Chariot, &mut visit);
    tactics.each_move(Kind::General, &mut visit);
}

/// The points between one side's chariots and cannons and what they would like to take, by what a move there does.
#[derive(Default)]
struct Lines {
    opened_by_leaving: Points,
    opened_by_arriving: Points,
    closed_by_leaving: Points,
    closed_by_arriving: Points,
}

impl Lines {
    #[inline(always)]
    fn of(position: &Position, colour: Colour, attacks: &[Attacks; 2]) -> Self {
        let mut lines = Self::default();
        let occupied = position.occupancy().points();
        let unprotected = long_range(position, !colour) & !attacks[!colour as usize].all;
        let targets = unprotected | position.pieces(!colour, Kind::Chariot) | Points::of(position.general(!colour));
        for target in targets.iter() {
            let is_in_line = |point: &Point| point.file() == target.file() || point.rank() == target.rank();
            for chariot in position.pieces(colour, Kind::Chariot).iter().filter(is_in_line) {
                let between = chariot.between(target);
                match (between & occupied).len() {
                    0 => lines.closed_by_arriving |= between,
                    1 => lines.opened_by_leaving |= between,
                    _ => {}
                }
            }
            for cannon in position.pieces(colour, Kind::Cannon).iter().filter(is_in_line) {
                let between = cannon.between(target);
                match (between & occupied).len() {
                    0 => lines.opened_by_arriving |= between,
                    1 => lines.closed_by_leaving |= between,
                    2 => lines.opened_by_leaving |= between,
                    _ => {}
                }
            }
        }
        // A second screen stops a cannon as well as none does.
        lines.closed_by_arriving |= lines.closed_by_leaving;
        lines
    }
}

struct Tactics<'a> {
    position: &'a Position,
    /// What the side to move attacks, and what the other side does.
    own: &'a Attacks,
    other: &'a Attacks,
    own_lines: Lines,
    other_lines: Lines,
}

impl Tactics<'_> {
    #[inline(always)]
    fn each_move(&self, kind: Kind, visit: &mut impl FnMut(Move, MoveFeatures)) {
        let position = self.position;
        let colour = position.turn();
        if position.pieces(colour, kind).is_empty() {
            return;
        }
        let piece = Piece { colour, kind };
        let causes = self.causes(kind);
        let effects = self.effects(piece);
        for from in position.pieces(colour, kind).iter() {
            let origin = ORIGINS + square(piece, from);
            let cause = CAUSES + kind as usize * 32 + bits(&causes, from);
            for to in (position.reach(piece, from) & !position.occupancy().points()).iter() {
                let destination = DESTINATIONS + square(piece, to);
                let effect = EFFECTS + kind as usize * 64 + bits(&effects, to);
                visit(Move { from, to }, [origin as u16, cause as u16, destination as u16, effect as u16]);
            }
        }
    }

    /// The attacked points that are `protected`, and those that are not. One that a lesser piece attacks is in both.
    #[inline(always)]
    fn dangers(&self, kind: Kind, protected: Points) -> [Points; 2] {
        let Attacks { by_class, all } = *self.other;
        let by_a_lesser = if kind == Kind::Chariot { by_class[0] | by_class[1] | by_class[2] } else { by_class[0] };
        [all & protected | by_a_lesser, all & !protected | by_a_lesser]
    }

    /// The two sets of dangers for a piece that stays. Then the points whose leaving uncovers an attack on the other
    /// side, uncovers one by the other side, and takes away the screen of its cannon.
    #[inline(always)]
    fn causes(&self, kind: Kind) -> [Points; 5] {
        let [exchanged, lost] = self.dangers(kind, self.own.all);
        let other = &self.other_lines;
        [exchanged, lost, self.own_lines.opened_by_leaving, other.opened_by_leaving, other.closed_by_leaving]
    }

    /// The two sets of dangers for a piece that arrives. Then the points from which it would give check, threaten a
    /// horse, cannon or chariot, threaten anything less, and protect a piece that could be taken for nothing.
    #[inline(always)]
    fn effects(&self, piece: Piece) -> [Points; 6] {
        let position = self.position;
        let [short_range, horses, cannons, chariots] = self.own.by_class;
        // A piece attacks the points that it can go to, but does not protect itself there.
        let protected = match piece.kind {
            Kind::Horse => short_range | cannons | chariots,
            Kind::Cannon => short_range | horses | chariots,
            Kind::Chariot => short_range | horses | cannons,
            _ => horses | cannons | chariots,
        };
        let [exchanged, lost] = self.dangers(piece.kind, protected);
        let screens = self.own_lines.opened_by_arriving;
        let blocks = self.other_lines.closed_by_arriving;
        let rival = !piece.colour;
        let greater = match piece.kind {
            Kind::Soldier => long_range(position, rival),
            Kind::Horse | Kind::Cannon => position.pieces(rival, Kind::Chariot),
            Kind::Chariot => Points::NONE,
            _ => return [exchanged, lost, Points::NONE, screens, Points::NONE, blocks],
        };
        let general = Points::of(position.general(rival));
        let victims = position.army(rival) & !self.other.all & !general | greater;
        [
            exchanged,
            lost,
            self.sources(piece, general),
            self.sources(piece, victims & long_range(position, rival)) | screens,
            self.sources(piece, victims & !long_range(position, rival)),
            self.sources(piece, position.army(piece.colour) & self.other.all & !self.own.all) | blocks,
        ]
    }

    /// The points from which a piece would attack any of `targets`.
    #[inline(always)]
    fn sources(&self, piece: Piece, targets: Points) -> Points {
        let mut sources = Points::NONE;
        for target in targets.iter() {
            sources |= self.position.occupancy().sources(piece, target);
        }
        sources
    }
}

/// A side's horses, cannons and chariots.
#[inline(always)]
pub fn long_range(position: &Position, colour: Colour) -> Points {
    position.pieces(colour, Kind::Horse)
        | position.pieces(colour, Kind::Cannon)
        | position.pieces(colour, Kind::Chariot)
}

/// A bit for each of the sets that has `point`.
#[inline(always)]
fn bits<const N: usize>(sets: &[Points; N], point: Point) -> usize {
    let mut bits = 0;
    for (bit, set) in sets.iter().enumerate() {
        bits |= usize::from(set.contains(point)) << bit;
    }
    bits
}

//! What the evaluation sees of a position: for each side, a list of facts about it, as it would see them itself.

use arrayvec::ArrayVec;
use shiziqi_rules::xiangqi::{Colour, Kind, Piece, Point, Points, Position};

/// By kind, then point.
pub const PLACES: usize = 0;
/// By horse, cannon or chariot, then the safe points that it can go to.
const FREEDOM: usize = PLACES + 7 * Point::COUNT;
/// By the same three, then the points of the other palace that it bears on.
const SIEGE: usize = FREEDOM + 3 * 18;
/// By whether this side is to move, the lesser attacker's class, the victim's kind, and whether that is protected.
const THREATS: usize = SIEGE + 3 * 4;
/// By cannon or chariot, file or rank, and the pieces between it and the other general.
const ALIGNED: usize = THREATS + 2 * 4 * 6 * 2;
/// By the kinds that cross the river, then the other side's advisors and elephants.
const DEFENCES: usize = ALIGNED + 2 * 2 * 4;
/// By the points that the general could step to unharmed.
const AIR: usize = DEFENCES + 4 * 9;
const TO_MOVE: usize = AIR + 5;
pub const FEATURES: usize = TO_MOVE + 1;

/// The phase of a board that has all its horses, cannons and chariots.
pub const OPENING: i32 = 16;

pub type Facts = ArrayVec<u16, 80>;

/// The mover's facts, then the other side's.
pub struct Features {
    pub facts: [Facts; 2],
    /// From 0 to [`OPENING`].
    pub phase: i32,
}

/// Where one side could capture: by its least pieces, horses, cannons and chariots, and in all.
#[derive(Default)]
struct Cover {
    by_class: [Points; 4],
    all: Points,
}

impl Features {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let (own, mut facts) = (position.turn(), [Facts::new(), Facts::new()]);
        let mut covers = [guard(position, own, &mut facts[0]), guard(position, !own, &mut facts[1])];
        let mut phase = 0;
        for (side, colour) in [(0, own), (1, !own)] {
            let guarded = covers[1 - side].by_class[0];
            phase += sally(position, colour, guarded, &mut covers[side], &mut facts[side]);
        }
        for (side, colour) in [(0, own), (1, !own)] {
            let (cover, theirs, facts) = (&covers[side], &covers[1 - side], &mut facts[side]);
            for victim in (cover.all & position.army(!colour) & !Points::of(position.general(!colour))).iter() {
                let class = cover.by_class.iter().position(|points| points.contains(victim)).unwrap_or(0);
                let kind = position.kind_at(victim).map_or(0, |kind| kind as usize);
                note(facts, THREATS + ((side * 4 + class) * 6 + kind) * 2 + usize::from(theirs.all.contains(victim)));
            }
            let steps = position.reach(Piece { colour, kind: Kind::General }, position.general(colour));
            note(facts, AIR + (steps & !theirs.all).len());
        }
        note(&mut facts[0], TO_MOVE);
        Self { facts, phase }
    }
}

#[inline(always)]
fn note(facts: &mut Facts, feature: usize) {
    facts.try_push(feature as u16).ok();
}

#[inline(always)]
fn place(Piece { colour, kind }: Piece, point: Point) -> usize {
    // Black's board is reflected and not turned, so that the two sides agree on which wing is which.
    let rank = point.as_for(colour).rank();
    PLACES + kind as usize * Point::COUNT + usize::from(rank * 9 + point.file())
}

/// Notes the pieces that take short steps.
#[inline(always)]
fn guard(position: &Position, colour: Colour, facts: &mut Facts) -> Cover {
    let mut cover = Cover::default();
    for kind in [Kind::Soldier, Kind::Advisor, Kind::Elephant, Kind::General] {
        for point in position.pieces(colour, kind).iter() {
            note(facts, place(Piece { colour, kind }, point));
            cover.by_class[0] |= position.occupancy().attacks(Piece { colour, kind }, point);
        }
    }
    Cover { all: cover.by_class[0], ..cover }
}

/// Notes the horses, cannons and chariots, and returns their part of the phase.
#[inline(always)]
fn sally(position: &Position, colour: Colour, guarded: Points, cover: &mut Cover, facts: &mut Facts) -> i32 {
    let (occupancy, general, mut phase) = (position.occupancy(), position.general(!colour), 0);
    let defences = 3 * position.pieces(!colour, Kind::Advisor).len() + position.pieces(!colour, Kind::Elephant).len();
    if position.pieces(colour, Kind::Soldier).iter().any(|point| point.is_across_the_river(colour)) {
        note(facts, DEFENCES + 3 * 9 + defences);
    }
    for (class, kind) in [Kind::Horse, Kind::Cannon, Kind::Chariot].into_iter().enumerate() {
        let piece = Piece { colour, kind };
        for point in position.pieces(colour, kind).iter() {
            let attacks = occupancy.attacks(piece, point);
            let reach =
                if kind == Kind::Cannon { position.reach(piece, point) } else { attacks & !position.army(colour) };
            cover.by_class[class + 1] |= attacks;
            cover.all |= attacks;
            note(facts, place(piece, point));
            note(facts, FREEDOM + class * 18 + (reach & !guarded).len().min(17));
            note(facts, DEFENCES + class * 9 + defences);
            let bearing = (attacks & Points::palace(!colour)).len();
            if bearing > 0 {
                note(facts, SIEGE + class * 4 + bearing.min(3));
            }
            let is_on_its_file = point.file() == general.file();
            if kind != Kind::Horse && (is_on_its_file || point.rank() == general.rank()) {
                let between = (point.between(general) & occupancy.points()).len().min(3);
                note(facts, ALIGNED + ((class - 1) * 2 + usize::from(is_on_its_file)) * 4 + between);
            }
            phase += if kind == Kind::Chariot { 2 } else { 1 };
        }
    }
    phase
}

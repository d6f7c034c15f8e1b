use super::attacks::{exposure, table};
use super::{Colour, Kind, Move, Occupancy, Piece, Point, Points};

/// The pieces and the side to move, with no past. Each side has its general, and the side that has moved is not in check.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Position {
    key: u64,
    colours: [Points; 2],
    kinds: [Points; 7],
    occupancy: Occupancy,
    board: [Option<Kind>; Point::COUNT],
    generals: [Point; 2],
    turn: Colour,
}

/// Why some pieces are not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has no general.
    #[error("{0} has no general")]
    NoGeneral(Colour),
    /// A side has more of this piece than it starts with.
    #[error("{} has more than {} of the {}", .0.colour, .0.kind.count(), .0.kind)]
    TooMany(Piece),
    /// This piece can never come to this point.
    #[error("{}'s {} can never stand at {}", .0.colour, .0.kind, .1)]
    Misplaced(Piece, Point),
    /// The generals face each other on an open file.
    #[error("the generals face each other")]
    FacingGenerals,
    /// This side is in check, but is not to move.
    #[error("{0} is in check, but it is the other side's move")]
    CheckIgnored(Colour),
}

const fn split_mix(number: usize) -> u64 {
    let mixed = (number as u64 + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    let mixed = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    mixed ^ mixed >> 31
}

static ZOBRIST_KEYS: [u64; 14 * Point::COUNT] = table!(14 * Point::COUNT, |index| split_mix(index));
const BLACK_TO_MOVE: u64 = split_mix(14 * Point::COUNT);

impl Position {
    /// The starting position, with Red to move.
    pub fn start() -> Self {
        use Kind::*;
        let back = [Chariot, Horse, Elephant, Advisor, General, Advisor, Elephant, Horse, Chariot].into_iter().zip(0..);
        let front = [(Cannon, 19), (Cannon, 25)].into_iter().chain([27, 29, 31, 33, 35].map(|index| (Soldier, index)));
        let mut position = Self::empty(Colour::Red);
        for ((kind, index), colour) in back.chain(front).flat_map(|placed| Colour::ALL.map(|colour| (placed, colour))) {
            position.toggle(Piece { colour, kind }, Point(index).as_for(colour));
        }
        position
    }

    /// A position with these pieces, listed by [`Point::index`], if they could stand so.
    pub fn set_up(pieces: &[Option<Piece>; Point::COUNT], turn: Colour) -> Result<Self, SetupError> {
        let mut position = Self::empty(turn);
        for (point, piece) in Point::all().filter_map(|point| Some((point, pieces[point.index()]?))) {
            if !piece.may_stand_at(point) {
                return Err(SetupError::Misplaced(piece, point));
            } else if position.pieces(piece.colour, piece.kind).len() == piece.kind.count() {
                return Err(SetupError::TooMany(piece));
            }
            position.toggle(piece, point);
        }
        match Colour::ALL.into_iter().find(|&colour| position.pieces(colour, Kind::General).is_empty()) {
            Some(colour) => Err(SetupError::NoGeneral(colour)),
            None if position.do_generals_face() => Err(SetupError::FacingGenerals),
            None if position.passed().is_in_check() => Err(SetupError::CheckIgnored(!turn)),
            None => Ok(position),
        }
    }

    /// These pieces, whether or not they could stand so.
    pub(super) fn unchecked(pieces: &[Option<Piece>; Point::COUNT], turn: Colour) -> Self {
        let mut position = Self::empty(turn);
        for (point, piece) in Point::all().filter_map(|point| Some((point, pieces[point.index()]?))) {
            position.toggle(piece, point);
        }
        position
    }

    /// The pieces, listed by [`Point::index`].
    pub fn pieces_by_point(&self) -> [Option<Piece>; Point::COUNT] {
        std::array::from_fn(|index| self.piece_at(Point(index as u8)))
    }

    /// The same position with its wings exchanged.
    pub fn mirrored(&self) -> Self {
        Self::unchecked(&std::array::from_fn(|index| self.piece_at(Point(index as u8).mirrored())), self.turn)
    }

    /// The side to move.
    #[inline]
    pub fn turn(&self) -> Colour {
        self.turn
    }

    /// A hash of the pieces and the side to move, for a search's tables. Its values may change in any release.
    #[doc(hidden)]
    #[inline]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The kind of the piece on a point, if there is one.
    #[inline]
    pub fn kind_at(&self, point: Point) -> Option<Kind> {
        self.board[point.index()]
    }

    /// The piece on a point, if there is one.
    #[inline]
    pub fn piece_at(&self, point: Point) -> Option<Piece> {
        let colour = if self.army(Colour::Red).contains(point) { Colour::Red } else { Colour::Black };
        self.kind_at(point).map(|kind| Piece { colour, kind })
    }

    /// The points that have a side's pieces.
    #[inline]
    pub fn army(&self, colour: Colour) -> Points {
        self.colours[colour as usize]
    }

    /// The points that have a side's pieces of one kind.
    #[inline]
    pub fn pieces(&self, colour: Colour, kind: Kind) -> Points {
        self.army(colour) & self.kinds[kind as usize]
    }

    /// The point that a side's general stands on.
    #[inline]
    pub fn general(&self, colour: Colour) -> Point {
        self.generals[colour as usize]
    }

    #[doc(hidden)]
    #[inline]
    pub fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// Whether anything is left that can cross the river.
    #[inline]
    pub fn has_attackers(&self) -> bool {
        let kinds = |kind: Kind| self.kinds[kind as usize];
        !(kinds(Kind::Soldier) | kinds(Kind::Horse) | kinds(Kind::Cannon) | kinds(Kind::Chariot)).is_empty()
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn is_in_check(&self) -> bool {
        !self.checkers().is_empty()
    }

    /// The pieces that give check to the side to move.
    #[inline(always)]
    pub fn checkers(&self) -> Points {
        self.threats_to(self.general(self.turn), &self.occupancy, self.army(!self.turn))
    }

    /// Where the piece on a point could go, ignoring its general's safety.
    #[inline(always)]
    pub fn reach(&self, piece: Piece, from: Point) -> Points {
        let attacks = self.occupancy.attacks(piece, from);
        if piece.kind != Kind::Cannon {
            return attacks & !self.army(piece.colour);
        }
        let slides = self.occupancy.attacks(Piece { kind: Kind::Chariot, ..piece }, from);
        (slides & !self.occupancy.points()) | (attacks & self.army(!piece.colour))
    }

    /// Gives each move to one of `targets`, whether or not it [`is_safe`](Self::is_safe).
    #[doc(hidden)]
    #[inline(always)]
    pub fn each_candidate(&self, targets: Points, mut take: impl FnMut(Move)) {
        let mut of_a_kind = |kind| {
            for from in self.pieces(self.turn, kind).iter() {
                let reach = self.reach(Piece { colour: self.turn, kind }, from);
                (reach & targets).iter().for_each(|to| take(Move { from, to }));
            }
        };
        Kind::ALL.into_iter().for_each(&mut of_a_kind);
    }

    /// Whether a move that a piece can make keeps its general out of check, and from facing the other.
    #[doc(hidden)]
    #[inline(always)]
    pub fn is_safe(&self, Move { from, to }: Move) -> bool {
        let mut occupancy = self.occupancy;
        let general = self.general(self.turn);
        occupancy.toggle(from);
        if self.kind_at(to).is_none() {
            occupancy.toggle(to);
        }
        let enemies = self.army(!self.turn) & !Points::of(to);
        self.threats_to(if from == general { to } else { general }, &occupancy, enemies).is_empty()
    }

    /// The points that could bear on the general's safety. A move that touches none of them is safe.
    #[doc(hidden)]
    #[inline(always)]
    pub fn delicate_points(&self) -> Points {
        let general = self.general(self.turn);
        let enemy = |kind| self.pieces(!self.turn, kind);
        let exposure = exposure(general);
        let is_in_check = self.is_in_check();
        let sliders = enemy(Kind::Chariot) | enemy(Kind::Cannon) | enemy(Kind::General);
        let horse = Piece { colour: !self.turn, kind: Kind::Horse };
        let horses = Occupancy::default().sources(horse, general) & enemy(Kind::Horse);
        if is_in_check {
            Points::ALL
        } else if ((exposure & sliders) | horses).is_empty() {
            Points::of(general)
        } else {
            exposure
        }
    }

    /// Whether a legal move checks the other side.
    #[inline(always)]
    pub fn gives_check(&self, mv: Move) -> bool {
        let general = self.general(!self.turn);
        let horse = Piece { colour: self.turn, kind: Kind::Horse };
        let may_check = exposure(general).contains(mv.from)
            || exposure(general).contains(mv.to)
            || (self.kind_at(mv.from) == Some(Kind::Horse) && self.occupancy.sources(horse, general).contains(mv.to));
        if !may_check {
            return false;
        }
        let mut occupancy = self.occupancy;
        occupancy.toggle(mv.from);
        if self.kind_at(mv.to).is_none() {
            occupancy.toggle(mv.to);
        }
        let checkers = |kind: Kind| {
            let moved = if self.kind_at(mv.from) == Some(kind) { Points::of(mv.to) } else { Points::NONE };
            let pieces = self.pieces(self.turn, kind) & occupancy.points() | moved;
            occupancy.sources(Piece { colour: self.turn, kind }, general) & pieces
        };
        !(checkers(Kind::Chariot) | checkers(Kind::Cannon) | checkers(Kind::Horse) | checkers(Kind::Soldier)).is_empty()
    }

    /// The position after a legal move. After any other, it is meaningless.
    #[doc(hidden)]
    #[inline(always)]
    pub fn after(&self, Move { from, to }: Move) -> Self {
        let mut next = self.passed();
        let colour = self.turn;
        if let Some(kind) = self.kind_at(to) {
            next.toggle(Piece { colour: !colour, kind }, to);
        }
        if let Some(kind) = self.kind_at(from) {
            next.toggle(Piece { colour, kind }, from);
            next.toggle(Piece { colour, kind }, to);
        }
        next
    }

    /// This position with the other side to move. The result is a possible position only if this one has no check.
    #[doc(hidden)]
    #[inline]
    pub fn passed(&self) -> Self {
        Self { turn: !self.turn, key: self.key ^ BLACK_TO_MOVE, ..*self }
    }

    pub(super) fn do_generals_face(&self) -> bool {
        let chariot = Piece { colour: Colour::Red, kind: Kind::Chariot };
        self.occupancy.attacks(chariot, self.generals[0]).contains(self.generals[1])
    }

    /// The enemies that would take the mover's general at this point. The other general counts as a chariot.
    #[inline(always)]
    fn threats_to(&self, general: Point, occupancy: &Occupancy, enemies: Points) -> Points {
        let sources = |kind| occupancy.sources(Piece { colour: !self.turn, kind }, general);
        let of = |kind: Kind| self.kinds[kind as usize];
        let by_line = (sources(Kind::Chariot) & (of(Kind::Chariot) | of(Kind::General)))
            | (sources(Kind::Cannon) & of(Kind::Cannon));
        (by_line | (sources(Kind::Horse) & of(Kind::Horse)) | (sources(Kind::Soldier) & of(Kind::Soldier))) & enemies
    }

    fn empty(turn: Colour) -> Self {
        let colours = [Points::NONE; 2];
        let kinds = [Points::NONE; 7];
        let board = [None; Point::COUNT];
        let key = if turn == Colour::Black { BLACK_TO_MOVE } else { 0 };
        Self { key, colours, kinds, occupancy: Occupancy::default(), board, generals: [Point(0); 2], turn }
    }

    /// Takes the piece off if it is there, and otherwise puts it on.
    #[inline(always)]
    fn toggle(&mut self, Piece { colour, kind }: Piece, point: Point) {
        self.colours[colour as usize] ^= Points::of(point);
        self.kinds[kind as usize] ^= Points::of(point);
        self.occupancy.toggle(point);
        self.board[point.index()] = self.board[point.index()].xor(Some(kind));
        self.key ^= ZOBRIST_KEYS[(colour as usize * 7 + kind as usize) * Point::COUNT + point.index()];
        if kind == Kind::General {
            self.generals[colour as usize] = point;
        }
    }
}

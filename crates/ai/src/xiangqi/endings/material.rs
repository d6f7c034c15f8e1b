//! A balance of material, and the numbering of its positions.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use shiziqi_rules::xiangqi::{Colour, Kind, Piece, Point, Position};

/// The pieces, from the most significant digit of a position's number. With the attackers last, neighbours mostly have
/// the same result, and a table compresses well.
const ORDER: [Piece; 14] = {
    use Colour::*;
    use Kind::*;
    const fn piece(colour: Colour, kind: Kind) -> Piece {
        Piece { colour, kind }
    }
    [
        piece(Black, Advisor),
        piece(Black, Elephant),
        piece(Black, General),
        piece(Black, Soldier),
        piece(Black, Horse),
        piece(Black, Cannon),
        piece(Black, Chariot),
        piece(Red, General),
        piece(Red, Advisor),
        piece(Red, Elephant),
        piece(Red, Soldier),
        piece(Red, Horse),
        piece(Red, Cannon),
        piece(Red, Chariot),
    ]
};

/// Where one piece may stand.
struct Places {
    points: Vec<Point>,
    /// By point: its index in `points`.
    numbers: [u8; Point::COUNT],
}

/// By piece, in [`ORDER`]. A position is mirrored if need be, so that Red's general is never right of the centre.
static PLACES: LazyLock<[Places; 14]> = LazyLock::new(|| {
    ORDER.map(|piece| {
        let is_mirrored_away =
            |point: Point| piece.colour == Colour::Red && piece.kind == Kind::General && point.file() > 4;
        let points: Vec<Point> = Point::all().filter(|&at| piece.may_stand_at(at) && !is_mirrored_away(at)).collect();
        let mut numbers = [0; Point::COUNT];
        for (point, number) in points.iter().zip(0..) {
            numbers[point.index()] = number;
        }
        Places { points, numbers }
    })
});

/// How many of each piece there are, with the side that plays for a win as Red. It reads and displays in WXF's letters,
/// as `R-AAEE`, and has at most two of a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Material([[u8; 7]; 2]);

/// The ways to choose `count` of so many places, for a count of up to 2.
fn choices(places: usize, count: u8) -> usize {
    [1, places, places * (places - 1) / 2][usize::from(count)]
}

impl Material {
    /// The material of `position`, with `attacker` as Red.
    pub fn of(position: &Position, attacker: Colour) -> Self {
        Self([attacker, !attacker].map(|colour| Kind::ALL.map(|kind| position.pieces(colour, kind).len() as u8)))
    }

    /// How many of this piece there are.
    pub fn count(self, colour: Colour, kind: Kind) -> u8 {
        self.0[colour as usize][kind as usize]
    }

    /// This material with so many of one piece.
    pub fn with_count(mut self, colour: Colour, kind: Kind, count: u8) -> Self {
        self.0[colour as usize][kind as usize] = count;
        self
    }

    /// The number of positions, impossible ones included.
    pub fn size(self) -> usize {
        self.groups().map(|(_, places, count)| choices(places.points.len(), count)).product()
    }

    /// The number of a position that has this material once `attacker` is taken for Red. Whose move it is plays no part.
    pub fn number(self, position: &Position, attacker: Colour) -> usize {
        let is_mirrored = position.general(attacker).as_for(attacker).file() > 4;
        let mut number = 0;
        for (piece, places, count) in self.groups() {
            let colour = if piece.colour == Colour::Red { attacker } else { !attacker };
            let mut digits = position.pieces(colour, piece.kind).iter().map(|point| {
                let point = point.as_for(attacker);
                usize::from(places.numbers[if is_mirrored { point.mirrored() } else { point }.index()])
            });
            let first = digits.next().unwrap_or(0);
            let digit = digits.next().map_or(first, |second| choices(first.max(second), 2) + first.min(second));
            number = number * choices(places.points.len(), count) + digit;
        }
        number
    }

    /// The position with this number, if it is a possible one.
    #[cfg(any(test, feature = "tuning"))]
    pub fn position(self, mut number: usize, turn: Colour) -> Option<Position> {
        let mut pieces = [None; Point::COUNT];
        for (piece, places, count) in self.groups().rev() {
            let base = choices(places.points.len(), count);
            let digit = number % base;
            number /= base;
            let high = (8 * digit + 1).isqrt().div_ceil(2);
            let chosen = if count == 1 { [digit; 2] } else { [high, digit - choices(high, 2)] };
            for &at in &chosen[..count.into()] {
                if pieces[places.points[at].index()].replace(piece).is_some() {
                    return None;
                }
            }
        }
        Position::set_up(&pieces, turn).ok()
    }

    /// Each piece that there is, where it may stand, and how many there are of it.
    fn groups(self) -> impl DoubleEndedIterator<Item = (Piece, &'static Places, u8)> {
        let all = ORDER
            .iter()
            .zip(&*PLACES)
            .map(move |(&piece, places)| (piece, places, self.count(piece.colour, piece.kind)));
        all.filter(|&(.., count)| count > 0)
    }
}

impl fmt::Display for Material {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [Kind::Chariot, Kind::Cannon, Kind::Horse, Kind::Soldier, Kind::Advisor, Kind::Elephant];
        let letters =
            |colour| kinds.map(|kind| kind.letter().to_string().repeat(self.count(colour, kind).into())).concat();
        write!(f, "{}-{}", letters(Colour::Red), letters(Colour::Black))
    }
}

impl FromStr for Material {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const FORM: &str = "material is written as R-AAEE, with at most two of each of R, C, H, P, A and E a side";
        let (red, black) = text.split_once('-').ok_or(FORM)?;
        let count = |letters: &str, kind: Kind| letters.matches(kind.letter()).take(3).count() as u8;
        let mut material = Self([red, black].map(|letters| Kind::ALL.map(|kind| count(letters, kind))));
        for colour in Colour::ALL {
            material = material.with_count(colour, Kind::General, 1);
        }
        let is_whole = material.to_string().len() == text.len();
        if is_whole && material.0.as_flattened().iter().all(|&count| count <= 2) { Ok(material) } else { Err(FORM) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_position_has_the_number_that_it_was_made_from() {
        for name in ["PP-AE", "R-HEE", "CA-AA"] {
            let material: Material = name.parse().unwrap();
            let numbers = (0..material.size()).step_by(material.size() / 3001);
            let positions: Vec<_> = numbers.filter_map(|at| Some((at, material.position(at, Colour::Red)?))).collect();
            assert!(positions.len() > 1000);
            for (number, position) in positions {
                assert_eq!(Material::of(&position, Colour::Red).to_string(), name);
                assert_eq!(material.number(&position, Colour::Red), number, "{position}");
            }
        }
    }

    #[test]
    fn unknown_letters_and_three_of_a_piece_are_refused() {
        assert!(["R", "X-A", "PPP-", "RK-"].iter().all(|name| name.parse::<Material>().is_err()));
    }
}

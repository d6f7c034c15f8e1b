//! A player's line, cut into its fields.

use super::TrfError;
use crate::meet::entries::text::tidy;
use crate::meet::format::MAX_ROUNDS;

pub const NAME_WIDTH: usize = 33;
const NAME_START: usize = 14;
/// From the end of the name.
const POINTS_START: usize = 33;
const ROUNDS_START: usize = 42;
const ROUND_WIDTH: usize = 10;

pub struct PlayerLine {
    pub line: usize,
    pub number: usize,
    pub name: String,
    pub points: Option<f64>,
    pub rounds: Vec<Cell>,
}

/// One round. What is blank in the file is a space here.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Cell {
    /// A player's number, or 0 for none.
    pub opponent: usize,
    pub side: char,
    /// In upper case, with `W`, `D` and `L` as `1`, `=` and `0`.
    pub result: char,
}

impl Cell {
    pub const BLANK: Self = Self { opponent: 0, side: ' ', result: ' ' };

    fn parse(columns: &[char]) -> Option<Self> {
        let at = |index: usize| columns.get(index).copied().unwrap_or(' ');
        let opponent = match field(columns, 2, 4).as_str() {
            "" => 0,
            digits => digits.parse().ok()?,
        };
        let result = match at(9).to_ascii_uppercase() {
            'W' => '1',
            'D' | '½' => '=',
            'L' => '0',
            other => other,
        };
        let side = at(7).to_ascii_lowercase();
        let is_sound = [0, 1, 6, 8].map(at) == [' '; 4] && "wb- ".contains(side) && "1=0+-UFHZ ".contains(result);
        is_sound.then_some(Self { opponent, side, result })
    }
}

impl PlayerLine {
    pub fn parse(text: &str, line: usize) -> Result<Self, TrfError> {
        let columns: Vec<char> = text.chars().map(|mark| if mark.is_whitespace() { ' ' } else { mark }).collect();
        let number =
            field(&columns, 3, 6).parse().ok().filter(|&number| number > 0).ok_or(TrfError::Malformed { line })?;
        let name_end = name_end(&columns).ok_or(TrfError::Malformed { line })?;
        let rest = columns.get(name_end..).unwrap_or_default();
        let cells = rest.get(ROUNDS_START..).unwrap_or_default().chunks(ROUND_WIDTH);
        // One more may say who is absent from the next round.
        if cells.len() > MAX_ROUNDS + 1 {
            return Err(TrfError::TooLarge);
        }
        let cell = |(index, columns)| Cell::parse(columns).ok_or(TrfError::BadRound { line, round: index + 1 });
        Ok(Self {
            line,
            number,
            name: tidy(&field(&columns, NAME_START, name_end - NAME_START)),
            points: points(rest),
            rounds: cells.enumerate().map(cell).collect::<Result<_, _>>()?,
        })
    }

    pub fn cell(&self, round: usize) -> Cell {
        self.rounds.get(round).copied().unwrap_or(Cell::BLANK)
    }
}

fn field(columns: &[char], start: usize, width: usize) -> String {
    columns.iter().skip(start).take(width).collect::<String>().trim().into()
}

fn points(after_name: &[char]) -> Option<f64> {
    let text = field(after_name, POINTS_START, 4).replace(',', ".");
    let ends_in_place =
        field(after_name, POINTS_START + 3, 1).len() == 1 && field(after_name, POINTS_START + 4, 1).is_empty();
    text.parse().ok().filter(|_| ends_in_place && text.contains('.'))
}

/// The columns count characters, but some programs pad a name by its bytes in GBK or in UTF-8.
fn name_end(columns: &[char]) -> Option<usize> {
    let widths: [fn(char) -> usize; 3] = [|_| 1, |mark| mark.len_utf8().min(2), char::len_utf8];
    let end_by = |width_of: fn(char) -> usize| {
        let mut taken = 0;
        let is_inside = |&&mark: &&char| {
            taken += width_of(mark);
            taken <= NAME_WIDTH
        };
        NAME_START + columns.iter().skip(NAME_START).take_while(is_inside).count()
    };
    let fitting = widths.map(end_by).into_iter().find(|&end| points(columns.get(end..).unwrap_or_default()).is_some());
    // Points may be left blank, or be whole.
    let plain_end = NAME_START + NAME_WIDTH;
    let stated = field(columns, plain_end + POINTS_START, 5);
    let is_plain = columns.len() > NAME_START && stated.chars().all(|mark| mark.is_ascii_digit());
    fitting.or(is_plain.then_some(plain_end))
}

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::board::{Board, Square};
use super::search::{PathSearch, set_of};
use crate::solo::{Random, Score, SoloGame, UnknownInput};

/// The ladder of boards, as rows, columns, and whether the tour is closed.
const LADDER: [(usize, usize, bool); 14] = [
    (3, 4, false),
    (4, 5, false),
    (5, 5, false),
    (3, 7, false),
    (5, 6, false),
    (6, 6, false),
    (7, 7, false),
    (8, 8, false),
    (10, 9, false),
    (3, 10, true),
    (5, 6, true),
    (6, 6, true),
    (8, 8, true),
    (10, 9, true),
];
const MAX_SIDE: usize = 10;

/// A board of up to 10 by 10 that has a tour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Board", into = "Board")]
pub struct Options(Board);

impl Options {
    pub fn ladder() -> impl Iterator<Item = Self> {
        LADDER.into_iter().map(|(rows, columns, closed)| Self(Board { rows, columns, closed }))
    }

    pub fn board(self) -> Board {
        self.0
    }
}

impl Default for Options {
    fn default() -> Self {
        let (rows, columns, closed) = LADDER[0];
        Self(Board { rows, columns, closed })
    }
}

impl TryFrom<Board> for Options {
    type Error = &'static str;

    fn try_from(board: Board) -> Result<Self, Self::Error> {
        let is_playable = board.rows.max(board.columns) <= MAX_SIDE && board.squares() > 1 && board.check().is_ok();
        is_playable.then_some(Self(board)).ok_or("that board cannot be played")
    }
}

impl From<Options> for Board {
    fn from(options: Options) -> Self {
        options.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Visit(Square),
    /// Puts the knight elsewhere, before its first move.
    Start(Square),
    /// Takes moves back, until so many squares are left.
    BackTo(usize),
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Visited,
    WentBack,
    Hinted,
    NotALeap,
    AlreadyVisited,
}

/// What can become of a begun tour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// How many of its squares can stay.
    pub sound_length: usize,
    /// A whole tour that begins with those.
    pub tour: Vec<Square>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tour {
    board: Board,
    path: Vec<Square>,
    /// How many squares at the start of the path were given.
    given: usize,
    take_backs: u32,
    hints: u32,
    is_hint_shown: bool,
}

impl Tour {
    pub fn board(&self) -> Board {
        self.board
    }

    pub fn path(&self) -> &[Square] {
        &self.path
    }

    pub fn given(&self) -> usize {
        self.given
    }

    pub fn take_backs(&self) -> u32 {
        self.take_backs
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn is_hint_shown(&self) -> bool {
        self.is_hint_shown
    }

    /// The squares that may be visited next. The first may be any.
    pub fn moves(&self) -> Vec<Square> {
        self.path.last().map_or_else(|| (0..self.board.squares()).collect(), |&last| self.exits(last))
    }

    /// The unvisited squares that are a knight's move from `square`.
    pub fn exits(&self, square: Square) -> Vec<Square> {
        self.board.leaps(square).filter(|exit| !self.path.contains(exit)).collect()
    }

    /// Searches for the longest start of the path that can still be finished.
    pub fn outlook(&self) -> Outlook {
        let mut best = Outlook { sound_length: 0, tour: Vec::new() };
        let mut too_long = self.path.len() + 1;
        let mut length = self.path.len();
        while length > best.sound_length {
            match finish(self.board, &self.path[..length]) {
                Some(tour) => best = Outlook { sound_length: length, tour },
                None => too_long = length,
            }
            length = (best.sound_length + too_long) / 2;
        }
        if best.tour.is_empty() {
            // Every board that has a tour has one from a corner.
            best.tour = finish(self.board, &[0]).unwrap_or_default();
        }
        best
    }
}

fn finish(board: Board, begun: &[Square]) -> Option<Vec<Square>> {
    let (&last, before) = begun.split_last()?;
    let unvisited = set_of(0..board.squares()) & !set_of(begun.iter().copied());
    let ends = if board.closed { set_of(board.leaps(begun[0])) } else { !0 };
    Some([before, &PathSearch::new(board, last, unvisited, ends).solve()?].concat())
}

impl SoloGame for Tour {
    const NAME: &'static str = "tour";
    type Options = Options;
    type Input = Input;
    type Event = Event;

    /// Seed 0 leaves the first square to the player. Any other picks it, on a board where every square will do.
    fn start(Options(board): Options, seed: u64) -> Self {
        let is_given = seed != 0 && (Board { closed: true, ..board }).check().is_ok();
        let path = Vec::from_iter(is_given.then(|| Random::new(seed).below(board.squares())));
        Self { board, given: path.len(), path, take_backs: 0, hints: 0, is_hint_shown: false }
    }

    fn apply(&mut self, input: &Input) -> Vec<Event> {
        vec![match *input {
            Input::Visit(square) if self.path.contains(&square) => Event::AlreadyVisited,
            Input::Visit(square) if !self.moves().contains(&square) => Event::NotALeap,
            Input::Visit(square) => {
                self.path.push(square);
                self.is_hint_shown = false;
                Event::Visited
            }
            Input::Start(square) if self.given == 0 && self.path.len() == 1 && square < self.board.squares() => {
                self.path = vec![square];
                self.is_hint_shown = false;
                Event::Visited
            }
            Input::BackTo(length) if (self.given..self.path.len()).contains(&length) => {
                // Lifting the knight from its first square takes back no move.
                self.take_backs += u32::from(self.path.len() > 1);
                self.path.truncate(length);
                self.is_hint_shown = false;
                Event::WentBack
            }
            Input::Hint if !self.is_hint_shown => {
                self.hints += 1;
                self.is_hint_shown = true;
                Event::Hinted
            }
            Input::Start(_) | Input::BackTo(_) | Input::Hint => return Vec::new(),
        }]
    }

    fn tick(&mut self) -> Vec<Event> {
        Vec::new()
    }

    fn is_over(&self) -> bool {
        let last = self.board.squares() - 1;
        self.path.len() > last && (!self.board.closed || self.board.is_leap(self.path[last], self.path[0]))
    }

    fn score(&self) -> Option<Score> {
        self.is_over().then_some(Score { value: self.take_backs, is_helped: self.hints > 0 })
    }

    fn is_more_better(_: Options) -> bool {
        false
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Visit(square) => write!(f, "{square}"),
            Self::Start(square) => write!(f, "start{square}"),
            Self::BackTo(length) => write!(f, "back{length}"),
            Self::Hint => f.write_str("hint"),
        }
    }
}

impl FromStr for Input {
    type Err = UnknownInput;

    fn from_str(text: &str) -> Result<Self, UnknownInput> {
        match (text.strip_prefix("back"), text.strip_prefix("start")) {
            (Some(length), _) => length.parse().map(Self::BackTo),
            (_, Some(square)) => square.parse().map(Self::Start),
            _ if text == "hint" => Ok(Self::Hint),
            _ => text.parse().map(Self::Visit),
        }
        .map_err(|_| UnknownInput)
    }
}

//! What the policy sees of a move: the stones round it, and what it does.

use arrayvec::ArrayVec;

use crate::go::board::{At, Board, CELLS, Cell, PASS, STRIDE, neighbours};
use crate::go::ownership::Ownership;
use crate::go::playout::patterns;

/// How far the window round a move reaches.
const REACH: usize = 3;
const PADDED: usize = STRIDE + 2 * REACH;

/// The points within a large knight's move.
pub const WINDOW: [(i8, i8); 36] = {
    let mut window = [(0, 0); 36];
    let mut found = 0;
    let mut at = 0;
    while at < 49 {
        let (x, y) = (at % 7 - 3, at / 7 - 3);
        if x * x + y * y <= 10 && at != 24 {
            window[found] = (x, y);
            found += 1;
        }
        at += 1;
    }
    window
};

/// What a point of the window may hold: the edge, or a stone of either side with one to four or more liberties.
/// Each has a second state for the last two moves' stones.
pub const STATES: usize = 17;
const EDGE: u8 = 16;
const RECENT: u8 = 8;
const EMPTY: u8 = u8::MAX;

pub const WINDOW_FEATURES: usize = WINDOW.len() * STATES;

/// Defines each kind of fact, with the logit that each of its values has before any training.
macro_rules! facts {
    ($($(#[$doc:meta])* $name:ident: $logits:expr,)*) => {
        #[derive(Clone, Copy)]
        enum Fact {
            $($(#[$doc])* $name,)*
        }

        const LOGITS: &[&[f32]] = &[$(&$logits,)*];
    };
}

facts! {
    /// How full the board is, in quarters.
    Stage: [0.0; 4],
    /// The line from the nearest edge, among stones.
    Line: [-0.7, -0.1, 0.2, 0.1, 0.0],
    /// The same with no stone in the window, on a small board and on a large one.
    LoneLineSmall: [-4.0, -2.5, 0.3, 0.6, 0.6],
    LoneLineLarge: [-4.0, -2.5, 1.2, 1.2, -0.3],
    /// The line from the next nearest edge.
    OtherLine: [-0.5, 0.0, 0.0, 0.0, 0.0, 0.0],
    EmptyCorner: [1.5],
    /// The distance from the last move and from the one before, as the sum of both offsets and the larger one.
    FromLast: [0.0, 0.0, 1.5, 1.5, 1.2, 1.2, 0.7, 0.6, 0.4, 0.2, 0.1, 0.0, 0.0, 0.0, 0.0],
    FromPrevious: [0.0, 0.0, 0.4, 0.4, 0.4, 0.4, 0.2, 0.2, 0.1, 0.1, 0.0, 0.0, 0.0, 0.0, 0.0],
    /// The move is a liberty of the last stone's chain, or of one that it touches.
    NearLastByChain: [0.5],
    /// By the number of stones, from 1.
    Captures: [1.5, 2.0, 3.0],
    CapturesCaught: [0.3, 0.6, 1.0],
    CaptureSaves: [1.5, 2.0, 2.5],
    Escapes: [2.0, 2.8, 3.5],
    RunsInVain: [-2.0],
    Atari: [0.6, 0.9, 1.0],
    LadderAtari: [1.8, 2.3, 2.8],
    KoThreat: [1.0],
    /// The liberties that the stone will have, from 1.
    Liberties: [-1.5, -0.2, 0.0, 0.0, 0.0],
    ThrowsAway: [-2.5],
    /// It adds liberties to a chain with two, which a ladder would not catch or would, or to one with three.
    Strengthens: [0.5, 1.5, 0.2],
    /// It takes the liberty where a chain with two or three would gain more.
    Confines: [0.3, 0.3],
    Joins: [0.0],
    Cuts: [0.2],
    Pattern: [0.9],
    VitalPoint: [2.0],
    /// How firmly the point is the mover's, in ninths.
    Owner: [-2.5, -1.0, -0.2, 0.2, 0.3, 0.2, -0.2, -1.0, -2.5],
    /// How safe the weakest chain beside the move is, of the mover's and of the other side's, in fifths.
    OwnSafety: [-0.3, 0.2, 0.3, 0.1, 0.0],
    OtherSafety: [-0.3, 0.2, 0.3, 0.1, 0.0],
}

/// The first feature of each fact, and last the number of features.
const FIRSTS: [usize; LOGITS.len() + 1] = {
    let mut firsts = [WINDOW_FEATURES; LOGITS.len() + 1];
    let mut fact = 0;
    while fact < LOGITS.len() {
        firsts[fact + 1] = firsts[fact] + LOGITS[fact].len();
        fact += 1;
    }
    firsts
};

/// The number of features.
pub const FEATURES: usize = FIRSTS[LOGITS.len()];

/// The logit that each feature has before any training.
pub fn base_logits() -> impl Iterator<Item = f32> {
    std::iter::repeat_n(0.0, WINDOW_FEATURES).chain(LOGITS.iter().copied().flatten().copied())
}

#[derive(Default)]
pub struct Features(pub ArrayVec<u16, 80>);

impl Features {
    /// A value beyond a fact's last counts as its last.
    fn add(&mut self, fact: Fact, value: usize) {
        self.0.push((FIRSTS[fact as usize] + value.min(LOGITS[fact as usize].len() - 1)) as u16);
    }

    fn add_if(&mut self, fact: Fact, holds: bool) {
        if holds {
            self.add(fact, 0);
        }
    }
}

/// What is worked out once for all the moves of a position.
pub struct Sight<'a> {
    board: &'a Board,
    ownership: &'a Ownership,
    states: [u8; PADDED * PADDED],
    /// For each point, the most stones that a capture there takes out of atari.
    saved: [u8; CELLS],
}

fn padded(at: At) -> usize {
    (at / STRIDE + REACH) * PADDED + at % STRIDE + REACH
}

fn distance(a: At, b: At) -> usize {
    let [x, y] = [(a % STRIDE).abs_diff(b % STRIDE), (a / STRIDE).abs_diff(b / STRIDE)];
    if b == PASS { 0 } else { x + y + x.max(y) }
}

/// A firmness from -1 to 1, as one of so many equal parts.
fn part(firmness: f32, parts: usize) -> usize {
    ((firmness + 1.0) / 2.0 * parts as f32) as usize
}

impl<'a> Sight<'a> {
    pub fn new(board: &'a Board, ownership: &'a Ownership) -> Self {
        let mut states = [EDGE; PADDED * PADDED];
        let mut saved = [0; CELLS];
        for at in board.points() {
            let chain = board.chain(at);
            let is_own = board.cell(at) == board.turn;
            states[padded(at)] = match chain.liberties.min(4) as u8 {
                0 => EMPTY,
                liberties => liberties - 1 + if is_own { 0 } else { 4 } + RECENT * u8::from(board.last.contains(&at)),
            };
            if is_own && chain.liberties == 1 && board.head(at) == at {
                for attacker in board.attackers(at, 1) {
                    let capture = board.chain(attacker).last_liberty();
                    saved[capture] = saved[capture].max(chain.size.min(3) as u8);
                }
            }
        }
        Self { board, ownership, states, saved }
    }

    /// The features of a legal move.
    pub fn features(&self, at: At) -> Features {
        let mut features = Features::default();
        let centre = padded(at);
        let mut is_lone = true;
        for (place, (x, y)) in WINDOW.into_iter().enumerate() {
            let state = self.states[centre.wrapping_add_signed(isize::from(y) * PADDED as isize + isize::from(x))];
            if state != EMPTY {
                features.0.push((place * STATES) as u16 + u16::from(state));
                is_lone &= state == EDGE;
            }
        }
        self.add_place(at, is_lone, &mut features);
        if !is_lone {
            self.add_shape(at, &mut features);
            self.add_own_chains(at, &mut features);
            self.add_other_chains(at, &mut features);
        }
        features
    }

    fn add_place(&self, at: At, is_lone: bool, features: &mut Features) {
        let board = self.board;
        let [x, y] = [at % STRIDE, at / STRIDE].map(|line| (line - 1).min(board.size - line));
        let is_large = board.size > 9;
        let line = match (is_lone, is_large) {
            (false, _) => Fact::Line,
            (true, false) => Fact::LoneLineSmall,
            (true, true) => Fact::LoneLineLarge,
        };
        features.add(Fact::Stage, 4 - (4 * board.empties().len()).div_ceil(board.size * board.size));
        features.add(line, x.min(y));
        features.add(Fact::OtherLine, x.max(y));
        features.add_if(Fact::EmptyCorner, is_lone && is_large && x.min(y) >= 2 && x.max(y) == 3);
        features.add(Fact::FromLast, distance(at, board.last[0]));
        features.add(Fact::FromPrevious, distance(at, board.last[1]));
        features.add(Fact::Owner, part(self.ownership.for_stone(board.turn, at), 9));
    }

    fn add_shape(&self, at: At, features: &mut Features) {
        let board = self.board;
        let last = board.last[0];
        let is_at_last = |head: &At| {
            last != PASS
                && (board.head(last) == *head || neighbours(last).iter().any(|&stone| board.head(stone) == *head))
        };
        let beside = board.chains_beside(at);
        let vital_for = |owner| board.vital_point(at, owner) == Some(at);
        features.add_if(Fact::NearLastByChain, beside.iter().any(is_at_last));
        features.add_if(Fact::Pattern, patterns::matches(board, at));
        features.add_if(
            Fact::VitalPoint,
            board.empty_neighbours(at) > 1 && (vital_for(Cell::Black) || vital_for(Cell::White)),
        );
        features.add(Fact::Liberties, board.liberties_after::<5>(at, board.turn).len().saturating_sub(1));
        features.add_if(Fact::ThrowsAway, board.throws_stones_away(at));
        for (stone, safety, several) in
            [(board.turn, Fact::OwnSafety, Fact::Joins), (board.turn.other(), Fact::OtherSafety, Fact::Cuts)]
        {
            let chains = || beside.iter().filter(move |&&head| board.cell(head) == stone);
            if let Some(weakest) = chains().map(|&head| part(self.ownership.for_stone(stone, head), 5)).min() {
                features.add(safety, weakest);
            }
            features.add_if(several, chains().count() > 1);
        }
    }

    fn add_own_chains(&self, at: At, features: &mut Features) {
        let board = self.board;
        for head in board.chains_beside(at).into_iter().filter(|&head| board.cell(head) == board.turn) {
            let chain = board.chain(head);
            let gains = || board.liberties_after::<4>(at, board.turn).len() > chain.liberties.into();
            match chain.liberties {
                1 if board.escapes_by_extending(head) => features.add(Fact::Escapes, usize::from(chain.size) - 1),
                1 => features.add(Fact::RunsInVain, 0),
                2 if gains() => {
                    let is_threatened = chain.both_liberties().into_iter().any(|atari| board.ladder_works(head, atari));
                    features.add(Fact::Strengthens, is_threatened.into());
                }
                3 if gains() => features.add(Fact::Strengthens, 2),
                _ => {}
            }
        }
    }

    fn add_other_chains(&self, at: At, features: &mut Features) {
        let board = self.board;
        let other = board.turn.other();
        for head in board.chains_beside(at).into_iter().filter(|&head| board.cell(head) == other) {
            let chain = board.chain(head);
            let stones = usize::from(chain.size) - 1;
            let would_gain = || board.liberties_after::<4>(at, other).len() > chain.liberties.into();
            match chain.liberties {
                1 if would_gain() || board.attackers(head, 1).next().is_some() => features.add(Fact::Captures, stones),
                1 => features.add(Fact::CapturesCaught, stones),
                2 => {
                    features.add(if board.ladder_works(head, at) { Fact::LadderAtari } else { Fact::Atari }, stones);
                    features.add_if(Fact::KoThreat, board.ko != PASS);
                    features.add_if(Fact::Confines, would_gain());
                }
                3 if would_gain() => features.add(Fact::Confines, 1),
                _ => {}
            }
        }
        if let Some(stones) = self.saved[at].checked_sub(1) {
            features.add(Fact::CaptureSaves, stones.into());
        }
    }
}

//! What a learner overlooks and likes in Reversi.

use shiziqi_rules::reversi::{Move, Position, Reversi, Square};

use super::DISC;
use super::board::{Board, CORNERS, EDGES};
use super::evaluation::Evaluator;
use super::kernel::Portable;
use crate::steps::{Candidate, LearnerBoard};

/// A move that turns a short run over along a row or a column.
const PLAIN_MOVE: u32 = 60;
const ONLY_DIAGONAL: u32 = 50;
const FROM_AFAR: u32 = 30;

/// What a learner takes each disc, each disc on an edge, each corner and a won game to be worth.
const PER_DISC: i32 = 25;
const PER_EDGE: i32 = 50;
const PER_CORNER: i32 = 900;
const WINNING: i32 = 30 * DISC;

const LIKES_EACH_FLIP: i32 = 20;
const LIKES_ANSWERING: i32 = 50;

pub struct LearnersView<'a> {
    last_disc: Option<Square>,
    evaluator: &'a Evaluator,
    position: Position,
    earlier: Vec<Position>,
}

impl<'a> LearnersView<'a> {
    pub fn new(game: &Reversi, evaluator: &'a Evaluator) -> Self {
        Self { last_disc: game.played().last().copied(), evaluator, position: game.position(), earlier: Vec::new() }
    }

    fn obscurity(&self, square: Square) -> u32 {
        let mut flips = self.position.flips(square);
        let is_far = flips.len() > 3;
        let is_straight = flips.any(|disc| disc.row() == square.row() || disc.column() == square.column());
        PLAIN_MOVE + ONLY_DIAGONAL * u32::from(!is_straight) + FROM_AFAR * u32::from(is_far)
    }
}

impl LearnerBoard for LearnersView<'_> {
    type Move = Move;
    const NOISE: i32 = 4 * DISC;

    /// Only taking a corner is forcing.
    fn candidates(&mut self, _: u8, only_forcing: bool) -> Vec<Candidate<Move>> {
        if self.position.must_pass() && !only_forcing {
            return vec![Candidate { mv: Move::Pass, key: 64, obscurity: 0, is_forcing: false }];
        }
        let is_corner = |square: &Square| Square::CORNERS.contains(square);
        let mut squares: Vec<Square> =
            self.position.moves().filter(|square| !only_forcing || is_corner(square)).collect();
        squares.sort_by_key(|square| !is_corner(square));
        let candidate = |square: Square| Candidate {
            mv: Move::Place(square),
            key: square.index().into(),
            obscurity: self.obscurity(square),
            is_forcing: is_corner(&square),
        };
        squares.into_iter().map(candidate).collect()
    }

    fn play(&mut self, mv: Move) {
        self.earlier.push(self.position);
        self.position = mv.square().and_then(|square| self.position.after(square)).unwrap_or(self.position.passed());
    }

    fn undo(&mut self) {
        self.position = self.earlier.pop().unwrap_or(self.position);
    }

    fn is_lost(&self) -> bool {
        self.position.discs(self.position.turn()).is_empty()
    }

    fn evaluate(&self, knowledge: i32) -> i32 {
        let board = Board::from(self.position);
        if self.position.is_over() {
            return board.final_margin() * DISC + board.final_margin().signum() * WINNING;
        }
        let lead = |set: u64| (board.own & set).count_ones() as i32 - (board.other & set).count_ones() as i32;
        let own_view = PER_DISC * lead(u64::MAX) + PER_EDGE * lead(EDGES) + PER_CORNER * lead(CORNERS);
        let judgement = if knowledge > 0 { self.evaluator.evaluate(Portable, board) } else { 0 };
        (judgement * knowledge + own_view * (16 - knowledge)) / 16
    }

    fn appeal(&self, mv: Move) -> i32 {
        let Move::Place(square) = mv else { return 0 };
        let is_near =
            |last: Square| last.row().abs_diff(square.row()).max(last.column().abs_diff(square.column())) <= 2;
        LIKES_EACH_FLIP * self.position.flips(square).len() as i32
            + LIKES_ANSWERING * i32::from(self.last_disc.is_some_and(is_near))
    }

    fn bias(&self, _: Move, _: i32) -> i32 {
        0
    }
}

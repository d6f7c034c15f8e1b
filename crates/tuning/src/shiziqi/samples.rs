//! An endless supply of random positions, each with its solved value as a training target.

use fastrand::Rng;
use shiziqi_ai::shiziqi::Solution;
use shiziqi_rules::shiziqi::{Bitboards, Position, Side, Value};

use super::random_position;

/// A random game starts again after about this many plies.
const MEAN_WALK_PLIES: u8 = 40;

pub struct Sampler {
    solution: Solution,
    rng: Rng,
    /// A game of random moves. It stays near the start, where randomly placed stones seldom are.
    walk: Position,
}

impl Sampler {
    pub fn new(solution: Solution, rng: Rng) -> Self {
        Self { walk: Position::start(solution.board(), Side::Black), solution, rng }
    }

    /// Returns a position, and its target for the side to move, from -1 to 1.
    pub fn sample(&mut self) -> (Bitboards, f32) {
        loop {
            let position = if self.rng.u8(..4) == 0 { self.walk_on() } else { self.scatter() };
            if let Some(position) = position
                && let Some(target) = self.target(position)
            {
                return (position.bitboards(), target);
            }
        }
    }

    fn walk_on(&mut self) -> Option<Position> {
        let next = match self.rng.choice(self.walk.moves()) {
            Some(mv) if self.rng.u8(..MEAN_WALK_PLIES) > 0 => self.walk.after(mv).ok(),
            _ => None,
        };
        self.walk = next.unwrap_or(Position::start(self.solution.board(), Side::Black));
        next
    }

    /// Full, even sides come up most, since those are the hard ones to evaluate.
    fn scatter(&mut self) -> Option<Position> {
        let board = self.solution.board();
        let max_stones = usize::from(board.size());
        let mut count = || self.rng.usize(2..=max_stones).max(self.rng.usize(2..=max_stones));
        let black = count();
        let white = count();
        let white = if self.rng.bool() { black } else { white };
        random_position(board, black, white, &mut self.rng)
    }

    /// The search tries captures itself, so the target is the value of the best move that captures nothing.
    fn target(&self, position: Position) -> Option<f32> {
        if position.outcome().is_some() {
            return None;
        }
        let mut can_capture = false;
        position.bitboards().each_capture(position.board(), |_| can_capture = true);
        let value = if can_capture {
            let quiet = position.moves().into_iter().filter(|mv| mv.captures().is_empty());
            quiet.filter_map(|mv| self.solution.value(&position.after(mv).ok()?)).map(Value::one_ply_earlier).max()?
        } else {
            self.solution.value(&position)?
        };
        // A nearer end counts for more, which gives the search a slope to follow.
        let (Value::Win(plies) | Value::Loss(plies)) = value else { return Some(0.0) };
        Some(f32::from(value.sign()) * (0.5 + 0.5 * (-f32::from(plies) / 25.0).exp()))
    }
}

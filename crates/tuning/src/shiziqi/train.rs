//! Makes the evaluation's weights from the solved game: `cargo run --release -p shiziqi-ai --example train`.

use std::error::Error;

use fastrand::Rng;
use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::Solution;
use shiziqi_ai::shiziqi::tuning::{CEILING, FEATURES, MATERIALS, UNIT, WIDTH, each_feature, material};
use shiziqi_rules::shiziqi::{Bitboards, Board, Point, Position, Side, Value};

const ROUNDS: usize = 20;
const FIRST_RATE: f32 = 0.01;
/// What fits in a signed byte.
const LIMIT: f32 = CEILING as f32 / UNIT as f32;

fn main() -> Result<(), Box<dyn Error>> {
    for (board, name, lessons) in [(Board::Small, "small", 2_000_000), (Board::Standard, "standard", 10_000_000)] {
        let solution = Solution::solve(board, &Stop::new(), &|_| ()).ok_or("the solver stopped")?;
        let mut rng = Rng::with_seed(1);
        let mut student = Student::new(&mut rng);
        let mut teacher = Teacher { solution, rng, random_walk: Position::start(board, Side::Black) };
        for round in 0..ROUNDS {
            let rate = FIRST_RATE * (1.0 - round as f32 / ROUNDS as f32).powi(2);
            let squared: f64 = (0..lessons).map(|_| f64::from(student.learn(teacher.lesson(), rate).powi(2))).sum();
            eprintln!("{name}, round {round}: error {:.4}", (squared / f64::from(lessons)).sqrt());
        }
        std::fs::write(format!("{}/../ai/weights/{name}.bin", env!("CARGO_MANIFEST_DIR")), student.bytes())?;
    }
    Ok(())
}

struct Teacher {
    solution: Solution,
    rng: Rng,
    /// A game of random moves, which keeps near the start where scattered stones seldom are.
    random_walk: Position,
}

impl Teacher {
    fn lesson(&mut self) -> (Bitboards, f32) {
        loop {
            let position = if self.rng.u8(..4) == 0 { self.wander() } else { self.scatter() };
            if let Some(lesson) = position.and_then(|position| Some((position.bitboards(), self.target(position)?))) {
                return lesson;
            }
        }
    }

    fn wander(&mut self) -> Option<Position> {
        let mv = self.rng.choice(self.random_walk.moves()).filter(|_| self.rng.u8(..40) > 0);
        let next = mv.and_then(|mv| self.random_walk.after(mv).ok());
        self.random_walk = next.unwrap_or(Position::start(self.solution.board(), Side::Black));
        next
    }

    /// Full, even sides come up most, since those are the hard ones to judge.
    fn scatter(&mut self) -> Option<Position> {
        let board = self.solution.board();
        let most = usize::from(board.size());
        let mut count = || self.rng.usize(2..=most).max(self.rng.usize(2..=most));
        let (black, white) = (count(), count());
        let white = if self.rng.bool() { black } else { white };
        let mut points: Vec<Point> = board.points().iter().collect();
        self.rng.shuffle(&mut points);
        let mut take = |stones| points.drain(..stones).collect();
        Position::new(board, take(black), take(white), Side::Black).ok()
    }

    /// From -1 to 1. The search tries captures itself, so this is the worth of the best move that is none.
    fn target(&self, position: Position) -> Option<f32> {
        let mut can_capture = false;
        position.bitboards().each_capture(position.board(), |_| can_capture = true);
        let value = if position.outcome().is_some() {
            None
        } else if can_capture {
            let quiet = position.moves().into_iter().filter(|mv| mv.captures().is_empty());
            quiet.filter_map(|mv| self.solution.value(&position.after(mv).ok()?)).map(Value::one_ply_earlier).max()
        } else {
            self.solution.value(&position)
        }?;
        // A nearer end counts for more, which gives the search a slope to follow.
        let (Value::Win(plies) | Value::Loss(plies)) = value else { return Some(0.0) };
        Some(f32::from(value.sign()) * (0.5 + 0.5 * (-f32::from(plies) / 25.0).exp()))
    }
}

/// The network in floating point: the features' vectors, then the outputs'.
struct Student(Vec<[f32; WIDTH]>);

impl Student {
    fn new(rng: &mut Rng) -> Self {
        let mut vector = |at| std::array::from_fn(|_| (rng.f32() - 0.5) * 0.2 + if at < MATERIALS { 0.3 } else { 0.0 });
        Self((0..FEATURES + MATERIALS).map(&mut vector).collect())
    }

    /// One step of gradient descent. Returns the error before it.
    fn learn(&mut self, (stones, target): (Bitboards, f32), rate: f32) -> f32 {
        let mut hidden = [0.0; WIDTH];
        each_feature(stones, |feature| hidden = std::array::from_fn(|at| hidden[at] + self.0[feature][at]));
        let cut = hidden.map(|sum| sum.clamp(0.0, LIMIT));
        let output = FEATURES + material(stones);
        let error = cut.iter().zip(self.0[output]).map(|(cut, weight)| cut * weight).sum::<f32>() - target;

        let slope = std::array::from_fn(|at| if cut[at] == hidden[at] { self.0[output][at] } else { 0.0 });
        // Each output vector is used far more often than a feature's, so it takes smaller steps.
        self.descend(output, cut, rate * error / 8.0);
        each_feature(stones, |feature| self.descend(feature, slope, rate * error));
        error
    }

    fn descend(&mut self, vector: usize, slope: [f32; WIDTH], mv: f32) {
        for (weight, slope) in self.0[vector].iter_mut().zip(slope) {
            *weight = (*weight - mv * slope).clamp(-LIMIT, LIMIT);
        }
    }

    fn bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().map(|weight| ((weight * f32::from(UNIT)).round() as i8).cast_unsigned()).collect()
    }
}

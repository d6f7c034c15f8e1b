//! The engine's internals, for `shiziqi-tuning` alone. This module may change in any release.

use std::sync::Arc;

use shiziqi_rules::gomoku::{Point, Position, Rule};

use super::board::{Cell, SearchBoard, Threat};
pub use super::board::{PATTERNS, SHAPES};
pub use super::book::listed_as;
pub use super::network::layout;
use super::network::layout::{Context, is_blank};
use super::network::{self, Network};
use super::parameters::Parameters;
use super::prover::Attack;
use super::search::{find_vcf, root_moves, search};
use super::{Computer, Prover};
use crate::Stop;
use crate::driver::{Limits, Parameter};
use crate::transposition::TranspositionTable;

/// Points of score for a factor of e in the odds of winning.
pub const SCORE_SCALE: f32 = network::SCORE_SCALE;
pub const PARAMETERS: &[Parameter] = Parameters::ALL;

/// A network, with the constants that it is searched with.
#[derive(Clone)]
pub struct Weights(Arc<Network>);

impl Weights {
    pub fn built_in(rule: Rule) -> Self {
        Self(Network::of(rule))
    }

    pub fn read(file: &[u8]) -> Self {
        Self(Arc::new(Network::read(file)))
    }

    /// Takes the values in the order of [`PARAMETERS`].
    pub fn with_parameters(mut self, values: &[i32]) -> Self {
        Arc::make_mut(&mut self.0).parameters = Parameters::of(values);
        self
    }

    pub fn give_to(self, mut computer: Computer) -> Computer {
        computer.network = Some(self.0);
        computer
    }
}

/// Makes a prover that gives up after `nodes`, and then finds no win.
pub fn prover_within(nodes: u64, stop: &Stop) -> Prover<'_> {
    Prover::within(Limits { nodes, ..Limits::until(stop) }, Attack::Any)
}

pub fn nodes_used(prover: &Prover) -> u64 {
    prover.nodes()
}

/// An empty point, as the networks see it.
#[derive(Clone, Copy)]
pub struct PointFeatures {
    pub patterns: [u16; 4],
    pub context_rows: [u8; 3],
}

/// A position to learn from.
pub struct TrainingPosition {
    /// The candidate moves, and then the other points that add to the value.
    pub points: Box<[PointFeatures]>,
    pub candidates: u16,
    /// The index of the candidate that the search chose.
    pub best: u16,
    /// The context row for what the sides threaten.
    pub threats: u8,
    pub turn: u8,
}

/// A board on which the engine plays against itself, or replays such a game.
pub struct TrainingBoard {
    board: SearchBoard,
}

/// The search alone, with a table that lasts from move to move.
pub struct Engine {
    network: Arc<Network>,
    table: TranspositionTable<Cell>,
}

impl Engine {
    /// `nodes` is about what each of its searches will visit.
    pub fn new(weights: Weights, nodes: u64) -> Self {
        Self { network: weights.0, table: TranspositionTable::for_nodes(2 * nodes) }
    }
}

impl TrainingBoard {
    pub fn new(position: &Position) -> Self {
        Self::after(position, &[])
    }

    /// `stones` are those of `position`, in the order that they were played.
    pub fn after(position: &Position, stones: &[Point]) -> Self {
        let recent: Vec<Cell> = stones[stones.len().saturating_sub(2)..].iter().copied().map(Cell::of).collect();
        Self { board: SearchBoard::new(position, &recent) }
    }

    pub fn play(&mut self, point: Point) {
        self.board.place(Cell::of(point));
    }

    /// Whether the search would know the winner here without the network.
    pub fn is_decided(&mut self) -> bool {
        let must_block = self.board.count(!self.board.turn, Threat::Five) > 0;
        self.board.forced_result().is_some() || (!must_block && find_vcf(&mut self.board, &mut 0).is_some())
    }

    /// The moves worth considering, the likeliest first.
    pub fn moves(&mut self, weights: &Weights) -> Vec<Point> {
        root_moves(&mut self.board, &weights.0).into_iter().filter_map(|(cell, _)| cell.point()).collect()
    }

    /// Returns the best move, and its score for the side to move.
    pub fn search(&mut self, engine: &Engine, nodes: u64) -> Option<(Point, i32)> {
        self.search_among(engine, nodes, |_| true)
    }

    /// The same, among the moves that are `wanted`.
    pub fn search_among(
        &mut self,
        engine: &Engine,
        nodes: u64,
        wanted: impl Fn(Point) -> bool,
    ) -> Option<(Point, i32)> {
        let all = root_moves(&mut self.board, &engine.network).into_iter().map(|(cell, _)| cell);
        let moves: Vec<Cell> = all.filter(|cell| cell.point().is_some_and(&wanted)).collect();
        if moves.is_empty() {
            return None;
        }
        let nodes = if moves.len() == 1 { nodes / 8 } else { nodes };
        let limits = Limits { nodes, ..Limits::until(&Stop::new()) };
        let result = search(&self.board, &moves, &engine.network, &engine.table, &limits, 1, &mut |_| ());
        Some((result.pv[0].point()?, result.score))
    }

    /// Returns the networks' view of this position, or `None` if the search would never evaluate it.
    pub fn training_position(&self, best: Point) -> Option<TrainingPosition> {
        let board = &self.board;
        let candidates = self.board.candidates();
        let context = Context::of(&self.board);
        let best = candidates.iter().position(|cell| cell == Cell::of(best))? as u16;
        let counts = |&cell: &Cell| {
            !candidates.contains(cell) && !board.info(cell).patterns().iter().all(|&pattern| is_blank(pattern.into()))
        };
        let features = |cell| PointFeatures {
            patterns: board.info(cell).patterns(),
            context_rows: context.rows(cell).map(|row| row as u8),
        };
        (board.count(!board.turn, Threat::Five) == 0).then(|| TrainingPosition {
            points: candidates.iter().chain(board.empty().iter().filter(counts)).map(features).collect(),
            candidates: candidates.iter().count() as u16,
            best,
            threats: context.threats as u8,
            turn: board.turn as u8,
        })
    }
}

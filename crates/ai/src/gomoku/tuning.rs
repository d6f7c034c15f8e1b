//! What the tuning tool needs of the engine's insides. It may change in any release.

use std::sync::Arc;

use shiziqi_rules::gomoku::{Point, Position};

use super::field::{Cell, Field, Threat};
pub use super::field::{SHAPES, VIEWS};
pub use super::network::layout;
use super::network::layout::{Context, is_blank};
use super::network::{Network, SCORE_SCALE};
use super::search::{Limits, MAX_DEPTH, TranspositionTable, root_moves, search, win_by_fours};
use super::{Computer, Prover};
use crate::Stop;

pub fn with_weights(mut computer: Computer, file: &[u8]) -> Computer {
    computer.network = Some(Arc::new(Network::read(file)));
    computer
}

/// A prover that gives up after so many nodes, and then finds no win.
pub fn prover_within(nodes: u64, stop: &Stop) -> Prover<'_> {
    Prover::within(Limits { depth: 0, nodes, deadline: None, stop }, false)
}

pub fn nodes_used(prover: &Prover) -> u64 {
    prover.nodes()
}

/// An empty point, as the networks see it.
#[derive(Clone, Copy)]
pub struct Seen {
    pub views: [u16; 4],
    pub offsets: [u8; 2],
}

/// A position to learn from.
pub struct Lesson {
    /// The candidate moves, and then the other points that add to the value.
    pub points: Box<[Seen]>,
    pub candidates: u16,
    /// Which candidate the search chose.
    pub best: u16,
    pub danger: u8,
    pub turn: u8,
}

/// A game that the engine plays against itself, or goes through again.
pub struct Practice {
    field: Field,
}

pub struct Engine {
    network: Network,
    table: TranspositionTable,
}

impl Engine {
    pub fn new(file: &[u8]) -> Self {
        Self { network: Network::read(file), table: TranspositionTable::new(1 << 20) }
    }
}

impl Practice {
    pub fn new(position: &Position) -> Self {
        Self { field: Field::new(position, &[]) }
    }

    pub fn play(&mut self, point: Point) {
        self.field.place(Cell::of(point));
    }

    /// Whether the side to move wins, if the search would know that without the network.
    pub fn decided(&mut self) -> Option<bool> {
        let is_forced = self.field.count(!self.field.turn, Threat::Five) > 0;
        let end =
            self.field.foregone().or_else(|| if is_forced { None } else { win_by_fours(&mut self.field, &mut 0) });
        end.map(|plies| plies > 0)
    }

    /// The likeliest first.
    pub fn moves(&mut self, engine: &Engine) -> Vec<Point> {
        root_moves(&mut self.field, &engine.network).into_iter().filter_map(|(cell, _)| cell.point()).collect()
    }

    /// The best move, and the log of the odds that the side to move wins.
    pub fn search(&mut self, engine: &Engine, nodes: u64) -> Option<(Point, f32)> {
        let moves: Vec<Cell> = self.moves(engine).into_iter().map(Cell::of).collect();
        let nodes = if moves.len() == 1 { nodes / 8 } else { nodes };
        let limits = Limits { depth: MAX_DEPTH, nodes, deadline: None, stop: &Stop::new() };
        moves.first()?;
        let result = search(&self.field, &moves, (&engine.network, &engine.table), (limits, 1), &mut |_| ());
        Some((result.line[0].point()?, (result.score as f32 / SCORE_SCALE).clamp(-20.0, 20.0)))
    }

    /// `None` where the search never asks the network.
    pub fn lesson(&self, best: Point) -> Option<Lesson> {
        let (field, candidates, context) = (&self.field, self.field.candidates(), Context::of(&self.field));
        let best = candidates.iter().position(|cell| cell == Cell::of(best))? as u16;
        let counts = |&cell: &Cell| {
            !candidates.contains(cell) && !field.outlook(cell).views().iter().all(|&view| is_blank(view.into()))
        };
        let seen =
            |cell| Seen { views: field.outlook(cell).views(), offsets: context.offsets(cell).map(|row| row as u8) };
        (field.count(!field.turn, Threat::Five) == 0).then(|| Lesson {
            points: candidates.iter().chain(field.empty().iter().filter(counts)).map(seen).collect(),
            candidates: candidates.iter().count() as u16,
            best,
            danger: context.danger as u8,
            turn: field.turn as u8,
        })
    }
}

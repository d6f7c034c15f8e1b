//! Retrograde analysis: which positions of an ending Red wins, and in how many plies it mates or makes a winning capture.

use std::collections::HashMap;
use std::fmt;

use rayon::prelude::*;
use shiziqi_ai::xiangqi::tuning::Material;
use shiziqi_rules::xiangqi::{Colour, Kind, Move, Piece, Points, Position, Xiangqi};

use super::repetition::lost_by_repetition;

const NOT_WON: u8 = u8::MAX;
const IMPOSSIBLE: u8 = u8::MAX - 1;
/// A win that takes longer than this is drawn by the sixty-move rule.
const MAX_PLIES: u8 = Xiangqi::MAX_QUIET_PLIES as u8;
/// The plies that a position counts for if Black's only defence is to check or chase for ever.
const REPETITION_PLIES: u8 = 16;

pub struct Table {
    pub material: Material,
    /// By side to move and position: the plies, [`NOT_WON`] or [`IMPOSSIBLE`].
    plies: [Vec<u8>; 2],
    /// How many of the wins need the rules against perpetual check and chase.
    wins_by_repetition: usize,
}

impl Table {
    pub fn is_possible(&self, number: usize, turn: Colour) -> bool {
        self.plies[turn as usize][number] != IMPOSSIBLE
    }

    /// The plies to Red's win, if it has one.
    pub fn plies(&self, number: usize, turn: Colour) -> Option<u8> {
        Some(self.plies[turn as usize][number]).filter(|&plies| plies <= MAX_PLIES)
    }

    pub fn number(&self, position: &Position) -> usize {
        self.material.number(position, Colour::Red)
    }

    fn wins(&self) -> usize {
        self.plies[0].iter().filter(|&&plies| plies <= MAX_PLIES).count()
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let possible = self.plies[0].iter().filter(|&&plies| plies != IMPOSSIBLE).count();
        let longest = self.plies[0].iter().filter(|&&plies| plies <= MAX_PLIES).max().unwrap_or(&0);
        let Self { wins_by_repetition, .. } = self;
        write!(
            f,
            "Red to move wins {} of {possible}, {wins_by_repetition} by repetition, in up to {longest} plies",
            self.wins()
        )
    }
}

/// The endings that have been solved.
#[derive(Default)]
pub struct Solved(HashMap<Material, Table>);

impl Solved {
    /// Solves an ending, and first those that a capture leads to.
    pub fn solve(&mut self, material: Material) -> &Table {
        if !self.0.contains_key(&material) {
            for (colour, kind) in Colour::ALL.into_iter().flat_map(|colour| Kind::ALL.map(|kind| (colour, kind))) {
                if kind != Kind::General && material.count(colour, kind) > 0 {
                    self.solve(material.with_count(colour, kind, material.count(colour, kind) - 1));
                }
            }
            let table = Solver::new(material, self).finish();
            self.0.insert(material, table);
        }
        &self.0[&material]
    }

    /// The plies to Red's win from a position of a solved ending.
    pub fn plies(&self, position: &Position) -> Option<u8> {
        let table = self.0.get(&Material::of(position, Colour::Red))?;
        table.plies(table.number(position), position.turn())
    }
}

/// A table that is being filled.
pub struct Solver<'a> {
    pub table: Table,
    smaller: &'a Solved,
    /// By plies: the positions, with their side to move, whose predecessors have yet to be looked at.
    pending: Vec<Vec<(u32, Colour)>>,
}

impl<'a> Solver<'a> {
    /// Starts from the mates, and from the positions that captures decide.
    fn new(material: Material, smaller: &'a Solved) -> Self {
        let plies = [(); 2].map(|()| vec![NOT_WON; material.size()]);
        let table = Table { material, plies, wins_by_repetition: 0 };
        let mut solver = Self { table, smaller, pending: vec![Vec::new(); usize::from(MAX_PLIES) + 1] };
        let plies = Colour::ALL.map(|turn| {
            let first_value = |number| material.position(number, turn).map_or(IMPOSSIBLE, |at| solver.first_value(&at));
            (0..material.size()).into_par_iter().map(first_value).collect::<Vec<u8>>()
        });
        for (turn, plies) in Colour::ALL.into_iter().zip(&plies) {
            for (&plies, number) in plies.iter().zip(0..).filter(|&(&plies, _)| plies <= MAX_PLIES) {
                solver.pending[usize::from(plies)].push((number, turn));
            }
        }
        solver.table.plies = plies;
        solver
    }

    fn first_value(&self, position: &Position) -> u8 {
        if position.turn() == Colour::Black {
            return self.longest_defence(position).unwrap_or(NOT_WON);
        }
        let mut wins = false;
        position.each_candidate(position.army(Colour::Black), |capture| {
            wins = wins || (position.is_safe(capture) && self.plies_after(position, capture).is_some());
        });
        if wins { 1 } else { NOT_WON }
    }

    /// The plies to Red's win after a legal move, as far as they are known. A capture ends the count.
    pub fn plies_after(&self, position: &Position, mv: Move) -> Option<u8> {
        let after = position.after(mv);
        match position.kind_at(mv.to) {
            Some(_) => self.smaller.plies(&after).map(|_| 0),
            None => self.table.plies(self.table.number(&after), after.turn()),
        }
    }

    /// The plies that Black can last, if all its moves are known to lose.
    fn longest_defence(&self, position: &Position) -> Option<u8> {
        let mut longest = Some(0);
        position.each_candidate(Points::ALL, |mv| {
            if let Some(so_far) = longest
                && position.is_safe(mv)
            {
                longest = self.plies_after(position, mv).map(|plies| so_far.max(plies + 1));
            }
        });
        longest.filter(|&plies| plies <= MAX_PLIES)
    }

    fn finish(mut self) -> Table {
        self.propagate();
        let plain_wins = self.table.wins();
        loop {
            let lost = lost_by_repetition(&self);
            if lost.is_empty() {
                self.table.wins_by_repetition = self.table.wins() - plain_wins;
                return self.table;
            }
            for number in lost {
                self.record(number, Colour::Black, REPETITION_PLIES);
            }
            self.propagate();
        }
    }

    /// Works back from the pending positions, the quickest wins first.
    fn propagate(&mut self) {
        for plies in 0..MAX_PLIES {
            let pending = std::mem::take(&mut self.pending[usize::from(plies)]);
            // Each batch's wins spare the next from finding them again.
            for batch in pending.chunks(1 << 12) {
                let found: Vec<_> =
                    batch.par_iter().flat_map_iter(|&(at, turn)| self.wins_before(at, turn, plies)).collect();
                for (number, turn, plies) in found {
                    self.record(number, turn, plies);
                }
            }
        }
    }

    fn record(&mut self, number: usize, turn: Colour, plies: u8) {
        if self.table.plies[turn as usize][number] == NOT_WON {
            self.table.plies[turn as usize][number] = plies;
            self.pending[usize::from(plies)].push((number as u32, turn));
        }
    }

    /// The new wins one move before a position that Red wins in `plies`: their numbers, side to move, and plies.
    fn wins_before(&self, number: u32, turn: Colour, plies: u8) -> Vec<(usize, Colour, u8)> {
        let Some(position) = self.table.material.position(number as usize, turn) else { return Vec::new() };
        let mut wins = Vec::new();
        each_predecessor(&position, |before| {
            let number = self.table.number(&before);
            if self.table.plies[!turn as usize][number] == NOT_WON {
                let plies = if turn == Colour::Black { Some(plies + 1) } else { self.longest_defence(&before) };
                wins.extend(plies.map(|plies| (number, !turn, plies)));
            }
        });
        wins
    }
}

/// Gives each arrangement that a move with no capture could have come from. Some are impossible positions.
fn each_predecessor(position: &Position, mut take: impl FnMut(Position)) {
    let colour = !position.turn();
    let again = position.passed();
    for to in position.army(colour).iter() {
        let Some(piece) = position.piece_at(to) else { continue };
        let way = if piece.kind == Kind::Cannon { Piece { kind: Kind::Chariot, colour } } else { piece };
        let sources = position.occupancy().sources(way, to) & !position.occupancy().points();
        for from in sources.iter().filter(|&from| piece.may_stand_at(from)) {
            let before = again.after(Move { from: to, to: from }).passed();
            take(before);
            // Only positions with Red's general on the centre file have a number apart from their mirror image's.
            if piece == (Piece { colour: Colour::Red, kind: Kind::General }) && to.file() != from.file() {
                take(before.mirrored());
            }
        }
    }
}

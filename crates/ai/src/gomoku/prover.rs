//! Proofs that a win can be forced within so many moves. The defender is always given every move that could matter.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use shiziqi_rules::gomoku::{Point, Position};

use super::field::{Cell, Cells, Field, Line, Threat};
use super::search::Limits;
use crate::Stop;

/// Keeps its table to a few megabytes.
const MAX_KNOWN: usize = 100_000;

/// Solves puzzles. Once its `stop` is raised, it finds no win.
pub struct Prover<'a> {
    limits: Limits<'a>,
    /// Whether the attacker may play only fours and open threes: victory by continuous threats (VCT).
    threats_only: bool,
    /// By position: the most moves that are known to be too few, and the fewest that win, with the move.
    known: FxHashMap<u64, (u8, Option<(u8, Cell)>)>,
    /// By the moves left: the last move that won, and the last that refuted.
    killers: [[Option<Cell>; 2]; 256],
    nodes: u64,
    stopped: bool,
}

impl<'a> Prover<'a> {
    pub fn new(stop: &'a Stop) -> Self {
        Self::within(Limits { depth: 0, nodes: u64::MAX, deadline: None, stop }, false)
    }

    pub(super) fn within(limits: Limits<'a>, threats_only: bool) -> Self {
        Self { limits, threats_only, known: FxHashMap::default(), killers: [[None; 2]; 256], nodes: 0, stopped: false }
    }

    /// The first move of the shortest win for the side to move, and its length, if that is at most `moves`.
    /// The move that makes five is counted.
    pub fn shortest_win(&mut self, position: &Position, moves: u8) -> Option<(Point, u8)> {
        let (cell, moves) = self.shortest(&mut Field::new(position, &[]), moves)?;
        Some((cell.point()?, moves))
    }

    /// The reply that holds out longest for the side to move, and whether it still loses within `moves` of the other
    /// side's. `None` if it has no fair move.
    pub fn defence(&mut self, position: &Position, moves: u8) -> Option<(Point, bool)> {
        let (mut field, mut longest) = (Field::new(position, &[]), None::<(Cell, u8)>);
        let (own, other) = (field.turn, !field.turn);
        let mut replies: Vec<Cell> = field.empty().iter().filter(|&cell| !field.is_forbidden(cell)).collect();
        let urgency = |cell: Cell| (field.outlook(cell).threat(other).max(Threat::Four), interest(&field, cell));
        replies.sort_by_key(|&cell| Reverse((field.outlook(cell).threat(own) == Threat::Five, urgency(cell))));
        for cell in replies {
            let makes_five = field.outlook(cell).threat(own) == Threat::Five;
            field.place(cell);
            let loss = if makes_five { None } else { self.shortest(&mut field, moves) };
            field.undo();
            match loss {
                None => return Some((cell.point()?, false)),
                Some((_, length)) if longest.is_none_or(|(_, most)| length > most) => longest = Some((cell, length)),
                Some(_) => {}
            }
        }
        Some((longest?.0.point()?, true))
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes
    }

    pub(super) fn shortest(&mut self, field: &mut Field, moves: u8) -> Option<(Cell, u8)> {
        (1..=moves).find_map(|moves| Some((self.attack(field, moves)?, moves)))
    }

    fn attack(&mut self, field: &mut Field, moves: u8) -> Option<Cell> {
        let (own, other) = (field.turn, !field.turn);
        match (field.find(own, Threat::Five), field.count(other, Threat::Five)) {
            _ if moves == 0 || self.stopped => return None,
            (Some(five), _) => return Some(five),
            (None, fives) if moves == 1 || fives > 1 => return None,
            (None, 0) if field.count(own, Threat::OpenFour) > 0 => return field.find(own, Threat::OpenFour),
            // Short of an open four, only a four that cannot be blocked wins so soon.
            (None, 0) if moves == 2 && !field.has_fouls(other) => return None,
            _ => {}
        }
        let key = field.key();
        let (too_few, enough) = self.known.get(&key).copied().unwrap_or_default();
        match enough {
            Some((length, cell)) if length <= moves && field.empty().contains(cell) => return Some(cell),
            _ if moves <= too_few => return None,
            _ => {}
        }
        let least = match moves {
            2 => Threat::Four,
            _ if self.threats_only || (moves == 3 && !field.has_fouls(other)) => Threat::OpenThree,
            _ => Threat::None,
        };
        let is_forced = field.count(other, Threat::Five) > 0;
        let cells = field.candidates().iter().filter(|&cell| is_forced || field.outlook(cell).threat(own) >= least);
        let win = self.first_that(field, cells.collect(), (moves, 0), |this, field| !this.can_defend(field, moves - 1));
        if self.known.len() >= MAX_KNOWN {
            self.known.clear();
        }
        self.known.insert(key, win.map_or((moves, enough), |cell| (too_few, Some((moves, cell)))));
        win
    }

    /// Whether the side to move can last through `moves` of the other side's.
    fn can_defend(&mut self, field: &mut Field, moves: u8) -> bool {
        let attacker = !field.turn;
        if self.stopped || field.count(field.turn, Threat::Five) > 0 {
            return true;
        }
        let replies = if field.count(attacker, Threat::Five) > 0 {
            field.candidates()
        } else if moves < 2 {
            return true;
        } else if field.count(attacker, Threat::OpenFour) > 0 {
            field.candidates()
        } else {
            field.pass();
            let is_threatened = !self.threats_only && self.attack(field, moves).is_some();
            field.undo();
            if !is_threatened {
                return true;
            }
            field.empty()
        };
        self.first_that(field, replies, (moves, 1), |this, field| this.attack(field, moves).is_none()).is_some()
            || self.stopped
    }

    /// The first of `cells`, the likeliest first, after which `succeeds`.
    fn first_that(
        &mut self,
        field: &mut Field,
        cells: Cells,
        (moves, role): (u8, usize),
        succeeds: impl Fn(&mut Self, &mut Field) -> bool,
    ) -> Option<Cell> {
        let killers = self.killers[usize::from(moves)];
        let mut cells: Vec<_> =
            cells.iter().map(|cell| (cell, killers.contains(&Some(cell)), interest(field, cell))).collect();
        cells.sort_by_key(|&(_, is_killer, interest)| Reverse((is_killer, interest)));
        for (cell, ..) in cells {
            self.nodes += 1;
            self.stopped |= self.nodes.is_multiple_of(512) && self.limits.are_reached(self.nodes);
            if self.stopped || field.is_forbidden(cell) {
                continue;
            }
            field.place(cell);
            let succeeded = succeeds(self, field);
            field.undo();
            if succeeded {
                self.killers[usize::from(moves)][role] = Some(cell);
                return Some(cell);
            }
        }
        None
    }
}

/// A rough measure of how much goes on at a point, for both sides.
fn interest(field: &Field, cell: Cell) -> u32 {
    let weight = |side, direction| {
        (field.outlook(cell).line(side, direction) as u32).saturating_sub(Line::OpenOne as u32).pow(2)
    };
    (0..4).map(|direction| weight(field.turn, direction) + weight(!field.turn, direction)).sum()
}

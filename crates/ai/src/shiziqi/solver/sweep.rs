//! One ply over one patch of a matrix: the solver's inner loop.

use std::ops::Range;
use std::sync::atomic::{AtomicU8, Ordering};

use multiversion::multiversion;
use rayon::prelude::*;

use super::bits::{Block, TILE, zip};
use super::graph::{Columns, RowMove, moves_by_row};
use super::numbering::{Material, Numbering, rank_among};
use super::solution::{Code, DRAWN, decided_in};
use super::symmetry::SYMMETRIES;

/// The positions of one material, as all threads share them.
pub struct Subgame {
    pub numbering: &'static Numbering,
    pub material: Material,
    pub moves: Vec<Vec<RowMove>>,
    pub tiles: Vec<Columns>,
    /// The section being filled in.
    pub codes: Vec<AtomicU8>,
}

impl Subgame {
    pub fn new(numbering: &'static Numbering, material: Material) -> Self {
        Self {
            numbering,
            material,
            moves: moves_by_row(numbering, material.mover),
            tiles: numbering
                .shapes(material.other)
                .par_chunks(TILE)
                .map(|tile| Columns::new(numbering, tile))
                .collect(),
            codes: (0..numbering.section_length(material)).into_par_iter().map(|_| AtomicU8::new(DRAWN)).collect(),
        }
    }
}

/// A square of a matrix, [`TILE`] shapes each way: the work of one thread at a time.
pub struct Patch {
    pub tile: usize,
    pub rows: Range<usize>,
    /// By row: the positions not yet found won.
    pub unwon: Vec<Block>,
    /// By row: the positions not yet found lost, and with no capture that would put the loss off.
    pub losable: Vec<Block>,
    /// By ply, in order: the bits whose best capture wins or loses in that many.
    pub due: Vec<Vec<u32>>,
}

impl Patch {
    pub fn new(tile: usize, rows: Range<usize>) -> Self {
        let blocks = || Vec::with_capacity(rows.len());
        Self { tile, unwon: blocks(), losable: blocks(), due: vec![Vec::new(); Code::MAX.into()], rows }
    }
}

/// Part of a matrix of the positions that moves lead to, where the row's side has moved and the column's is to move. A
/// ply that looks for wins reads those that are lost. One that looks for losses reads those not yet won.
pub struct Successors<Blocks, Plies> {
    pub blocks: Blocks,
    /// For each block, the ply that is to see its latest change.
    pub changed_at: Plies,
}

/// Decides the positions of `patch` that are `ply` from the end, and says how many there were.
///
/// `source` is the patch's whole tile. `target` is the patch's transpose in the matrix that the next ply reads.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn sweep(
    subgame: &Subgame,
    ply: usize,
    patch: &mut Patch,
    source: Successors<&[Block], &[u8]>,
    target: Successors<&mut [Block], &mut [u8]>,
) -> usize {
    let columns = &subgame.tiles[patch.tile];
    let has_changed = |mv: &RowMove| usize::from(source.changed_at[usize::from(mv.row)]) == ply;
    let seeking_wins = ply % 2 == 1;
    let all_due = std::mem::take(&mut patch.due[ply]);
    let mut later = all_due.as_slice();
    let mut decided = Vec::new();

    for (at, row) in patch.rows.clone().enumerate() {
        let due_in_row = later.iter().take_while(|&&bit| bit as usize / Block::BITS == at).count();
        let (due, rest) = later.split_at(due_in_row);
        later = rest;
        let moves = &subgame.moves[row];
        if due.is_empty() && !moves.iter().any(has_changed) {
            continue;
        }

        let mut reached = Block::EMPTY;
        for mv in moves {
            // A loss found before the last ply has already made its wins.
            if !seeking_wins || has_changed(mv) {
                add_move(&mut reached, mv, &source.blocks[usize::from(mv.row)], columns);
            }
        }
        let open;
        let found;
        if seeking_wins {
            open = &mut patch.unwon[at];
            let mut by_capture = Block::EMPTY;
            for &bit in due {
                by_capture.set(bit as usize);
            }
            found = open.zip(&reached.zip(&by_capture, |a, b| a | b), |open, reached| open & reached);
        } else {
            open = &mut patch.losable[at];
            for &bit in due {
                open.set(bit as usize);
            }
            found = open.zip(&reached, |open, escapes| open & !escapes);
        }

        *open = open.zip(&found, |open, found| open & !found);
        found.each_bit(|bit| decided.push((at * Block::BITS + bit) as u32));
    }
    publish(subgame, ply, patch, &decided, target);
    decided.len()
}

/// Writes out decided bits. The writes are scattered, and loops with no branch let many wait for memory at once.
#[inline(always)]
fn publish(subgame: &Subgame, ply: usize, patch: &Patch, decided: &[u32], target: Successors<&mut [Block], &mut [u8]>) {
    let numbering = subgame.numbering;
    let columns = &subgame.tiles[patch.tile];
    let unpack = |&bit: &u32| {
        let bit = bit as usize;
        (bit / Block::BITS, numbering.symmetries.inverse(bit / TILE % SYMMETRIES), bit % TILE)
    };
    // When most of the target will be touched, reading it in order first is quicker than waiting for each line.
    if decided.len() > 2 * TILE {
        std::hint::black_box(target.blocks.iter().flat_map(|block| &block.0).fold(0, |all, line| all | line[0]));
    }
    for (at, back, column) in decided.iter().map(unpack) {
        target.blocks[column].toggle(Block::bit(back, at));
        target.changed_at[column] = ply as u8 + 1;
    }

    let row_length = numbering.row_length(subgame.material);
    let movers = &numbering.shapes(subgame.material.mover)[patch.rows.clone()];
    let codes = &subgame.codes[patch.tile * TILE * row_length..];
    let mut places = [0; 512];
    for batch in decided.chunks(places.len()) {
        for (place, (at, back, column)) in places.iter_mut().zip(batch.iter().map(unpack)) {
            let free = numbering.board.points() - columns.placements[column];
            *place = column * row_length + rank_among(numbering.symmetries.image(back, movers[at]), free);
        }
        for &place in &places[..batch.len()] {
            codes[place].store(decided_in(ply), Ordering::Relaxed);
        }
    }
}

/// Adds the positions from which `mv` lands on a set bit without capturing. A move onto a stone needs no mask, because
/// no bit is set for overlapping stones.
#[inline(always)]
fn add_move(reached: &mut Block, mv: &RowMove, successors: &Block, columns: &Columns) {
    if mv.may_capture() {
        let [first, second] = mv.pincers.map(|pincer| &columns.safe[usize::from(pincer)]);
        for (symmetry, reached) in reached.0.iter_mut().enumerate() {
            let line = mv.line(symmetry);
            let safe = zip(&first.0[line], &second.0[line], |a, b| a & b);
            *reached = zip(reached, &zip(&successors.0[line], &safe, |a, b| a & b), |a, b| a | b);
        }
    } else {
        for (symmetry, reached) in reached.0.iter_mut().enumerate() {
            *reached = zip(reached, &successors.0[mv.line(symmetry)], |a, b| a | b);
        }
    }
}

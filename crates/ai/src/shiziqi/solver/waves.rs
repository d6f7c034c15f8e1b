//! The fast solver: each ply is a wave over bit matrices, which decides thousands of positions with each instruction.

use std::sync::atomic::AtomicU8;

use rayon::prelude::*;
use shiziqi_rules::shiziqi::Board;

use super::bits::{Block, TILE};
use super::captures::fresh_patch;
use super::numbering::{Material, Numbering};
use super::solution::{Code, Solution};
use super::sweep::{Landings, Patch, Side, sweep};
use crate::Stop;

/// A whole matrix of landings, tile after tile.
type Matrix = Landings<Vec<Block>, Vec<u8>>;

pub fn solve(board: Board, stop: &Stop, progress: &(dyn Fn(f32) + Sync)) -> Option<Solution> {
    let numbering = Numbering::of(board);
    let size =
        |stage: &[Material]| stage.iter().map(|&material| numbering.section_length(material) as f32).sum::<f32>();
    let total = size(&numbering.materials().collect::<Vec<_>>());
    let (mut solution, mut done) = (Solution::empty(board), 0.0);
    for stage in numbering.stages() {
        let sides: Vec<Side> = stage.iter().map(|&material| Side::new(numbering, material)).collect();
        solve_stage(&sides, &solution, stop, |part| progress((done + part * size(&stage)) / total))?;
        for side in sides {
            *solution.section_mut(side.material) = side.codes.into_iter().map(AtomicU8::into_inner).collect();
        }
        done += size(&stage);
    }
    Some(solution)
}

/// Solves one material, or two that lead to each other.
fn solve_stage(sides: &[Side], solved: &Solution, stop: &Stop, progress: impl Fn(f32)) -> Option<()> {
    let mut patches = sides.iter().map(|side| fresh_patches(side, solved, stop)).collect::<Option<Vec<_>>>()?;
    let last_due = patches.iter().flatten().filter_map(|patch| patch.due.iter().rposition(|due| !due.is_empty())).max();
    let mut sources: Vec<Matrix> = sides.iter().map(|side| matrix(side, true)).collect();
    let mut targets: Vec<Matrix> = sides.iter().map(|side| matrix(side, false)).collect();

    for ply in 0..usize::from(Code::MAX) {
        let mut decided = 0;
        // What one side decides is what the other side lands on.
        for (((side, patches), source), target) in
            sides.iter().zip(&mut patches).zip(&sources).zip(targets.iter_mut().rev())
        {
            decided += wave(side, ply, patches, source, target);
        }
        if stop.is_raised() {
            return None;
        }
        if decided == 0 && Some(ply) >= last_due {
            break;
        }
        std::mem::swap(&mut sources, &mut targets);
        // The captures take about a quarter of the time, and the plies grow lighter at about this rate.
        progress(1.0 - 0.75 * 0.975_f32.powi(ply as i32));
    }
    Some(())
}

fn fresh_patches(side: &Side, solved: &Solution, stop: &Stop) -> Option<Vec<Patch>> {
    let across = side.steps.len().div_ceil(TILE);
    (0..side.tiles.len() * across)
        .into_par_iter()
        .map(|at| (!stop.is_raised()).then(|| fresh_patch(side, solved, at / across, at % across * TILE)))
        .collect()
}

/// A matrix with a bit for every real position, or with none.
fn matrix(side: &Side, full: bool) -> Matrix {
    let shapes = side.numbering.shapes(side.material.mover);
    let block = |at: usize| match full {
        true => side.tiles[at / shapes.len()].clear_of(shapes[at % shapes.len()]),
        false => Block::EMPTY,
    };
    let length = side.tiles.len() * shapes.len();
    Landings { blocks: (0..length).into_par_iter().map(block).collect(), news: vec![0; length] }
}

fn wave(side: &Side, ply: usize, patches: &mut [Patch], source: &Matrix, target: &mut Matrix) -> usize {
    let (rows, target_rows) = (side.steps.len(), side.numbering.shapes(side.material.other).len());
    let mut target_tiles: Vec<_> = (target.blocks.chunks_mut(target_rows).zip(target.news.chunks_mut(target_rows)))
        .map(|(blocks, news)| blocks.chunks_mut(TILE).zip(news.chunks_mut(TILE)))
        .collect();
    let work: Vec<_> =
        patches.iter_mut().filter_map(|patch| target_tiles[patch.rows.start / TILE].next().zip(Some(patch))).collect();
    work.into_par_iter()
        .with_max_len(1)
        .map(|((blocks, news), patch)| {
            let tile = patch.tile * rows..(patch.tile + 1) * rows;
            let source = Landings { blocks: &source.blocks[tile.clone()], news: &source.news[tile] };
            sweep(side, ply, patch, source, Landings { blocks, news })
        })
        .sum()
}

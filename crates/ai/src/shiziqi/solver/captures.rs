//! Captures leave a matrix for a smaller one that is already solved, so each position's best capture is known
//! beforehand. It is filed under the ply at which it starts to matter.

use multiversion::multiversion;
use shiziqi_rules::shiziqi::Points;

use super::bits::{Block, TILE};
use super::graph::{Pincer, RowMove};
use super::numbering::{Material, rank_among};
use super::solution::{Code, DRAWN, Solution, decided_in};
use super::sweep::{Patch, Subgame};
use super::symmetry::SYMMETRIES;

/// Orders captures for the side that makes them: losses by their plies, then a draw, then wins, the quickest last.
type CaptureScore = u16;
const DRAW: CaptureScore = 256;

#[inline(always)]
fn capture_score(after: Code) -> CaptureScore {
    // A code is one more than the plies left after the capture, so it is the plies left before it.
    let plies = CaptureScore::from(after);
    match after {
        DRAWN => DRAW,
        _ if plies % 2 == 1 => 2 * DRAW - plies,
        _ => plies,
    }
}

/// The patch of `subgame` whose rows start at `first_row`, before any ply.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx512bw+avx512dq+bmi1+bmi2+popcnt", "x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn initial_patch(subgame: &Subgame, solved: &Solution, tile: usize, first_row: usize) -> Patch {
    let columns = &subgame.tiles[tile];
    let pincers = Pincer::all(subgame.numbering.board);
    let shapes = subgame.numbering.shapes(subgame.material.mover);
    let rows = first_row..shapes.len().min(first_row + TILE);
    let mut patch = Patch::new(tile, rows.clone());
    let mut best = [0; Block::BITS];
    for row in rows {
        let mut capturing = Block::EMPTY;
        for mv in subgame.moves[row].iter().filter(|mv| mv.may_capture()) {
            let moved = shapes[usize::from(mv.row)];
            let [first, second] = mv.pincers.map(usize::from);
            let captures = columns
                .clear_of(moved | Points::from_bits(1 << mv.from))
                .zip(&columns.safe[first].zip(&columns.safe[second], |a, b| a & b), |real, safe| real & !safe);
            let outcomes = [1, 2].map(|victims| outcomes(subgame, solved, mv, victims));
            let free = subgame.numbering.board.points() - moved;
            let mut old_line = [0; SYMMETRIES];
            for line in 0..SYMMETRIES {
                old_line[mv.line(line)] = line;
            }

            captures.each_bit(
                #[inline(always)]
                |bit| {
                    let enemy = columns.placements[bit];
                    let victims = pincers[first].victim(enemy) | pincers[second].victim(enemy);
                    let after = outcomes[usize::from(victims.len() == 2)].get(rank_among(enemy - victims, free));
                    let bit = Block::bit(old_line[bit / TILE % SYMMETRIES], bit % TILE) % Block::BITS;
                    best[bit] = capture_score(after.copied().unwrap_or(decided_in(0))).max(best[bit]);
                    capturing.set(bit);
                },
            );
        }

        let real = columns.clear_of(shapes[row]);
        patch.unwon.push(real);
        patch.losable.push(real.zip(&capturing, |real, capturing| real & !capturing));
        capturing.each_bit(
            #[inline(always)]
            |bit| {
                let score = std::mem::take(&mut best[bit % Block::BITS]);
                if score != DRAW {
                    let ply = score.min(2 * DRAW - score);
                    patch.due[usize::from(ply)].push(((row - first_row) * Block::BITS + bit) as u32);
                }
            },
        );
    }
    patch
}

/// The solved row that `mv` leads into when it takes `victims` stones. The row is empty if that ends the game.
fn outcomes<'a>(subgame: &Subgame, solved: &'a Solution, mv: &RowMove, victims: usize) -> &'a [Code] {
    let material = Material { mover: subgame.material.other - victims, other: subgame.material.mover };
    let length = subgame.numbering.row_length(material);
    solved.section(material).get(usize::from(mv.row) * length..).and_then(|row| row.get(..length)).unwrap_or(&[])
}

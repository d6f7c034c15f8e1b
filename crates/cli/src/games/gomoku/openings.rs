//! Where the games of a match begin.

use std::collections::HashSet;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::gomoku::Computer;
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::gomoku::{Action, Gomoku};
use shiziqi_rules::{Game, plain_text};

/// A longer match repeats them.
const MAX_OPENINGS: usize = 2000;

/// A few random stones close together, after which Hard sees no clear lead.
pub fn even_ones(start: &Gomoku, wanted: usize, rng: &mut Rng) -> Vec<Gomoku> {
    let evaluator = Computer::new(Level::Hard);
    let mut seen = HashSet::new();
    let random = |_| {
        let mut game = start.clone();
        let middle = start.position().board().centre().moved(rng.i32(-4..=4), rng.i32(-4..=4))?;
        for _ in 0..rng.usize(3..=6) {
            game.apply(Action::Place(middle.moved(rng.i32(-3..=3), rng.i32(-3..=3))?)).ok()?;
        }
        Some(game)
    };
    let is_even = |game: &Gomoku| {
        let estimate = evaluator.analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ());
        estimate.is_some_and(|estimate| (0.38..0.62).contains(&estimate.prospect.share()))
    };
    let different = (0..100 * MAX_OPENINGS).filter_map(random).filter(|game| seen.insert(*game.position()));
    different.filter(is_even).take(wanted.min(MAX_OPENINGS)).collect()
}

/// The numbers of a line that has nothing else.
pub fn offsets(line: &str) -> Option<Vec<i8>> {
    let plain = plain_text(line);
    plain.split([',', ';', ' ', '\t']).filter(|word| !word.is_empty()).map(|word| word.parse().ok()).collect()
}

/// Gomocup's form: each stone's place from the centre, across and down. `None` if the line is not in that form.
pub fn from_offsets(start: &Gomoku, line: &str) -> Option<Result<Gomoku>> {
    Some(place_stones(start, &offsets(line)?))
}

fn place_stones(start: &Gomoku, offsets: &[i8]) -> Result<Gomoku> {
    let board = start.position().board();
    let mut game = start.clone();
    for pair in offsets.chunks(2) {
        let &[across, down] = pair.as_array().context("its last stone has only one number")?;
        let point = board.centre().moved(across.into(), -i32::from(down)).filter(|&point| board.contains(point));
        let point =
            point.with_context(|| format!("{across},{down} is not on a {board} board (--board large is 20x20)"))?;
        game.apply(Action::Place(point))?;
    }
    Ok(game)
}

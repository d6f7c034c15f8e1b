//! Where the games of a match begin.

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::gomoku::Computer;
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::gomoku::{Action, Gomoku};
use shiziqi_rules::{Game, plain_text};

use crate::openings::{MAX_TRIES, distinct_and_even, play_out};

/// A few random stones close together, after which Hard sees no clear lead.
pub fn even_ones(start: &Gomoku, wanted: usize, rng: &mut Rng) -> Vec<Gomoku> {
    let random = |_| {
        let middle = start.position().board().centre().moved(rng.i32(-4..=4), rng.i32(-4..=4))?;
        let plies = rng.usize(3..=6);
        play_out(start, plies, |_| middle.moved(rng.i32(-3..=3), rng.i32(-3..=3)).map(Action::Place))
    };
    let evaluator = Computer::new(Level::Hard);
    let is_even = |game: &Gomoku| {
        let estimate = evaluator.analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ());
        estimate.is_some_and(|estimate| (0.38..0.62).contains(&estimate.prospect.share()))
    };
    distinct_and_even((0..MAX_TRIES).filter_map(random), wanted, |game| *game.position(), is_even)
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

//! Endgames from games between the steps in which exactly one move wins.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use fastrand::Rng;
use rayon::prelude::*;
use shiziqi_ai::reversi::ideas::PuzzleIdea;
use shiziqi_ai::reversi::{Computer, even_opening};
use shiziqi_ai::{Opponent, Step, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::reversi::Reversi;

use super::games::search;
use crate::files::read_puzzles;
use crate::puzzles::grade;

const HEADING: &str =
    "# Written by `shiziqi-tuning reversi puzzles`: position, goal, idea and grade.\n# In each, exactly one move wins.";
/// The empty squares of each idea's puzzles, over and over. Most are short enough for a child to count.
const EMPTIES: [usize; 20] = [3, 4, 5, 6, 4, 7, 3, 5, 8, 4, 6, 9, 5, 7, 10, 4, 6, 8, 11, 12];
const MAX_GAMES: usize = 20_000;

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The puzzle file, whose puzzles are kept
    file: PathBuf,
    /// How many puzzles each idea should have
    #[arg(long, default_value_t = 20)]
    each: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(args: &PuzzleArgs, out: &mut dyn Write) -> Result<()> {
    let read = |line: &str| {
        let game: Reversi = line.split('\t').next().unwrap_or_default().parse()?;
        Ok((game, idea_of(&game).context("it is no puzzle")?))
    };
    let mut puzzles = read_puzzles(&args.file, read)?;
    let mut rng = Rng::with_seed(args.seed);
    for idea in PuzzleIdea::ALL {
        let kept = puzzles.iter().filter(|puzzle| puzzle.1 == idea).count();
        for &empties in EMPTIES.iter().cycle().take(args.each).skip(kept) {
            let is_wanted =
                |game: &Reversi| idea_of(game) == Some(idea) && puzzles.iter().all(|puzzle| puzzle.0 != *game);
            let found = (0..MAX_GAMES).filter_map(|_| endgame(empties, &mut rng)).find(is_wanted);
            puzzles
                .push((found.with_context(|| format!("no {} puzzle has {empties} empty squares", idea.tag()))?, idea));
        }
    }
    let mut graded: Vec<_> =
        puzzles.into_par_iter().map(|(game, idea)| (grade(|step, seed| wins(game, step, seed)), game, idea)).collect();
    graded.sort_by_key(|(grade, game, _)| (*grade, game.position().empty().len()));
    writeln!(out, "{HEADING}")?;
    for (grade, game, idea) in graded {
        writeln!(out, "{game}\twin\t{}\t{grade}", idea.tag())?;
    }
    Ok(())
}

/// A position of a game between two equal steps.
fn endgame(empties: usize, rng: &mut Rng) -> Option<Reversi> {
    let player = Computer::of(Step::try_from(rng.u8(4..=12)).ok()?);
    let mut game = even_opening(rng);
    while game.position().empty().len() > empties {
        game.apply(player.choose(&game, rng.u64(..), &Stop::new()).ok()?).ok()?;
    }
    Some(game.position().into())
}

fn idea_of(game: &Reversi) -> Option<PuzzleIdea> {
    let mut lines = Vec::new();
    Computer::solver().analyse_lines(game, 2, &Stop::new(), &mut |latest| lines = latest);
    match &lines[..] {
        [best, second] if best.score > 0 && second.score <= 0 => PuzzleIdea::of(game.position(), best.best.square()?),
        _ => None,
    }
}

/// Whether a step wins against perfect play.
fn wins(mut game: Reversi, step: Step, seed: u64) -> bool {
    let side = game.turn();
    let mut rng = Rng::with_seed(seed);
    let player = Computer::of(step);
    let solver = Computer::solver();
    loop {
        let mv = match game.turn() == side {
            true => player.choose(&game, rng.u64(..), &Stop::new()).ok(),
            false => search(&solver, &game).map(|estimate| estimate.best),
        };
        if mv.is_none_or(|mv| game.apply(mv).is_err()) {
            return game.outcome().is_some_and(|outcome| outcome.winner == Some(side));
        }
    }
}

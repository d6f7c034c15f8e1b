//! Measures the solver on endgames of our own, so that its constants are not fitted to a published test.

use std::time::Instant;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use shiziqi_ai::reversi::Computer;
use shiziqi_rules::Game;
use shiziqi_rules::reversi::Reversi;

use super::games::{ReversiEngine, search};
use crate::games::{OwnEngine, Purpose, Trainable};

#[derive(clap::Args)]
pub struct SolveArgs {
    /// Each is `built-in` or a file of weights, with any `,constant=value` after it
    #[arg(required = true)]
    contestants: Vec<String>,
    #[arg(long, default_value_t = 20)]
    empties: usize,
    #[arg(long, default_value_t = 20)]
    positions: usize,
}

pub fn run(args: &SolveArgs) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let endgames: Vec<Reversi> =
        std::iter::repeat_with(|| endgame(args.empties, &mut rng)).flatten().take(args.positions).collect();
    let mut first_scores = None;
    for name in &args.contestants {
        let player = OwnEngine::named(&ReversiEngine, name).map(|own| own.weights.with_parameters(&own.values))?;
        let began = Instant::now();
        let solve = |game| search(&player.clone().give_to(Computer::solver()), game).context("there is no move");
        let solved = endgames.iter().map(solve).collect::<Result<Vec<_>>>()?;
        let nodes = solved.iter().map(|estimate| estimate.nodes).sum::<u64>() as f64 / 1e6;
        let seconds = began.elapsed().as_secs_f64();
        println!("{name}: {nodes:.1} million nodes in {seconds:.2} s, {:.1} million a second", nodes / seconds);
        let scores: Vec<i32> = solved.iter().map(|estimate| estimate.score).collect();
        ensure!(*first_scores.get_or_insert_with(|| scores.clone()) == scores, "{name} finds other scores");
    }
    Ok(())
}

/// A position of a quick game, unless that ends sooner.
fn endgame(empties: usize, rng: &mut Rng) -> Option<Reversi> {
    let player = Computer::solver().with_nodes(1000);
    let mut game = ReversiEngine.opening(Purpose::Match, rng);
    while game.position().empty().len() > empties {
        game.apply(search(&player, &game)?.best).ok()?;
    }
    game.outcome().is_none().then_some(game)
}

//! Random openings that leave the game even.

use std::collections::HashSet;
use std::io::Write;

use anyhow::Result;
use fastrand::Rng;
use rayon::prelude::*;
use shiziqi_ai::openings::play_out;
use shiziqi_ai::reversi::tuning::listed_as;
use shiziqi_ai::reversi::{Computer, DISC};
use shiziqi_rules::Game;
use shiziqi_rules::reversi::{Reversi, Square};

use super::games::search;

const PLIES: usize = 8;
const MAX_LEAD: i32 = 2 * DISC;

#[derive(clap::Args)]
pub struct OpeningsArgs {
    #[arg(long)]
    count: usize,
    /// The nodes of the search that must find an opening even
    #[arg(long)]
    nodes: u64,
}

pub fn run(args: &OpeningsArgs, out: &mut dyn Write) -> Result<()> {
    let mut rng = Rng::with_seed(1);
    let mut first = Reversi::default();
    first.apply(first.read_action("f5")?)?;
    // A quick search throws most of them out.
    let is_even = |game: &Reversi| {
        [args.nodes / 50, args.nodes].into_iter().all(|nodes| {
            search(&Computer::solver().with_nodes(nodes), game).is_some_and(|estimate| estimate.score.abs() <= MAX_LEAD)
        })
    };
    let mut seen = HashSet::new();
    let mut even = Vec::new();
    while even.len() < args.count {
        let random = (0..100).filter_map(|_| play_out(&first, PLIES - 1, |game| rng.choice(game.actions())));
        let fresh: Vec<Reversi> = random.filter(|game| seen.insert(listed_as(game.position()))).collect();
        even.par_extend(fresh.into_par_iter().filter(is_even));
    }
    for game in &even[..args.count] {
        writeln!(out, "{}", game.played().iter().map(Square::to_string).collect::<String>())?;
    }
    Ok(())
}

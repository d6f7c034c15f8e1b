//! The commands that are the same for every game.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use shiziqi_ai::{NoChoice, Stop};
use shiziqi_play::read_game_text;

use crate::arguments::GameCommand;
use crate::cli_game::{CliGame, opponent};
use crate::{input, lan, replay};

pub fn run<G: CliGame>(start: &G, command: GameCommand, out: &mut dyn Write) -> Result<()> {
    match command {
        GameCommand::Perft { position: None, depth, .. } => Ok(writeln!(out, "{}", start.perft(depth))?),
        GameCommand::Perft { position: Some(position), depth, .. } => {
            input::answer_each(start, &[position], out, |game| Ok(game.perft(depth)))
        }
        GameCommand::Best { level, search, position, .. } => {
            let opponent = opponent::<G>(&level, &search)?;
            // The first line gets the seed itself, so that it is answered as it would be alone.
            let mut rng = Rng::with_seed(search.seed());
            let mut next_seed = rng.get_seed();
            let mut seed = || std::mem::replace(&mut next_seed, rng.u64(..));
            input::answer_each(start, &position, out, |game| match opponent.choose(game, seed(), &Stop::new()) {
                Ok(action) => Ok(action.to_string()),
                Err(NoChoice::GameOver) => Ok("none".into()),
                Err(cause) => Err(cause.into()),
            })
        }
        GameCommand::Match { a, b, games, search, openings, .. } => {
            let a = opponent::<G>(&a, &search)?;
            let b = opponent::<G>(&b, &search)?;
            let mut rng = Rng::with_seed(search.seed.unwrap_or(0));
            let openings = match openings {
                Some(file) => read_openings(start, &file)
                    .with_context(|| format!("cannot use the openings in {}", file.display()))?,
                None => start.openings(games.div_ceil(2), &mut rng),
            };
            Ok(writeln!(out, "{}", G::play_match([&*a, &*b], &openings, games, &mut rng)?)?)
        }
        GameCommand::Analyse { position, threads, .. } => start.analyse(&position, threads, out),
        GameCommand::Gtp { level, search, .. } => start.serve_gtp(level, &search, out),
        GameCommand::Replay { file, nodes, .. } => replay::run(start, &file, nodes, out)
            .with_context(|| format!("cannot replay {} as {} (see --game)", file.display(), G::NAME)),
        GameCommand::Host { bind, minutes, guests, network, .. } => {
            lan::host(start, bind, minutes, guests, &network, out)
        }
    }
}

fn read_openings<G: CliGame>(start: &G, file: &Path) -> Result<Vec<G>> {
    let mut openings = Vec::new();
    for (line, number) in read_game_text(file)?.lines().zip(1..) {
        if !line.trim().is_empty() && !start.is_skipped(line, openings.is_empty()) {
            let game = start.read_opening(line).with_context(|| format!("line {number}"))?;
            ensure!(game.outcome().is_none(), "line {number}: that game is already over");
            openings.push(game);
        }
    }
    ensure!(!openings.is_empty(), "it holds none");
    Ok(openings)
}

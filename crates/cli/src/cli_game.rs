//! The commands that are the same for every game, and what they need to know of one.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use shiziqi_ai::{NoChoice, Opponent, Stop};
use shiziqi_play::{Record, read_records_like, read_text};
use shiziqi_rules::Notation;

use crate::arguments::{GameCommand, SearchOptions};
use crate::match_runner::MatchScore;
use crate::player::Player;
use crate::{input, lan, match_runner};

/// Where a method takes `self`, that is the start that `--game` and `--board` chose.
pub trait CliGame: Notation {
    /// A POSITION.
    fn read(&self, text: &str) -> Result<Self>;

    fn read_opening(&self, line: &str) -> Result<Self>;

    /// Whether a line of input is a comment, a title or the like.
    fn is_skipped(line: &str, is_first: bool) -> bool;

    /// The POSITION that has been reached, with no ` moves` part.
    fn position_text(&self) -> String;

    /// Whether a game from that position has the same rules and board.
    fn has_same_rules_as(&self, position: &str) -> bool {
        self.write_position() == position
    }

    /// Whether it has ended in a way that calls for another game at once.
    fn needs_redeal(&self) -> bool {
        false
    }

    fn perft(&self, depth: u8) -> u64 {
        let after = |action| {
            let mut game = self.clone();
            if game.apply(action).is_ok() { game.perft(depth - 1) } else { 0 }
        };
        match depth {
            0 => 1,
            1 => self.actions().len() as u64,
            _ => self.actions().into_iter().map(after).sum(),
        }
    }

    fn opponent(player: &Player, options: &SearchOptions) -> Result<Box<dyn Opponent<Self>>>;

    /// Up to `wanted` short, different and roughly even ones.
    fn openings(&self, wanted: usize, rng: &mut Rng) -> Vec<Self>;

    fn play_match(
        players: [&dyn Opponent<Self>; 2],
        openings: &[Self],
        games: usize,
        rng: &mut Rng,
    ) -> Result<MatchScore> {
        Ok(match_runner::play(players, openings, games, rng))
    }
}

pub fn run<G: CliGame>(start: &G, command: GameCommand, out: &mut impl Write) -> Result<()> {
    match command {
        GameCommand::Perft { position: None, depth, .. } => Ok(writeln!(out, "{}", start.perft(depth))?),
        GameCommand::Perft { position: Some(position), depth, .. } => {
            input::answer_each(start, &[position], out, |game| Ok(game.perft(depth)))
        }
        GameCommand::Best { level, search, position, .. } => {
            let opponent = G::opponent(&level, &search)?;
            let seed = search.seed();
            input::answer_each(start, &position, out, |game| match opponent.choose(game, seed, &Stop::new()) {
                Ok(action) => Ok(action.to_string()),
                Err(NoChoice::GameOver) => Ok("none".into()),
                Err(cause) => Err(cause.into()),
            })
        }
        GameCommand::Match { a, b, games, search, openings, .. } => {
            let a = G::opponent(&a, &search)?;
            let b = G::opponent(&b, &search)?;
            let mut rng = Rng::with_seed(search.seed.unwrap_or(0));
            let openings = match openings {
                Some(file) => read_openings(start, &file)
                    .with_context(|| format!("cannot use the openings in {}", file.display()))?,
                None => start.openings(games.div_ceil(2), &mut rng),
            };
            Ok(writeln!(out, "{}", G::play_match([&*a, &*b], &openings, games, &mut rng)?)?)
        }
        GameCommand::Replay { file, .. } => {
            let records = read_text(&file).map_err(Into::into).and_then(|text| read_records_like(&text, start));
            for record in records.with_context(|| format!("cannot replay {}", file.display()))? {
                write_result(&record, out)?;
            }
            Ok(())
        }
        GameCommand::Host { bind, minutes, guests, network, .. } => {
            lan::host(start, bind, (minutes, guests), &network, out)
        }
    }
}

pub fn write_result<G: CliGame>(record: &Record<G>, out: &mut impl Write) -> Result<()> {
    let score = record.score().map_or("*".into(), |score| score.to_string());
    Ok(writeln!(out, "{score}\n{}", record.game().position_text())?)
}

fn read_openings<G: CliGame>(start: &G, file: &Path) -> Result<Vec<G>> {
    let mut openings = Vec::new();
    for (line, number) in read_text(file)?.lines().zip(1..) {
        if !line.trim().is_empty() && !G::is_skipped(line, openings.is_empty()) {
            let game = start.read_opening(line).with_context(|| format!("line {number}"))?;
            ensure!(game.outcome().is_none(), "line {number}: that game is already over");
            openings.push(game);
        }
    }
    ensure!(!openings.is_empty(), "it holds none");
    Ok(openings)
}

//! Another program as the opponent, over GTP.

use std::collections::HashSet;
use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use shiziqi_rules::reversi::{Move, Position, Reversi, Square};
use shiziqi_rules::{Game, Side};

use super::Computer;
use crate::external::{Host, Launcher, Process, Protocol, choice_or_forfeit, gtp, move_timeout};
use crate::{ClockReading, Forfeit, Level, NoChoice, Opponent, Stop};

/// Many programs search to a depth, and take no notice of the time that they are told.
const GRACE: Duration = Duration::from_secs(30);
/// The most positions that are tried in looking for the moves that lead to a game's start.
const MAX_TRIED: usize = 200_000;

/// A program that speaks GTP 2. It is started when it is first asked for a move.
///
/// The protocol can only play moves from the usual start, so a handicap, or a set-up position that no short game
/// reaches, gives [`Forfeit::DidNotStart`].
pub struct ExternalEngine(Host<Gtp>);

impl ExternalEngine {
    /// Makes an opponent of `program`, with `time` for each move. It forfeits after 1.5 times as long, plus 31 seconds.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self(Host::new(program.as_ref(), arguments, time))
    }

    fn ask(&self, game: &Reversi, time: Duration, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let built_in = || Computer::new(Level::Easy).choose(game, seed, stop);
        // Some programs pass by themselves, and cannot be asked to.
        if game.position().moves().is_empty() {
            return built_in();
        }
        choice_or_forfeit(self.0.ask(game, stop, |process, gtp| gtp.play(process, game, time, stop)), stop, built_in)
    }
}

impl Opponent<Reversi> for ExternalEngine {
    fn choose(&self, game: &Reversi, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.ask(game, self.0.move_time, seed, stop)
    }

    fn choose_with_clock(&self, game: &Reversi, clock: ClockReading, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        self.ask(game, clock.budget(), seed, stop)
    }

    /// Always declines, since the protocol has no way to ask.
    fn accepts_draw(&self, _: &Reversi, _: Side, _: &Stop) -> bool {
        false
    }

    fn last_output(&self) -> Option<String> {
        self.0.last_output()
    }
}

#[derive(Default)]
struct Gtp {
    /// The discs on the engine's own board, in order.
    known: Vec<Square>,
    /// The seconds for a move that it was last told.
    seconds: u64,
}

impl Protocol for Gtp {
    type Game = Reversi;
    const LINE_END: &'static str = "\n";
    const QUIT_COMMAND: &'static str = "quit";

    fn start(&mut self, launcher: &Launcher, _: &Reversi, _: Duration, stop: &Stop) -> Result<Process, Forfeit> {
        *self = Self::default();
        let process = launcher.start()?;
        for command in ["protocol_version", "boardsize 8", "clear_board"] {
            if !gtp::tell(&process, command, stop)? {
                return Err(Forfeit::DidNotStart);
            }
        }
        Ok(process)
    }
}

impl Gtp {
    fn play(&mut self, process: &Process, game: &Reversi, time: Duration, stop: &Stop) -> Result<Move, Forfeit> {
        let mut discs = path_to(game.start()).ok_or(Forfeit::DidNotStart)?;
        discs.extend(game.played());
        self.catch_up(process, &discs, stop)?;
        let seconds = time.as_secs().max(1);
        if std::mem::replace(&mut self.seconds, seconds) != seconds {
            gtp::tell(process, &format!("time_settings 0 {seconds} 1"), stop)?;
        }
        let generate = || {
            let reply = gtp::ask(
                process,
                &format!("genmove {}", name(game.turn())),
                move_timeout(time).saturating_add(GRACE),
                stop,
            )?;
            Ok(reply.and_then(|reply| game.read_action(&reply).ok()))
        };
        let mv = with_pass_if_refused(process, game.has_passed().then_some(!game.turn()), stop, generate)?;
        let mv = mv.ok_or(Forfeit::IllegalMove)?;
        self.known.extend(mv.square());
        Ok(mv)
    }

    /// Brings the engine's board to the position after `discs`.
    fn catch_up(&mut self, process: &Process, discs: &[Square], stop: &Stop) -> Result<(), Forfeit> {
        if !discs.starts_with(&self.known) {
            gtp::tell(process, "clear_board", stop)?;
            self.known.clear();
        }
        let mut position = Position::default();
        for (count, &square) in discs.iter().enumerate() {
            let passer = position.must_pass().then_some(position.turn());
            position = place(position, square).ok_or(Forfeit::DidNotStart)?;
            if count >= self.known.len() {
                let command = format!("play {} {square}", name(!position.turn()));
                let play = || Ok(gtp::tell(process, &command, stop)?.then_some(()));
                with_pass_if_refused(process, passer, stop, play)?.ok_or(Forfeit::DidNotStart)?;
                self.known.push(square);
            }
        }
        Ok(())
    }
}

/// Some programs refuse a pass and others need it, so it is sent only if what follows it fails without.
fn with_pass_if_refused<T>(
    process: &Process,
    passer: Option<Side>,
    stop: &Stop,
    attempt: impl Fn() -> Result<Option<T>, Forfeit>,
) -> Result<Option<T>, Forfeit> {
    match (attempt()?, passer) {
        (None, Some(side)) => {
            gtp::tell(process, &format!("play {} pass", name(side)), stop)?;
            attempt()
        }
        (answer, _) => Ok(answer),
    }
}

fn name(side: Side) -> String {
    side.to_string().to_lowercase()
}

/// The position after a disc, and any pass that must come before it.
fn place(position: Position, square: Square) -> Option<Position> {
    if position.must_pass() { position.passed() } else { position }.after(square)
}

/// Some moves that lead from the usual start to `goal`.
fn path_to(goal: Position) -> Option<Vec<Square>> {
    fn search(position: Position, goal: Position, tried: &mut HashSet<Position>) -> Option<Vec<Square>> {
        if position == goal {
            return Some(Vec::new());
        }
        if tried.len() >= MAX_TRIED || !tried.insert(position) {
            return None;
        }
        position.empty().filter(|&square| goal.disc_at(square).is_some()).find_map(|square| {
            let mut path = search(place(position, square)?, goal, tried)?;
            path.insert(0, square);
            Some(path)
        })
    }
    search(Position::default(), goal, &mut HashSet::new())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_even_opening_is_reached_by_moves_and_no_handicap_is() {
        for goal in crate::reversi::even_openings().map(|game| game.position()) {
            assert_eq!(path_to(goal).unwrap().into_iter().try_fold(Position::default(), place), Some(goal));
        }
        assert_eq!(path_to(Position::with_corners(Side::Black, 1)), None);
    }
}

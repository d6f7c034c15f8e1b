//! Another program as the opponent, over the Gomocup protocol.

mod gomocup;
mod stones;

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku, Seat, Stage};

use super::Computer;
use crate::external::{Host, choice_or_forfeit};
use crate::{ClockReading, Level, NoChoice, Opponent, Stop};
use gomocup::Gomocup;

/// A program that speaks the Gomocup protocol. It is started when it is first asked for a move, and again for each
/// game and after an undo.
///
/// The protocol has no swaps or offers, so in an opening that has them the Hard level decides for the engine.
pub struct ExternalEngine(Host<Gomocup>);

impl ExternalEngine {
    /// Makes an opponent of `program`, with `time` for each move. It forfeits after 1.5 times as long, plus a second.
    /// Its first move after a start may take ten seconds more. In a game with a clock, it is told the clock instead.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self(Host::new(program.as_ref(), arguments, time))
    }

    fn ask(&self, game: &Gomoku, clock: Option<ClockReading>, seed: u64, stop: &Stop) -> Result<Action, NoChoice> {
        let began = Instant::now();
        let built_in = || Computer::new(Level::Hard).choose(game, seed, stop);
        if game.outcome().is_some() || game.stage() != Stage::Play {
            return built_in();
        }
        let answer = self.0.ask(game, stop, |process, gomocup| {
            gomocup.pause();
            // The clock has run while the engine started.
            let time = match clock {
                Some(clock) => gomocup.send_clock(process, clock.after(began.elapsed()).into()),
                None => {
                    process.send(&format!("INFO time_left {}", i32::MAX));
                    self.0.move_time
                }
            };
            gomocup.play(process, game, time, stop)
        });
        choice_or_forfeit(answer, stop, built_in)
    }
}

impl Opponent<Gomoku> for ExternalEngine {
    fn choose(&self, game: &Gomoku, seed: u64, stop: &Stop) -> Result<Action, NoChoice> {
        self.ask(game, None, seed, stop)
    }

    fn choose_with_clock(
        &self,
        game: &Gomoku,
        clock: ClockReading,
        seed: u64,
        stop: &Stop,
    ) -> Result<Action, NoChoice> {
        self.ask(game, Some(clock), seed, stop)
    }

    /// Always declines, since the protocol has no way to ask.
    fn accepts_draw(&self, _: &Gomoku, _: Seat, _: &Stop) -> bool {
        false
    }

    fn last_output(&self) -> Option<String> {
        self.0.last_output()
    }
}

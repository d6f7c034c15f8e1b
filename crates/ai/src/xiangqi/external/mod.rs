//! Another program as the opponent or the analyst, over UCCI or UCI.

mod dialect;
mod greeting;
mod info;
mod multi_pv;
mod uci;

use std::ffi::OsString;
use std::path::Path;
use std::time::{Duration, Instant};

use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, Xiangqi};

use super::Estimate;
use crate::external::{Host, TimeLimit, choice_or_forfeit};
use crate::{ClockReading, Forfeit, NoChoice, Opponent, Stop};
use uci::Uci;

/// A program that speaks UCCI or UCI. It is started when it is first asked, and again after any fault.
pub struct ExternalEngine(Host<Uci>);

impl ExternalEngine {
    /// Makes an opponent of `program`, with `time` for each move. It forfeits after 1.5 times as long, plus a second.
    /// In a game with a clock, it is told the clock instead.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self(Host::new(program.as_ref(), arguments, time))
    }

    /// Lets the engine think for `time`, and returns its move. `report` is called with each estimate that it prints.
    ///
    /// The last estimate is of the move that is returned. There is none if the engine prints no score.
    pub fn analyse(
        &self,
        game: &Xiangqi,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<Move, Forfeit> {
        let limit = TimeLimit::PerMove(time);
        self.0.ask(game, stop, |process, uci| uci.search(process, game, &[], limit, stop, report))?.ok_or(Forfeit::Hung)
    }

    /// Lets the engine think for `time` about its best `count` lines, and returns its best move. `report` is called with
    /// the lines so far, best first, and last with the result. It is not called if the engine prints no score.
    ///
    /// An engine that has neither the option `MultiPV` nor UCCI's `banmoves` gives one line.
    pub fn analyse_lines(
        &self,
        game: &Xiangqi,
        count: usize,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Vec<Estimate>),
    ) -> Result<Move, Forfeit> {
        let request = multi_pv::Request { game, count, time, stop };
        self.0.ask(game, stop, |process, uci| request.search(process, uci, report))?.ok_or(Forfeit::Hung)
    }
}

impl Opponent<Xiangqi> for ExternalEngine {
    fn choose(&self, game: &Xiangqi, _: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let any_move = game.actions().first().copied().ok_or(NoChoice::GameOver)?;
        choice_or_forfeit(self.analyse(game, self.0.move_time, stop, &mut |_| ()), stop, || Ok(any_move))
    }

    fn choose_with_clock(&self, game: &Xiangqi, clock: ClockReading, _: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let began = Instant::now();
        let any_move = game.actions().first().copied().ok_or(NoChoice::GameOver)?;
        let answer = self.0.ask(game, stop, |process, uci| {
            // The clock has run while the engine started.
            uci.search(process, game, &[], clock.after(began.elapsed()).into(), stop, &mut |_| ())
        });
        choice_or_forfeit(answer.and_then(|mv| mv.ok_or(Forfeit::Hung)), stop, || Ok(any_move))
    }

    /// Always declines, since UCI has no way to ask, and UCCI asks only on the engine's own turn.
    fn accepts_draw(&self, _: &Xiangqi, _: Colour, _: &Stop) -> bool {
        false
    }

    fn last_output(&self) -> Option<String> {
        self.0.last_output()
    }
}

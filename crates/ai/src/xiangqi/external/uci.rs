//! The conversation with a UCCI or UCI engine.

use std::time::Duration;

use shiziqi_rules::xiangqi::{Move, Xiangqi};

use super::dialect::Dialect;
use super::greeting;
use super::info::read_info;
use crate::external::{Launcher, Process, Protocol, START_TIMEOUT, move_timeout};
use crate::xiangqi::Estimate;
use crate::{Forfeit, Stop};

/// How long an engine has to answer `stop`, when the caller has interrupted it.
const INTERRUPT_TIMEOUT: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Uci {
    dialect: Dialect,
    has_greeted: bool,
}

impl Protocol for Uci {
    type Game = Xiangqi;
    const LINE_END: &'static str = "\n";
    const QUIT_COMMAND: &'static str = "quit";

    fn start(&mut self, launcher: &Launcher, _: &Xiangqi, _: Duration, stop: &Stop) -> Result<Process, Forfeit> {
        let (process, dialect) = greeting::start(launcher, self.has_greeted.then_some(self.dialect), stop)?;
        *self = Self { dialect, has_greeted: true };
        if let Some(option) = dialect.option_command() {
            process.send(option);
        }
        process.send("isready");
        process.read_until(START_TIMEOUT, stop, |line| (line == "readyok").then_some(()))?;
        Ok(process)
    }
}

impl Uci {
    pub fn search(
        &self,
        process: &Process,
        game: &Xiangqi,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<Move, Forfeit> {
        process.send(&self.dialect.position_command(game));
        let stated_time = time.max(self.dialect.min_time());
        process.send(&self.dialect.go_command(stated_time));
        let mut read = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["bestmove", text, ..] => Some(self.dialect.read_move(text)),
            ["bestmove" | "nobestmove", ..] => Some(None),
            ["info", ref words @ ..] => {
                if let Some(estimate) = read_info(self.dialect, game, words) {
                    report(estimate);
                }
                None
            }
            _ => None,
        };
        // An engine that keeps its own time is given a moment to stop by itself.
        let due = if !self.dialect.is_plain_ucci() { time + time / 4 } else { time };
        let answer = process.read_until(due, stop, &mut read).or_else(|_| {
            process.send("stop");
            let left = if stop.is_raised() { INTERRUPT_TIMEOUT } else { move_timeout(stated_time) - due };
            process.read_until(left, &Stop::new(), &mut read)
        })?;
        answer.filter(|&mv| game.position().check(mv).is_ok()).ok_or(Forfeit::IllegalMove)
    }
}

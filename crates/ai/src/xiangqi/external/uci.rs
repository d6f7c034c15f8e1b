//! The conversation with a UCCI or UCI engine.

use std::time::Duration;

use shiziqi_rules::xiangqi::{Move, Xiangqi};

use super::dialect::Dialect;
use super::greeting;
use super::info::InfoReader;
use crate::external::{INTERRUPT_TIMEOUT, Launcher, Process, Protocol, START_TIMEOUT, TimeLimit, move_timeout};
use crate::xiangqi::Estimate;
use crate::{Forfeit, Stop};

/// How long an idle engine has to answer `isready`.
const READY_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Default)]
pub struct Uci {
    dialect: Dialect,
    has_greeted: bool,
    /// An engine that has once left `isready` unanswered is not asked again.
    answers_isready: bool,
    /// The engine has answered nothing since its greeting, and so may be loading.
    may_be_loading: bool,
    /// A `stop` may have reached the engine after its search had ended. UCCI answers that with `nobestmove`.
    may_answer_stop: bool,
}

/// What ends a search.
#[derive(Clone, Copy)]
enum Answer {
    Legal(Move),
    Illegal,
    NoMove,
}

impl Protocol for Uci {
    type Game = Xiangqi;
    const LINE_END: &'static str = "\n";
    const QUIT_COMMAND: &'static str = "quit";

    fn start(&mut self, launcher: &Launcher, _: &Xiangqi, _: Duration, stop: &Stop) -> Result<Process, Forfeit> {
        let (process, dialect) = greeting::start(launcher, self.has_greeted.then_some(self.dialect), stop)?;
        *self = Self { dialect, has_greeted: true, ..Self::default() };
        if let Some(option) = dialect.option_command() {
            process.send(option);
        }
        // A UCCI engine has loaded by the time it greets. A UCI engine may load at `isready`.
        let timeout = if dialect.is_uci { START_TIMEOUT } else { READY_TIMEOUT };
        self.answers_isready = is_ready(&process, timeout, stop)?;
        self.may_be_loading = !self.answers_isready;
        if stop.is_raised() && !self.answers_isready { Err(Forfeit::Hung) } else { Ok(process) }
    }
}

impl Uci {
    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    /// Returns the engine's move, or `None` if it was interrupted before it had one. The engine is asked to leave out
    /// the moves in `banned`, but may not.
    pub fn search(
        &mut self,
        process: &Process,
        game: &Xiangqi,
        banned: &[Move],
        limit: TimeLimit,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<Option<Move>, Forfeit> {
        let mut info = InfoReader::new(self.dialect, game);
        let chosen = self.go(process, game, banned, limit, stop, &mut |words| {
            if let Some(estimate) = info.read(words) {
                report(estimate);
            }
        })?;
        if let Some(estimate) = chosen.and_then(|mv| info.finish(mv)) {
            report(estimate);
        }
        Ok(chosen)
    }

    /// Searches as [`Self::search`] does, and gives `on_info` the words after each `info`.
    pub fn go(
        &mut self,
        process: &Process,
        game: &Xiangqi,
        banned: &[Move],
        limit: TimeLimit,
        stop: &Stop,
        on_info: &mut dyn FnMut(&[&str]),
    ) -> Result<Option<Move>, Forfeit> {
        // An engine gives no move if its own count or repetition rule has ended the game, so it is then asked again.
        for write_commands in [Dialect::search_commands, Dialect::search_commands_without_history] {
            self.skip_answer_to_stop(process, stop)?;
            if stop.is_raised() {
                break;
            }
            for command in write_commands(self.dialect, game, banned, limit) {
                process.send(&command);
            }
            match self.read_answer(process, game, limit, stop, on_info)? {
                Answer::Legal(mv) => return Ok(Some(mv)),
                Answer::Illegal => return Err(Forfeit::IllegalMove),
                Answer::NoMove => {}
            }
        }
        if stop.is_raised() { Ok(None) } else { Err(Forfeit::IllegalMove) }
    }

    /// Reads past anything that the last `stop` has caused, if the engine answers `isready`.
    fn skip_answer_to_stop(&mut self, process: &Process, stop: &Stop) -> Result<(), Forfeit> {
        if self.may_answer_stop && self.answers_isready {
            if is_ready(process, READY_TIMEOUT, stop)? {
                self.may_answer_stop = false;
            } else if !stop.is_raised() {
                self.answers_isready = false;
            }
        }
        Ok(())
    }

    /// Waits for the end of a search, and sends `stop` if that is late or the caller interrupts.
    fn read_answer(
        &mut self,
        process: &Process,
        game: &Xiangqi,
        limit: TimeLimit,
        stop: &Stop,
        on_info: &mut dyn FnMut(&[&str]),
    ) -> Result<Answer, Forfeit> {
        let dialect = self.dialect;
        let mut may_be_stale = std::mem::take(&mut self.may_answer_stop);
        let mut skipped = None;
        let mut read = |line: &str| {
            let answer = match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["bestmove", text, ..] => judge(game, dialect.read_move(text)),
                ["bestmove" | "nobestmove", ..] => Answer::NoMove,
                ["info", ref words @ ..] => {
                    on_info(words);
                    return None;
                }
                _ => return None,
            };
            if std::mem::take(&mut may_be_stale) && !matches!(answer, Answer::Legal(_)) {
                skipped = Some(answer);
                return None;
            }
            Some(answer)
        };

        let loading = if std::mem::take(&mut self.may_be_loading) { START_TIMEOUT } else { Duration::ZERO };
        let timeout = move_timeout(limit.longest().max(dialect.min_time())).saturating_add(loading);
        let due = match limit {
            // The engine is given a moment to stop by itself.
            TimeLimit::PerMove(time) => time.saturating_add(time / 4),
            TimeLimit::Clock { left, .. } => left - left / 10,
        };
        let mut answer = process.read_until(due, stop, &mut read);
        if answer.is_err() {
            process.send("stop");
            self.may_answer_stop = true;
            answer = process.read_until(timeout.saturating_sub(due), stop, &mut read);
        }
        if answer.is_err() && stop.is_raised() {
            answer = process.read_until(INTERRUPT_TIMEOUT, &Stop::new(), &mut read);
        }
        match (answer, skipped) {
            // Nothing followed the answer that was skipped, so it was this search's after all.
            (Err(Forfeit::Hung), Some(skipped)) if !stop.is_raised() => Ok(skipped),
            (answer, _) => answer,
        }
    }
}

/// Engines write the lack of a move in many ways: `(none)`, `0000`, `resign`, `a0a0`.
fn judge(game: &Xiangqi, mv: Option<Move>) -> Answer {
    match mv {
        Some(mv) if game.position().check(mv).is_ok() => Answer::Legal(mv),
        Some(mv) if mv.from != mv.to => Answer::Illegal,
        _ => Answer::NoMove,
    }
}

/// Sends `isready`, and returns whether `readyok` came in time.
fn is_ready(process: &Process, timeout: Duration, stop: &Stop) -> Result<bool, Forfeit> {
    process.send("isready");
    match process.read_until(timeout, stop, |line| (line == "readyok").then_some(())) {
        Ok(()) => Ok(true),
        Err(Forfeit::Hung) => Ok(false),
        Err(forfeit) => Err(forfeit),
    }
}

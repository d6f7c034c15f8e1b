//! Another program as the opponent or the analyst, over UCCI or UCI.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, Point, Xiangqi};

use super::Estimate;
use crate::driver::SearchResult;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::external::{Host, Launcher, Process, Protocol, START_TIMEOUT, choice_or_forfeit, move_timeout};
use crate::{Forfeit, NoChoice, Opponent, Stop};

/// An engine that has not answered `ucci` within this time is asked `uci`. The other order would make some quit.
const UCCI_TIMEOUT: Duration = Duration::from_millis(1500);
/// How long an engine has to answer `stop`, when the caller has interrupted it.
const INTERRUPT_TIMEOUT: Duration = Duration::from_millis(200);

/// A program that speaks UCCI or UCI. It is started when it is first asked, and again after any fault.
pub struct ExternalEngine(Host<Uci>);

impl ExternalEngine {
    /// Makes an opponent of `program`, with `time` for each move. It forfeits after 1.5 times as long, plus a second.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self(Host::new(program.as_ref(), arguments, time))
    }

    /// Lets the engine think for `time`, and returns its move. `report` is called with each estimate that it prints.
    pub fn analyse(
        &self,
        game: &Xiangqi,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<Move, Forfeit> {
        self.0.ask(game, stop, |process, uci| uci.search(process, game, time, stop, report))
    }
}

impl Opponent<Xiangqi> for ExternalEngine {
    fn choose(&self, game: &Xiangqi, _: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let any_move = game.actions().first().copied().ok_or(NoChoice::GameOver)?;
        choice_or_forfeit(self.analyse(game, self.0.move_time, stop, &mut |_| ()), stop, || Ok(any_move))
    }

    /// Always declines, since UCI has no way to ask.
    fn accepts_draw(&self, _: &Xiangqi, _: Colour, _: &Stop) -> bool {
        false
    }

    fn last_output(&self) -> Option<String> {
        self.0.last_output()
    }
}

/// The dialect of UCCI or UCI that a running engine speaks.
#[derive(Default)]
struct Uci {
    /// Whether it understands `go movetime`. UCCI itself has no way to give a time for one move.
    takes_movetime: bool,
    /// Its number for Red's back rank. An engine for many games starts at 1.
    first_rank: u8,
}

impl Protocol for Uci {
    type Game = Xiangqi;
    const LINE_END: &'static str = "\n";
    const QUIT_COMMAND: &'static str = "quit";

    fn start(&mut self, launcher: &Launcher, _: &Xiangqi, _: Duration, stop: &Stop) -> Result<Process, Forfeit> {
        let process = launcher.start()?;
        let mut has_variants = false;
        let mut has_milliseconds = false;
        let mut read = |line: &str| {
            has_variants |= line.starts_with("option") && line.contains("uci_variant");
            has_milliseconds |= line.starts_with("option") && line.contains("usemillisec");
            ["ucciok", "uciok", "unknown"].into_iter().find(|word| line.starts_with(word))
        };
        process.send("ucci");
        let greeting = match process.read_until(UCCI_TIMEOUT, stop, &mut read) {
            Ok("unknown") | Err(Forfeit::Hung) => {
                process.send("uci");
                process.read_until(START_TIMEOUT, stop, |line| read(line).filter(|&word| word != "unknown"))?
            }
            greeting => greeting?,
        };
        let is_uci = greeting == "uciok";
        if is_uci && has_variants {
            process.send("setoption name UCI_Variant value xiangqi");
        } else if !is_uci && has_milliseconds {
            process.send("setoption usemillisec true");
        }
        process.send("isready");
        process.read_until(START_TIMEOUT, stop, |line| (line == "readyok").then_some(()))?;
        *self = Self { takes_movetime: is_uci || has_variants, first_rank: u8::from(is_uci && has_variants) };
        Ok(process)
    }
}

impl Uci {
    fn search(
        &self,
        process: &Process,
        game: &Xiangqi,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<Move, Forfeit> {
        process.send(&self.position_command(game));
        process.send(&self.go_command(time));
        let mut read = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["bestmove", text, ..] => Some(self.read_move(text)),
            ["bestmove" | "nobestmove", ..] => Some(None),
            ["info", ref words @ ..] => {
                if let Some(estimate) = self.read_info(game, words) {
                    report(estimate);
                }
                None
            }
            _ => None,
        };
        // An engine that keeps its own time is given a moment to stop by itself.
        let due = if self.takes_movetime { time + time / 4 } else { time };
        let answer = process.read_until(due, stop, &mut read).or_else(|_| {
            process.send("stop");
            let left = if stop.is_raised() { INTERRUPT_TIMEOUT } else { move_timeout(time) - due };
            process.read_until(left, &Stop::new(), &mut read)
        })?;
        answer.filter(|&mv| game.position().check(mv).is_ok()).ok_or(Forfeit::IllegalMove)
    }

    /// Lists the moves since the last capture, so that the engine knows the repetitions.
    fn position_command(&self, game: &Xiangqi) -> String {
        let positions = game.repeatable();
        let name = |point: Point| format!("{}{}", char::from(b'a' + point.file()), point.rank() + self.first_rank);
        let moves = &game.moves()[game.moves().len() + 1 - positions.len()..];
        let listed: String = moves.iter().map(|mv| format!(" {}{}", name(mv.from), name(mv.to))).collect();
        let quiet = game.quiet_plies() - moves.len() as u32;
        let keyword = if moves.is_empty() { "" } else { " moves" };
        format!("position fen {} - - {quiet} 1{keyword}{listed}", positions[0])
    }

    fn go_command(&self, time: Duration) -> String {
        let milliseconds = time.as_millis();
        if self.takes_movetime {
            format!("go movetime {milliseconds}")
        } else {
            format!("go time {milliseconds} movestogo 1")
        }
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        let point = |name: &str| {
            let rank = name.get(1..)?.parse::<u8>().ok()?.checked_sub(self.first_rank)?;
            Point::at(name.bytes().next()?.checked_sub(b'a')?, rank)
        };
        let (from, to) = text.split_at(text.rfind(|mark: char| mark.is_ascii_alphabetic())?);
        Some(Move { from: point(from)?, to: point(to)? })
    }

    /// Reads the words of an `info` line, cutting its principal variation at the first illegal move.
    fn read_info(&self, game: &Xiangqi, words: &[&str]) -> Option<Estimate> {
        let after = |key: &str| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
        let number = |key: &str| after(key).first()?.parse::<i32>().ok();
        if number("multipv").is_some_and(|rank| rank != 1) {
            return None;
        }
        let score = match (number("mate"), number("cp").or(number("score"))) {
            (Some(moves @ 1..), _) => WIN + 1 - 2 * moves.min(400),
            (Some(moves), _) => -WIN - 2 * moves.max(-400),
            (None, score) => score?.clamp(1 - WIN_THRESHOLD, WIN_THRESHOLD - 1),
        };
        let mut position = *game.position();
        let line = after("pv").iter().map_while(|text| {
            let mv = self.read_move(text).filter(|&mv| position.check(mv).is_ok())?;
            position = position.after(mv);
            Some(mv)
        });
        let nodes = number("nodes").unwrap_or(0).unsigned_abs().into();
        let result = SearchResult { pv: line.collect(), score, depth: number("depth").unwrap_or(0), nodes };
        Estimate::of(result)
    }
}

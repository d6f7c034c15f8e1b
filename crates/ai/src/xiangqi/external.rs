//! Another program as the opponent or the analyst, over UCCI or UCI.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Move, Point, Xiangqi};

use super::Estimate;
use crate::driver::SearchResult;
use crate::evaluation::{WIN, WIN_THRESHOLD};
use crate::process::{Process, Program, START_TIMEOUT, move_timeout};
use crate::{Forfeit, NoChoice, Opponent, Stop};

/// An engine that has not answered `ucci` by then is asked `uci`. The other order would make some quit.
const UCCI_TIMEOUT: Duration = Duration::from_millis(1500);

/// It is started when it is first asked, and again after any fault.
pub struct ExternalEngine {
    program: Program,
    time: Duration,
    running: Mutex<Option<Running>>,
}

struct Running {
    process: Process,
    /// UCCI itself has no way to give a time for one move.
    takes_movetime: bool,
    /// What it calls Red's back rank. An engine for many games starts at 1.
    first_rank: u8,
}

impl ExternalEngine {
    /// `time` is for each move. The engine forfeits if it takes half as long again, and a second more.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self { program: Program::new(program.as_ref(), arguments), time, running: Mutex::default() }
    }

    /// Its move after so long, with its opinion if it has given one. `report` hears each opinion on the way.
    pub fn analyse(
        &self,
        game: &Xiangqi,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<Move, Forfeit> {
        let mut kept = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        let running = kept.take().map_or_else(|| self.start(stop), Ok)?;
        running.ask(game, time);
        let mut read = |line: &str| match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["bestmove", text, ..] => Some(running.read_move(text)),
            ["bestmove" | "nobestmove", ..] => Some(None),
            ["info", ref words @ ..] => {
                if let Some(estimate) = running.estimate(game, words) {
                    report(estimate);
                }
                None
            }
            _ => None,
        };
        // One that keeps its own time is given a moment to do so.
        let due = if running.takes_movetime { time + time / 4 } else { time };
        let answer = running.process.answer(due, stop, &mut read).or_else(|_| {
            running.process.send("stop");
            let left = if stop.is_raised() { Duration::from_millis(200) } else { move_timeout(time) - due };
            running.process.answer(left, &Stop::new(), &mut read)
        })?;
        let mv = answer.filter(|&mv| game.position().check(mv).is_ok()).ok_or(Forfeit::IllegalMove)?;
        *kept = Some(running);
        Ok(mv)
    }

    fn start(&self, stop: &Stop) -> Result<Running, Forfeit> {
        let process = self.program.start("\n", "quit")?;
        let mut has_variants = false;
        let mut has_milliseconds = false;
        let mut read = |line: &str| {
            has_variants |= line.starts_with("option") && line.contains("uci_variant");
            has_milliseconds |= line.starts_with("option") && line.contains("usemillisec");
            ["ucciok", "uciok", "unknown"].into_iter().find(|word| line.starts_with(word))
        };
        process.send("ucci");
        let greeting = match process.answer(UCCI_TIMEOUT, stop, &mut read) {
            Ok("unknown") | Err(Forfeit::Hung) => {
                process.send("uci");
                process.answer(START_TIMEOUT, stop, |line| read(line).filter(|&word| word != "unknown"))?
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
        process.answer(START_TIMEOUT, stop, |line| (line == "readyok").then_some(()))?;
        Ok(Running { process, takes_movetime: is_uci || has_variants, first_rank: u8::from(is_uci && has_variants) })
    }
}

impl Running {
    /// It is given the moves since the last capture, so that it knows the repetitions.
    fn ask(&self, game: &Xiangqi, time: Duration) {
        let positions = game.repeatable();
        let name = |point: Point| format!("{}{}", char::from(b'a' + point.file()), point.rank() + self.first_rank);
        let moves = &game.moves()[game.moves().len() + 1 - positions.len()..];
        let listed: String = moves.iter().map(|mv| format!(" {}{}", name(mv.from), name(mv.to))).collect();
        let quiet = game.quiet_plies() - moves.len() as u32;
        let keyword = if moves.is_empty() { "" } else { " moves" };
        self.process.send(&format!("position fen {} - - {quiet} 1{keyword}{listed}", positions[0]));
        self.process.send(&match time.as_millis() {
            milliseconds if self.takes_movetime => format!("go movetime {milliseconds}"),
            milliseconds => format!("go time {milliseconds} movestogo 1"),
        });
    }

    fn read_move(&self, text: &str) -> Option<Move> {
        let point = |name: &str| {
            let rank = name.get(1..)?.parse::<u8>().ok()?.checked_sub(self.first_rank)?;
            Point::at(name.bytes().next()?.checked_sub(b'a')?, rank)
        };
        let (from, to) = text.split_at(text.rfind(|mark: char| mark.is_ascii_alphabetic())?);
        Some(Move { from: point(from)?, to: point(to)? })
    }

    /// From the words of an `info` line. Its play is cut at the first move that is not legal.
    fn estimate(&self, game: &Xiangqi, words: &[&str]) -> Option<Estimate> {
        let after = |key: &str| words.iter().position(|&word| word == key).map_or(&[][..], |at| &words[at + 1..]);
        let number = |key: &str| after(key).first()?.parse::<i32>().ok();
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
        Estimate::of(result).filter(|_| number("multipv").is_none_or(|rank| rank == 1))
    }
}

impl Opponent<Xiangqi> for ExternalEngine {
    fn choose(&self, game: &Xiangqi, _: u64, stop: &Stop) -> Result<Move, NoChoice> {
        let any = game.actions().first().copied().ok_or(NoChoice::GameOver)?;
        let answer = self.analyse(game, self.time, stop, &mut |_| ());
        answer.or_else(|fault| if stop.is_raised() { Ok(any) } else { Err(NoChoice::Forfeit(fault)) })
    }

    /// UCI has no way to ask.
    fn accepts_draw(&self, _: &Xiangqi, _: Colour, _: &Stop) -> bool {
        false
    }
}

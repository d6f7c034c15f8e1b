//! The conversation with a Gomocup engine that analyses unrelated positions, with the Yixin extension if it has that.

use std::time::Duration;

use shiziqi_rules::gomoku::{Board, Gomoku, Point, Position, Rule};

use super::gomocup::{Gomocup, greet, send_settings};
use super::info::{InfoReader, is_foul};
use super::stones::{board_request, read_point, yixin_board};
use crate::driver::RankedLines;
use crate::external::{
    INTERRUPT_TIMEOUT, Launcher, Process, Protocol, START_TIMEOUT, TimeLimit, move_timeout, put_first,
};
use crate::gomoku::Estimate;
use crate::gomoku::board::Cell;
use crate::{Forfeit, Stop};

/// How long an idle engine has to answer a command that it may not know.
const PROBE_TIMEOUT: Duration = Duration::from_secs(1);
/// A Yixin command that changes nothing and is always answered.
const YIXIN_PROBE: &str = "YXSHOWFORBID";

#[derive(Default)]
pub struct Analyst {
    /// Whether the engine has the Yixin extension, once it has been asked.
    speaks_yixin: Option<bool>,
    /// An engine that has once refused `RESTART` is not asked again.
    lacks_restart: bool,
    /// The board and rule for which the running engine can take another position, if it can.
    ready_for: Option<(Board, Rule)>,
    /// The engine has yet to answer the probe that followed its settings.
    is_loading: bool,
    /// An interrupted search has yet to end with its move.
    owes_move: bool,
    gomocup: Gomocup,
}

impl Protocol for Analyst {
    type Game = Gomoku;
    const LINE_END: &'static str = Gomocup::LINE_END;
    const QUIT_COMMAND: &'static str = Gomocup::QUIT_COMMAND;

    fn start(
        &mut self,
        launcher: &Launcher,
        game: &Gomoku,
        move_time: Duration,
        stop: &Stop,
    ) -> Result<Process, Forfeit> {
        *self = Self { speaks_yixin: self.speaks_yixin, lacks_restart: self.lacks_restart, ..Self::default() };
        let position = game.position();
        let mut process = greet(launcher, position.board(), stop)?;
        if self.speaks_yixin.is_none() {
            let answer = probe(&process, YIXIN_PROBE, "forbid", stop);
            if answer.is_err() && stop.is_raised() {
                return Err(Forfeit::Hung);
            }
            self.speaks_yixin = Some(answer == Ok(true));
            // Some engines quit at a command that they do not know.
            if answer == Err(Forfeit::Crashed) {
                process = greet(launcher, position.board(), stop)?;
            }
        }
        send_settings(&process, position.rule(), move_time);
        if self.speaks_yixin == Some(true) {
            // The settings may take a while, which must not come out of the first search's time.
            process.send(YIXIN_PROBE);
            self.is_loading = true;
        }
        self.ready_for = Some((position.board(), position.rule()));
        Ok(process)
    }

    fn can_continue(&self, game: &Gomoku) -> bool {
        self.ready_for == Some((game.position().board(), game.position().rule()))
    }
}

impl Analyst {
    /// Returns the engine's move, or `None` if it was interrupted before it had one.
    pub fn analyse(
        &mut self,
        process: &Process,
        game: &Gomoku,
        count: usize,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Vec<Estimate>),
    ) -> Result<Option<Point>, Forfeit> {
        // To Rapfi a time of 0 means no limit.
        let time = time.max(Duration::from_millis(1));
        if self.speaks_yixin != Some(true) {
            return self.ask_for_move(process, game, time, stop).map(Some);
        }
        match self.wait_until_idle(process, game.position().board(), stop) {
            // The process is kept, and the next request waits on.
            Ok(()) | Err(Forfeit::Hung) if stop.is_raised() => return Ok(None),
            waited => waited?,
        }
        // Rapfi crashes if it is asked for details of a position in which it has no move to search.
        process.send(if must_foul(game.position()) { "INFO show_detail 0" } else { "INFO show_detail 2" });
        self.gomocup.send_clock(process, TimeLimit::PerMove(time));
        process.send(&yixin_board(game));
        process.send(&format!("YXNBEST {}", count.clamp(1, u16::MAX.into())));

        let mut info = InfoReader::new(game.position());
        let mut ranked = RankedLines::new(count);
        let mut report = |ranked: &RankedLines<Cell>| report(ranked.lines().iter().filter_map(Estimate::of).collect());
        let chosen = self.read_move(process, game.position(), time, stop, &mut |text| {
            if info.read(text).is_some_and(|(rank, line)| ranked.insert(rank, line)) {
                report(&ranked);
            }
        })?;
        let is_playable = |&point: &Point| !is_foul(game.position(), point);
        if chosen.filter(is_playable).is_some_and(|point| put_first(&mut ranked, Cell::of(point))) {
            report(&ranked);
        }
        Ok(chosen)
    }

    /// Waits until the engine has taken its settings, and has ended any search that was interrupted.
    fn wait_until_idle(&mut self, process: &Process, board: Board, stop: &Stop) -> Result<(), Forfeit> {
        if self.is_loading {
            process.read_until(START_TIMEOUT, stop, |line| line.starts_with("forbid").then_some(()))?;
            self.is_loading = false;
        }
        if self.owes_move {
            process.read_until(START_TIMEOUT, stop, |line| read_point(board, line))?;
            self.note_move();
        }
        self.gomocup.pause();
        Ok(())
    }

    /// Waits for the end of a search, and sends `YXSTOP` if that is late or the caller interrupts.
    fn read_move(
        &mut self,
        process: &Process,
        position: &Position,
        time: Duration,
        stop: &Stop,
        on_output: &mut dyn FnMut(&str),
    ) -> Result<Option<Point>, Forfeit> {
        let mut read = |line: &str| {
            on_output(line);
            read_point(position.board(), line)
        };
        let due = time.saturating_add(time / 4);
        let mut answer = process.read_until(due, stop, &mut read);
        if answer.is_err() {
            process.send("YXSTOP");
            answer = process.read_until(move_timeout(time).saturating_sub(due), stop, &mut read);
        }
        if answer.is_err() && stop.is_raised() {
            answer = process.read_until(INTERRUPT_TIMEOUT, &Stop::new(), &mut read);
            if answer == Err(Forfeit::Hung) {
                self.owes_move = true;
                return Ok(None);
            }
        }
        self.note_move();
        legal(position, answer?).map(Some)
    }

    fn note_move(&mut self) {
        self.owes_move = false;
        self.gomocup.note_move();
    }

    /// Asks an engine without the extension for its move, and then clears its board for the next position.
    fn ask_for_move(
        &mut self,
        process: &Process,
        game: &Gomoku,
        time: Duration,
        stop: &Stop,
    ) -> Result<Point, Forfeit> {
        self.gomocup.send_clock(process, TimeLimit::PerMove(time));
        process.send(&board_request(game));
        let (point, is_in_step) = self.gomocup.read_move(process, game.position().board(), time, stop)?;
        let point = legal(game.position(), Some(point))?;
        let mut is_cleared = false;
        if is_in_step && !self.lacks_restart {
            self.gomocup.pause();
            is_cleared = probe(process, "RESTART", "ok", stop) == Ok(true);
            self.lacks_restart = !is_cleared && !stop.is_raised();
        }
        if !is_cleared {
            self.ready_for = None;
        }
        Ok(point)
    }
}

/// Sends a command that the engine may not know, and returns whether it gives `reply` rather than a refusal.
fn probe(process: &Process, command: &str, reply: &str, stop: &Stop) -> Result<bool, Forfeit> {
    process.send(command);
    process.read_until(PROBE_TIMEOUT, stop, |line| {
        let is_refusal = line.starts_with("unknown") || line.starts_with("error");
        (is_refusal || line.starts_with(reply)).then_some(!is_refusal)
    })
}

/// Whether the side to move faces a five that it is forbidden to block, and has no five of its own.
fn must_foul(position: &Position) -> bool {
    let fives = |side| position.empty_points().filter(move |&point| position.five(point, side).is_some());
    fives(!position.turn()).any(|block| is_foul(position, block)) && fives(position.turn()).next().is_none()
}

fn legal(position: &Position, point: Option<Point>) -> Result<Point, Forfeit> {
    point.filter(|&point| position.after(point).is_ok()).ok_or(Forfeit::IllegalMove)
}

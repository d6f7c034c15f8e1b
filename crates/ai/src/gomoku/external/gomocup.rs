//! The conversation with a Gomocup engine that plays a game.

use std::time::{Duration, Instant};

use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, Gomoku, Point, Position, Rule};

use super::stones::{board_request, read_point, write_point};
use crate::external::{Launcher, Process, Protocol, START_TIMEOUT, TimeLimit, move_timeout};
use crate::{Forfeit, Stop};

/// Gomocup's usual limit on an engine's memory, in bytes.
const MAX_MEMORY: u64 = 350 << 20;
/// Rapfi drops the commands that come just after its own move, while it still takes itself to be thinking.
const PAUSE_AFTER_MOVE: Duration = Duration::from_millis(50);

#[derive(Default)]
pub struct Gomocup {
    /// The position after the engine's last move, if its own board is known to show that.
    known: Option<Position>,
    moved_at: Option<Instant>,
    /// The most that the engine's clock has shown, which it is told as the time for the whole game.
    match_time: Duration,
}

impl Protocol for Gomocup {
    type Game = Gomoku;
    const LINE_END: &'static str = "\r\n";
    const QUIT_COMMAND: &'static str = "END";

    fn start(
        &mut self,
        launcher: &Launcher,
        game: &Gomoku,
        move_time: Duration,
        stop: &Stop,
    ) -> Result<Process, Forfeit> {
        *self = Self::default();
        let process = greet(launcher, game.position().board(), stop)?;
        send_settings(&process, game.position().rule(), move_time);
        Ok(process)
    }

    /// A running engine is told only the last stone, so the game must be one move on from what it knows.
    fn can_continue(&self, game: &Gomoku) -> bool {
        match (&self.known, game.stones().last()) {
            (Some(known), Some(&last)) => known.after(last) == Ok(*game.position()),
            _ => false,
        }
    }
}

impl Gomocup {
    pub fn note_move(&mut self) {
        self.moved_at = Some(Instant::now());
    }

    /// Waits until the engine is sure to be listening.
    pub fn pause(&self) {
        if let Some(moved_at) = self.moved_at {
            std::thread::sleep(PAUSE_AFTER_MOVE.saturating_sub(moved_at.elapsed()));
        }
    }

    /// Tells the engine its time, and returns the longest that its move may take.
    pub fn send_clock(&mut self, process: &Process, limit: TimeLimit) -> Duration {
        let (turn, whole, left) = match limit {
            TimeLimit::PerMove(time) => (time, Duration::ZERO, Duration::MAX),
            // The protocol has no increment, and some engines use all of `timeout_turn` whatever is left.
            TimeLimit::Clock { left, increment } => {
                self.match_time = self.match_time.max(left).max(Duration::from_millis(1));
                ((left / 10).saturating_add(increment).min(left / 2), self.match_time, left)
            }
        };
        for (key, time) in [("timeout_turn", turn), ("timeout_match", whole), ("time_left", left)] {
            process.send(&format!("INFO {key} {}", i32::try_from(time.as_millis()).unwrap_or(i32::MAX)));
        }
        limit.longest()
    }

    pub fn play(&mut self, process: &Process, game: &Gomoku, time: Duration, stop: &Stop) -> Result<Action, Forfeit> {
        let board = game.position().board();
        match game.stones().last() {
            Some(&last) if self.known.is_some() => process.send(&format!("TURN {}", write_point(board, last))),
            _ => process.send(&board_request(game)),
        }
        let (point, is_in_step) = self.read_move(process, board, time, stop)?;
        let mut after = game.clone();
        after.apply(Action::Place(point)).map_err(|_| Forfeit::IllegalMove)?;
        self.known = is_in_step.then_some(*after.position());
        Ok(Action::Place(point))
    }

    /// Waits for a move. Returns it, and whether the engine is known to have put it on its own board.
    pub fn read_move(
        &mut self,
        process: &Process,
        board: Board,
        time: Duration,
        stop: &Stop,
    ) -> Result<(Point, bool), Forfeit> {
        // `INFO` has no reply, so the first move also waits for whatever it set off, such as clearing a large table.
        let setup = if self.moved_at.is_none() { START_TIMEOUT } else { Duration::ZERO };
        let timeout = move_timeout(time).saturating_add(setup);
        let read_move = |line: &str| {
            let suggestion = line.strip_prefix("suggest");
            Some((read_point(board, suggestion.unwrap_or(line))?, suggestion.is_some()))
        };
        let (point, is_suggestion) = read_reply(process, timeout, stop, read_move)?.ok_or(Forfeit::IllegalMove)?;
        let mut point = point.ok_or(Forfeit::IllegalMove)?;
        let mut is_in_step = true;
        if is_suggestion {
            // The engine makes its move only at PLAY, and may then name another.
            process.send(&format!("PLAY {}", write_point(board, point)));
            match read_reply(process, move_timeout(time), stop, |line| read_point(board, line)) {
                Ok(Some(played)) => point = played.ok_or(Forfeit::IllegalMove)?,
                Ok(None) | Err(_) => is_in_step = false,
            }
        }
        self.note_move();
        Ok((point, is_in_step))
    }
}

/// Starts an engine, and a game on `board`.
pub fn greet(launcher: &Launcher, board: Board, stop: &Stop) -> Result<Process, Forfeit> {
    let process = launcher.start()?;
    process.send(&format!("START {}", board.size()));
    let read_ok = |line: &str| (line.split_whitespace().next() == Some("ok")).then_some(());
    read_reply(&process, START_TIMEOUT, stop, read_ok)?.ok_or(Forfeit::DidNotStart)?;
    Ok(process)
}

pub fn send_settings(process: &Process, rule: Rule, move_time: Duration) {
    let rule = match rule {
        Rule::Standard => 1,
        Rule::Renju => 4,
        _ => 0,
    };
    let turn = move_time.as_millis() as u64;
    for (key, value) in
        [("timeout_turn", turn), ("timeout_match", 0), ("max_memory", MAX_MEMORY), ("game_type", 1), ("rule", rule)]
    {
        process.send(&format!("INFO {key} {value}"));
    }
}

/// Skips the engine's messages up to a line that `parse` reads. Returns `None` if the engine refuses the command.
///
/// `ERROR` and `UNKNOWN` are a refusal only if no reply follows, since engines also use them for warnings and for an
/// `INFO` key that they do not know.
fn read_reply<T>(
    process: &Process,
    timeout: Duration,
    stop: &Stop,
    parse: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Forfeit> {
    let mut has_complained = false;
    let reply = process.read_until(timeout, stop, |line| {
        has_complained |= line.starts_with("error") || line.starts_with("unknown");
        parse(line)
    });
    if has_complained { Ok(reply.ok()) } else { reply.map(Some) }
}

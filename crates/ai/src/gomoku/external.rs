//! Another program as the opponent, over the Gomocup protocol.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, Gomoku, Point, Position, Rule, Seat, Stage};

use super::Computer;
use crate::external::{Host, Launcher, Process, Protocol, START_TIMEOUT, choice_or_forfeit, move_timeout};
use crate::{Forfeit, Level, NoChoice, Opponent, Stop};

/// Gomocup's usual limit on an engine's memory, in bytes.
const MAX_MEMORY: u64 = 350 << 20;

/// A program that speaks the Gomocup protocol. It is started when it is first asked for a move, and again for each
/// game and after an undo.
///
/// The protocol has no swaps or offers, so in an opening that has them the Hard level decides for the engine.
pub struct ExternalEngine(Host<Gomocup>);

impl ExternalEngine {
    /// Makes an opponent of `program`, with `time` for each move. It forfeits after 1.5 times as long, plus a second.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self(Host::new(program.as_ref(), arguments, time))
    }
}

impl Opponent<Gomoku> for ExternalEngine {
    fn choose(&self, game: &Gomoku, seed: u64, stop: &Stop) -> Result<Action, NoChoice> {
        let built_in = || Computer::new(Level::Hard).choose(game, seed, stop);
        if game.outcome().is_some() || game.stage() != Stage::Play {
            return built_in();
        }
        let answer = self.0.ask(game, stop, |process, gomocup| gomocup.play(process, game, self.0.move_time, stop));
        choice_or_forfeit(answer, stop, built_in)
    }

    /// Always declines, since the protocol has no way to ask.
    fn accepts_draw(&self, _: &Gomoku, _: Seat, _: &Stop) -> bool {
        false
    }

    fn last_output(&self) -> Option<String> {
        self.0.last_output()
    }
}

#[derive(Default)]
struct Gomocup {
    /// The position after the engine's last move, or `None` before its first.
    known: Option<Position>,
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
        let process = launcher.start()?;
        process.send(&format!("START {}", game.position().board().size()));
        read_reply(&process, START_TIMEOUT, stop, |line| line == "ok")?.ok_or(Forfeit::DidNotStart)?;
        let rule = match game.position().rule() {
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
    fn play(&mut self, process: &Process, game: &Gomoku, time: Duration, stop: &Stop) -> Result<Action, Forfeit> {
        process.send(&format!("INFO time_left {}", i32::MAX));
        process.send(&self.move_request(game));
        let is_a_move = |line: &str| line.starts_with(|c: char| c.is_ascii_digit() || c == '-');
        let reply = read_reply(process, move_timeout(time), stop, is_a_move)?;
        let point = reply.and_then(|text| read_point(game.position().board(), &text)).ok_or(Forfeit::IllegalMove)?;
        let mut after = game.clone();
        after.apply(Action::Place(point)).map_err(|_| Forfeit::IllegalMove)?;
        self.known = Some(*after.position());
        Ok(Action::Place(point))
    }

    fn move_request(&self, game: &Gomoku) -> String {
        let board = game.position().board();
        let stones = game.stones();
        match stones.last() {
            None => "BEGIN".into(),
            Some(&last) if self.known.is_some() => format!("TURN {}", write_point(board, last)),
            Some(_) => {
                // The engine's own stones are marked 1, and its opponent's 2.
                let row = |(at, &stone)| format!("{},{}\r\n", write_point(board, stone), 1 + (stones.len() - at) % 2);
                format!("BOARD\r\n{}DONE", stones.iter().enumerate().map(row).collect::<String>())
            }
        }
    }
}

/// Skips the engine's messages up to a line that `is_wanted`. Returns `None` if the engine reports an error first.
fn read_reply(
    process: &Process,
    timeout: Duration,
    stop: &Stop,
    is_wanted: fn(&str) -> bool,
) -> Result<Option<String>, Forfeit> {
    let is_error = |line: &str| line.starts_with("error");
    let line =
        process.read_until(timeout, stop, |line| (is_wanted(line) || is_error(line)).then(|| line.to_owned()))?;
    Ok(if is_error(&line) { None } else { Some(line) })
}

fn write_point(board: Board, point: Point) -> String {
    let (across, down) = board.to_top_left(point);
    format!("{across},{down}")
}

fn read_point(board: Board, text: &str) -> Option<Point> {
    let mut numbers = text.split(',');
    let across = numbers.next()?.trim().parse().ok()?;
    let down = numbers.next()?.trim().parse().ok()?;
    board.from_top_left(across, down)
}

//! Another program as the opponent, over the Gomocup protocol.

use std::ffi::OsString;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku, Point, Rule, Seat, Stage};

use super::Computer;
use crate::process::{Process, Program, START_TIMEOUT, move_timeout};
use crate::{Forfeit, Level, NoChoice, Opponent, Stop};

/// Gomocup's usual limit.
const MAX_MEMORY: u64 = 350 << 20;

/// It is started when it is first asked for a move, and anew for each game and after an undo.
///
/// The protocol has no swaps or offers, so in such an opening the Hard level decides for it.
pub struct ExternalEngine {
    program: Program,
    time: Duration,
    running: Mutex<Option<Running>>,
}

struct Running {
    process: Process,
    /// The game as the engine knows it.
    known: Gomoku,
}

impl ExternalEngine {
    /// `time` is for each move. The engine forfeits if it takes half as long again, and a second more.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self { program: Program::new(program.as_ref(), arguments), time, running: Mutex::default() }
    }

    fn start(&self, game: &Gomoku, stop: &Stop) -> Result<Running, Forfeit> {
        let rule = game.position().rule();
        let board = game.position().board();
        let running = Running { process: self.program.start("\r\n", "END")?, known: Gomoku::new(rule, board) };
        running.send(&format!("START {}", board.size()));
        match running.answer(START_TIMEOUT, stop, |line| line == "ok") {
            Ok(_) => {}
            Err(Forfeit::IllegalMove) => return Err(Forfeit::DidNotStart),
            Err(fault) => return Err(fault),
        }
        let rule = [(Rule::Standard, 1), (Rule::Renju, 4)]
            .into_iter()
            .find(|&(named, _)| named == rule)
            .map_or(0, |(_, bits)| bits);
        let turn = self.time.as_millis() as u64;
        for (key, value) in
            [("timeout_turn", turn), ("timeout_match", 0), ("max_memory", MAX_MEMORY), ("game_type", 1), ("rule", rule)]
        {
            running.send(&format!("INFO {key} {value}"));
        }
        Ok(running)
    }

    fn ask(&self, game: &Gomoku, stop: &Stop) -> Result<Action, Forfeit> {
        let mut kept = self.running.lock().unwrap_or_else(PoisonError::into_inner);
        let board = game.position().board();
        let stones = game.stones();
        let place = |point: Point| {
            let (across, down) = board.to_top_left(point);
            format!("{across},{down}")
        };
        let follows = |running: &Running| {
            stones.last().is_some_and(|&last| running.known.position().after(last) == Ok(*game.position()))
        };
        let (mut running, command) = match (kept.take().filter(follows), stones.last()) {
            (Some(running), Some(&last)) => (running, format!("TURN {}", place(last))),
            (_, None) => (self.start(game, stop)?, "BEGIN".into()),
            (None, Some(_)) => {
                let rows = stones
                    .iter()
                    .enumerate()
                    .map(|(at, &stone)| format!("{},{}\r\n", place(stone), 1 + (stones.len() - at) % 2));
                (self.start(game, stop)?, format!("BOARD\r\n{}DONE", rows.collect::<String>()))
            }
        };
        running.send(&format!("INFO time_left {}", i32::MAX));
        running.send(&command);
        let answer = running
            .answer(move_timeout(self.time), stop, |line| line.starts_with(|c: char| c.is_ascii_digit() || c == '-'))?;
        let mut numbers = answer.split(',').map(|number| number.trim().parse().ok());
        let point = numbers.next().flatten().zip(numbers.next().flatten()).and_then(|(x, y)| board.from_top_left(x, y));
        let action = point.map(Action::Place).ok_or(Forfeit::IllegalMove)?;
        running.known = game.clone();
        running.known.apply(action).map_err(|_| Forfeit::IllegalMove)?;
        *kept = Some(running);
        Ok(action)
    }
}

impl Running {
    fn send(&self, command: &str) {
        self.process.send(command);
    }

    /// The next line that `is_wanted`. Its chatter is passed over.
    fn answer(&self, time: Duration, stop: &Stop, is_wanted: fn(&str) -> bool) -> Result<String, Forfeit> {
        self.process.answer(time, stop, |line| {
            if line.starts_with("error") {
                Some(Err(Forfeit::IllegalMove))
            } else {
                is_wanted(line).then(|| Ok(line.into()))
            }
        })?
    }
}

impl Opponent<Gomoku> for ExternalEngine {
    fn choose(&self, game: &Gomoku, seed: u64, stop: &Stop) -> Result<Action, NoChoice> {
        let stand_in = || Computer::new(Level::Hard).choose(game, seed, stop);
        if game.outcome().is_some() || game.stage() != Stage::Play {
            return stand_in();
        }
        self.ask(game, stop).or_else(|fault| if stop.is_raised() { stand_in() } else { Err(NoChoice::Forfeit(fault)) })
    }

    /// The protocol has no way to ask.
    fn accepts_draw(&self, _: &Gomoku, _: Seat, _: &Stop) -> bool {
        false
    }
}

//! Keeping an outside program's board the same as ours.

use std::time::Duration;

use shiziqi_rules::Side;
use shiziqi_rules::go::{Go, Move, Point, Position, RuleSet, Rules};

use crate::external::{Launcher, Process, Protocol, gtp};
use crate::{Forfeit, Stop};

/// KataGo loads its network, and the first time also tunes itself to the graphics card.
const START_TIMEOUT: Duration = Duration::from_secs(300);

#[derive(Default)]
pub struct Gtp {
    /// What the program's game began from, once it has been told.
    start: Option<(Position, Rules)>,
    played: Vec<(Side, Option<Point>)>,
    /// The seconds for a move that it was last told.
    seconds: u64,
    pub is_katago: bool,
}

impl Protocol for Gtp {
    type Game = Go;

    const LINE_END: &'static str = "\n";
    const QUIT_COMMAND: &'static str = "quit";

    fn start(&mut self, launcher: &Launcher, _: &Go, _: Duration, stop: &Stop) -> Result<Process, Forfeit> {
        let process = launcher.start()?;
        gtp::ask(&process, "protocol_version", START_TIMEOUT, stop)?.ok_or(Forfeit::DidNotStart)?;
        let knows = gtp::ask(&process, "known_command kata-analyze", START_TIMEOUT, stop)?;
        *self = Self { is_katago: knows.as_deref() == Some("true"), ..Self::default() };
        Ok(process)
    }
}

impl Gtp {
    /// Brings the program's board to the game's position.
    pub fn catch_up(&mut self, process: &Process, game: &Go, stop: &Stop) -> Result<(), Forfeit> {
        let start = Some((game.start(), game.rules()));
        if self.start != start || !game.played().starts_with(&self.played) {
            self.set_up(process, game.start(), game.rules(), stop)?;
            self.start = start;
            self.played.clear();
        }
        for &(side, point) in &game.played()[self.played.len()..] {
            require(process, &format!("play {} {}", colour(side), Move::from(point)), stop)?;
            self.note(side, point);
        }
        Ok(())
    }

    /// Notes a move that the program has made on its own board.
    pub fn note(&mut self, side: Side, point: Option<Point>) {
        self.played.push((side, point));
    }

    /// Has the next question set the board up afresh.
    pub fn forget(&mut self) {
        self.start = None;
    }

    pub fn set_time(&mut self, process: &Process, time: Duration, stop: &Stop) -> Result<(), Forfeit> {
        let seconds = time.as_secs().max(1);
        if std::mem::replace(&mut self.seconds, seconds) != seconds {
            gtp::tell(process, &format!("time_settings 0 {seconds} 1"), stop)?;
        }
        Ok(())
    }

    /// The protocol has no Capture Go, and only KataGo can be told the rules.
    fn set_up(&self, process: &Process, start: Position, rules: Rules, stop: &Stop) -> Result<(), Forfeit> {
        if rules.set.captures_to_win().is_some() {
            return Err(Forfeit::DidNotStart);
        }
        require(process, &format!("boardsize {}", start.size()), stop)?;
        require(process, "clear_board", stop)?;
        if self.is_katago {
            let name = if rules.set == RuleSet::Japanese { "japanese" } else { "chinese-ogs" };
            gtp::tell(process, &format!("kata-set-rules {name}"), stop)?;
            gtp::tell(process, "kata-set-rule whiteHandicapBonus 0", stop)?;
        }
        // Handicap stones go as plain moves, for which no program adds a compensation of its own.
        require(process, &format!("komi {}", rules.komi.points() + f32::from(rules.compensation())), stop)?;
        for side in [start.turn(), !start.turn()] {
            for stone in start.stones(side).iter() {
                require(process, &format!("play {} {stone}", colour(side)), stop)?;
            }
        }
        Ok(())
    }
}

fn require(process: &Process, command: &str, stop: &Stop) -> Result<(), Forfeit> {
    gtp::ask(process, command, START_TIMEOUT, stop)?.map(|_| ()).ok_or(Forfeit::DidNotStart)
}

pub fn colour(side: Side) -> &'static str {
    if side == Side::Black { "black" } else { "white" }
}

//! Other programs, over GTP: any of them as the opponent, and KataGo as the analyst.

mod analyst;
mod board_sync;

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use shiziqi_rules::go::{Go, Move, Point, Points};
use shiziqi_rules::{Game, Side};

use super::{Computer, Ownership};
use crate::external::{Host, Process, choice_or_forfeit, gtp, move_timeout};
use crate::{ClockReading, Forfeit, Level, NoChoice, Opponent, Stop};
use board_sync::{Gtp, colour};

/// Many programs play by their level, and take no notice of the time that they are told.
const GRACE: Duration = Duration::from_secs(60);

/// A program that speaks GTP 2. It is started when it is first needed.
pub struct ExternalEngine(Host<Gtp>);

impl ExternalEngine {
    /// Makes an opponent of `program`, with `time` for each move. It forfeits after 1.5 times as long, plus 61 seconds.
    pub fn new(program: impl AsRef<Path>, arguments: impl IntoIterator<Item: Into<OsString>>, time: Duration) -> Self {
        Self(Host::new(program.as_ref(), arguments, time))
    }

    /// The stones that the program takes to be dead, or `None` if it does not know the command.
    pub fn dead_stones(&self, game: &Go, stop: &Stop) -> Result<Option<Points>, Forfeit> {
        self.0.ask(game, stop, |process, gtp| {
            gtp.catch_up(process, game, stop)?;
            let reply = gtp::ask_for_lines(process, "final_status_list dead", GRACE, stop)?;
            let named = |reply: String| reply.split_whitespace().filter_map(Point::named).collect::<Vec<_>>();
            Ok(reply.map(|reply| named(reply).into_iter().map(|stone| game.position().chain(stone)).collect()))
        })
    }

    /// The protocol has no way to argue, so the program disputes a count only once in a game.
    fn count(&self, game: &Go, stop: &Stop) -> Result<Move, Forfeit> {
        if game.dead().is_some() && game.was_disputed() {
            return Ok(Move::Agree);
        }
        let dead = self.dead_stones(game, stop)?.unwrap_or_else(|| Ownership::of(game, stop).dead(game));
        Ok(super::counting::answer(game, dead))
    }
}

impl Opponent<Go> for ExternalEngine {
    /// A resignation becomes a pass.
    fn choose(&self, game: &Go, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        Ok(self.choose_or_resign(game, None, seed, stop)?.unwrap_or(Move::Pass))
    }

    fn choose_with_clock(&self, game: &Go, clock: ClockReading, seed: u64, stop: &Stop) -> Result<Move, NoChoice> {
        Ok(self.choose_or_resign(game, Some(clock), seed, stop)?.unwrap_or(Move::Pass))
    }

    fn choose_or_resign(
        &self,
        game: &Go,
        clock: Option<ClockReading>,
        seed: u64,
        stop: &Stop,
    ) -> Result<Option<Move>, NoChoice> {
        if game.outcome().is_some() {
            return Err(NoChoice::GameOver);
        }
        let time = clock.map_or(self.0.move_time, |clock| super::computer::budget(game, clock));
        let answer = match game.is_counting() {
            true => self.count(game, stop).map(Some),
            false => self.0.ask(game, stop, |process, gtp| generate(process, gtp, game, time, stop)),
        };
        choice_or_forfeit(answer, stop, || Computer::new(Level::Easy).choose(game, seed, stop).map(Some))
    }

    /// Always declines, since the protocol has no way to ask.
    fn accepts_draw(&self, _: &Go, _: Side, _: &Stop) -> bool {
        false
    }

    fn last_output(&self) -> Option<String> {
        self.0.last_output()
    }
}

fn generate(process: &Process, gtp: &mut Gtp, game: &Go, time: Duration, stop: &Stop) -> Result<Option<Move>, Forfeit> {
    gtp.catch_up(process, game, stop)?;
    gtp.set_time(process, time, stop)?;
    let command = format!("genmove {}", colour(game.turn()));
    let reply =
        gtp::ask(process, &command, move_timeout(time).saturating_add(GRACE), stop)?.ok_or(Forfeit::IllegalMove)?;
    if reply == "resign" {
        return Ok(Some(Move::Pass).filter(|_| game.played().is_empty()).inspect(|_| gtp.forget()));
    }
    let mv = game.read_action(&reply).map_err(|_| Forfeit::IllegalMove)?;
    gtp.note(game.turn(), mv.point());
    Ok(Some(mv))
}

//! Several lines from a UCCI or UCI engine.

use std::cmp::Reverse;
use std::time::Duration;

use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Move, Xiangqi};

use super::info::{InfoReader, estimate};
use super::uci::Uci;
use crate::driver::RankedLines;
use crate::external::{Process, TimeLimit, put_first};
use crate::xiangqi::Estimate;
use crate::{Forfeit, Stop};

/// A request for the best `count` lines.
pub struct Request<'a> {
    pub game: &'a Xiangqi,
    pub count: usize,
    pub time: Duration,
    pub stop: &'a Stop,
}

impl Request<'_> {
    /// Returns the best move, or `None` if the engine was interrupted before it had one.
    ///
    /// The engine's options are left as they were, except after a forfeit, which ends its process.
    pub fn search(
        &self,
        process: &Process,
        uci: &mut Uci,
        report: &mut dyn FnMut(Vec<Estimate>),
    ) -> Result<Option<Move>, Forfeit> {
        let dialect = uci.dialect();
        // A move from the book has no score, and ElephantEye plays it even if it is banned.
        if dialect.uses_book {
            process.send("setoption usebook false");
        }
        let best = if dialect.has_multi_pv {
            self.search_together(process, uci, report)?
        } else {
            self.search_in_turn(process, uci, report)?
        };
        if dialect.uses_book {
            process.send("setoption usebook true");
        }
        Ok(best)
    }

    /// One search, with the option `MultiPV`.
    fn search_together(
        &self,
        process: &Process,
        uci: &mut Uci,
        report: &mut dyn FnMut(Vec<Estimate>),
    ) -> Result<Option<Move>, Forfeit> {
        let dialect = uci.dialect();
        let info = InfoReader::new(dialect, self.game);
        let mut ranked = RankedLines::new(self.count);
        let mut report = |ranked: &RankedLines<Move>| {
            report(ranked.lines().iter().filter_map(|line| estimate(dialect, line.clone())).collect());
        };
        process.send(&dialect.multi_pv_command(self.count.max(1)));
        let best = uci.go(process, self.game, &[], TimeLimit::PerMove(self.time), self.stop, &mut |words| {
            if info.parse(words).is_some_and(|(rank, line)| ranked.insert(rank, line)) {
                report(&ranked);
            }
        })?;
        process.send(&dialect.multi_pv_command(1));
        if best.is_some_and(|mv| put_first(&mut ranked, mv)) {
            report(&ranked);
        }
        Ok(best)
    }

    /// A search for each line, with the moves of the earlier ones banned.
    fn search_in_turn(
        &self,
        process: &Process,
        uci: &mut Uci,
        report: &mut dyn FnMut(Vec<Estimate>),
    ) -> Result<Option<Move>, Forfeit> {
        let searches = if uci.dialect().is_uci { 1 } else { self.count.min(self.game.actions().len()).max(1) };
        let limit = TimeLimit::PerMove(self.time / searches as u32);
        let mut lines: Vec<Estimate> = Vec::new();
        for _ in 0..searches {
            let earlier = lines.clone();
            let banned: Vec<Move> = earlier.iter().map(|line| line.best).collect();
            let answer = uci.search(process, self.game, &banned, limit, self.stop, &mut |line| {
                if earlier.len() < self.count && !banned.contains(&line.best) {
                    lines = [&earlier[..], &[line]].concat();
                    lines.sort_by_key(|line| Reverse(line.score));
                    report(lines.clone());
                }
            });
            match answer {
                _ if lines.is_empty() => return answer,
                Ok(Some(mv)) if lines.len() > earlier.len() && !banned.contains(&mv) => {}
                // The engine was interrupted, ignores `banmoves`, or thinks no other move worth playing.
                Ok(_) => break,
                Err(Forfeit::IllegalMove) if !earlier.is_empty() => break,
                Err(forfeit) => return Err(forfeit),
            }
        }
        Ok(lines.first().map(|line| line.best))
    }
}

//! The analysis of a game's positions, on another thread, which saves as it goes.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use shiziqi_ai::Stop;
use shiziqi_play::{FileError, Store, Task, Wake};

use super::report::{Finding, Report};
use super::store::{self, SavedReview};
use crate::screens::board::analysis::{Purpose, Search};
use crate::screens::board::board_game::BoardGame;

/// A kill loses no more work than this.
const SAVING_INTERVAL: Duration = Duration::from_secs(1);

/// Dropping it stops the work, and what has been found is saved.
pub struct ReviewJob<G: BoardGame> {
    pub search: Search<G>,
    task: Task<Ended>,
    arriving: Receiver<(usize, Finding<G::Action>)>,
}

pub struct Ended {
    /// Whether every position was answered.
    pub is_complete: bool,
    pub saved: Result<(), FileError>,
}

impl<G: BoardGame> ReviewJob<G> {
    pub fn start(mut report: Report<G>, store: Store<SavedReview>, search: Search<G>, wake: &Wake) -> Self {
        let (sender, arriving) = channel();
        let on_finding = wake.clone();
        let run = search.clone();
        let task = Task::start(wake, move |stop| {
            let mut saved_at = Instant::now();
            let mut is_unsaved = false;
            while let Some((ply, is_deep)) = report.next_to_analyse() {
                let Some(finding) = analyse(&report.games[ply], is_deep, &run, stop) else { break };
                report.findings[ply] = Some(finding.clone());
                is_unsaved = true;
                if saved_at.elapsed() >= SAVING_INTERVAL {
                    is_unsaved = store::save(&report, &store).is_err();
                    saved_at = Instant::now();
                }
                sender.send((ply, finding)).ok();
                on_finding.call();
            }
            let saved = if is_unsaved { store::save(&report, &store) } else { Ok(()) };
            Ended { is_complete: report.next_to_analyse().is_none(), saved }
        });
        Self { search, task, arriving }
    }

    /// Adds what has been found to the report. Returns how the work ended, once it has.
    pub fn update(&mut self, report: &mut Report<G>) -> Option<Ended> {
        let ended = self.task.take();
        for (ply, finding) in self.arriving.try_iter() {
            report.findings[ply] = Some(finding);
        }
        ended
    }
}

fn analyse<G: BoardGame>(game: &G, is_deep: bool, search: &Search<G>, stop: &Stop) -> Option<Finding<G::Action>> {
    let mut last = None;
    search(game, if is_deep { Purpose::Confirm } else { Purpose::Review }, stop, &mut |analysis| last = Some(analysis));
    let best = last.filter(|_| !stop.is_raised())?.lines.into_iter().next()?;
    let is_confirmed = is_deep || best.worth.is_final();
    Some(Finding { worth: best.worth, line: best.moves, is_confirmed })
}

//! The search behind hints, estimates, studies and reviews.

use std::sync::Arc;
use std::time::Duration;

use shiziqi_ai::go::{Computer, Estimate, Ownership};
use shiziqi_ai::{Evaluation, Level, Opponent, Stop};
use shiziqi_rules::go::Go;
use shiziqi_rules::{Game, Side};

use crate::screens::board::analysis::{Analysable, Analysis, Line, Purpose, Search, Territory, Worth, all_cores};

/// The most moves that get a win rate on the board.
const MAX_LINES: usize = 6;
/// The win rate of a move says little until it has had one in so many of the best move's visits.
const LEAST_VISITS_PART: u32 = 100;

impl Analysable for Go {
    fn search() -> Search<Self> {
        let master = Computer::new(Level::Master).with_threads(all_cores());
        with_counting(move |game, purpose, stop, report| {
            let last = master.clone().with_time(time_for(game, purpose)).analyse(game, stop, report);
            last.into_iter().for_each(report);
        })
    }

    fn without_history(&self) -> Self {
        Self::without_history(self)
    }
}

/// A quick look at a larger board needs longer, since each playout does.
pub fn time_for(game: &Go, purpose: Purpose) -> Duration {
    let is_quick = matches!(purpose, Purpose::Hint | Purpose::Review);
    purpose.time() * if is_quick && game.position().size() > 9 { 2 } else { 1 }
}

/// Makes a search of one that only knows games in play.
pub fn with_counting(
    estimate: impl Fn(&Go, Purpose, &Stop, &mut dyn FnMut(Estimate)) + Send + Sync + 'static,
) -> Search<Go> {
    Arc::new(move |game, purpose, stop, report| {
        if game.is_counting() {
            return of_count(game, stop).into_iter().for_each(report);
        }
        estimate(game, purpose, stop, &mut |found| {
            of_estimate(game, found, purpose).into_iter().for_each(&mut *report)
        });
    })
}

fn of_estimate(game: &Go, estimate: Estimate, purpose: Purpose) -> Option<Analysis<Go>> {
    let most = estimate.lines.first()?.visits;
    let asked = if let Purpose::Study { lines } = purpose { lines } else { 1 };
    let lines = estimate.lines.into_iter().take(MAX_LINES).enumerate();
    let lines =
        lines.filter(|(rank, line)| *rank < asked || line.visits > most / LEAST_VISITS_PART).map(|(_, line)| {
            // The tree knows no superko, and plays on after two passes.
            let mut later = game.clone();
            let moves: Vec<_> = line.moves.into_iter().take_while(|&mv| later.apply(mv).is_ok()).collect();
            let depth = if line.visits > 0 { moves.len().min(99) as u8 } else { 0 };
            Line::estimated(moves, Evaluation::Chance(line.share), depth)
        });
    let mut analysis = Analysis::of_lines(lines)?;
    if game.rules().set.captures_to_win().is_none() {
        analysis.territory = Some(territory(game, &estimate.ownership, estimate.black_lead));
    }
    Some(analysis)
}

fn territory(game: &Go, ownership: &Ownership, lead: f32) -> Territory {
    let shares = game.position().points().iter().map(|point| (point.spot(), ownership.for_side(Side::Black, point)));
    Territory { shares: shares.collect(), lead }
}

/// What the computer would do in the counting, and who wins by its count.
fn of_count(game: &Go, stop: &Stop) -> Option<Analysis<Go>> {
    let mv = Computer::new(Level::Master).choose(game, 0, stop).ok()?;
    let winner = game.count(Ownership::of(game, stop).dead(game)).winner();
    let share = winner.map_or(0.5, |winner| f32::from(winner == game.turn()));
    Analysis::of_lines([Line {
        moves: vec![mv],
        worth: Worth::Estimated { evaluation: Evaluation::Chance(share), depth: 1 },
    }])
}

//! The coach's reasons, in words and rings.

use std::sync::Arc;
use std::time::Duration;

use shiziqi_ai::go::Computer;
use shiziqi_ai::go::coach::{Reason, fault, merit};
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::go::{Go, Move, Points};

use super::texts::about_both_sides;
use crate::screens::board::analysis::{Explanation, all_cores};

/// The time for each of the two searches that judge a move.
const TIME: Duration = Duration::from_millis(400);
/// The chance of winning that a mistake must lose, when it has a plain fault and when it has none.
const PLAIN_COST: f32 = 0.04;
const HIDDEN_COST: f32 = 0.12;

const WORSE: [&str; 3] = ["go-why-worse", "go-idea-worse", "go-hint-build"];
const COUNTING: [&str; 3] = ["go-why-counting", "go-move-count", "go-why-counting"];

/// The keys of a reason's sentence, of its name, and of the hint that leads to such a move.
fn keys(reason: Reason) -> [&'static str; 3] {
    match reason {
        Reason::Captures(_) => ["go-why-captures", "go-idea-take", "go-hint-take"],
        Reason::Saves(_) => ["go-why-saves", "go-idea-save", "go-hint-save"],
        Reason::DoubleAtari(_) => ["go-why-double", "go-idea-double", "go-hint-double"],
        Reason::Catches(_) => ["go-why-catches", "go-idea-chase", "go-hint-chase"],
        Reason::MakesEyes => ["go-why-makes-eyes", "go-idea-live", "go-hint-live"],
        Reason::SpoilsEyes => ["go-why-spoils-eyes", "go-idea-kill", "go-hint-kill"],
        Reason::Atari(_) => ["go-why-atari", "go-idea-atari", "go-hint-atari"],
        Reason::Connects(_) => ["go-why-connects", "go-idea-connect", "go-hint-connect"],
        Reason::Cuts(_) => ["go-why-cuts", "go-idea-cut", "go-hint-cut"],
        Reason::Strengthens(_) => ["go-why-strengthens", "go-idea-strengthen", "go-hint-strengthen"],
        Reason::TakesCorner => ["go-why-corner", "go-idea-corner", "go-hint-corner"],
        Reason::TakesRoom => ["go-why-room", "go-idea-room", "go-hint-room"],
        Reason::DrawsBorder => ["go-why-border", "go-idea-border", "go-hint-border"],
        Reason::Builds => ["go-why-builds", "go-idea-build", "go-hint-build"],
        Reason::Passes => ["go-why-passes", "go-pass", "go-hint-pass"],
        Reason::SelfAtari { .. } => ["go-why-self-atari", "go-idea-self-atari", "go-hint-build"],
        Reason::RunsInVain(_) => ["go-why-runs-in-vain", "go-idea-ladder", "go-hint-build"],
        Reason::FillsEye => ["go-why-fills-eye", "go-idea-fills-eye", "go-hint-build"],
        Reason::Abandons { .. } => ["go-why-abandons", "go-idea-abandons", "go-hint-build"],
        Reason::TooLow => ["go-why-too-low", "go-idea-too-low", "go-hint-build"],
    }
}

pub fn stones_concerned(game: &Go, mv: Move) -> Points {
    if game.marked().is_empty() { merit(game, mv).stones() } else { game.marked() }
}

pub fn explain(game: &Go, mv: Move, stop: &Stop) -> Option<Explanation<Move>> {
    let describe = |[sentence, idea, hint]: [&'static str; 3], stones: Points| {
        let side = game.turn();
        Explanation {
            sentence: Arc::new(move |translator| about_both_sides(sentence, side, translator)),
            idea,
            hint,
            line: vec![mv],
            is_refutation: false,
            better: Vec::new(),
            rings: stones.iter().map(|stone| stone.spot()).collect(),
            arrow: None,
            value: None,
        }
    };
    let mut after = game.clone();
    if !mv.is_play() || after.apply(mv).is_err() {
        return Some(describe(COUNTING, Points::default()));
    }
    if !game.marked().is_empty() {
        // A problem is about its own stones, which a search of the whole board knows nothing of.
        return None;
    }
    let fault = fault(game, mv);
    let least_cost = if fault.is_some() { PLAIN_COST } else { HIDDEN_COST };
    let is_a_diagram = game.move_count() == 0 && !game.position().occupied().is_empty() && game.rules().handicap == 0;
    let mistake = if is_a_diagram { None } else { judge(game, &after, mv, least_cost, stop) };
    let Some((better, reply)) = mistake else {
        let reason = merit(game, mv);
        return Some(describe(keys(reason), reason.stones()));
    };
    let (explanation, reply) = match fault {
        Some(reason @ (Reason::SelfAtari { capture, .. } | Reason::Abandons { capture, .. }))
            if after.check(capture).is_ok() =>
        {
            (describe(keys(reason), reason.stones()), Some(Move::Place(capture)))
        }
        Some(reason) => (describe(keys(reason), reason.stones()), reply),
        None => (describe(WORSE, Points::default()), reply),
    };
    Some(Explanation {
        line: [mv].into_iter().chain(reply).collect(),
        is_refutation: true,
        better: vec![better],
        ..explanation
    })
}

/// If the move loses at least `least_cost`, a better one, and the best reply to it.
fn judge(game: &Go, after: &Go, mv: Move, least_cost: f32, stop: &Stop) -> Option<(Move, Option<Move>)> {
    let master = Computer::new(Level::Master).with_threads(all_cores()).with_time(TIME);
    let best_line = |game| master.analyse(game, stop, &mut |_| ())?.lines.into_iter().next();
    let best = best_line(game).filter(|best| best.moves[0] != mv && after.outcome().is_none())?;
    let Some(reply) = best_line(after) else {
        // The move was a second pass, while there was still something to play.
        return Some((best.moves[0], None));
    };
    (best.share - (1.0 - reply.share) >= least_cost).then_some((best.moves[0], Some(reply.moves[0])))
}

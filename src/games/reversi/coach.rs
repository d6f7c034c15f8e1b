//! The coach's reasons, in words and rings.

use std::sync::Arc;

use shiziqi_ai::Stop;
use shiziqi_ai::reversi::coach::{Advice, Reason, advise, merit};
use shiziqi_ai::reversi::{DISC, Estimate};
use shiziqi_rules::reversi::{Move, Reversi, Squares};
use shiziqi_rules::{Game, Side};

use crate::screens::board::analysis::Explanation;
use crate::services::Translator;

/// The keys of a reason's sentence, of its name, and of the hint that leads to such a move.
fn keys(reason: Reason) -> [&'static str; 3] {
    match reason {
        Reason::MustPass => ["reversi-why-must-pass", "reversi-pass", "reversi-hint-must-pass"],
        Reason::TakesAll => ["reversi-why-takes-all", "reversi-idea-all", "reversi-hint-all"],
        Reason::OnlyMove => ["reversi-why-only", "reversi-idea-only", "reversi-hint-only"],
        Reason::TakesCorner => ["reversi-why-takes-corner", "reversi-idea-corner", "reversi-hint-corner"],
        Reason::ForcesPass => ["reversi-why-forces-pass", "reversi-idea-pass", "reversi-hint-pass"],
        Reason::WinsCorner(_) => ["reversi-why-wins-corner", "reversi-idea-corner", "reversi-hint-wins-corner"],
        Reason::GuardsCorner(_) => ["reversi-why-guards-corner", "reversi-idea-guard", "reversi-hint-guard"],
        Reason::GainsStable(_) => ["reversi-why-stable", "reversi-idea-stable", "reversi-hint-stable"],
        Reason::LastInRegion => ["reversi-why-last", "reversi-idea-parity", "reversi-hint-last"],
        Reason::FewestReplies(_) => ["reversi-why-fewest", "reversi-idea-mobility", "reversi-hint-mobility"],
        Reason::OddRegion(_) => ["reversi-why-odd", "reversi-idea-parity", "reversi-hint-parity"],
        Reason::Quiet => ["reversi-why-quiet", "reversi-idea-quiet", "reversi-hint-quiet"],
        Reason::Sound => ["reversi-why-sound", "reversi-idea-sound", "reversi-hint-sound"],
        Reason::LosesAll(_) => ["reversi-why-loses-all", "reversi-idea-all", "reversi-hint-sound"],
        Reason::GivesCorner(_) => ["reversi-why-gives-corner", "reversi-idea-gives-corner", "reversi-hint-sound"],
        Reason::MissesCorner => ["reversi-why-misses-corner", "reversi-idea-misses-corner", "reversi-hint-sound"],
        Reason::LosesCorner(_) => ["reversi-why-loses-corner", "reversi-idea-beside", "reversi-hint-sound"],
        Reason::BesideCorner(_) => ["reversi-why-beside-corner", "reversi-idea-beside", "reversi-hint-sound"],
        Reason::CornerCanWait => ["reversi-why-corner-can-wait", "reversi-idea-patience", "reversi-hint-sound"],
        Reason::EvenRegion(_) => ["reversi-why-even", "reversi-idea-even", "reversi-hint-sound"],
        Reason::FlipsOutside { .. } => ["reversi-why-outside", "reversi-idea-outside", "reversi-hint-sound"],
        Reason::GivesMoves { .. } => ["reversi-why-gives-moves", "reversi-idea-gives-moves", "reversi-hint-sound"],
        Reason::Worse => ["reversi-why-worse", "reversi-idea-worse", "reversi-hint-sound"],
    }
}

pub fn hint_idea(game: &Reversi, mv: Move) -> &'static str {
    keys(mv.square().and_then(|square| merit(game.position(), square)).unwrap_or(Reason::MustPass))[2]
}

pub fn explain(game: &Reversi, mv: Move, stop: &Stop) -> Option<Explanation<Move>> {
    let advice = advise(game, mv, stop)?;
    let [_, idea, hint] = keys(advice.reason);
    let side = game.turn();
    Some(Explanation {
        idea,
        hint,
        line: advice.line(),
        is_refutation: advice.better.is_some(),
        better: Vec::from_iter(advice.better.as_ref().map(|better| better.best)),
        rings: squares_of(advice.reason).map(|square| square.spot()).collect(),
        arrow: None,
        value: None,
        sentence: Arc::new(move |translator| sentence(&advice, side, translator)),
    })
}

/// The squares that a reason speaks of.
fn squares_of(reason: Reason) -> Squares {
    use Reason::*;
    match reason {
        WinsCorner(corner) | GuardsCorner(corner) | GivesCorner(corner) | LosesCorner(corner)
        | BesideCorner(corner) => corner.alone(),
        LosesAll(reply) => reply.alone(),
        GainsStable(squares) | FewestReplies(squares) | OddRegion(squares) | EvenRegion(squares) => squares,
        _ => Squares::default(),
    }
}

fn sentence(Advice { reason, played, better }: &Advice, side: Side, translator: &Translator) -> String {
    let mut squares = squares_of(*reason);
    let (count, better_count) = match *reason {
        Reason::GivesMoves { replies, better_replies } => (replies, better_replies),
        Reason::FlipsOutside { discs, better_discs } => (discs, better_discs),
        _ => (squares.len(), 0),
    };
    let cost = better.as_ref().map_or(0, |better| (better.score - played.score + DISC / 2) / DISC);
    let args = [
        ("side", translator.colour(side).into()),
        ("other", translator.colour(!side).into()),
        ("square", squares.next().map(|square| square.to_string()).unwrap_or_default().into()),
        ("cost", cost.into()),
        ("count", count.into()),
        ("better-count", better_count.into()),
    ];
    let sentence = translator.format(keys(*reason)[0], args);
    if played.is_exact && (better.is_some() || *reason == Reason::Sound) {
        format!("{sentence}\n{}", ending(played, side, translator))
    } else {
        sentence
    }
}

/// How the game ends after a move, by an exact count.
fn ending(played: &Estimate, side: Side, translator: &Translator) -> String {
    let winner = translator.colour(if played.score > 0 { side } else { !side });
    let key = if played.score == 0 { "reversi-why-ends-drawn" } else { "reversi-why-ends" };
    translator.format(key, [("side", winner.into()), ("points", (played.score.abs() / DISC).into())])
}

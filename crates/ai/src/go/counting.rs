//! The computer's part in agreeing on the dead stones.

use shiziqi_rules::Game;
use shiziqi_rules::go::{Go, Move, Points};

/// Proposes the stones that it finds `dead`, or answers the other side's proposal.
///
/// It accepts any count that does not cost it a game that it has won. Otherwise it makes its own proposal once, and
/// then plays on to show that it is right.
pub fn answer(game: &Go, dead: Points) -> Move {
    let Some(proposed) = game.dead() else { return Move::Propose(dead) };
    let outcome = |dead| game.count(dead).winner().map_or(0, |winner| if winner == game.turn() { 1 } else { -1 });
    if outcome(proposed) >= outcome(dead) {
        Move::Agree
    } else if game.is_disputed() {
        Move::Resume
    } else {
        Move::Propose(dead)
    }
}

/// The same, but it does not take a win that it has not earned, unless the other side insists by playing on.
pub fn answer_fairly(game: &Go, dead: Points) -> Move {
    let winner = |dead| game.count(dead).winner();
    match answer(game, dead) {
        Move::Agree if game.dead().map(winner) != Some(winner(dead)) && !game.was_disputed() => Move::Propose(dead),
        mv => mv,
    }
}

//! The low steps' moves, which are drawn with no search.

use fastrand::Rng;
use shiziqi_rules::go::Go;

use super::board::{At, Board, PASS, STRIDE};
use super::policy::{Policy, exponential};
use super::survey::Survey;

/// A beginner's logits, which give way to the policy's as its knowledge grows.
const LIKES_ANSWERING: f32 = 1.5;
const LIKES_TOUCHING: f32 = 0.7;
const LIKES_CAPTURING: f32 = 3.5;

/// Draws one of the open points, or passes if there is none. `knowledge` is in sixteenths of the policy's logit.
pub fn choose(game: &Go, survey: &Survey, policy: &Policy, knowledge: u8, rng: &mut Rng) -> At {
    let board = Board::of(game);
    let open = survey.moves.iter().filter(|mv| mv.penalty == 0.0 && mv.at != PASS).map(|mv| mv.at);
    let mut rated = policy.rate(&board, &survey.ownership, game.rules().set.captures_to_win().is_some(), open);
    let knowledge = f32::from(knowledge) / 16.0;
    for (at, logit) in &mut rated {
        *logit = knowledge * *logit + (1.0 - knowledge).max(0.0) * appeal(&board, *at);
    }
    let best = rated.iter().map(|&(_, logit)| logit).fold(f32::MIN, f32::max);
    let mut left = rng.f32() * rated.iter().map(|&(_, logit)| exponential(logit - best)).sum::<f32>();
    let drawn = rated.iter().find(|&&(_, logit)| {
        left -= exponential(logit - best);
        left <= 0.0
    });
    drawn.or(rated.first()).map_or(PASS, |&(at, _)| at)
}

fn appeal(board: &Board, at: At) -> f32 {
    let last = board.last[0];
    let is_near = last != PASS && (at % STRIDE).abs_diff(last % STRIDE).max((at / STRIDE).abs_diff(last / STRIDE)) <= 2;
    let beside = board.chains_beside(at);
    let captures = beside.iter().any(|&head| board.cell(head) != board.turn && board.chain(head).liberties == 1);
    let likes = [(is_near, LIKES_ANSWERING), (!beside.is_empty(), LIKES_TOUCHING), (captures, LIKES_CAPTURING)];
    likes.into_iter().filter(|&(holds, _)| holds).map(|(_, logit)| logit).sum()
}

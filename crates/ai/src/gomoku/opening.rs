//! The computer's part in an opening with a swap and two fifth moves.

use fastrand::Rng;
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Gomoku, NamedOpening, Point, Stage};

use super::Computer;
use super::search::root_moves;
use crate::Stop;

/// The openings that players find most even, since the other side will take the better colour.
const EVEN: [&str; 5] = ["疏星", "长星", "流星", "斜月", "瑞星"];
/// How many fifth moves are searched before one is offered.
const FIFTHS: usize = 6;

pub fn choose(computer: &Computer, game: &Gomoku, seed: u64, stop: &Stop) -> Option<Action> {
    let position = game.position();
    let stones = game.stones();
    // Ranks fifth moves by White's expected share after each, with the best for White last.
    let ranked = |fifths: &[Point]| {
        let evaluator = computer.with_time_divided(fifths.len().max(1) as u32);
        let for_white = |&fifth: &Point| {
            let recent = [stones, &[fifth]].concat();
            Some((fifth, evaluator.evaluate(&position.after(fifth).ok()?, &recent, stop).share()))
        };
        let mut ranked: Vec<_> = fifths.iter().filter_map(for_white).collect();
        ranked.sort_by(|a, b| a.1.total_cmp(&b.1));
        ranked
    };
    match game.stage() {
        Stage::Laying => {
            let even = NamedOpening::all().filter(|opening| EVEN.contains(&opening.chinese_name()));
            let fitting = even.map(|opening| opening.stones(position.board())).filter(|laid| laid.starts_with(stones));
            let next = fitting.filter_map(|laid| laid.get(stones.len()).copied().map(Action::Place));
            let mut rng = Rng::with_seed(seed);
            rng.choice(next.collect::<Vec<_>>()).or_else(|| rng.choice(game.actions()))
        }
        Stage::SwapOrPlay => {
            let estimate = computer.analyse(position, stones, stop, &mut |_| ())?;
            // White will also choose between Black's fifth moves, which the search does not know.
            Some(if estimate.prospect.share() < 0.3 { Action::Swap } else { Action::Place(estimate.best) })
        }
        Stage::Offering => {
            let (mut board, network) = computer.prepare(position, stones);
            let likely = root_moves(&mut board, &network).into_iter().filter_map(|(cell, _)| cell.point());
            let fifths: Vec<Point> = likely.filter(|&point| game.action_at(point).is_ok()).take(FIFTHS).collect();
            ranked(&fifths).first().map(|&(fifth, _)| Action::Offer(fifth)).or_else(|| game.actions().first().copied())
        }
        _ => ranked(game.offers()).last().map(|&(fifth, _)| Action::Keep(fifth)),
    }
}

//! What Xiangqi's opening book starts from, and how it is searched.

use anyhow::Result;
use shiziqi_ai::xiangqi::tuning::listed_as;
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Move, Position, Xiangqi};

use super::games::XiangqiEngine;
use super::starts::{search, searcher};
use crate::games::HasBook;

fn usual_openings<'a>() -> impl Iterator<Item = &'a str> {
    include_str!("../../xiangqi-openings.txt").lines().filter(|line| !line.starts_with('#'))
}

impl HasBook for XiangqiEngine {
    const MARGIN: i32 = 16;
    const PLY_COST: i32 = 4;

    /// Every position of the usual openings, and that after each first move.
    fn roots(&self) -> Result<Vec<Xiangqi>> {
        let start = Xiangqi::default();
        let first_moves: Vec<String> = start.actions().iter().map(Move::to_string).collect();
        let mut roots = vec![start.clone()];
        for line in usual_openings().chain(first_moves.iter().map(String::as_str)) {
            let mut game = start.clone();
            for name in line.split(' ') {
                game.apply(game.read_action(name)?)?;
                roots.push(game.clone());
            }
        }
        Ok(roots)
    }

    /// The first moves score too much alike for a search to tell the odd ones, so only the usual ones are played.
    fn candidates(game: &Xiangqi) -> Vec<Move> {
        if game.position() != &Position::start() {
            return game.actions();
        }
        usual_openings().filter_map(|line| game.read_action(line.split(' ').next()?).ok()).collect()
    }

    fn listed_as(game: &Xiangqi) -> Option<String> {
        Some(listed_as(game.position()))
    }

    fn analyst(game: &Xiangqi, nodes: u64) -> impl FnMut(&[Move]) -> Option<(Move, i32)> {
        let master = searcher(nodes);
        move |among| search(&master, game, among).map(|estimate| (estimate.best, estimate.score))
    }
}

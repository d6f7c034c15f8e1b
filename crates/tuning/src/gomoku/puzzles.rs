//! Puzzles: positions from the engine's games in which Black can force five in so many moves, and in no fewer.

use shiziqi_ai::Stop;
use shiziqi_ai::gomoku::Prover;
use shiziqi_ai::gomoku::tuning::{nodes_used, prover_within};
use shiziqi_rules::Game;
use shiziqi_rules::gomoku::{Action, Board, Gomoku, Point, Rule};

use crate::Done;
use crate::games::Played;

const LONGEST: u8 = 6;
const OF_EACH_LENGTH: usize = 12;
/// A proof must be quick, since the window works one out for each move that a player tries.
const MAX_NODES: u64 = 300_000;
/// The lengths at which only one first move may win in time. A four has two ends, and longer wins take too long.
const WITH_ONE_KEY: std::ops::RangeInclusive<u8> = 3..=4;

/// The length of the shortest win, and the game after its first move and the longest defence.
fn solved(game: &Gomoku, most: u8) -> Option<(u8, Gomoku)> {
    let (stop, mut next) = (Stop::new(), game.clone());
    let mut prover = prover_within(MAX_NODES, &stop);
    let (key, moves) = prover.shortest_win(game.position(), most)?;
    next.apply(Action::Place(key)).ok()?;
    if moves > 1 {
        next.apply(Action::Place(prover.defence(next.position(), moves - 1)?.0)).ok()?;
    }
    (nodes_used(&prover) < MAX_NODES).then_some((moves, next))
}

fn has_one_key(game: &Gomoku, moves: u8) -> bool {
    let (stop, position) = (Stop::new(), game.position());
    let mut prover = Prover::new(&stop);
    let wins = |&point: &Point| {
        position.after(point).ok().and_then(|after| prover.defence(&after, moves - 1)).is_some_and(|(_, falls)| falls)
    };
    position.empty_points().filter(wins).nth(1).is_none()
}

/// Each game gives one at most: the longest that is still wanted, along the way to its five.
pub fn mine(games: &[Played]) -> Done {
    let mut found: Vec<Vec<Gomoku>> = vec![Vec::new(); LONGEST.into()];
    for played in games.iter().filter(|played| played.rule == Rule::Freestyle) {
        let is_won = |at: &usize| played.moves[*at].1.is_some_and(|(_, odds)| odds >= 20.0);
        let Some(stones) = (10..played.moves.len().min(26)).step_by(2).find(is_won) else { continue };
        let mut game = Gomoku::new(Rule::Freestyle, Board::Standard);
        played.moves[..stones].iter().try_for_each(|&(point, _)| game.apply(Action::Place(point)))?;
        while let Some((moves, next)) = solved(&game, LONGEST).filter(|_| game.outcome().is_none()) {
            let like_it = &mut found[usize::from(moves) - 1];
            if like_it.len() < OF_EACH_LENGTH && (!WITH_ONE_KEY.contains(&moves) || has_one_key(&game, moves)) {
                like_it.push(game);
                break;
            }
            game = next;
        }
        if found.iter().all(|like_it| like_it.len() == OF_EACH_LENGTH) {
            break;
        }
    }
    for (games, moves) in found.iter_mut().zip(1..) {
        games.sort_by_key(|game| game.stones().len());
        for game in games {
            println!("{}\t{moves}", game.stones().iter().map(ToString::to_string).collect::<String>());
        }
    }
    Ok(())
}

//! Grows an opening book. The engines' `book` module describes its file.
//!
//! A line's cost is what its moves give up against the best, and a little for each ply. The cheapest positions that are
//! not in the book yet are searched next, so good lines go deep and doubtful ones stay short.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Context, Result};
use rayon::prelude::*;
use shiziqi_rules::Game;

use super::Trainable;

/// The most moves that are searched for a position.
const MAX_MOVES: usize = 5;
/// No line goes further than this from a root, which also ends the lines that repeat.
const MAX_PLIES: i32 = 24;
/// The positions that each thread searches before the costs are worked out again.
const BATCH: usize = 8;

/// What an engine supplies to make a book.
pub trait HasBook: Trainable<Game: std::str::FromStr<Err: std::error::Error + Send + Sync + 'static>> {
    /// The first move that is this far behind the best is the last to be listed.
    const MARGIN: i32;
    /// What a ply adds to a line's cost.
    const PLY_COST: i32;

    /// The games whose positions must be in the book, such as the openings that people play.
    fn roots(&self) -> Result<Vec<Self::Game>>;

    /// The moves that the book may list for a game's position.
    fn candidates(game: &Self::Game) -> Vec<Action<Self>> {
        game.actions()
    }

    /// The text that the book lists a game's position under, unless it is beyond the book.
    fn listed_as(game: &Self::Game) -> Option<String>;

    /// Makes a search of `game` for the best of some moves, and its score. Each search learns from those before it.
    fn analyst(game: &Self::Game, nodes: u64) -> impl FnMut(&[Action<Self>]) -> Option<(Action<Self>, i32)>;
}

type Action<T> = <<T as Trainable>::Game as Game>::Action;

#[derive(clap::Args)]
pub struct BookArgs {
    /// The book, whose positions are kept
    book: PathBuf,
    /// How many positions to add
    #[arg(long)]
    positions: usize,
    /// The nodes to search for each move that is listed
    #[arg(long)]
    nodes: u64,
}

struct ListedMove {
    name: String,
    score: i32,
    /// The position that it leads to.
    next: Option<String>,
}

#[derive(Default)]
struct Book(BTreeMap<String, Vec<ListedMove>>);

pub fn run<T: HasBook>(engine: &T, args: &BookArgs) -> Result<()> {
    let path = args.book.display();
    let text = std::fs::read_to_string(&args.book).with_context(|| format!("cannot read {path}"))?;
    let mut book = Book::default();
    for (line, number) in text.lines().zip(1..) {
        book.0.extend([read_line::<T>(line).with_context(|| format!("{path}, line {number}"))?]);
    }
    let roots: Vec<String> = engine.roots()?.iter().filter_map(T::listed_as).collect();
    let wanted = book.0.len() + args.positions;
    loop {
        let mut missing = book.missing(&roots, T::PLY_COST);
        missing.truncate((BATCH * rayon::current_num_threads()).min(wanted - book.0.len()));
        if missing.is_empty() {
            return Ok(());
        }
        let analyse = |position: String| analyse::<T>(&position, &roots, args.nodes).map(|moves| (position, moves));
        book.0.extend(missing.into_par_iter().map(analyse).collect::<Result<Vec<_>>>()?);
        book.back_up();
        std::fs::write(&args.book, book.text()).with_context(|| format!("cannot write {path}"))?;
    }
}

fn read_line<T: HasBook>(line: &str) -> Result<(String, Vec<ListedMove>)> {
    let (position, moves) = line.split_once(": ").context("it has no colon")?;
    let game: T::Game = position.parse()?;
    let read_move = |listed: &str| {
        let (name, score) = listed.split_once(' ').context("a move has no score")?;
        Ok(ListedMove { name: name.into(), score: score.parse()?, next: after::<T>(&game, game.read_action(name)?) })
    };
    Ok((position.into(), moves.split(", ").map(read_move).collect::<Result<_>>()?))
}

fn after<T: HasBook>(game: &T::Game, action: Action<T>) -> Option<String> {
    let mut game = game.clone();
    game.apply(action).ok()?;
    T::listed_as(&game).filter(|_| game.outcome().is_none())
}

/// Finds a position's best moves, one after another. Of moves that are mirror images, only one is searched.
fn analyse<T: HasBook>(position: &str, roots: &[String], nodes: u64) -> Result<Vec<ListedMove>> {
    let game: T::Game = position.parse()?;
    let distinct: BTreeMap<_, _> = T::candidates(&game)
        .into_iter()
        .map(|action| (after::<T>(&game, action).ok_or_else(|| action.to_string()), action))
        .collect();
    let mut among: Vec<_> = distinct.into_values().collect();
    let mut search = T::analyst(&game, nodes);
    let mut moves: Vec<ListedMove> = Vec::new();
    while moves.len() < MAX_MOVES
        && let Some((best, score)) = search(&among)
    {
        among.retain(|&action| action != best);
        moves.push(ListedMove { name: best.to_string(), score, next: after::<T>(&game, best) });
        if score <= moves[0].score - T::MARGIN {
            break;
        }
    }
    // A move to a root needs no search, since it takes its score from there.
    let score = moves.last().context("a position has no move")?.score;
    let others =
        among.into_iter().map(|action| ListedMove { name: action.to_string(), score, next: after::<T>(&game, action) });
    moves.extend(others.filter(|mv| mv.next.as_ref().is_some_and(|next| roots.contains(next))));
    Ok(moves)
}

impl Book {
    /// Gives each move that leads to a listed position the score of the best play from there.
    fn back_up(&mut self) {
        for _ in 0..MAX_PLIES {
            let best = |(position, moves): (&String, &Vec<ListedMove>)| {
                Some((position.clone(), moves.iter().map(|mv| mv.score).max()?))
            };
            let scores: BTreeMap<String, i32> = self.0.iter().filter_map(best).collect();
            for mv in self.0.values_mut().flatten() {
                mv.score = mv.next.as_ref().and_then(|next| scores.get(next)).map_or(mv.score, |score| -score);
            }
        }
        for moves in self.0.values_mut() {
            moves.sort_by_key(|mv| -mv.score);
        }
    }

    /// The positions that are one move beyond the book, and the roots that it lacks, cheapest first.
    fn missing(&self, roots: &[String], ply_cost: i32) -> Vec<String> {
        let mut costs: BTreeMap<&String, i32> = roots.iter().map(|root| (root, 0)).collect();
        for _ in 0..MAX_PLIES {
            for (position, cost) in costs.clone() {
                let Some(moves) = self.0.get(position) else { continue };
                for (mv, next) in moves.iter().filter_map(|mv| Some((mv, mv.next.as_ref()?))) {
                    let through_here = cost + ply_cost + moves[0].score - mv.score;
                    costs.entry(next).and_modify(|known| *known = through_here.min(*known)).or_insert(through_here);
                }
            }
        }
        let mut missing: Vec<_> = costs.into_iter().filter(|(position, _)| !self.0.contains_key(*position)).collect();
        missing.sort_by_key(|&(_, cost)| cost);
        missing.into_iter().map(|(position, _)| position.clone()).collect()
    }

    fn text(&self) -> String {
        let line = |(position, moves): (&String, &Vec<ListedMove>)| {
            let moves: Vec<String> = moves.iter().map(|mv| format!("{} {}", mv.name, mv.score)).collect();
            format!("{position}: {}\n", moves.join(", "))
        };
        self.0.iter().map(line).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each move is named after the position that it leads to.
    fn book(entries: &[(&str, &[(&str, i32)])]) -> Book {
        let listed = |&(name, score): &(&str, i32)| ListedMove { name: name.into(), score, next: Some(name.into()) };
        Book(entries.iter().map(|&(position, moves)| (position.into(), moves.iter().map(listed).collect())).collect())
    }

    #[test]
    fn a_refutation_further_on_demotes_a_move_and_the_line_that_follows_it() {
        let mut book = book(&[("root", &[("a", 30), ("b", 20)]), ("a", &[("c", -30)]), ("c", &[("d", -50)])]);
        book.back_up();
        assert_eq!(book.text(), "a: c 50\nc: d -50\nroot: b 20, a -50\n");
        assert_eq!(book.missing(&["root".into(), "other".into()], 5), ["other", "b", "d"]);
    }
}

//! Games of the engine against itself, as a line of text each.
//!
//! A line has the board's size, and then a field for each move, with tabs between. A field has the move; how firmly
//! each point was Black's, as a letter from `a` to `y`; and each searched point with its visits, as in `D4=120`.

use std::io::Write;

use anyhow::{Context, Result};
use fastrand::Rng;
use shiziqi_ai::go::{Computer, Line};
use shiziqi_rules::go::{Go, Komi, Move, Point, Position, Rules};
use shiziqi_rules::{Game, Side};

use super::games::{GoEngine, master};
use crate::games::{Purpose, SelfPlayArgs, Trainable};

/// The letters on each side of the one for a point that is no one's.
const LETTERS_EACH_WAY: f32 = 12.0;
/// One move in so many is a poor one, since a search meets mostly bad positions.
const BLUNDER_EVERY: u8 = 16;

pub fn run(engine: &GoEngine, args: &SelfPlayArgs) -> Result<()> {
    args.repeat(engine, |own, effort, mut file, rng| {
        let master = master(own.weights.as_deref(), &own.values, effort);
        let line = play(engine.opening(Purpose::Training, rng), &master, rng)?;
        Ok(file.write_all(line.as_bytes())?)
    })
}

/// Plays until the first pass. The komi follows the lead, since a search learns nothing once the winner is certain.
fn play(mut game: Go, master: &Computer, rng: &mut Rng) -> Result<String> {
    let points = game.position().points();
    let mut text = game.position().size().to_string();
    while game.move_count() < points.len() {
        let (ownership, estimate) = master.teach(&game, true, rng);
        let best = estimate.lines.first().context("there is no move")?;
        let mv = choose(&estimate.lines, game.move_count() < game.position().size().into(), rng);
        if best.moves[0] == Move::Pass || mv == Move::Pass {
            break;
        }
        let letter = |point| {
            char::from(b'a' + ((ownership.for_side(Side::Black, point) + 1.0) * LETTERS_EACH_WAY).round() as u8)
        };
        text += &format!("\t{mv} {}", points.iter().map(letter).collect::<String>());
        text.extend(
            estimate.lines.iter().filter_map(|line| Some(format!(" {}={}", line.moves[0].point()?, line.visits))),
        );
        game.apply(mv)?;
        if !(0.25..0.75).contains(&best.share) {
            let mut rules = game.rules();
            let towards_even = if (best.share > 0.5) == (game.turn() == Side::White) { 1.0 } else { -1.0 };
            let change = towards_even * (estimate.black_lead * towards_even).round().max(1.0);
            rules.komi = Komi::new(rules.komi.points() + change).unwrap_or(rules.komi);
            game = game.with_rules(rules);
        }
    }
    Ok(text + "\n")
}

fn choose(lines: &[Line], is_opening: bool, rng: &mut Rng) -> Move {
    if rng.u8(..BLUNDER_EVERY) == 0 {
        return lines[rng.usize(..lines.len())].moves[0];
    }
    let mut left = if is_opening { rng.u32(..=lines.iter().map(|line| line.visits).sum::<u32>()) } else { 0 };
    let drawn = lines.iter().find(|line| left.checked_sub(line.visits).map(|rest| left = rest).is_none());
    drawn.unwrap_or(&lines[0]).moves[0]
}

/// One position of a game, as it was searched.
pub struct SearchedPosition {
    pub game: Go,
    /// How firmly each point was Black's, in the order of the board's points.
    pub owners: Vec<f32>,
    pub visits: Vec<(Point, u32)>,
}

pub fn read_game(line: &str) -> Option<Vec<SearchedPosition>> {
    let mut fields = line.split('\t');
    let mut game = Go::new(Position::empty(fields.next()?.parse().ok()?), Rules::default());
    let read = |field: &str| {
        let mut words = field.split(' ');
        let mv = game.read_action(words.next()?).ok()?;
        let letters = words.next().filter(|letters| letters.len() == game.position().points().len())?;
        let owners =
            letters.bytes().map(|letter| (f32::from(letter) - f32::from(b'a')) / LETTERS_EACH_WAY - 1.0).collect();
        let visit = |word: &str| {
            word.split_once('=').and_then(|(name, count)| Some((Point::named(name)?, count.parse().ok()?)))
        };
        let searched =
            SearchedPosition { game: game.clone(), owners, visits: words.map(visit).collect::<Option<_>>()? };
        game.apply(mv).ok().map(|()| searched)
    };
    fields.map(read).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Effort;

    #[test]
    fn a_game_is_read_back_with_each_searchs_visits_and_a_cut_one_is_refused() {
        let master = master(None, &[], Effort::Nodes(40));
        let text = play(Go::new(Position::empty(7), Rules::default()), &master, &mut Rng::with_seed(1)).unwrap();
        let positions = read_game(text.trim_end()).unwrap();
        assert!(positions.len() > 15 && positions[0].visits.iter().map(|(_, count)| count).sum::<u32>() == 40);
        assert!(positions.iter().flat_map(|position| &position.owners).all(|owner| owner.abs() <= 1.0));
        assert!(read_game(&text[..20]).is_none());
    }
}

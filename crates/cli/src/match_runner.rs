//! A match between two opponents, at any game for two.

use std::fmt;
use std::io::{self, Write};

use anyhow::{Result, anyhow};
use fastrand::Rng;
use shiziqi_ai::{Opponent, Stop};
use shiziqi_rules::{Game, Outcome};

/// The first opponent's results. A game that either side forfeits counts as nothing else.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct MatchScore {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub forfeits: usize,
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "forfeits {}\n{} {} {}", self.forfeits, self.wins, self.draws, self.losses)
    }
}

/// How one game ended.
struct Finish<Seat> {
    winner: Option<Seat>,
    reason: String,
}

/// Plays `games` games. Each opening is played twice, with the seats swapped. A game of `max_plies` is a draw.
pub fn play<G: Game>(
    opponents: [&dyn Opponent<G>; 2],
    openings: &[G],
    games: usize,
    max_plies: usize,
    rng: &mut Rng,
) -> io::Result<MatchScore> {
    let mut score = MatchScore::default();
    let pairings = openings.iter().cycle().flat_map(|opening| G::SEATS.iter().map(move |&seat| (opening, seat)));
    for ((opening, first_seat), number) in pairings.zip(1..=games) {
        let played = play_game(opponents, opening.clone(), first_seat, max_plies, rng);
        let (count, word) = match played.as_ref().map(|finish| finish.winner) {
            Ok(Some(seat)) if seat == first_seat => (&mut score.wins, "won"),
            Ok(Some(_)) => (&mut score.losses, "lost"),
            Ok(None) => (&mut score.draws, "drawn"),
            Err(_) => (&mut score.forfeits, "forfeit"),
        };
        *count += 1;
        let reason = played.map_or_else(|cause| format!("{cause:#}"), |finish| finish.reason);
        writeln!(io::stderr(), "game {number} is {word}: {reason}")?;
    }
    Ok(score)
}

fn play_game<G: Game>(
    opponents: [&dyn Opponent<G>; 2],
    mut game: G,
    first_seat: G::Seat,
    max_plies: usize,
    rng: &mut Rng,
) -> Result<Finish<G::Seat>> {
    for _ in 0..max_plies {
        if game.outcome().is_some() {
            break;
        }
        let mover = if game.turn() == first_seat { opponents[0] } else { opponents[1] };
        let choice = mover.choose_or_resign(&game, None, rng.u64(..), &Stop::new());
        let choice = choice.map_err(|cause| match mover.last_output() {
            Some(output) => anyhow!("{cause}; its last output was \"{output}\""),
            None => cause.into(),
        })?;
        let Some(action) = choice else {
            let winner = G::SEATS.iter().copied().find(|&seat| seat != game.turn());
            return Ok(Finish { winner, reason: "Resigned".into() });
        };
        game.apply(action)?;
    }
    Ok(match game.outcome() {
        Some(Outcome { winner, ending }) => Finish { winner, reason: format!("{ending:?}") },
        None => Finish { winner: None, reason: format!("{max_plies} plies") },
    })
}

#[cfg(test)]
mod tests {
    use shiziqi_ai::NoChoice;
    use shiziqi_ai::shiziqi::StoneCounter;
    use shiziqi_rules::shiziqi::{Move, Shiziqi, Side};

    use super::*;

    struct Cheat;

    impl Opponent<Shiziqi> for Cheat {
        fn choose(&self, _: &Shiziqi, _: u64, _: &Stop) -> Result<Move, NoChoice> {
            Ok("w...w/...../..b../...../b.... b".parse::<Shiziqi>().unwrap().read_action("c3-c4").unwrap())
        }

        fn accepts_draw(&self, _: &Shiziqi, _: Side, _: &Stop) -> bool {
            true
        }
    }

    #[test]
    fn an_illegal_move_is_a_forfeit_and_nobodys_win() {
        let start = ["wwwww/...../...../...../bbbbb b".parse().unwrap()];
        let score = play([&StoneCounter::new(1), &Cheat], &start, 3, 400, &mut Rng::with_seed(1)).unwrap();
        assert_eq!(score, MatchScore { forfeits: 3, ..MatchScore::default() });
    }

    #[test]
    fn each_opening_is_played_from_both_seats() {
        let won_for_black = ["w..../...../..bw./.b.../..... b".parse().unwrap()];
        let score = play(
            [&StoneCounter::new(1); 2].map(|counter| counter as _),
            &won_for_black,
            5,
            400,
            &mut Rng::with_seed(1),
        )
        .unwrap();
        assert_eq!(score, MatchScore { wins: 3, losses: 2, ..MatchScore::default() });
    }
}

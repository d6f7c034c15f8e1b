//! The time to pair each round of a Swiss of 300 players and of 3,000, and tables of four.
//!
//! Run with `cargo bench -p shiziqi-play --bench pairing`. Numbers after `--` choose other sizes.

use std::time::Instant;

use fastrand::Rng;
use shiziqi_play::meet::{DEALS, Deal, Entrant, Group, Outcome, Plan, SideRule, System, rounds_for_one_winner};

fn main() {
    let chosen: Vec<usize> = std::env::args().filter_map(|word| word.parse().ok()).collect();
    for players in if chosen.is_empty() { vec![300, 3000] } else { chosen } {
        run(Plan::new(System::Swiss, rounds_for_one_winner(players) + 2), players);
        run(Plan::new(System::Tables, 5), players);
    }
}

fn run(plan: Plan, players: usize) {
    let mut rng = Rng::with_seed(1);
    let mut group = Group::new(String::new(), String::new());
    let entrant = |index: usize| Entrant { name: index.to_string(), class: (index / 10).to_string(), is_away: false };
    group.entrants = (0..players).map(entrant).collect();
    group.format.main = plan.clone();
    let mut times = Vec::new();
    for index in 0..plan.rounds {
        let began = Instant::now();
        assert_eq!(group.pair_round(SideRule::Kept, &mut rng), Ok(()));
        times.push(format!("{:.3}", began.elapsed().as_secs_f64()));
        assert!(!group.breaches(0, index).into_iter().any(|breach| breach.is_absolute()));
        let round = &mut group.stages[0].rounds[index];
        assert_eq!(round.players().count(), players);
        for game in &mut round.games {
            game.outcome = Some(match rng.u8(..100) {
                0..2 => Outcome::FirstWinsByForfeit,
                2..12 => Outcome::Draw,
                12..56 => Outcome::FirstWins,
                _ => Outcome::SecondWins,
            });
        }
        for table in &mut round.tables {
            let deal =
                |number| Deal { number, landlord: rng.usize(..4), landlord_wins: rng.bool(), stake: rng.u32(1..7) };
            table.deals = (0..DEALS).map(deal).collect();
        }
    }
    println!("{:?}, {players} players, seconds for each round: {}", plan.system, times.join(" "));
}

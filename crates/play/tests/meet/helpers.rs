use fastrand::Rng;
use shiziqi_play::meet::{DEALS, Deal, Entrant, Group, NextStep, Outcome, Plan, SideRule, System};

pub fn entrant(name: impl ToString, class: impl ToString) -> Entrant {
    Entrant { name: name.to_string(), class: class.to_string(), is_away: false }
}

/// Players with no class, each named by the start number.
pub fn group(system: System, rounds: usize, players: usize) -> Group {
    let mut group = Group::new("象棋".into(), String::new());
    group.entrants = (1..=players).map(|number| entrant(number, "")).collect();
    group.format.main = Plan::new(system, rounds);
    group.is_format_chosen = true;
    group
}

/// Pairs the next round, and gives it in start numbers, as `1-4 3-2 5`.
pub fn pair(group: &mut Group) -> String {
    assert!(matches!(group.next_step(), NextStep::Pair { .. }), "{:?}", group.next_step());
    group.pair_round(SideRule::Kept, &mut Rng::with_seed(1)).unwrap();
    latest(group)
}

pub fn latest(group: &Group) -> String {
    let round = group.stages.last().unwrap().rounds.last().unwrap();
    let games = round.games.iter().map(|game| format!("{}-{}", game.players[0] + 1, game.players[1] + 1));
    games.chain(round.byes.iter().map(|bye| (bye.player + 1).to_string())).collect::<Vec<_>>().join(" ")
}

/// Enters the latest round's results by table: `1`, `=` and `0` for the first player, and `+`, `-` and `x` for forfeits.
pub fn report(group: &mut Group, results: &str) {
    let (stage, round) = group.latest_round().unwrap();
    for (game, result) in results.chars().enumerate() {
        let outcome = match result {
            '1' => Outcome::FirstWins,
            '=' => Outcome::Draw,
            '0' => Outcome::SecondWins,
            '+' => Outcome::FirstWinsByForfeit,
            '-' => Outcome::SecondWinsByForfeit,
            _ => Outcome::BothForfeit,
        };
        group.set_outcome(stage, round, game, Some(outcome));
    }
}

/// The lower start number wins each game of the latest round.
pub fn let_favourites_win(group: &mut Group) {
    let games = &group.stages.last().unwrap().rounds.last().unwrap().games;
    let results: String = games.iter().map(|game| if game.players[0] < game.players[1] { '1' } else { '0' }).collect();
    report(group, &results);
}

/// Gives everything that is open in the latest round a result.
pub fn report_at_random(group: &mut Group, rng: &mut Rng) {
    use Outcome::*;
    let (stage, round) = group.latest_round().unwrap();
    loop {
        let latest = &mut group.stages[stage].rounds[round];
        let Some(game) = (0..latest.games.len()).find(|&game| latest.is_open(game)) else { break };
        if latest.games[game].outcome.is_some() {
            latest.draw_lots(game, rng);
            continue;
        }
        let outcomes = [[FirstWins, Draw, SecondWins]; 5].concat();
        let outcome = rng.choice([outcomes, vec![FirstWinsByForfeit, SecondWinsByForfeit, BothForfeit]].concat());
        group.set_outcome(stage, round, game, outcome);
    }
    for table in &mut group.stages[stage].rounds[round].tables {
        let deal = |number| Deal { number, landlord: rng.usize(..4), landlord_wins: rng.bool(), stake: rng.u32(1..7) };
        table.deals = (0..DEALS).map(deal).collect();
    }
}

/// Each start number with its place, the best first.
pub fn places(group: &Group) -> Vec<(usize, usize)> {
    group.placings().iter().map(|placing| (placing.player + 1, placing.place)).collect()
}

/// A TRF line. `rounds` is like `3 w 1, 0 - U`.
pub fn trf_line(number: usize, name: &str, rounds: &str) -> String {
    let cells: String = rounds.split_terminator(", ").map(|cell| format!("{cell:>10}")).collect();
    format!("001 {number:>4}      {name:<66}{:>4} {number:>4}{cells}\n", "")
}

pub fn trf_of(players: &[&str], rest: &str) -> String {
    players.iter().zip(1..).map(|(rounds, number)| trf_line(number, "Pupil", rounds)).collect::<String>() + rest
}

//! Games between the engine and itself. A file has one on each line: Red's points out of 2, then the moves, each with its
//! maker's score after a colon unless it was chosen at random.

use std::io::Write;
use std::sync::Arc;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shiziqi_ai::xiangqi::Computer;
use shiziqi_ai::xiangqi::tuning::{Network, with_network};
use shiziqi_ai::{Level, Stop};
use shiziqi_rules::Game;
use shiziqi_rules::xiangqi::{Colour, Xiangqi};

use crate::Done;

/// Most games are called once both sides have seen one of them this far ahead, or nothing has been taken for this long.
const HOPELESS: i32 = 1100;
const STALE_PLIES: u32 = 50;

fn player(network: &Arc<Network>, nodes: u64) -> Computer {
    with_network(
        Computer::new(Level::Master).with_time(Duration::from_secs(3600)).with_work(64, nodes),
        network.clone(),
    )
}

/// Some moves, of which each is the best of a few drawn at random.
fn opening(judge: &Computer, most_lead: i32, rng: &mut Rng) -> Xiangqi {
    loop {
        let (mut game, hasty) = (Xiangqi::default(), judge.clone().with_work(2, 10_000));
        for _ in 0..rng.u8(4..14) {
            let (mut moves, drawn) = (game.actions(), rng.usize(1..14));
            rng.shuffle(&mut moves);
            moves.truncate(drawn);
            hasty.analyse(&game, &moves, &Stop::new(), &mut |_| ()).map(|estimate| game.apply(estimate.best));
        }
        if judge
            .analyse(&game, &game.actions(), &Stop::new(), &mut |_| ())
            .is_some_and(|found| found.score.abs() < most_lead)
        {
            return game;
        }
    }
}

/// Red's points, and the moves as they are written. `players` are Red and Black.
fn play_out(players: [&Computer; 2], mut game: Xiangqi, may_be_called: bool) -> (u32, String) {
    let (mut text, mut last_lead) = (game.moves().iter().map(|step| format!(" {step}")).collect::<String>(), 0_i32);
    while let Some(found) = players[game.turn() as usize].analyse(&game, &game.actions(), &Stop::new(), &mut |_| ()) {
        text += &format!(" {}:{}", found.best, found.score);
        let lead = if game.turn() == Colour::Red { found.score } else { -found.score };
        if may_be_called && lead.signum() == last_lead.signum() && lead.abs().min(last_lead.abs()) > HOPELESS {
            return ((1 + lead.signum()) as u32, text);
        } else if may_be_called && game.quiet_plies() >= if lead.abs() < 60 { STALE_PLIES / 2 } else { STALE_PLIES } {
            return (1, text);
        }
        last_lead = lead;
        game.apply(found.best).ok();
    }
    (game.outcome().and_then(|outcome| outcome.winner).map_or(1, |winner| 2 - 2 * winner as u32), text)
}

pub fn self_play(network: &Arc<Network>, nodes: u64, time: Duration, seed: u64) -> Done {
    let (began, mut rng, computer) = (Instant::now(), Rng::with_seed(seed), player(network, nodes));
    while began.elapsed() < time {
        let (points, moves) = play_out([&computer; 2], opening(&computer, 450, &mut rng), rng.u8(..6) > 0);
        std::io::stdout().write_all(format!("{points}{moves}\n").as_bytes())?;
    }
    Ok(())
}

/// Each opening is played with both colours.
pub fn contest(networks: &[Arc<Network>; 2], nodes: u64, pairs: usize) -> Done {
    let ([a, b], mut rng) = (networks.each_ref().map(|network| player(network, nodes)), Rng::with_seed(1 << 40));
    let pair = |_| {
        let start = opening(&b, 120, &mut rng);
        f64::from(play_out([&a, &b], start.clone(), true).0 + 2 - play_out([&b, &a], start, true).0) / 4.0
    };
    let shares: Vec<f64> = (0..pairs).map(pair).collect();
    let share = shares.iter().sum::<f64>() / pairs as f64;
    let margin = 1.96 * shares.iter().map(|of_pair| (of_pair - share).powi(2)).sum::<f64>().sqrt() / pairs as f64;
    println!("{:.1}% ± {:.1}", 100.0 * share, 100.0 * margin);
    Ok(())
}

//! The records of the games for one, and expressions as they are typed for 24.

use shiziqi_rules::arithmetic::{self, CardArithmetic, Expression, Mode};
use shiziqi_rules::blocks::{self, Blocks};
use shiziqi_rules::guan_yu::{self, Journey};
use shiziqi_rules::solo::{Run, SoloGame};
use shiziqi_rules::tour::{self, Tour};

/// The first byte picks the options and the seed. Each word after it is an input, or else a wait.
pub fn solo(bytes: &[u8]) {
    let Some((&first, rest)) = bytes.split_first() else { return };
    let text = String::from_utf8_lossy(rest);
    if let Ok(expression) = text.parse::<Expression>() {
        assert_eq!(
            expression.to_string().parse().map_or(expression.value(), |read: Expression| read.value()),
            expression.value()
        );
    }
    let modes =
        [Mode::Practice, Mode::AgainstComputer, Mode::FiveHands, Mode::Timed, Mode::RaceComputer, Mode::RaceFriend];
    play::<CardArithmetic>(
        arithmetic::Options { mode: modes[usize::from(first) % 6], ..Default::default() },
        first,
        &text,
    );
    play::<Blocks>(blocks::Options { first_level: first, ..Default::default() }, first, &text);
    let difficulty = guan_yu::Difficulty::ALL[usize::from(first) % 3];
    play::<Journey>(guan_yu::Options { difficulty, pass: first % 7 }, first, &text);
    let tour = play::<Tour>(tour::Options::ladder().nth(usize::from(first) % 14).unwrap(), first, &text);
    assert_eq!(tour.outlook().tour.len(), tour.board().squares());
}

fn play<G: SoloGame + PartialEq>(options: G::Options, seed: u8, text: &str) -> G {
    let mut run = Run::<G>::new(options, seed.into());
    for word in text.split_whitespace() {
        match word.parse() {
            Ok(input) => _ = run.apply(input),
            Err(_) => (0..word.len().pow(2).min(400)).for_each(|_| _ = run.tick()),
        }
    }
    assert!(Run::replay(run.record().clone()).game() == run.game());
    run.game().clone()
}

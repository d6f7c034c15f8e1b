use std::collections::HashMap;

use fastrand::Rng;
use shiziqi_rules::xiangqi::{Kind, Move};

use super::*;

/// The positions of random games, in which captures are favoured so that they reach the ending.
pub fn random_positions() -> Vec<Position> {
    let mut rng = Rng::with_seed(1);
    let mut next = |position: &Position| {
        let few = rng.choose_multiple(position.moves(), 4);
        Some(position.after(few.into_iter().max_by_key(|mv| position.kind_at(mv.to).is_some())?))
    };
    (0..20)
        .flat_map(|_| std::iter::successors(Some(Position::start()), &mut next).take(250).collect::<Vec<_>>())
        .collect()
}

#[test]
fn an_updated_score_equals_a_fresh_one_with_and_without_vector_instructions() {
    let network = Network::built_in();
    let mut earlier = Accumulator::EMPTY;
    for position in random_positions() {
        let mut updated = Accumulator::EMPTY;
        let score = update_with_vectors(&mut updated, &earlier, &network, &position);
        assert_eq!(score, { Accumulator::EMPTY }.compute(&Accumulator::EMPTY, &network, &position), "{position}");
        earlier = updated;
    }
}

fn priors(position: &Position) -> Vec<(i32, Move)> {
    let mut features = Features::NONE;
    features.find(position);
    let mut priors = Vec::new();
    Network::built_in().policy.each_prior(position, &features, |mv, prior| priors.push((prior, mv)));
    priors.sort_by_key(|&(prior, _)| -prior);
    priors
}

#[test]
fn the_likeliest_move_saves_a_chariot_from_a_soldier() {
    let position = "rnbakabnr/9/1c5c1/p3p1p1p/2p6/2R6/P1P1P1P1P/1C5C1/9/1NBAKABNR w".parse().unwrap();
    assert_eq!(priors(&position)[0].1.from.to_string(), "c4");
}

#[test]
fn exchanging_the_colours_changes_no_score_or_prior() {
    let network = Network::built_in();
    for position in random_positions() {
        let mut pieces = [None; 90];
        for (at, piece) in position.pieces_by_point().into_iter().enumerate() {
            pieces[(9 - at / 9) * 9 + at % 9] = piece.map(|mut piece| {
                piece.colour = !piece.colour;
                piece
            });
        }
        let exchanged = Position::set_up(&pieces, !position.turn()).unwrap();
        assert_eq!(network.evaluate(&position), network.evaluate(&exchanged), "{position}");
        let sorted = |position| priors(position).into_iter().map(|(prior, _)| prior).collect::<Vec<_>>();
        assert_eq!(sorted(&position), sorted(&exchanged), "{position}");
    }
}

#[test]
fn endings_share_a_factor_only_if_their_attackers_are_the_same() {
    let mut seen = HashMap::new();
    for position in random_positions() {
        let Some(index) = scale_index(&position, Colour::Red) else { continue };
        let attackers = [Kind::Soldier, Kind::Horse, Kind::Cannon, Kind::Chariot];
        let counts = Colour::ALL.map(|colour| attackers.map(|kind| position.pieces(colour, kind).len()));
        assert!(index < SCALES);
        assert_eq!(*seen.entry(index).or_insert(counts), counts);
    }
    assert!(seen.len() > 10, "{}", seen.len());
}

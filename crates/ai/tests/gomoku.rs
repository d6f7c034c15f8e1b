#![cfg(test)]

use std::num::NonZeroUsize;
use std::time::Duration;

use fastrand::Rng;
use shiziqi_ai::Evaluation;
use shiziqi_ai::gomoku::{Computer, Prover};
use shiziqi_ai::{Level, NoChoice, Opponent, Stop};
use shiziqi_rules::gomoku::{Action, Board, Ending, Gomoku, Point, Position, Rule, Seat, Stage};
use shiziqi_rules::{Game, Side};

fn quick(level: Level) -> Computer {
    Computer::new(level).with_time(Duration::from_millis(3))
}

/// A Master whose time is so long that a test would never end if it were all used.
fn unhurried() -> Computer {
    Computer::new(Level::Master).with_time(Duration::from_secs(100_000))
}

fn game(text: &str) -> Gomoku {
    text.parse().unwrap()
}

fn choice(computer: &Computer, text: &str) -> String {
    computer.choose(&game(text), 1, &Stop::new()).unwrap().to_string()
}

fn play_out(mut game: Gomoku, players: [&Computer; 2], rng: &mut Rng) -> Gomoku {
    while game.outcome().is_none() {
        let action = players[game.turn() as usize].choose(&game, rng.u64(..), &Stop::new()).unwrap();
        assert!(game.actions().contains(&action), "{action} in {game:?}");
        game.apply(action).unwrap();
    }
    game
}

#[test]
fn from_medium_up_it_takes_a_five_and_blocks_one_anywhere_on_the_board() {
    let mut rng = Rng::with_seed(1);
    for (rule, board) in Rule::ALL.into_iter().flat_map(|rule| [(rule, Board::Standard), (rule, Board::Large)]) {
        let edge =
            |point: &Point| [point.column(), point.row()].iter().any(|&line| line == 0 || line == board.size() - 1);
        for (start, (right, up)) in
            board.points().filter(edge).flat_map(|start| [(1, 0), (0, -1), (1, 1), (-1, 1)].map(|way| (start, way)))
        {
            let row = (0..5).map(|step| start.moved(step * right, step * up).filter(|&point| board.contains(point)));
            let Some(mut four) = row.collect::<Option<Vec<_>>>() else { continue };
            let gap = four.remove(rng.usize(..4));
            let others = [board.centre()];
            let stones = if rng.bool() { [&four[..], &others] } else { [&others[..], &four] };
            let position = Position::set_up(rule, board, stones, rng.choice(Side::ALL).unwrap()).unwrap();
            let computer = quick(rng.choice([Level::Medium, Level::Hard, Level::Master]).unwrap());
            let chosen = computer.play(&position, &[], rng.u64(..), &Stop::new()).unwrap();
            assert!(
                position.five(chosen, position.stone_at(four[0]).unwrap()).is_some(),
                "{chosen} for {gap} in {position:?}"
            );
        }
    }
}

#[test]
fn it_takes_its_own_five_before_it_blocks() {
    for level in Level::ALL {
        assert_eq!(choice(&quick(level), "a1 a3 b1 b3 c1 c3 d1 d3"), "e1");
    }
}

#[test]
fn an_overline_is_a_win_only_where_it_counts() {
    let six_or_block = "a1 a9 b1 b9 c1 c9 e1 o15 f1 d9";
    let choices =
        ["freestyle", "standard", "renju"].map(|rule| choice(&quick(Level::Medium), &format!("{rule} {six_or_block}")));
    assert_eq!(choices, ["d1", "e9", "e9"]);
}

#[test]
fn it_plays_elsewhere_at_once_when_its_only_block_is_forbidden() {
    let text = "renju g8 g7 i8 f6 h7 e5 h9 a1 c3 d4";
    assert!(game(text).position().foul("h8".parse().unwrap()).is_some());
    for computer in Level::ALL[..4].iter().map(|&level| quick(level)).chain([unhurried()]) {
        assert_ne!(choice(&computer, text), "h8");
    }
}

#[test]
fn it_answers_at_once_on_a_board_that_is_nearly_full_and_says_when_it_is_full() {
    let (black, white): (Vec<_>, Vec<_>) =
        Board::Standard.points().partition(|point| (point.column() + 2 * point.row()) % 4 < 2);
    for left in [0, 1, 10] {
        let position =
            Position::set_up(Rule::Renju, Board::Standard, [&black[left..], &white[left..]], Side::Black).unwrap();
        let chosen = unhurried().play(&position, &[], 1, &Stop::new());
        assert_eq!(chosen.map(|point| position.stone_at(point)), (left > 0).then_some(None));
    }
}

#[test]
fn a_stop_gets_a_legal_move_and_a_finished_game_none() {
    let stop = Stop::new();
    let open = game("h8 i9 j8");
    stop.raise();
    let on_two_threads = unhurried().with_threads(NonZeroUsize::new(2).unwrap());
    assert!(open.actions().contains(&on_two_threads.choose(&open, 1, &stop).unwrap()));
    assert!(matches!(on_two_threads.choose(&game("a1 a2 b1 b2 c1 c2 d1 d2 e1"), 1, &stop), Err(NoChoice::GameOver)));
}

#[test]
fn every_level_plays_whole_games_without_a_foul_under_every_rule_and_opening() {
    let mut rng = Rng::with_seed(2);
    let mut swaps = 0;
    for (level, rule) in Level::ALL.into_iter().flat_map(|level| Rule::ALL.map(|rule| (level, rule))) {
        for start in [Gomoku::new(rule, Board::Large), Gomoku::with_swap(rule, Board::Standard)] {
            let end = play_out(start, [&quick(level), &quick(Level::Easy)], &mut rng);
            assert!(!matches!(end.outcome().unwrap().ending, Ending::Foul(_)) && end.stage() == Stage::Play);
            swaps += usize::from(end.colour_of(Seat::First) == Side::White);
        }
    }
    assert!(swaps < 15, "it swaps whatever it is offered");
}

#[test]
fn it_swaps_a_strong_opening_keeps_a_weak_one_and_keeps_the_worse_fifth() {
    let hard = quick(Level::Hard);
    assert_eq!(choice(&hard, "renju rif h8 h9 i9"), "swap");
    assert_ne!(choice(&hard, "renju rif h8 i9 f6"), "swap");
    assert_eq!(choice(&hard, "renju rif h8 h9 i9 g7 offer:a1 offer:i8"), "keep:a1");
}

#[test]
fn each_fixed_level_beats_the_one_below() {
    let mut rng = Rng::with_seed(3);
    for pair in Level::ALL[..4].windows(2) {
        let weaker = quick(pair[0]);
        let stronger = quick(pair[1]);
        let wins = [Seat::First, Seat::Second].into_iter().cycle().take(40).filter(|&seat| {
            let players = if seat == Seat::First { [&stronger, &weaker] } else { [&weaker, &stronger] };
            play_out(game("h8 h9 j10"), players, &mut rng).outcome().unwrap().winner == Some(seat)
        });
        assert!(wins.count() >= 26, "{pair:?}");
    }
}

/// The slow and obvious way: every point near the stones for the attacker, and for the defender too.
fn wins_within(position: &Position, moves: u8) -> bool {
    let legal = |position: &Position| {
        let is_legal = |&point: &Point| position.turn() == Side::White || position.foul(point).is_none();
        position
            .empty_points()
            .filter(|point| point.column().max(point.row()) < 11)
            .filter(is_legal)
            .collect::<Vec<_>>()
    };
    let has_five =
        |position: &Position| position.empty_points().any(|point| position.five(point, position.turn()).is_some());
    let loses = |after: Position| {
        !has_five(&after) && legal(&after).into_iter().all(|reply| wins_within(&after.after(reply).unwrap(), moves - 1))
    };
    has_five(position) || (moves > 1 && legal(position).into_iter().any(|point| loses(position.after(point).unwrap())))
}

#[test]
fn the_prover_agrees_with_trying_everything() {
    let mut rng = Rng::with_seed(4);
    let mut lengths = [0; 4];
    for rule in Rule::ALL.into_iter().cycle().take(45) {
        let mut game = Gomoku::new(rule, Board::Standard);
        for _ in 0..rng.usize(12..26) {
            game.apply(Action::Place(Point::new(rng.u8(..7), rng.u8(..7)).unwrap())).ok();
        }
        if game.outcome().is_none() {
            let proved = Prover::new(&Stop::new()).shortest_win(game.position(), 3).map(|(_, moves)| moves);
            assert_eq!(proved, (1..=3).find(|&moves| wins_within(game.position(), moves)), "{game:?}");
            lengths[usize::from(proved.unwrap_or(0))] += 1;
        }
    }
    assert!(lengths.iter().all(|&count| count > 0), "{lengths:?}");
}

#[test]
fn a_win_that_the_search_announces_is_proved_by_the_prover() {
    let mut rng = Rng::with_seed(5);
    let mut announced = 0;
    for rule in Rule::ALL.into_iter().cycle().take(30) {
        let whole =
            play_out(Gomoku::new(rule, Board::Standard), [&quick(Level::Medium), &quick(Level::Easy)], &mut rng);
        let mut game = Gomoku::new(rule, Board::Standard);
        for &stone in whole.stones() {
            let estimate =
                quick(Level::Hard).analyse(game.position(), game.stones(), &Stop::new(), &mut |_| ()).unwrap();
            if let Evaluation::Win(moves @ 4..=6) = estimate.prospect {
                let after = game.position().after(estimate.best).unwrap();
                let holds = Prover::new(&Stop::new()).defence(&after, moves as u8 - 1).is_some_and(|(_, falls)| !falls);
                assert!(!holds, "{estimate:?} in {game:?}");
                announced += 1;
                break;
            }
            game.apply(Action::Place(stone)).unwrap();
        }
    }
    assert!(announced >= 10, "{announced}");
}

use std::cmp::Ordering;

use shiziqi_rules::arithmetic::{
    CardArithmetic, Event, Expression, Fraction, Grade, Highest, Input, Make24, Mistake, Mode, Options, Pace, Play,
    Sign, Signs, Sums, SyntaxError, grade, hands, solutions,
};
use shiziqi_rules::solo::{Run, SoloGame};

type Game = Run<CardArithmetic>;

fn of_mode(mode: Mode) -> Options {
    Options { mode, ..Options::default() }
}

fn sums(run: &Game) -> &Sums {
    let CardArithmetic::Sums(sums) = run.game() else { unreachable!() };
    sums
}

fn round(run: &Game) -> &Make24 {
    let CardArithmetic::Make24(round) = run.game() else { unreachable!() };
    round
}

/// Always plays the highest pair, else a single. Returns the game and the numbers that it took.
fn play_well(options: Options, seed: u64) -> (Game, usize) {
    let mut run = Game::new(options, seed);
    let mut numbers = 0;
    while !run.is_over() {
        let input = sums(&run).plays().pop().map_or(Input::Draw, Input::Play);
        let events = if sums(&run).is_computers_turn() { run.tick() } else { run.apply(input) };
        numbers += usize::from(events == [Event::Made(false)]);
    }
    (run, numbers)
}

fn solve(run: &mut Game) -> Vec<Event> {
    run.apply(Input::Answer(round(run).solutions()[0].clone()))
}

fn value(text: &str) -> Result<Option<Fraction>, SyntaxError> {
    text.parse().map(|expression: Expression| expression.value())
}

#[test]
fn exactly_1362_of_the_1820_hands_are_solvable_and_sixteen_need_fractions() {
    let all: Vec<_> = hands(13).map(|hand| (hand, solutions(hand))).collect();
    let solvable: Vec<_> = all.iter().filter(|(_, found)| !found.is_empty()).collect();
    assert_eq!((all.len(), solvable.len()), (1820, 1362));
    assert_eq!(solvable.iter().filter(|(hand, _)| hand[3] <= 10).count(), 566);
    for (hand, solution) in solvable.iter().flat_map(|(hand, found)| found.iter().map(move |one| (hand, one))) {
        for text in [solution.to_string(), format!("{solution:#}")] {
            let read: Expression = text.parse().unwrap();
            let mut numbers = read.numbers();
            numbers.sort();
            assert_eq!((&numbers[..], read.value()), (&hand[..], Some(24.into())), "{text}");
        }
    }
    let has_fraction = |one: &Expression| one.steps().iter().any(|step| !(step.0.is_integer() && step.2.is_integer()));
    let need_fractions: Vec<_> = solvable.iter().filter(|(_, found)| has_fraction(&found[0])).collect();
    assert_eq!(need_fractions.len(), 16);
    assert!(need_fractions.iter().all(|(hand, _)| grade(*hand) == Some(Grade::Hard)));
}

#[test]
fn only_solutions_that_really_differ_are_listed() {
    let listed = |hand| solutions(hand).iter().map(Expression::to_string).collect::<Vec<_>>();
    assert_eq!(listed([5, 5, 5, 5]), ["5*5-5/5"]);
    assert_eq!(listed([3, 3, 8, 8]), ["8/(3-8/3)"]);
    assert_eq!(listed([1, 2, 3, 4]).len(), 3);
    // 8 × 3 with the sevens cancelled in any way is one.
    assert_eq!(listed([3, 7, 7, 8]).len(), 1);
    assert_eq!(listed([6, 6, 6, 6]), ["6+6+6+6", "6*6-6-6"]);
}

#[test]
fn hands_are_graded_and_every_grade_has_plenty() {
    let examples = [[1, 8, 8, 8], [1, 2, 3, 4], [1, 1, 3, 8], [6, 8, 8, 9], [1, 1, 1, 1]];
    assert_eq!(
        examples.map(grade),
        [Some(Grade::Easy), Some(Grade::Easy), Some(Grade::Medium), Some(Grade::Hard), None]
    );
    let grades: Vec<Grade> = hands(10).filter_map(grade).collect();
    let counts = [Grade::Easy, Grade::Medium, Grade::Hard].map(|one| grades.iter().filter(|&&g| g == one).count());
    assert_eq!(counts, [262, 202, 102]);
}

#[test]
fn expressions_are_read_as_people_type_them() {
    for text in
        ["8/(3-8/3)", "８÷（３－８÷３）＝２４", " 8 、【3 − 8、3】 =", "(k-A)x2X1", "3(4+4)", "-(1-5)*6", "Q＊２"]
    {
        assert_eq!(value(text), Ok(Some(24.into())), "{text}");
    }
    assert_eq!(value("8-4-2"), Ok(Some(2.into())));
    assert_eq!(value("8/4/2+1"), Ok(Some(2.into())));
    assert_eq!(value("8/(3-3)"), Ok(None));
    for (text, error) in [
        ("", SyntaxError::MissingNumber),
        ("3++4", SyntaxError::MissingNumber),
        ("3 4", SyntaxError::MissingSign),
        ("8/2(1+2)", SyntaxError::MissingSign),
        ("(3+4", SyntaxError::UnmatchedBracket),
        ("3+4)", SyntaxError::UnmatchedBracket),
        ("3^4", SyntaxError::Unknown('^')),
        ("3*8=25", SyntaxError::Unknown('=')),
        ("24", SyntaxError::NotACard(24)),
        ("99999999999999", SyntaxError::NotACard(u32::MAX)),
        ("1+1+1+1+1", SyntaxError::TooManyNumbers),
        (&"(".repeat(61), SyntaxError::TooLong),
    ] {
        assert_eq!(value(text), Err(error), "{text}");
    }
}

#[test]
fn any_expression_keeps_its_steps_when_it_is_written_and_read() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut read = 0;
    for _ in 0..60_000 {
        let text: String =
            (0..rng.u8(..12)).map(|_| rng.choice(b"1357k+--*/(()) ").map(|&b| b as char).unwrap()).collect();
        if let Ok(expression) = text.parse::<Expression>() {
            assert_eq!(expression.to_string().parse(), Ok(expression), "{text}");
            read += 1;
        }
    }
    assert!(read > 1000);
}

#[test]
fn practice_has_the_published_odds() {
    let games = 2000;
    let share = |options, counts: fn((Game, usize)) -> bool| {
        (0..games).filter(|&seed| counts(play_well(options, seed))).count() as f64 / games as f64
    };
    let won = share(Options::default(), |(run, _)| run.game().score().is_some());
    let at_once = share(Options { opening_hand: false, ..Options::default() }, |(_, numbers)| numbers == 1);
    assert!((won - 0.84).abs() < 0.025 && (at_once - 0.21).abs() < 0.025, "{won} {at_once}");
}

#[test]
fn a_wrong_sum_is_refused_with_its_value_and_so_is_drawing_while_there_is_a_play() {
    let signs = Signs { multiply: false, ..Signs::default() };
    let options = Options { signs, highest: Highest::Five, ..Options::default() };
    let mut run = (0..).map(|seed| Game::new(options, seed)).find(|run| sums(run).target() == 1).unwrap();
    let before = run.game().clone();
    let hand = sums(&run).hand(false).to_vec();
    assert!(hand.iter().all(|card| card.rank <= 5));
    let total = i32::from(hand[0].rank + hand[1].rank).into();
    assert_eq!(run.apply(Input::Play(Play::Pair(0, Sign::Add, 1))), [Event::Refused(Mistake::Value(total))]);
    assert_eq!(run.apply(Input::Draw), [Event::Refused(Mistake::PlayExists)]);
    for play in [Play::Pair(0, Sign::Divide, 0), Play::Pair(0, Sign::Multiply, 1), Play::Single(5)] {
        assert_eq!(run.apply(Input::Play(play)), []);
    }
    assert_eq!(*run.game(), before);
    let either_way = [(0, 1), (1, 0)].map(|(one, other)| sums(&run).sum(Play::Pair(one, Sign::Subtract, other)));
    assert_eq!(either_way[0], either_way[1]);
}

#[test]
fn a_game_against_the_computer_ends_by_going_out_or_by_two_passes_and_replays_exactly() {
    let mut wins = 0;
    let mut by_passes = 0;
    for seed in 0..300 {
        let (run, _) = play_well(of_mode(Mode::AgainstComputer), seed);
        let [mine, other] = [false, true].map(|seat| sums(&run).hand(seat).len());
        assert_eq!(sums(&run).outcome(), Some(other.cmp(&mine)));
        assert!(mine == 0 || other == 0 || [false, true].map(|seat| sums(&run).last_turn(seat)) == [Some(None); 2]);
        assert_eq!(Game::replay(run.record().clone()).game(), run.game());
        wins += usize::from(sums(&run).outcome() == Some(Ordering::Greater));
        by_passes += usize::from(mine > 0 && other > 0);
    }
    assert!(by_passes > 0 && (120..200).contains(&wins), "{by_passes} {wins}");
}

#[test]
fn any_right_expression_counts_and_each_mistake_is_named() {
    let options = Options { grade: Grade::Medium, ..of_mode(Mode::FiveHands) };
    let mut run = Game::new(options, 1);
    let [a, b, c, d] = round(&run).cards().map(|card| card.rank);
    let absent = (1..).find(|rank| ![a, b, c, d].contains(rank)).unwrap();
    let right = round(&run).solutions()[0].to_string();
    let mut answer = |text: String| run.apply(Input::Answer(text.parse().unwrap()))[0];
    assert_eq!(answer(format!("{a}+{b}+{c}")), Event::Refused(Mistake::Unused(d)));
    assert_eq!(answer(format!("{a}+{absent}")), Event::Refused(Mistake::NotInHand(absent)));
    assert_eq!(answer(format!("{a}+{a}+{a}+{a}")), Event::Refused(Mistake::UsedTooOften(a)));
    assert_eq!(answer(format!("-({right})")), Event::Refused(Mistake::Value((-24).into())));
    assert_eq!(answer(format!("-(-({right}))")), Event::Made(false));
}

#[test]
fn a_timed_round_deals_hands_of_its_grade_until_three_minutes_are_up() {
    let mut run = Game::new(Options { grade: Grade::Hard, highest: Highest::Ten, ..of_mode(Mode::Timed) }, 1);
    run.apply(Input::Skip);
    while !run.is_over() {
        if run.record().ticks().is_multiple_of(600) {
            solve(&mut run);
        }
        run.tick();
    }
    let finished = round(&run).finished();
    assert_eq!((run.record().ticks(), run.game().score().unwrap().value, finished.len()), (175 * 60, 18, 20));
    assert!(finished.iter().all(|hand| grade(hand.ranks) == Some(Grade::Hard) && hand.ranks.iter().all(|&r| r <= 10)));
}

#[test]
fn the_computer_takes_the_hands_that_the_player_is_too_slow_for() {
    let mut run = Game::new(Options { computer: Pace::Hard, ..of_mode(Mode::RaceComputer) }, 1);
    let ticks = (1..).find(|_| run.tick() == [Event::Made(true)]).unwrap();
    assert!((12 * 60..24 * 60).contains(&ticks));
    while !run.is_over() {
        run.apply(Input::NextHand);
        solve(&mut run);
    }
    assert_eq!(run.game().score().unwrap().value, 1);
}

#[test]
fn a_friend_must_claim_a_hand_and_then_show_it_in_time() {
    let mut run = Game::new(of_mode(Mode::RaceFriend), 1);
    assert_eq!(solve(&mut run), []);
    run.apply(Input::Claim(true));
    run.apply(Input::Claim(false));
    assert_eq!(solve(&mut run), [Event::Made(true)]);
    run.apply(Input::NextHand);
    run.apply(Input::Claim(true));
    assert_eq!((1..).find(|_| run.tick() == [Event::Skipped]), Some(30 * 60));
    assert_eq!([false, true].map(|seat| round(&run).points(seat)), [1, 1]);
}

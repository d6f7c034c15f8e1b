//! Guan Yu's five passes is fair.
#![cfg(test)]

use std::collections::BTreeSet;

use fastrand::Rng;
use shiziqi_ai::guan_yu::{Player, Style, play};
use shiziqi_rules::guan_yu::{
    Button, Difficulty, Enemy, EnemyAction, Event, Flight, HeroAction, Input, Journey, Motion, Options, Phase,
    STAGE_WIDTH,
};
use shiziqi_rules::solo::{Run, SoloGame};

/// 250 ms.
const REACTION: u32 = 15;

/// In how many of 100 runs the player gets so far.
fn share(style: Style, difficulty: Difficulty, is_reached: fn(&Journey) -> bool) -> usize {
    (1..=100).filter(|&seed| is_reached(play(Options { difficulty, pass: 0 }, seed, style).game())).count()
}

#[test]
fn one_who_only_walks_and_cuts_passes_the_first_gate_on_easy_and_seldom_finishes_on_normal() {
    let first_gate = |game: &Journey| game.results().first().is_some_and(|pass| pass.falls == 0);
    assert_eq!(share(Style::CUTTER, Difficulty::Easy, first_gate), 100);
    assert!(share(Style::CUTTER, Difficulty::Normal, Journey::is_over) < 10);
}

#[test]
fn a_slow_player_who_parries_half_the_time_finishes_on_easy_and_with_retries_on_normal() {
    assert!(share(Style::LEARNER, Difficulty::Easy, |game| game.is_over() && game.falls() == 0) >= 90);
    assert_eq!(share(Style::LEARNER, Difficulty::Normal, Journey::is_over), 100);
}

#[test]
fn a_quick_player_who_uses_every_move_needs_no_retry() {
    assert_eq!(share(Style::EXPERT, Difficulty::Easy, Journey::is_over), 100);
    assert!(share(Style::EXPERT, Difficulty::Normal, |game| game.is_over() && game.falls() == 0) >= 90);
}

#[test]
fn a_record_replays_a_run_exactly() {
    let run = play(Options { difficulty: Difficulty::Normal, pass: 0 }, 7, Style::LEARNER);
    assert!(run.game().is_over());
    assert_eq!(run.game().results().iter().map(|pass| pass.ticks).sum::<u32>(), run.game().ticks());
    assert_eq!(Run::replay(run.record().clone()).game(), run.game());
}

fn random_inputs(rng: &mut Rng) -> Vec<Input> {
    let button = Button::ALL[rng.usize(..6)];
    match rng.u8(..40) {
        0..3 => vec![Input::Press(button)],
        3..6 => vec![Input::Release(button)],
        6 => vec![Input::Press(Button::Right)],
        7 => vec![Input::Continue],
        _ => Vec::new(),
    }
}

fn step(game: &mut Journey, inputs: Vec<Input>) -> Vec<Event> {
    for input in inputs {
        game.apply(&input);
    }
    game.tick()
}

fn let_go(game: &mut Journey) {
    for button in Button::ALL {
        game.apply(&Input::Release(button));
    }
}

/// A player who has spells of random input, and so gets into every kind of corner in every wave.
fn muddle_through(options: Options, seed: u64, ticks: u32, mut watch: impl FnMut(&Journey, &[Event])) -> Journey {
    let mut rng = Rng::with_seed(seed);
    let mut game = Journey::start(options, seed);
    let mut player = Player::new(Style::EXPERT, seed);
    let mut is_random = true;
    for _ in 0..ticks {
        is_random ^= rng.u32(..if is_random { 200 } else { 400 }) == 0;
        let sensible = player.inputs(&game);
        let events = step(&mut game, if is_random { random_inputs(&mut rng) } else { sensible });
        watch(&game, &events);
    }
    game
}

fn assert_sound(game: &Journey) {
    let stage = game.stage();
    let is_in_sight = |x: i32| (50..=STAGE_WIDTH - 50).contains(&(x - stage.camera));
    assert!(is_in_sight(stage.hero.x) && (0..200).contains(&stage.hero.y), "{stage:?}");
    assert!(
        stage.hero.age < 60
            || game.phase() != Phase::Fight
            || matches!(stage.hero.action, HeroAction::Stand | HeroAction::Walk),
        "{stage:?}"
    );
    assert!(stage.opponents().filter(|enemy| enemy.is_attacking()).count() <= 2, "{stage:?}");
    for enemy in &stage.enemies {
        let is_free = matches!(enemy.action, EnemyAction::Stand | EnemyAction::Walk | EnemyAction::Flee);
        assert!(is_free || enemy.age < 400, "{enemy:?}");
        assert!(is_in_sight(enemy.x) || (!enemy.is_attacking() && enemy.age < 200), "{enemy:?}");
    }
}

#[test]
fn random_input_leaves_nobody_stuck_and_every_pass_can_still_be_won() {
    for seed in 0..100 {
        let options = Options { difficulty: Difficulty::ALL[seed as usize % 3], pass: (seed % 5) as u8 + 1 };
        let mut rng = Rng::with_seed(seed);
        // Random input alone seldom reaches a general, so most runs are first led part of the way.
        let mut game = muddle_through(options, seed, seed as u32 * 60, |game, _| assert_sound(game));
        for _ in 0..rng.u32(600..7200) {
            step(&mut game, random_inputs(&mut rng));
            assert_sound(&game);
        }
        let_go(&mut game);
        let mut player = Player::new(Style::EXPERT, seed);
        let deadline = game.ticks() + 10 * 3600;
        while !game.is_over() {
            let inputs = player.inputs(&game);
            step(&mut game, inputs);
            assert!(game.ticks() < deadline, "seed {seed}: {game:?}");
        }
    }
}

/// Whether he is unhurt by the time that the attack is over, if he walks and presses so.
fn escapes(game: &Journey, attacker: u32, walk: Option<Button>, press: Option<(u32, Button)>) -> bool {
    let mut game = game.clone();
    for tick in 0.. {
        // Until he reacts, he holds the keys that he held.
        if tick == REACTION {
            let_go(&mut game);
        }
        let walk = walk.filter(|_| tick == REACTION);
        let press = press.filter(|&(at, _)| at == tick).map(|(_, button)| button);
        let events = step(&mut game, walk.into_iter().chain(press).map(Input::Press).collect());
        let stage = game.stage();
        let is_his =
            |enemy: &Enemy| enemy.id == attacker && matches!(enemy.action, EnemyAction::Cue | EnemyAction::Strike);
        // What hurts him before he can react is an earlier danger, such as a fire that he stood in.
        if events.contains(&Event::Hurt) {
            return tick < REACTION;
        }
        let has_missile = stage.arrows.iter().any(|arrow| arrow.flight == Flight::AtHero)
            || stage.fires.iter().any(|fire| fire.age < 65);
        if game.phase() != Phase::Fight || !(has_missile || stage.opponents().any(is_his)) {
            break;
        }
    }
    true
}

#[test]
fn every_attack_can_be_avoided_by_one_who_needs_250_ms_to_react() {
    let mut kinds = BTreeSet::new();
    let mut count = 0;
    for seed in 0..45 {
        let options = Options { difficulty: Difficulty::ALL[seed as usize % 3], pass: (seed % 5) as u8 + 1 };
        muddle_through(options, seed, 12_000, |game, events| {
            let cued = game.stage().opponents().find(|enemy| enemy.action == EnemyAction::Cue && enemy.age == 0);
            let Some(enemy) = cued.filter(|_| events.iter().any(|event| matches!(event, Event::Cued(_)))) else {
                return;
            };
            // One who is already jumping into a fire is not hurt by this attack.
            let hero = &game.stage().hero;
            let is_over_a_fire = hero.y > 0 && game.stage().fires.iter().any(|fire| (fire.x - hero.x).abs() < 150);
            if enemy.is_raider || is_over_a_fire || escapes(game, enemy.id, None, None) {
                return;
            }
            let presses = (REACTION..130).flat_map(|at| [Some((at, Button::Parry)), Some((at, Button::Jump))]);
            let mut plans = [None, Some(Button::Left), Some(Button::Right)]
                .into_iter()
                .flat_map(|walk| [None].into_iter().chain(presses.clone()).map(move |press| (walk, press)));
            assert!(plans.any(|(walk, press)| escapes(game, enemy.id, walk, press)), "seed {seed}: {game:?}");
            kinds.insert(format!("{:?} {:?}", enemy.puppet(), enemy.motion().unwrap()));
            count += 1;
        });
    }
    println!("{count} attacks that would have hit were avoided");
    assert_eq!(kinds.len(), 16, "{kinds:?}");
}

#[test]
fn every_blow_at_the_carriage_can_be_prevented_from_wherever_he_is() {
    let mut count = 0;
    for seed in 0..45 {
        let options = Options { difficulty: Difficulty::ALL[seed as usize % 3], pass: (seed % 5) as u8 + 1 };
        let mut seen = None;
        muddle_through(options, seed, 9_000, |game, _| {
            let raider =
                game.stage().opponents().find(|enemy| enemy.motion() == Some(Motion::Raid) && enemy.is_attacking());
            let is_new = std::mem::replace(&mut seen, raider.map(|enemy| enemy.id)).is_none();
            let Some(raider) = raider.filter(|_| is_new) else { return };
            assert!((8..40).any(|pace| rescues(game, raider, pace)), "seed {seed}: {game:?}");
            count += 1;
        });
    }
    assert!(count > 30, "{count}");
}

/// He runs at the raider, jumping every `pace` ticks, and cuts when he is near. He may be hit on the way.
fn rescues(game: &Journey, raider: &Enemy, pace: u32) -> bool {
    let mut game = game.clone();
    let_go(&mut game);
    for tick in 0.. {
        let gap = raider.x - game.stage().hero.x;
        let way = if gap < 0 { Button::Left } else { Button::Right };
        let action = if gap.abs() < 170 { Button::Cut } else { Button::Jump };
        let presses = [(tick >= REACTION).then_some(way), (tick >= REACTION && tick % pace == 0).then_some(action)];
        if step(&mut game, presses.into_iter().flatten().map(Input::Press).collect()).contains(&Event::CarriageHit) {
            return false;
        }
        let is_raiding = game.stage().opponents().any(|enemy| enemy.id == raider.id && enemy.is_raider);
        if !is_raiding || game.phase() != Phase::Fight {
            return !is_raiding || game.stage().hero.hearts == 0;
        }
    }
    false
}

//! The feel of Guan Yu's moves. The scripted players' tests are in `shiziqi-ai`.

use shiziqi_rules::guan_yu::{
    Button, Defence, Difficulty, EnemyAction, Event, HeroAction, Input, Journey, Options, PassResult, Phase, Puppet,
};
use shiziqi_rules::solo::SoloGame;

fn begun(difficulty: Difficulty, pass: u8) -> Journey {
    let mut game = Journey::start(Options { difficulty, pass }, 1);
    game.apply(&Input::Continue);
    game
}

fn tap(game: &mut Journey, button: Button) {
    game.apply(&Input::Press(button));
    game.apply(&Input::Release(button));
}

fn wait(game: &mut Journey, ticks: u32) -> Vec<Event> {
    (0..ticks).flat_map(|_| game.tick()).collect()
}

/// Returns the ticks that it took.
fn wait_until(game: &mut Journey, is_done: impl Fn(&Journey) -> bool) -> u32 {
    (0..20_000).find(|_| is_done(game) || (game.tick(), false).1).expect("it never happened")
}

/// He walks on until the first enemy is `gap` away.
fn approach(game: &mut Journey, gap: i32) {
    game.apply(&Input::Press(Button::Right));
    wait_until(game, |game| game.stage().opponents().any(|enemy| enemy.x - game.stage().hero.x <= gap));
    game.apply(&Input::Release(Button::Right));
}

fn action(game: &Journey) -> HeroAction {
    game.stage().hero.action
}

/// The first recruit's blow is so many ticks away.
fn facing_a_blow(ticks: u32) -> Journey {
    let mut game = begun(Difficulty::Normal, 1);
    approach(&mut game, 120);
    wait_until(&mut game, |game| game.stage().threats().any(|threat| threat.ticks == ticks));
    game
}

#[test]
fn every_button_answers_in_the_next_tick() {
    let after = |button| {
        let mut game = begun(Difficulty::Normal, 0);
        let x = game.stage().hero.x;
        tap(&mut game, button);
        game.tick();
        (action(&game), game.stage().hero.x - x, game.stage().hero.y)
    };
    use HeroAction::*;
    let expected = [(Walk, -4, 0), (Walk, 4, 0), (Stand, 0, 17), (Cut(0), 3, 0), (Parry, 0, 0), (Stand, 0, 0)];
    assert_eq!(Button::ALL.map(after), expected);
}

#[test]
fn a_press_is_kept_for_eight_ticks() {
    let cuts_after_a_parry = |early: u32| {
        let mut game = begun(Difficulty::Normal, 0);
        tap(&mut game, Button::Parry);
        wait(&mut game, 23 - early);
        tap(&mut game, Button::Cut);
        wait(&mut game, 20).contains(&Event::Swung)
    };
    assert_eq!([1, 8, 9].map(cuts_after_a_parry), [true, true, false]);
}

#[test]
fn of_two_held_directions_the_later_wins_and_the_earlier_goes_on() {
    let mut game = begun(Difficulty::Normal, 0);
    let facings =
        [Input::Press(Button::Right), Input::Press(Button::Left), Input::Release(Button::Left)].map(|input| {
            game.apply(&input);
            game.tick();
            game.stage().hero.facing
        });
    assert_eq!(facings, [1, -1, 1]);
}

#[test]
fn three_presses_make_a_chain_and_a_held_one_makes_a_heavy_cut() {
    let mut game = begun(Difficulty::Normal, 0);
    let chain = [15, 15, 30, 60, 1].map(|ticks| {
        tap(&mut game, Button::Cut);
        game.tick();
        let cut = action(&game);
        wait(&mut game, ticks);
        cut
    });
    assert_eq!(chain, [0, 1, 2, 0, 0].map(HeroAction::Cut));

    wait(&mut game, 60);
    game.apply(&Input::Press(Button::Cut));
    assert_eq!(wait_until(&mut game, |game| action(game) == HeroAction::Heavy), 32);
}

#[test]
fn a_parry_lasts_ten_ticks_and_cancels_a_cut() {
    let parries = |early| {
        let mut game = facing_a_blow(early);
        tap(&mut game, Button::Parry);
        let events = wait(&mut game, early);
        assert_ne!(events.contains(&Event::Parried), events.contains(&Event::Hurt));
        events.contains(&Event::Parried)
    };
    assert_eq!([1, 10, 11].map(parries), [true, true, false]);

    let mut game = begun(Difficulty::Normal, 0);
    tap(&mut game, Button::Cut);
    wait(&mut game, 7);
    tap(&mut game, Button::Parry);
    game.tick();
    assert!(game.stage().hero.is_parrying());
}

#[test]
fn a_wind_up_is_signalled_for_thirty_ticks_and_a_hit_gives_a_second_of_safety() {
    let mut game = begun(Difficulty::Normal, 1);
    approach(&mut game, 120);
    wait_until(&mut game, |game| game.stage().enemies[0].action == EnemyAction::Cue);
    assert_eq!(wait_until(&mut game, |game| game.stage().hero.hearts == 4), 30);
    assert_eq!(game.stage().hero.safety, 60);
}

#[test]
fn a_hit_freezes_the_stage_for_three_ticks_and_a_heavy_one_for_eight() {
    let mut game = begun(Difficulty::Normal, 1);
    approach(&mut game, 120);
    game.apply(&Input::Press(Button::Cut));
    let freezes = [3, 0].map(|health| {
        wait_until(&mut game, |game| game.stage().enemies[0].health == health);
        let time = game.stage().time;
        wait_until(&mut game, |game| game.stage().time > time) - 1
    });
    assert_eq!(freezes, [3, 8]);
}

#[test]
fn a_shield_stops_cuts_until_a_heavy_one_breaks_it() {
    let mut game = begun(Difficulty::Easy, 1);
    while game.stage().opponents().all(|enemy| enemy.puppet() != Puppet::Shieldman) {
        game.apply(&Input::Press(Button::Right));
        tap(&mut game, Button::Cut);
        wait(&mut game, 30);
        game.apply(&Input::Release(Button::Right));
        tap(&mut game, Button::Cut);
        wait(&mut game, 12);
    }
    approach(&mut game, 130);
    let id = game.stage().opponents().next().unwrap().id;
    wait(&mut game, 30);
    game.apply(&Input::Press(Button::Cut));
    let events = wait(&mut game, 60);
    let of_him: Vec<_> = events.into_iter().filter(|event| *event != Event::Swung).collect();
    assert_eq!(of_him, [Event::Blocked(id), Event::ShieldBroken(id), Event::Hit { enemy: id, is_heavy: true }]);
    assert_eq!(game.stage().opponents().next().unwrap().defence, Defence::None);
}

#[test]
fn parried_arrows_fly_back_and_three_parries_charge_the_counterstroke() {
    let mut game = begun(Difficulty::Normal, 2);
    approach(&mut game, 600);
    for id in 1..=3 {
        assert!(!game.stage().hero.is_charged());
        wait_until(&mut game, |game| game.stage().threats().any(|threat| threat.ticks == 5));
        tap(&mut game, Button::Parry);
        assert!(wait(&mut game, 70).contains(&Event::Beaten(id, Puppet::Archer)));
    }
    tap(&mut game, Button::Counter);
    game.tick();
    assert_eq!((action(&game), game.stage().hero.charge()), (HeroAction::Counter, (0, 3)));
}

#[test]
fn a_fall_is_tried_again_at_once_from_the_pass_with_full_hearts() {
    let mut game = begun(Difficulty::Hard, 3);
    approach(&mut game, 300);
    wait_until(&mut game, |game| matches!(game.phase(), Phase::Fallen(_)));
    game.apply(&Input::Continue);
    assert_eq!(wait_until(&mut game, Journey::is_waiting), 40);
    let ticks = game.ticks();
    wait(&mut game, 100);
    game.apply(&Input::Continue);
    let stage = game.stage();
    assert_eq!((game.phase(), game.ticks(), game.falls()), (Phase::Fight, ticks, 1));
    assert_eq!((stage.pass, stage.camera, stage.hero.hearts, stage.enemies.len()), (2, 0, 5, 0));
}

#[test]
fn stars_are_for_no_retry_and_for_two_hits_at_most() {
    let stars = |(falls, hits_taken)| PassResult { falls, hits_taken, ..PassResult::default() }.stars();
    assert_eq!([(0, 2), (0, 3), (1, 5)].map(stars), [3, 2, 1]);
}

#[test]
fn inputs_are_read_as_they_are_written_and_any_pass_number_starts_a_game() {
    for text in ["l", "-l", "r", "-r", "j", "z", "-z", "x", "c", "go"] {
        assert_eq!(text.to_uppercase().parse::<Input>().unwrap().to_string(), text);
    }
    assert!(["", "-", "--l", "q"].iter().all(|text| text.parse::<Input>().is_err()));
    assert_eq!([0, 1, 5, 255].map(|pass| begun(Difficulty::Easy, pass).stage().pass), [0, 0, 4, 4]);
}

#[test]
fn the_blaze_waits_for_his_first_step_and_then_burns_one_who_stands() {
    let mut game = begun(Difficulty::Easy, 4);
    wait(&mut game, 3600);
    assert!(game.stage().is_escaping() && game.stage().hits_taken == 0);
    tap(&mut game, Button::Right);
    wait_until(&mut game, |game| game.stage().hits_taken == 1);
    assert!(game.stage().blaze > Some(game.stage().hero.x));
}

use egui::{Key, Shape};
use shiziqi::Sound;
use shiziqi_ai::guan_yu::{self, Style};
use shiziqi_rules::guan_yu::{Difficulty, HeroAction, Journey, Options, Phase};
use shiziqi_rules::solo::Run;

use super::{folder_of, frame, is_at_rest, key, open, save_game, saved, tap};
use crate::harness::Player;

/// The journey of a scripted player, as far as the first tick at which it `is_there`.
pub fn journey_until(options: Options, style: Style, is_there: impl Fn(&Journey) -> bool) -> Run<Journey> {
    let mut run = Run::<Journey>::new(options, 1);
    let mut player = guan_yu::Player::new(style, 1);
    while !is_there(run.game()) {
        assert!(!run.is_over());
        for input in player.inputs(run.game()) {
            run.apply(input);
        }
        run.tick();
    }
    run
}

fn reopened(run: &Run<Journey>) -> Player {
    let folder = folder_of("guan-yu");
    save_game(folder.path(), run);
    Player::start(folder, |_| ())
}

fn resumed(run: &Run<Journey>) -> Player {
    let mut player = reopened(run);
    player.click("Go on");
    player
}

fn paused(player: &mut Player) -> Journey {
    player.press(&[Key::P]);
    saved::<Journey>(player).game().clone()
}

const NORMAL: Options = Options { difficulty: Difficulty::Normal, pass: 0 };

#[test]
fn a_newcomer_reads_the_story_and_is_taught_with_their_own_keys() {
    let mut player = open("guan-yu", "Five passes: Easy");
    player.click("Keys");
    player.click("Cut: Z");
    player.wait(0.1);
    frame(&mut player, tap(Key::J));
    player.click("Close");
    player.click("Start");
    assert!(player.sees("he has no permit") && is_at_rest(&mut player) && player.sees("Time 0:00"));
    player.press(&[Key::J]);
    assert!(player.sees("he has no permit"));
    player.press(&[Key::Enter]);
    assert!(player.sees("Hold → to walk on."));
    frame(&mut player, [key(Key::ArrowRight, true)]);
    player.wait(3.5);
    frame(&mut player, [key(Key::ArrowRight, false)]);
    assert!(player.sees("press J to cut") && player.sees("Enemies: 1"));
    player.heard();
    frame(&mut player, tap(Key::J));
    player.wait(0.2);
    assert_eq!(player.heard(), [Some(Sound::Swish), Some(Sound::Drum)]);
}

#[test]
fn a_pause_lets_go_of_the_keys() {
    let mut player = resumed(&journey_until(NORMAL, Style::EXPERT, |game| game.ticks() == 1));
    frame(&mut player, [key(Key::ArrowLeft, true)]);
    player.wait(0.1);
    frame(&mut player, [egui::Event::WindowFocused(false)]);
    assert!(is_at_rest(&mut player) && player.sees("Paused"));
    player.click("Go on");
    player.wait(0.2);
    assert_eq!(paused(&mut player).stage().hero.action, HeroAction::Stand);
}

#[test]
fn a_key_that_is_held_through_a_pause_walks_him_on() {
    let mut player = resumed(&journey_until(NORMAL, Style::EXPERT, |game| game.ticks() == 1));
    frame(&mut player, [key(Key::ArrowRight, true)]);
    let before = paused(&mut player).stage().hero.x;
    player.press(&[Key::P]);
    player.wait(0.5);
    assert!(paused(&mut player).stage().hero.x > before + 100);
}

#[test]
fn a_pass_is_graded_and_its_checkpoint_survives_closing_the_window() {
    let run = journey_until(NORMAL, Style::EXPERT, |game| game.phase() == Phase::Victory(170));
    let mut player = resumed(&run);
    player.wait(0.5);
    assert!(player.sees("Through the pass!") && player.sees("Retries: 0") && player.sees("Dongling ★★★"));
    player.press(&[Key::Enter]);
    assert!(player.sees("governor of Luoyang"));
    player.press(&[Key::Enter]);
    player.wait_until(|player| saved::<Journey>(player).game().stage().pass == 1);
    let player = player.restart_app();
    assert!(player.sees("Paused") && player.sees("Pass 2/5") && player.sees("Hearts: 5"));
}

#[test]
fn after_a_fall_a_fresh_cut_tries_again_at_once_and_mashing_does_not() {
    let run = journey_until(NORMAL, Style::CUTTER, |game| game.phase() == Phase::Fallen(1));
    let mut player = resumed(&run);
    for _ in 0..6 {
        frame(&mut player, tap(Key::Z));
        player.wait(0.2);
    }
    assert!(player.sees("catch his breath") && player.sees("Hearts: 0") && is_at_rest(&mut player));
    frame(&mut player, tap(Key::Z));
    assert!(player.sees("Hearts: 5") && player.sees("Retries 1"));
}

#[test]
fn a_finished_journey_is_a_best_time_and_leads_to_a_harder_one() {
    let is_nearly_over = |game: &Journey| game.results().len() == 5 && game.phase() == Phase::Victory(170);
    let mut player = resumed(&journey_until(NORMAL, Style::EXPERT, is_nearly_over));
    player.wait(1.5);
    assert!(player.sees("Five passes, six generals!") && player.sees("Best: No retries"));
    assert!(
        ["Dongling ★", "Luoyang ★", "Sishui ★", "Xingyang ★", "Yellow River ★"].iter().all(|line| player.sees(line))
    );
    player.click("Try a harder one");
    assert!(player.sees("Five passes: Hard"));
}

#[test]
fn the_shake_and_the_flashes_can_each_be_turned_off() {
    let run = journey_until(NORMAL, Style::CUTTER, |game| game.stage().threats().any(|threat| threat.ticks == 20));
    // The corners and the colours of all pieces, in the frame after he is hit.
    let pieces = |switched: &[&str]| {
        let mut player = reopened(&run);
        for switch in switched {
            player.choose("Display / 语言", switch);
        }
        player.click("Go on");
        player.heard();
        while !player.heard().contains(&Some(Sound::BigDrum)) {
            frame(&mut player, []);
        }
        let meshes = player.shapes().filter_map(|shape| if let Shape::Mesh(mesh) = shape { Some(mesh) } else { None });
        meshes
            .flat_map(|mesh| mesh.vertices.clone())
            .map(|vertex| (vertex.pos, vertex.color))
            .unzip::<_, _, Vec<_>, Vec<_>>()
    };
    let (both, no_shake, neither) =
        (pieces(&[]), pieces(&["Shake the screen"]), pieces(&["Shake the screen", "Flashes"]));
    assert!(both.0 != no_shake.0 && both.1 == no_shake.1);
    assert!(no_shake.1 != neither.1 && no_shake.0 == neither.0);
}

use std::fs;
use std::sync::Arc;

use egui::{Event, Key, Modifiers};
use shiziqi::Sound;

use super::{is_at_rest, open, open_with};
use crate::harness::Player;

/// A tour of the 3×4 board.
pub const SMALLEST: &str = "a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2";

fn type_side(player: &mut Player, field: &str, text: &str) {
    player.click(field);
    player.harness.key_press_modifiers(Modifiers::COMMAND, Key::A);
    player.harness.event(Event::Text(text.into()));
    player.wait(0.2);
}

#[test]
fn a_tour_survives_a_kill_earns_its_stars_and_leads_to_the_next_board() {
    let mut player = open("tour", "3×4");
    player.touch(&SMALLEST[..14]);
    player.touch("a2");
    assert!(
        player.sees("A knight goes two squares")
            && player.heard().ends_with(&[Some(Sound::Hoof), Some(Sound::Refusal)])
    );
    let mut player = player.restart_app();
    player.touch(&SMALLEST[15..]);
    player.wait_for("with no hint and no step back");
    assert!(player.heard().contains(&Some(Sound::Win)) && is_at_rest(&mut player));
    player.click("Next board");
    assert!(player.restart_app().sees("Visited 0/20"));
}

#[test]
fn a_dead_end_is_told_and_one_click_goes_back_to_the_last_good_step() {
    let mut player = open("tour", "5×5");
    player.touch("b1");
    player.wait_for("No tour of this board starts there");
    player.touch("a5");
    assert!(player.sees("a5, step 1") && player.sees("Undos 0"));
    player.choose("Display / 语言", "Tell me at once about a dead end");
    player.touch("b3 d4 c2 a3 b5");
    player.wait(0.3);
    assert!(!player.sees("A dead end"));
    player.click("Hint");
    player.wait_for("From step 3 it still could");
    player.click("Go back to step 3");
    assert!(player.sees("Visited 3/25"));
}

#[test]
fn hints_alone_close_a_tour() {
    let mut player = open("tour", "5×6, closed");
    while !player.sees("A whole tour!") {
        player.press(&[Key::H]);
        player.wait_for("From the star");
        let hint = player.texts().into_iter().find_map(|text| Some(text.strip_suffix(", the star")?.to_owned()));
        player.touch(&hint.unwrap());
    }
    assert!(player.sees("Undos 0") && player.sees("(with hints)"));
}

#[test]
fn the_show_goes_through_its_stages_and_says_why_a_board_has_no_tour() {
    let mut player = open("tour", "Watch a tour");
    player.wait_for("576 squares");
    for caption in
        ["there are 4", "there are 16", "Conquer", "four quarters", "there are 4 parts", "red", "all one tour"]
    {
        player.click("Later");
        assert!(player.sees(caption), "{caption}");
    }
    assert!(is_at_rest(&mut player));
    type_side(&mut player, "Rows", "４");
    player.wait_for("On a board 4 wide");
    player.click("Show an open tour");
    player.wait_for("96 squares");
    type_side(&mut player, "Columns", "2001");
    player.wait_for("a whole number from 1 to 2000");
}

#[test]
fn a_tour_is_saved_as_numbers_and_as_a_picture() {
    let folder = Arc::new(tempfile::tempdir().unwrap());
    let target = folder.clone();
    let mut player = open_with("tour", "Watch a tour", |platform| {
        platform.choose_file = Arc::new(move |request| Ok(request.save_as.map(|name| target.path().join(name))));
    });
    type_side(&mut player, "Columns", "6");
    player.wait_for("144 squares");
    for button in ["Save numbers", "Save picture"] {
        player.click(button);
        player.wait_for("Saved.");
        player.click("Reset");
    }
    let numbers = fs::read_to_string(folder.path().join("tour-24x6.csv")).unwrap();
    let mut steps: Vec<usize> =
        numbers.lines().flat_map(|row| row.split(',')).map(|step| step.parse().unwrap()).collect();
    steps.sort();
    assert_eq!((numbers.lines().count(), steps), (24, (1..=144).collect()));

    let file = std::io::Cursor::new(fs::read(folder.path().join("tour-24x6.png")).unwrap());
    let mut reader = png::Decoder::new(file).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().width as usize;
    let side = width / 6;
    // A pixel is a hue times 8, plus how much ink it has. The last hue is that of the numbers.
    let square = |at: usize| {
        (0..side * side).map(move |within| (at / 6 * side + within / side) * width + at % 6 * side + within % side)
    };
    assert!((0..144).all(|at| square(at).any(|pixel| pixels[pixel] == 255)
        && square(at).any(|pixel| pixels[pixel] % 8 == 7 && pixels[pixel] < 248)));
    assert_ne!(pixels[0], pixels[side]);
}

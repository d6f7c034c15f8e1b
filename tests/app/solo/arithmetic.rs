use egui::{Event, Key};
use shiziqi_rules::arithmetic::{CardArithmetic, Make24, Play, Sums};

use super::{is_at_rest, open, saved};
use crate::harness::Player;

fn sums(player: &Player) -> Sums {
    let CardArithmetic::Sums(sums) = saved::<CardArithmetic>(player).game().clone() else { unreachable!() };
    sums
}

fn round(player: &Player) -> Make24 {
    let CardArithmetic::Make24(round) = saved::<CardArithmetic>(player).game().clone() else { unreachable!() };
    round
}

fn pick(player: &mut Player, game: &Sums, place: usize) {
    player.click(&format!("Card {}, {}", place + 1, game.hand(false)[place].rank));
}

fn take_a_turn(player: &mut Player) {
    let game = sums(player);
    match game.plays().pop() {
        None => return player.click(if game.stock() > 0 { "Draw" } else { "Pass" }),
        Some(Play::Single(place)) => pick(player, &game, place),
        Some(Play::Pair(one, sign, other)) => {
            pick(player, &game, one);
            player.click(["Add", "Subtract", "Multiply", "Divide"][sign as usize]);
            pick(player, &game, other);
        }
    }
    player.click("Check");
}

fn answer(player: &mut Player, text: &str) {
    player.click("Clear");
    player.harness.event(Event::Text(text.into()));
    player.press(&[Key::Enter]);
}

/// Types the answer as a Chinese input method writes it.
pub fn solve_24(player: &mut Player) {
    let solution = format!("{:#}", round(player).solutions()[0]).replace(' ', "");
    let full_width = |c: char| if c.is_ascii() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    answer(player, &solution.chars().map(full_width).collect::<String>());
}

#[test]
fn practice_shows_a_wrong_sums_value_gives_hints_in_stages_and_is_played_to_its_end() {
    let mut player = open("arithmetic", "Practice");
    player.choose("Game settings", "1–10");
    player.choose("Game settings", "× Multiply");
    assert!(!player.sees("Multiply") && player.sees("1–10"));
    player.click("Hint");
    while !matches!(sums(&player).plays().pop(), Some(Play::Pair(..))) {
        take_a_turn(&mut player);
    }
    let game = sums(&player);
    player.click("Draw");
    assert!(player.sees("You can already make"));
    let ranks = [0, 1].map(|place| game.hand(false)[place].rank);
    let (sign, written) = match ranks[0] + ranks[1] == game.target() {
        true => ("Subtract", format!("= {}, and you need", ranks[0].abs_diff(ranks[1]))),
        false => ("Add", format!("{} ＋ {} = {}, and you need", ranks[0], ranks[1], ranks[0] + ranks[1])),
    };
    pick(&mut player, &game, 0);
    pick(&mut player, &game, 1);
    player.click("Check");
    assert!(player.sees("need a sign"));
    player.click(sign);
    player.click("Check");
    assert!(player.sees(&written), "{:#?}", player.texts());
    for stage in ["Two cards can make it", "Which is the other card?"].into_iter().skip(game.hint_stage().into()) {
        player.click("Hint");
        assert!(player.sees(stage));
    }

    let mut player = player.restart_app();
    while !player.sees("Play again") {
        take_a_turn(&mut player);
    }
    assert!(player.sees("All played!") && player.sees("Best: ") && is_at_rest(&mut player));
}

#[test]
fn a_number_of_two_digits_is_typed_as_it_reads() {
    let mut player = open("arithmetic", "Practice");
    player.choose("Play", "Play a game by its number...");
    // The hand is 12, 7, 1, 11 and 8, and the number is 4.
    for typed in ["472943", "12-8"] {
        player.harness.event(Event::Text(typed.into()));
        player.press(&[Key::Enter]);
    }
    assert!(player.sees("12 － 8 = 4  Right!"), "{:#?}", player.texts());
    player.harness.event(Event::Text("11-1".into()));
    player.wait(0.2);
    assert!(player.sees("11 － 1 = "));
}

#[test]
fn the_computer_takes_its_turn_and_shows_its_sum() {
    let mut player = open("arithmetic", "Against the computer");
    player.click("Hint");
    while !sums(&player).is_computers_turn() {
        take_a_turn(&mut player);
    }
    assert!(player.sees("The computer's turn") && !player.is_enabled("Draw"));
    player.jump_until(|player| player.sees("The computer played"));
    assert!(player.is_enabled("Draw"));
}

#[test]
fn an_answer_to_24_is_clicked_or_typed_and_a_wrong_one_is_explained() {
    let mut player = open("arithmetic", "24: five hands");
    player.harness.event(Event::Text("h".into()));
    player.wait(0.2);
    assert!(player.sees("Aim for"));
    player.press(&[Key::P]);
    assert!(player.sees("Paused"));
    player.press(&[Key::P]);
    let ranks = round(&player).cards().map(|card| card.rank);
    let [a, b, c, d] = ranks;
    for (text, why) in [
        (format!("{a}+{b}+{c}"), format!("You have not used the {d}")),
        (format!("({a}+{b}"), "brackets do not pair up".into()),
        (format!("{a}^{b}"), "\"^\" cannot be used".into()),
        (format!("-{a}-{b}-{c}-{d}"), format!("That makes -{}, not 24", a + b + c + d)),
    ] {
        answer(&mut player, &text);
        assert!(player.sees(&why), "{why}");
    }

    player.click("Clear");
    let solution = format!("{:#}", round(&player).solutions()[0]).replace('(', "( ").replace(')', " )");
    for word in solution.split(' ') {
        let names = [
            ("＋", "Add"),
            ("－", "Subtract"),
            ("×", "Multiply"),
            ("÷", "Divide"),
            ("(", "Open bracket"),
            (")", "Close bracket"),
        ];
        let card = ranks.iter().position(|rank| rank.to_string() == word).map(|at| format!("Card {}, {word}", at + 1));
        player.click(&card.unwrap_or_else(|| names.iter().find(|name| name.0 == word).unwrap().1.into()));
    }
    player.click("Check");
    assert!(player.sees("That makes 24!") && player.sees("ways that really differ"));
    player.press(&[Key::Enter]);
    solve_24(&mut player);
    assert!(player.sees("Solved 2"));
}

#[test]
fn the_clock_runs_while_a_hand_is_open_and_stands_still_over_its_solutions() {
    let mut player = open("arithmetic", "24: five hands");
    player.wait(2.0);
    player.click("Skip");
    assert!(is_at_rest(&mut player) && player.sees("Time 0:02"));
}

#[test]
fn a_timed_round_hides_its_cards_while_it_waits_and_shows_the_solutions_afterwards() {
    let mut player = open("arithmetic", "24: three minutes");
    assert!(!player.sees("Card 1") && is_at_rest(&mut player));
    player.click("Start");
    player.click("Skip");
    solve_24(&mut player);
    player.click("Pause");
    assert!(!player.sees("Card 1") && player.sees("Time left 2:5") && is_at_rest(&mut player));
    player.click("Go on");
    player.jump_until(|player| player.sees("You solved 1 hand."));
    player.click("Solutions");
    assert_eq!(player.texts().iter().filter(|text| text.contains("really differ")).count(), 3 + 1);
}

#[test]
fn friends_claim_a_hand_by_their_keys() {
    let mut player = open("arithmetic", "24: race a friend");
    player.click("Start");
    player.press(&[Key::M]);
    assert!(player.sees("Right player, show us!"));
    player.click("Clear");
    for late in ["z", "m", "M"] {
        player.harness.event(Event::Text(late.into()));
    }
    player.harness.event(Event::Text(round(&player).solutions()[0].to_string()));
    player.press(&[Key::Enter]);
    assert!(player.sees("A point for Right"));
    player.click("Next hand");
    player.click("Left player has it (Z)");
    player.jump_until(|player| player.sees("A point for Right"));
    assert_eq!(round(&player).points(true), 2);
}

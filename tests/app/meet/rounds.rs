use egui::{Event, Key, Modifiers};
use shiziqi::Sound;
use shiziqi_play::meet::Outcome::*;
use shiziqi_play::meet::{Clock, Deal, Heats, NextStep, Plan, System, TieBreak};

use super::teacher::{FILE, Teacher, group, played, school};

const SIX: &str = "Ann Ben Cai Dan Eve Fay";

fn at_round_1(system: System, names: &str) -> Teacher {
    Teacher::of(vec![played(group("Chess", system, 3, names), 1)])
}

fn pair(teacher: &mut Teacher, round: &str) {
    teacher.tap(&format!("Pair: {round}"));
    teacher.wait_for(" to go");
}

#[test]
fn the_suggestion_follows_the_time_until_the_teacher_chooses() {
    let mut chess = group("Chess", System::Swiss, 1, SIX);
    chess.is_format_chosen = false;
    let mut teacher = Teacher::of(vec![chess]);
    teacher.tap_all(&["Rounds", "More: Minutes for a round"]);
    assert!(teacher.sees("Suggested for 6: Round robin, 5 rounds"));
    teacher.tap_all(&["More: Minutes for a round"; 2]);
    assert_eq!(teacher.stored().groups[0].format.main, Plan::new(System::Swiss, 3));
    teacher.tap_all(&["Knockout", "Less: Minutes for a round"]);
    assert_eq!(teacher.stored().groups[0].format.main.system, System::Knockout);
    teacher.tap("Use the suggestion");
    assert_eq!(teacher.stored().groups[0].format.main.system, System::RoundRobin);
}

#[test]
fn a_result_is_one_click_or_one_key_and_outlives_the_window() {
    let mut teacher = at_round_1(System::Swiss, SIX);
    teacher.click("Table 2: Draw");
    teacher.press(&[Key::Num2, Key::Num4, Key::Num1]);
    assert_eq!(teacher.outcomes(0), [FirstWinsByForfeit, Draw, SecondWins].map(Some));

    teacher.harness.key_press_modifiers(Modifiers::COMMAND, Key::Z);
    teacher.wait_for("Undone: Chess: Table 1");
    // A key that is held down gives one result.
    let held =
        |repeat| Event::Key { key: Key::Num1, physical_key: None, pressed: true, repeat, modifiers: Modifiers::NONE };
    teacher.press(&[Key::ArrowDown, Key::Delete, Key::ArrowUp]);
    for repeat in [false, true, true] {
        teacher.send_in_one_frame([held(repeat)]);
    }
    assert_eq!(teacher.outcomes(0), [Some(FirstWins), None, Some(SecondWins)]);
    assert!(teacher.start_again().sees("Round 1: 1 to go"));
}

#[test]
fn a_rows_menu_takes_the_keys_and_the_click_that_closes_it_enters_nothing() {
    let mut teacher = at_round_1(System::Swiss, SIX);
    teacher.click("Table 1: More");
    teacher.click("Table 2: Draw");
    teacher.click("Table 3: More");
    teacher.press(&[Key::Num6]);
    assert_eq!(teacher.outcomes(0), [None, None, Some(BothForfeit)]);
    assert!(!teacher.sees("Clear the result"));
}

#[test]
fn a_change_that_cannot_be_saved_is_not_shown() {
    let mut teacher = at_round_1(System::Swiss, SIX);
    std::fs::remove_file(teacher.file(FILE)).unwrap();
    std::fs::create_dir(teacher.file(FILE)).unwrap();
    teacher.press(&[Key::Num3]);
    assert!(
        teacher.sees("The change was not made") && teacher.sees("Round 1: 3 to go") && !teacher.is_on("Table 1: Draw")
    );
}

#[test]
fn pupils_come_late_leave_and_return_and_a_result_is_corrected_two_rounds_later() {
    let mut teacher = at_round_1(System::Swiss, "Ann Ben Cai Dan Eve Fay Gus");
    teacher.tap_all(&["Entries", "Add a pupil..."]);
    teacher.fill("Name", "Hal");
    teacher.tap_all(&["Add", "Cancel", "Rounds", "Reseat for those who left or came late"]);
    teacher.tap_all(&["Entries", "Ben: Withdraw", "Rounds"]);
    teacher.press(&[Key::Num1; 4]);
    pair(&mut teacher, "Round 2");
    teacher.press(&[Key::Num1; 3]);
    teacher.tap_all(&["Entries", "Ben: Return", "Rounds"]);
    pair(&mut teacher, "Round 3");
    let rounds = teacher.stored().groups[0].stages[0].rounds.clone();
    assert_eq!(
        rounds.iter().map(|round| round.players().any(|player| player == 1)).collect::<Vec<_>>(),
        [true, false, true]
    );

    teacher.tap_all(&["Round 1", "Table 1: Draw"]);
    assert!(teacher.sees("later rounds stay as they were paired") && teacher.outcomes(0)[0] == Some(Draw));
    assert_eq!(teacher.stored().groups[0].stages[0].rounds[1..], rounds[1..]);

    teacher.tap_all(&["More...", "Take back: Round 3", "More...", "Take back: Round 2", "Take it back"]);
    assert_eq!(teacher.stored().groups[0].latest_round(), Some((0, 0)));
    teacher.tap_all(&["Undo", "Undo"]);
    assert_eq!(teacher.stored().groups[0].stages[0].rounds[1..], rounds[1..]);
}

#[test]
fn a_swap_that_breaks_a_rule_is_asked_about() {
    let mut teacher = at_round_1(System::Swiss, "Ann Ben Cai Dan");
    teacher.press(&[Key::Num3; 2]);
    pair(&mut teacher, "Round 2");
    let before = teacher.stored();
    let swap = ["Swap", "Ben", "Cai"];
    teacher.tap_all(&swap);
    assert!(teacher.sees("Ann and Cai meet a second time."), "{:?}", teacher.texts());
    teacher.press(&[Key::Enter]);
    assert_eq!(teacher.stored(), before);
    teacher.tap_all(&swap);
    teacher.tap("Swap anyway");
    assert!(teacher.stored() != before && teacher.sees("Ben and Dan meet a second time."));
}

#[test]
fn a_round_that_cannot_be_paired_offers_the_way_out() {
    let mut all_met = at_round_1(System::Swiss, "Ann Ben");
    all_met.press(&[Key::Num3]);
    all_met.tap("Pair: Round 2");
    all_met.wait_for("would meet a second time, such as Ann, Ben");
    all_met.tap("End after this round");
    assert_eq!(all_met.stored().groups[0].next_step(), NextStep::Finished);

    let mut stuck = played(group("Chess", System::Swiss, 4, "Ann Ben Cai Dan"), 2);
    for (round, pairs) in stuck.stages[0].rounds.iter_mut().zip([[[0, 2], [1, 3]], [[0, 3], [1, 2]]]) {
        for (game, players) in round.games.iter_mut().zip(pairs) {
            game.players = players;
            game.outcome = Some(Draw);
        }
    }
    let mut teacher = Teacher::of(vec![stuck]);
    teacher.tap_all(&["Pair: Round 3", "Relax it and pair"]);
    teacher.wait_for("Round 3: 2 to go");
}

#[test]
fn heats_lead_through_a_tie_to_a_knockout_with_a_replay_and_lots() {
    let mut chess = group("Chess", System::Knockout, 1, "Ann Ben Cai Dan");
    chess.format.heats = Some(Heats { count: 2, qualifiers: 1, plan: Plan::new(System::RoundRobin, 1) });
    let mut teacher = Teacher::of(vec![played(chess, 1)]);
    teacher.press(&[Key::Num3, Key::Num1]);
    teacher.tap("Choose who goes on");
    assert!(teacher.sees("2 pupils are level") && !teacher.is_enabled("Pair the final stage"));
    teacher.tap_all(&["Draw lots", "Pair the final stage"]);
    teacher.wait_for("Final: 1 to go");
    teacher.press(&[Key::Num3, Key::Num3]);
    teacher.tap("Draw lots");
    assert!(teacher.sees("won the lots") && teacher.sees("Finished"));
    assert_eq!(
        teacher.stored().groups[0].placings().iter().map(|placing| placing.place).collect::<Vec<_>>(),
        [1, 2, 3, 4]
    );
}

#[test]
fn a_deal_is_one_click_or_one_key() {
    let mut teacher = at_round_1(System::Tables, "Ann Ben Cai Dan");
    let seats = teacher.stored().groups[0].stages[0].rounds[0].tables[0].players;
    teacher.tap("Table 1: deal 1, Cai loses as landlord");
    teacher.press(&[Key::Num2, Key::Num8]);
    let deal = |number, landlord, landlord_wins| Deal { number, landlord, landlord_wins, stake: 1 };
    let expected =
        [deal(0, seats.iter().position(|&player| player == 2).unwrap(), false), deal(1, 1, true), deal(2, 3, false)];
    assert_eq!(teacher.stored().groups[0].stages[0].rounds[0].tables[0].deals, expected);
}

#[test]
fn a_place_is_explained_and_the_tie_breaks_are_reordered() {
    let mut teacher = at_round_1(System::Swiss, "Ann Ben Cai Dan");
    teacher.press(&[Key::Num1; 2]);
    pair(&mut teacher, "Round 2");
    teacher.press(&[Key::Num1; 2]);
    teacher.tap("Standings");
    let second = teacher.texts().into_iter().find(|text| text.starts_with("2 ")).unwrap();
    teacher.tap(&second);
    for text in [
        "on points: 4 to 2.",
        "both have 2 points. Running puts Ann first.",
        "Buchholz: both have 4.",
        "Ann: 2 + 2 = 4",
    ] {
        assert!(teacher.sees(text), "{text} in {:#?}", teacher.texts());
    }
    teacher.tap_all(&["Close", "Tie-breaks...", "Earlier: Wins", "Running", "S-B"]);
    let order = [TieBreak::Opponents, TieBreak::Wins, TieBreak::Direct, TieBreak::SonnebornBerger];
    assert_eq!(teacher.stored().groups[0].format.main.tie_breaks, order);
}

#[test]
fn the_clock_is_stored_and_sounds_when_it_runs_out() {
    let mut chess = played(group("Chess", System::Swiss, 3, SIX), 1);
    chess.clock = Clock::PausedWith(1);
    let mut teacher = Teacher::of(vec![chess]);
    teacher.tap("Start the clock");
    assert!(matches!(teacher.stored().groups[0].clock, Clock::RunsUntil(_)));
    teacher.wait_until(|player| player.heard().contains(&Some(Sound::Draw)));
    teacher.tap("Reset the clock");
    assert!(teacher.sees("20:00"));
}

#[test]
fn the_projector_turns_its_own_pages_through_every_group() {
    let mut teacher = Teacher::of(school(4));
    teacher.press(&[Key::F5]);
    let titles = ["象棋 · Round 4", "斗地主 · Standings", "围棋 · Final stage · Round 1", "国际象棋 · Round 4"];
    let heading = |teacher: &Teacher| {
        use egui_kittest::kittest::{NodeT, Queryable};
        teacher.harness.query_by_role(egui::accesskit::Role::Heading).and_then(|node| node.accesskit_node().label())
    };
    let mut seen = Vec::new();
    for _ in 0..12 {
        seen.extend(heading(&teacher));
        teacher.jump(10.0);
    }
    seen.dedup();
    assert_eq!(seen[..5], [&titles[..], &titles[..1]].concat());
    teacher.press(&[Key::Escape]);
    assert_eq!(heading(&teacher), None);
}

#[test]
fn no_run_of_careless_clicks_and_keys_makes_it_fail() {
    use egui::accesskit::Role;
    use egui_kittest::kittest::{NodeT, Queryable};
    const ELSEWHERE: [&str; 7] =
        ["Games", "Display / 语言", "Help", "Meet", "Projector", "Play on this computer", "Paste"];
    let mut changes = 0;
    for seed in 0..4 {
        let mut rng = fastrand::Rng::with_seed(seed);
        let mut teacher = Teacher::of(school(seed as usize).split_off(1));
        let mut before = teacher.stored();
        for _ in 0..150 {
            let top = teacher.harness.query_all_by_role(Role::Dialog).last().unwrap_or(teacher.harness.root());
            let controls = top.children_recursive().filter(|node| {
                let control = node.accesskit_node();
                [Role::Button, Role::RadioButton, Role::CheckBox].contains(&control.role())
                    && !control.is_disabled()
                    && !ELSEWHERE.contains(&control.label().unwrap_or_default().as_str())
            });
            match rng.choice(controls.collect::<Vec<_>>()).filter(|_| rng.u8(..3) > 0) {
                Some(control) => control.click_accesskit(),
                None => teacher.press(
                    &[[Key::Num1, Key::Num2, Key::Num3, Key::Num6, Key::Delete, Key::Escape][rng.usize(..6)]; 2],
                ),
            }
            teacher.harness.run_steps(2);
            assert!(!teacher.sees("The change was not made"), "seed {seed}");
            let after = teacher.stored();
            changes += usize::from(std::mem::replace(&mut before, after) != before);
        }
    }
    assert!(changes > 20, "{changes}");
}

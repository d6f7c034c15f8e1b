//! A school meet.

use std::thread::sleep;
use std::time::{Duration, Instant};

use fastrand::Rng;
use shiziqi_play::meet::{Entry, Group, Meet, NextStep, Outcome, Plan, SideRule, System};

use crate::running::{Running, within, xdotool};

const KILLS: usize = 100;
/// Only the first start needs the second of these. After that the app must find its own way back to the meet.
const SETTINGS: [(&str, &str); 2] = [
    ("settings.ron", "(version: 1, content: (language: english, muted: true))"),
    ("settings-meet.ron", include_str!("../app/samples/settings-meet-1.ron")),
];
const BY_KEY: [Outcome; 4] = [Outcome::FirstWins, Outcome::SecondWins, Outcome::Draw, Outcome::FirstWinsByForfeit];

/// What the title says of the group.
fn status(group: &Group) -> String {
    match group.next_step() {
        NextStep::Results { round, open, .. } => format!("Round {}: {open} to go", round + 1),
        NextStep::Pair { round, .. } => format!("Round {round}: complete"),
        other => panic!("{other:?}"),
    }
}

/// Enters the next result or pairs the next round. Returns the group that this should make.
fn go_on(app: &Running, group: &Group, rng: &mut Rng) -> Group {
    let mut next = group.clone();
    if let NextStep::Results { stage, round, .. } = group.next_step() {
        let key = rng.usize(..BY_KEY.len());
        let table = group.stages[stage].rounds[round].games.iter().position(|game| game.outcome.is_none());
        next.set_outcome(stage, round, table.unwrap(), Some(BY_KEY[key]));
        xdotool(&format!("key {}", key + 1));
    } else {
        next.pair_round(SideRule::Kept, rng).unwrap();
        xdotool(&format!("mousemove --window {} 860 630 sleep 0.1 click 1", app.window));
    }
    next
}

#[test]
#[ignore = "needs a display and xdotool, and takes minutes"]
fn no_result_that_was_shown_is_ever_lost() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("meets/school.meet");
    let mut rng = Rng::with_seed(1);
    let mut meet = Meet::new("Meet".into(), String::new());
    for number in 0..41 {
        meet.enter(Entry { name: format!("Pupil {number}"), game: "Chess".into(), ..Entry::default() });
    }
    meet.groups[0].format.main = Plan::new(System::Swiss, 12);
    meet.groups[0].is_format_chosen = true;
    meet.groups[0].pair_round(SideRule::Kept, &mut rng).unwrap();
    shiziqi_play::replace(&file, meet.to_text().unwrap().as_bytes()).unwrap();
    for (name, text) in SETTINGS {
        std::fs::write(folder.path().join(name), text).unwrap();
    }

    let stored = || Meet::read(&file).unwrap().groups.remove(0);
    let mut kept = 0;
    // How long a change last took to be shown. The kills fall before, in and after that time on any computer.
    let mut latency = Duration::from_millis(100);
    for _ in 0..KILLS {
        let mut group = stored();
        let app = Running::start(folder.path());
        assert!(within(30.0, || app.title().ends_with(&status(&group))), "it shows {}", app.title());
        xdotool(&format!("windowfocus --sync {}", app.window));

        // Sometimes a change is seen through first. The last is always cut into.
        if rng.bool() {
            group = go_on(&app, &group, &mut rng);
            let began = Instant::now();
            assert!(within(30.0, || app.title().ends_with(&status(&group))), "{} is not shown", status(&group));
            latency = began.elapsed();
        }
        let with_last = go_on(&app, &group, &mut rng);
        sleep(latency.mul_f32(1.3 * rng.f32()));
        let was_shown = rng.bool() && app.title().ends_with(&status(&with_last));
        drop(app);

        let after = stored();
        assert!(after == with_last || (after == group && !was_shown), "{} became {}", status(&group), status(&after));
        kept += usize::from(after == with_last);
    }
    let rounds = stored().stages[0].rounds.len();
    println!("{KILLS} kills, {kept} of them after the last change was saved; {rounds} rounds were paired");
    assert!(rounds > 1 && kept > 0);
}

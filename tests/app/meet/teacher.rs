//! Someone who runs a meet, and the meets that they start from.

use std::fs;
use std::ops::{Deref, DerefMut};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::{Arc, Mutex};

use egui::Event;
use fastrand::Rng;
use shiziqi_play::meet::{DEALS, Deal, Entry, Group, Heats, Meet, NextStep, Outcome, Plan, SideRule, System};
use tempfile::TempDir;

use crate::harness::Player;

pub const FILE: &str = "meets/school.meet";
const SURNAMES: [char; 9] = ['赵', '钱', '孙', '李', '周', '吴', '郑', '王', '冯'];
const GIVEN_NAMES: [&str; 8] = ["一", "小喆", "明", "婷婷", "子涵", "鑫", "天佑", "安"];

pub struct Teacher {
    player: Player,
    /// What the file dialog answers.
    chosen: Arc<Mutex<Option<PathBuf>>>,
}

impl Deref for Teacher {
    type Target = Player;

    fn deref(&self) -> &Player {
        &self.player
    }
}

impl DerefMut for Teacher {
    fn deref_mut(&mut self) -> &mut Player {
        &mut self.player
    }
}

/// Leaves a data folder as a window leaves it that is killed with this meet on show.
pub fn store(folder: &Path, meet: &Meet) {
    shiziqi_play::replace(&folder.join(FILE), meet.to_text().unwrap().as_bytes()).unwrap();
    fs::write(folder.join("settings-meet.ron"), include_str!("../samples/settings-meet-1.ron")).unwrap();
}

impl Teacher {
    pub fn with_a_new_meet() -> Self {
        let mut teacher = Self::start(Rc::new(TempDir::new().unwrap()), "en-GB");
        teacher.click("Games");
        teacher.harness.event(Event::PointerGone);
        teacher.tap("School meet 智力运动会");
        teacher.tap_all(&["New meet", "Save"]);
        teacher
    }

    pub fn of(groups: Vec<Group>) -> Self {
        Self::speaking("en-GB", groups)
    }

    pub fn speaking(language: &str, groups: Vec<Group>) -> Self {
        let folder = TempDir::new().unwrap();
        store(folder.path(), &meet_of(groups));
        Self::start(Rc::new(folder), language)
    }

    fn start(folder: Rc<TempDir>, language: &str) -> Self {
        let chosen = Arc::new(Mutex::new(None));
        let answer = chosen.clone();
        let player = Player::start(folder, |platform| {
            platform.locale = Some(language.into());
            platform.choose_file = Arc::new(move |_| Ok(answer.lock().unwrap().take()));
        });
        Self { player, chosen }
    }

    /// As after a power cut.
    pub fn start_again(self) -> Self {
        let folder = self.folder.clone();
        drop(self);
        Self::start(folder, "en-GB")
    }

    /// As a screen reader clicks, so that what is scrolled out of sight can be clicked too.
    pub fn tap(&mut self, label: &str) {
        self.wait_until(|player| player.texts().iter().any(|text| text == label) && player.is_enabled(label));
        self.node(label).click_accesskit();
        self.wait(0.2);
    }

    pub fn tap_all(&mut self, labels: &[&str]) {
        for label in labels {
            self.tap(label);
        }
    }

    /// Replaces the text of a field.
    pub fn fill(&mut self, label: &str, text: &str) {
        self.node(label).focus();
        self.wait(0.1);
        self.harness.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
        self.harness.event(Event::Text(text.into()));
        self.wait(0.2);
    }

    /// Has the next file dialog answer with this file of the data folder.
    pub fn will_choose(&self, name: &str) -> PathBuf {
        self.chosen.lock().unwrap().insert(self.file(name)).clone()
    }

    /// Clicks a button that saves a file, and waits until it has.
    pub fn save(&mut self, label: &str, name: &str) -> PathBuf {
        let file = self.will_choose(name);
        self.tap(label);
        self.wait_for(name);
        file
    }

    /// The meet that was changed last, as it is on the disk.
    pub fn stored(&self) -> Meet {
        let files = self.file("meets").read_dir().unwrap().map(|file| file.unwrap().path());
        let meets = files.filter(|file| file.extension().is_some_and(|extension| extension == "meet"));
        Meet::read(&meets.max_by_key(|file| file.metadata().unwrap().modified().unwrap()).unwrap()).unwrap()
    }

    /// The first group's results in the round with this index of its latest stage.
    pub fn outcomes(&self, round: usize) -> Vec<Option<Outcome>> {
        self.stored().groups[0].stages.last().unwrap().rounds[round].games.iter().map(|game| game.outcome).collect()
    }
}

pub fn meet_of(groups: Vec<Group>) -> Meet {
    Meet {
        groups, organiser: "某某学校".into(), ..Meet::new("春季智力运动会".into(), "2026年3月1日".into())
    }
}

/// Pupils with these names, in the classes 7A, 7B and 7C in turn.
pub fn group(game: &str, system: System, rounds: usize, names: &str) -> Group {
    let mut meet = meet_of(Vec::new());
    for (name, class) in names.split(' ').zip(["7A", "7B", "7C"].iter().cycle()) {
        meet.enter(Entry { name: name.into(), class: class.to_string(), game: game.into(), age: String::new() });
    }
    let mut group = meet.groups.remove(0);
    group.format.main = Plan::new(system, rounds);
    group.is_format_chosen = true;
    group
}

/// Pairs so many rounds, and plays all but the last of them unless the group then has none left.
pub fn played(mut group: Group, rounds: usize) -> Group {
    let mut rng = Rng::with_seed(1);
    for round in 0..rounds {
        match group.next_step() {
            NextStep::Finished => break,
            NextStep::ChooseFinalists => {
                let cut = group.cut();
                let by_lot = cut.ties.iter().flat_map(|tie| tie.players[..tie.places].to_vec());
                group.begin_final(&by_lot.chain(cut.qualified.clone()).collect::<Vec<_>>(), &mut rng)
            }
            _ => group.pair_round(SideRule::Kept, &mut rng),
        }
        .unwrap();
        let latest = group.stages.last_mut().unwrap().rounds.last_mut().unwrap();
        for game in latest.games.iter_mut().filter(|_| round + 1 < rounds) {
            game.outcome = rng.choice([Outcome::FirstWins, Outcome::SecondWins]);
        }
        for table in latest.tables.iter_mut().filter(|_| round + 1 < rounds) {
            let deal =
                |number| Deal { number, landlord: rng.usize(..4), landlord_wins: rng.bool(), stake: rng.u32(1..4) };
            table.deals = (0..DEALS).map(deal).collect();
        }
    }
    group
}

/// A Swiss of 45, tables of four, heats with a knockout, and a round robin, after so many rounds.
pub fn school(rounds: usize) -> Vec<Group> {
    let names = |count: usize| {
        let name = |index: usize| format!("{}{}", SURNAMES[index % 9], GIVEN_NAMES[index % 8]);
        ["=1+1", "<b>"].map(String::from).into_iter().chain((2..count).map(name)).collect::<Vec<_>>().join(" ")
    };
    let mut heats = group("围棋", System::Knockout, 1, &names(12));
    heats.format.heats = Some(Heats { count: 3, qualifiers: 2, plan: Plan::new(System::RoundRobin, 1) });
    let groups = [
        group("象棋", System::Swiss, 5, &names(45)),
        group("斗地主", System::Tables, 3, &names(10)),
        heats,
        group("国际象棋", System::RoundRobin, 1, &names(5)),
    ];
    groups.map(|group| played(group, rounds)).into()
}

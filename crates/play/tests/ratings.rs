#![cfg(test)]

use shiziqi_ai::Level::*;
use shiziqi_play::Player::{Computer, Guest, Perfect};
use shiziqi_play::*;
use shiziqi_rules::shiziqi::Shiziqi;

fn person(id: u64) -> Player {
    Player::Named(Profile { id, name: format!("player {id}") })
}

#[derive(Default)]
struct Season(Vec<SavedGame>);

impl Season {
    fn record(&self, black: Player, white: Player, score: &str) -> Record<Shiziqi> {
        let terms = Terms::new(self.0.len() as u64, String::new(), vec![black, white], 0);
        read_records(&format!("c1-c2 {score}")).unwrap().remove(0).with_terms(terms)
    }

    /// Adds a game to the history, and returns Black's new rating.
    fn play(&mut self, black: Player, white: Player, score: &str) -> i32 {
        self.0.push(SavedGame::of(&self.record(black.clone(), white, score)));
        self.ratings().rating(&black).unwrap()
    }

    fn ratings(&self) -> Ratings {
        Ratings::of("shiziqi", &self.0)
    }
}

#[test]
fn points_follow_the_table_of_differences() {
    let mut season = Season::default();
    for (opponent, score, rating) in [
        (Computer(Medium), "1-0", 1001),     // 100 apart
        (Computer(Medium), "1-0", 1020),     // the lower wins at 99: 10 + 9
        (Computer(Easy), "1-0", 1028),       // the higher wins at 20: 10 - 2
        (Computer(Easy), "0-1", 1016),       // the higher loses at 28
        (Computer(Medium), "1/2-1/2", 1024), // the lower draws at 84
        (Computer(Easy), "1/2-1/2", 1022),   // the higher draws at 24
        (Computer(Medium), "0-1", 1019),     // the lower loses at 78
        (Computer(Hard), "1/2-1/2", 1020),   // 181 apart
        (Computer(Beginner), "0-1", 1019),   // 120 apart
        (Computer(Master), "1-0", 1019),     // too far apart
        (Guest, "1-0", 1019),
        (Computer(Easy), "*", 1019),
    ] {
        assert_eq!(season.play(person(1), opponent.clone(), score), rating, "{opponent:?} {score}");
    }
    let ratings = season.ratings();
    let standing = ratings.standing(1).unwrap();
    assert_eq!(standing.results_against(&Computer(Medium)), Results { won: 2, drawn: 1, lost: 1 });
    assert_eq!(standing.results_against(&Computer(Master)).won, 1);
    assert_eq!((standing.change(1), standing.change(9), ratings.rating(&Computer(Easy))), (Some(19), None, Some(1000)));
}

#[test]
fn between_two_people_one_gains_what_the_other_loses() {
    let mut season = Season::default();
    assert_eq!(season.play(person(1), person(2), "1-0"), 1010);
    assert_eq!(season.play(person(2), person(1), "1-0"), 1002);
    assert_eq!(season.ratings().rating(&person(1)), Some(998));
}

#[test]
fn an_aided_game_and_a_second_ending_of_the_same_game_do_not_count() {
    let mut season = Season::default();
    let mut aided = season.record(person(1), Computer(Easy), "1-0");
    let second_ending = season.record(person(1), Computer(Easy), "1-0");
    aided.mark_aided();
    assert_eq!(Ratings::of("shiziqi", &[SavedGame::of(&aided)]).standing(1), None);
    season.play(person(1), Computer(Easy), "0-1");
    season.0.push(SavedGame::of(&second_ending));
    assert_eq!(season.ratings().rating(&person(1)), Some(990));
}

#[test]
fn the_next_level_up_is_always_a_rated_game() {
    for (score, last) in [("1-0", 1400), ("0-1", 701)] {
        let mut season = Season::default();
        for _ in 0..260 {
            let ratings = season.ratings();
            let Some(next) = Ratings::levels().find(|level| ratings.rating(level) > ratings.rating(&person(1))) else {
                break;
            };
            assert!(ratings.would_rate(&person(1), &next));
            season.play(person(1), next, score);
        }
        assert!(season.ratings().rating(&person(1)).unwrap().abs_diff(last) < 11);
    }
}

#[test]
fn moving_up_is_suggested_half_way_to_the_next_level() {
    let mut season = Season::default();
    while season.play(person(1), Computer(Easy), "1-0") < 1050 {
        assert_eq!(season.ratings().step_up(&person(1), &Computer(Easy)), None);
    }
    assert_eq!(season.ratings().step_up(&person(1), &Computer(Easy)), Some(Computer(Medium)));
    assert_eq!(season.ratings().step_up(&person(1), &Perfect), None);
}

#[test]
fn a_roster_refuses_empty_long_and_taken_names_and_version_1_opens_whole() {
    let file = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples/players-1.ron");
    let folder = tempfile::tempdir().unwrap();
    let store = Store::<Roster>::new(folder.path().join("players.ron"));
    std::fs::copy(file, store.path()).unwrap();
    let Opened::Found(mut roster) = store.open() else { panic!() };
    assert_eq!(
        roster.profiles().iter().map(|profile| (profile.id, &*profile.name)).collect::<Vec<_>>(),
        [(7, "婷婷"), (8, "Grandpa")]
    );
    let mut enrol = |id, name: &str| roster.enrol(Profile { id, name: name.into() });
    assert_eq!(enrol(9, "　"), Err(BadName::Empty));
    assert_eq!(enrol(9, &"鑫".repeat(25)), Err(BadName::TooLong { most: 24 }));
    assert_eq!(enrol(9, "ＧRANDPA"), Err(BadName::Taken));
    assert_eq!(enrol(8, "GRANDPA"), Ok(()));
}

#![cfg(test)]

mod program;

use program::run;

#[test]
fn cards_names_a_play_or_says_whether_it_beats_another() {
    for (cards, answer) in [
        ("55577", "triple-with-pair 三带二"),
        ("１０,j,Q,k,A", "straight 顺子"),
        ("sb", "illegal"),
        ("sss", "illegal"),
        ("33333 2222", "yes"),
        ("99 99", "no"),
        ("sb 33", "no"),
    ] {
        assert_eq!(
            run(&[&["cards"], &cards.split(' ').collect::<Vec<_>>()[..]].concat()).unwrap(),
            format!("{answer}\n")
        );
    }
    assert!(run(&["cards", "5x"]).unwrap_err().contains("'x' is not a card"));
}

#[test]
fn a_match_plays_each_deal_in_both_roles() {
    let tally = |a, b| run(&["match", "--game", "doudizhu", a, b, "--games", "40"]);
    assert_eq!(tally("medium", "medium").unwrap(), "forfeits 0\n20 0 20\n");
    assert!(tally("medium", "lowest").unwrap().split_whitespace().nth(2).unwrap().parse::<u32>().unwrap() > 30);
    assert!(tally("perfect", "lowest").unwrap_err().contains("beginner, medium, master and lowest"));
}

//! The checks that every game's lessons and puzzles must pass. Each game's tests call them.

use std::collections::{BTreeSet, HashSet};

use shiziqi_ai::Stop;

use super::ability::HasCourse;
use super::goal::{Goal, read_choices, read_line};
use super::judge::{Answer, Attempt, Verdict};
use super::lessons::{self, Page, Text};
use super::map::MAX_ROW;
use super::puzzles::{self, Puzzle};

/// Every puzzle, once it is seen that each line is read, the grades rise, and no position comes twice.
pub fn puzzles<G: HasCourse>() -> Vec<Puzzle<G>> {
    let puzzles = puzzles::embedded::<G>();
    assert_eq!(puzzles.len(), G::PUZZLES.lines().filter(|line| !line.starts_with('#')).count());
    assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.grade));
    assert!(puzzles.iter().all(|puzzle| (1..=20).contains(&puzzle.grade)));
    assert_eq!(puzzles.iter().map(|puzzle| &puzzle.name).collect::<HashSet<_>>().len(), puzzles.len());
    assert!(puzzles::of_the_day(&puzzles, "2026-03-01").is_some());
    puzzles
}

/// Sees that the goal is reached against the best defence, and no sooner. Returns the moves of both sides.
pub fn prove<G: HasCourse>(start: &G, goal: &Goal<G::Action>) -> Vec<G::Action> {
    let stop = Stop::new();
    let name = start.write_position();
    let line = goal.main_line(start, &stop).unwrap_or_else(|| panic!("{name} has no solution to {goal:?}"));
    if matches!(goal, Goal::Win(2..) | Goal::Gain(2..)) {
        assert_eq!(goal.solution(start, start, goal.moves() - 1, &stop), None, "{name} is solved sooner");
    }
    line
}

/// One page of a lesson, for a game's own further checks.
pub struct CheckedPage<G: HasCourse> {
    pub lesson: String,
    pub start: G,
    pub goal: Option<Goal<G::Action>>,
    pub claims: Vec<String>,
}

/// Checks the lessons' form, their solutions and their answers to wrong moves. `holds` is given each claim's fact, and
/// the game after the claim's moves.
pub fn lessons<G: HasCourse>(mut holds: impl FnMut(&G, &str) -> bool) -> Vec<CheckedPage<G>> {
    let chapters = lessons::chapters::<G>().unwrap();
    let mut ids = BTreeSet::new();
    let mut pages = Vec::new();
    let mut faults = Vec::new();
    assert!(chapters.len() <= 7 && chapters.iter().all(|chapter| (1..=MAX_ROW).contains(&chapter.lessons.len())));
    for lesson in chapters.iter().flat_map(|chapter| &chapter.lessons) {
        assert!(ids.insert(&lesson.id), "{} comes twice", lesson.id);
        let [first, .., last] = &lesson.pages[..] else { panic!("{} is too short", lesson.id) };
        assert!(first.goal.is_empty() && !last.goal.is_empty(), "{} must show, and then set a task", lesson.id);
        for (page, number) in lesson.pages.iter().zip(1..) {
            let place = format!("{}, page {number}", lesson.id);
            let start: G = page.start().unwrap_or_else(|| panic!("{place}: bad position"));
            let goal = page.goal(&start);
            assert_eq!(goal.is_none(), page.goal.is_empty(), "{place}: bad goal");
            assert_eq!(page.marks::<G>().len(), page.rings.split_whitespace().count(), "{place}: bad rings");
            assert!(read_line(&page.moves, &start).is_some(), "{place}: bad moves");
            if let Some(goal) = &goal {
                check_task(page, &start, goal, &place);
            }
            for claim in &page.claims {
                let (moves, fact) = claim.split_once(": ").unwrap_or_else(|| panic!("{place}: bad claim {claim}"));
                if !read_line(moves, &start).is_some_and(|(_, after)| holds(&after, fact.trim())) {
                    faults.push(format!("{place}: {claim}"));
                }
            }
            check_texts(page, &place);
            pages.push(CheckedPage { lesson: lesson.id.clone(), start, goal, claims: page.claims.clone() });
        }
    }
    assert!(faults.is_empty(), "false claims: {faults:#?}");
    let first_pages = chapters[0].lessons.iter().flat_map(|lesson| &lesson.pages);
    assert_eq!(
        first_pages.flat_map(deep_refutations::<G>).collect::<Vec<_>>(),
        [""; 0],
        "too deep for the first chapter"
    );
    pages
}

/// The wrong moves that are answered with more than one reply.
fn deep_refutations<G: HasCourse>(page: &Page) -> Vec<String> {
    let start: G = page.start().unwrap();
    let Some(goal) = page.goal(&start) else { return Vec::new() };
    let attempt = Attempt::new(start.clone(), goal, page.clone());
    let is_deep = |&action: &G::Action| {
        !attempt.is_completed_by(action)
            && matches!(attempt.judge(action, &Stop::new()), Verdict::Wrong(Answer::Refuted(why)) if why.line.len() > 2)
    };
    start.actions().into_iter().filter(is_deep).map(|action| format!("{}: {action}", page.position)).collect()
}

fn check_task<G: HasCourse>(page: &Page, start: &G, goal: &Goal<G::Action>, place: &str) {
    prove(start, goal);
    assert!(!page.done.english.is_empty(), "{place}");
    let attempt = Attempt::new(start.clone(), goal.clone(), page.clone());
    let is_wrong = |action| {
        !attempt.is_completed_by(action)
            && matches!(attempt.judge(action, &Stop::new()), Verdict::Wrong(Answer::Scripted(_)))
    };
    for wrong in &page.wrong {
        let moves = read_choices(&wrong.moves, start).unwrap_or_else(|| panic!("{place}: bad {}", wrong.moves));
        assert!(moves.into_iter().all(is_wrong), "{place}: one of {} is right, or has a bad reply", wrong.moves);
    }
    // Only a task of one listed move can have a wrong move with no reply to show.
    if matches!(goal, Goal::Play(_)) && page.otherwise.english.is_empty() {
        for action in start.actions().into_iter().filter(|&action| !attempt.is_completed_by(action)) {
            let is_unanswered = matches!(attempt.judge(action, &Stop::new()), Verdict::Wrong(Answer::Beside));
            assert!(!is_unanswered, "{place}: {action} has no answer");
        }
    }
}

fn check_texts(page: &Page, place: &str) {
    let font = ttf_parser::Face::parse(include_bytes!("../../../../assets/fonts/NotoSansSC-Subset.otf"), 0).unwrap();
    assert!(!page.say.english.is_empty(), "{place} says nothing");
    let all = [&page.say, &page.hint, &page.done, &page.otherwise]
        .into_iter()
        .chain(page.wrong.iter().map(|wrong| &wrong.say));
    for (english, chinese) in
        all.flat_map(|Text { english, simplified, traditional }| [(english, simplified), (english, traditional)])
    {
        assert_eq!(english.is_empty(), chinese.is_empty(), "{place}");
        assert!(english.chars().count() <= 180 && chinese.chars().count() <= 85, "{place}: too long: {english}");
        assert!(english.chars().chain(chinese.chars()).all(|c| font.glyph_index(c).is_some()), "{place}: {chinese}");
    }
}

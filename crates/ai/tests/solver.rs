//! The solver and its file, on the small board.
#![cfg(test)]

use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering};

use shiziqi_ai::Stop;
use shiziqi_ai::shiziqi::{Solution, Tablebase, TablebaseError};
use shiziqi_rules::shiziqi::*;
use tempfile::TempDir;

fn solved() -> Solution {
    Solution::solve(Board::Small, &Stop::new(), &|_| ()).unwrap()
}

fn build(folder: &TempDir) -> Result<Tablebase, TablebaseError> {
    Tablebase::build(folder.path(), Board::Small, &Stop::new(), &|_| ())
}

fn random_positions(count: usize) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut points = Board::Small.points().iter().collect::<Vec<_>>();
    let mut one = |_| {
        rng.shuffle(&mut points);
        let [black, white] = [0, 4].map(|from| points[from..from + rng.usize(2..=4)].iter().copied().collect());
        Position::new(Board::Small, black, white, Side::ALL[rng.usize(..2)]).unwrap()
    };
    (0..count).map(&mut one).collect()
}

#[test]
fn the_fast_solver_equals_the_baseline() {
    assert!(solved() == Solution::solve_plainly(Board::Small));
}

#[test]
fn each_value_is_that_of_the_best_move() {
    let solution = solved();
    for position in random_positions(20_000) {
        let through = |mv| solution.value(&position.after(mv).unwrap()).unwrap().one_ply_earlier();
        let best = position.moves().into_iter().map(through).max().unwrap_or(Value::Loss(0));
        assert_eq!(solution.value(&position), Some(best), "{position}");
    }
}

#[test]
fn the_file_holds_the_whole_solution() {
    let folder = TempDir::new().unwrap();
    let solution = solved();
    assert!(matches!(Tablebase::open(folder.path(), Board::Small), Err(TablebaseError::Missing)));
    build(&folder).unwrap();
    let table = Tablebase::open(folder.path(), Board::Small).unwrap();
    assert!(table.load().unwrap() == solution);
    assert!(random_positions(3000).iter().all(|position| table.value(position).ok() == solution.value(position)));
    assert!(matches!(table.value(&Position::start(Board::Standard, Side::Black)), Err(TablebaseError::OtherBoard)));

    Tablebase::delete(folder.path(), Board::Small).unwrap();
    assert!(matches!(Tablebase::open(folder.path(), Board::Small), Err(TablebaseError::Missing)));
}

#[test]
fn format_1_has_not_changed() {
    let folder = TempDir::new().unwrap();
    build(&folder).unwrap();
    let bytes = fs::read(folder.path().join("shiziqi-4x4.table")).unwrap();
    let digest = bytes.iter().fold(0_u64, |sum, &byte| sum.wrapping_mul(1_000_003).wrapping_add(byte.into()));
    assert_eq!(
        (&bytes[..16], bytes.len(), digest),
        (&b"shiziqi\0\x01\0\0\0\x04\0\0\0"[..], 315_408, 2_429_761_206_598_240_378)
    );
}

#[test]
fn a_damaged_file_never_gives_a_wrong_answer_and_is_rebuilt() {
    let folder = TempDir::new().unwrap();
    let solution = solved();
    let positions = random_positions(5000);
    let file = folder.path().join("shiziqi-4x4.table");
    build(&folder).unwrap();
    let intact = fs::read(&file).unwrap();
    let damages: [fn(&mut Vec<u8>); 7] = [
        |bytes| bytes.clear(),
        |bytes| bytes.truncate(bytes.len() - 1),
        |bytes| bytes.push(0),
        |bytes| bytes[8] = 0,
        |bytes| bytes[20_000] ^= 1,
        |bytes| bytes[16..].fill(0),
        |bytes| bytes[16..].rotate_left(1024),
    ];
    for damage in damages {
        let mut bytes = intact.clone();
        damage(&mut bytes);
        fs::write(&file, bytes).unwrap();
        if let Ok(table) = Tablebase::open(folder.path(), Board::Small) {
            assert!(matches!(table.load(), Err(TablebaseError::Damaged)));
            assert!(
                positions.iter().all(|at| table.value(at).ok().is_none_or(|value| Some(value) == solution.value(at)))
            );
        }
        build(&folder).unwrap();
        assert!(fs::read(&file).unwrap() == intact);
    }
}

#[test]
fn a_stopped_build_leaves_no_table_and_a_killed_one_is_tidied_up() {
    let folder = TempDir::new().unwrap();
    let stop = Stop::new();
    let stopped = Tablebase::build(folder.path(), Board::Small, &stop, &|_| stop.raise());
    assert!(matches!(stopped, Err(TablebaseError::Stopped)));
    fs::write(folder.path().join("shiziqi-4x4.part"), "half").unwrap();
    assert!(matches!(Tablebase::open(folder.path(), Board::Small), Err(TablebaseError::Missing)));
    build(&folder).unwrap();
    assert!(!folder.path().join("shiziqi-4x4.part").exists());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_leaves_nothing_behind() {
    let folder = TempDir::new().unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.path().join("shiziqi-4x4.part")).unwrap();
    assert!(
        matches!(build(&folder), Err(TablebaseError::Io(error)) if error.kind() == std::io::ErrorKind::StorageFull)
    );
    let left: Vec<_> = fs::read_dir(folder.path()).unwrap().map(|entry| entry.unwrap().file_name()).collect();
    assert_eq!(left, ["shiziqi-4x4.lock"]);
}

#[test]
fn of_several_builders_at_once_only_one_solves() {
    let folder = TempDir::new().unwrap();
    let solvers = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let once = std::sync::Once::new();
                let count = |_| {
                    once.call_once(|| {
                        solvers.fetch_add(1, Ordering::SeqCst);
                    })
                };
                Tablebase::build(folder.path(), Board::Small, &Stop::new(), &count).unwrap().load().unwrap();
            });
        }
    });
    assert_eq!(solvers.into_inner(), 1);
}

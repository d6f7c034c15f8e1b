//! `tour` and `make24`, through the real program.
#![cfg(test)]

mod program;

use program::{run, run_with, spawn};

#[test]
fn a_tour_is_printed_row_by_row_and_is_closed_unless_asked_otherwise() {
    for (arguments, is_closed) in [(&["tour", "5", "６"][..], true), (&["tour", "5", "6", "--open"], false)] {
        let printed = run(arguments).unwrap();
        let rows: Vec<Vec<i32>> =
            printed.lines().map(|row| row.split(' ').map(|n| n.parse().unwrap()).collect()).collect();
        assert_eq!(rows.iter().map(Vec::len).collect::<Vec<_>>(), [6; 5]);
        let place = |step| rows.concat().iter().position(|&other| other == step).unwrap() as i32;
        let is_a_move = |a, b| ((place(a) / 6 - place(b) / 6) * (place(a) % 6 - place(b) % 6)).abs() == 2;
        assert!((1..30).all(|step| is_a_move(step, step + 1)));
        assert_eq!(is_a_move(30, 1), is_closed);
    }
}

#[test]
fn none_is_an_answer_with_a_reason_and_a_bad_size_is_an_error() {
    let output = spawn(&tempfile::tempdir().unwrap(), &["tour", "5", "5"]).wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout == b"none\n");
    assert!(String::from_utf8(output.stderr).unwrap().contains("even number of squares; --open"));
    for [rows, columns] in [["2001", "2000"], ["0", "8"], ["8", "x"], ["99999999999", "99999999999"]] {
        assert!(run(&["tour", rows, columns]).unwrap_err().contains("at most 4,000,000 squares"));
    }
}

#[test]
fn make24_answers_each_hand_however_it_is_typed() {
    assert_eq!(run(&["make24", "5", "5", "5", "5"]).unwrap(), "5*5-5/5\n");
    assert_eq!(run(&["make24", "--all", "6", "6", "6", "6"]).unwrap(), "6+6+6+6\t6*6-6-6\n");
    let typed = "\u{feff}24 点 习题\r\n３，３，８，８\r\n\r\n# none\r\nA a 1\t1\r\n";
    assert_eq!(run_with(&["make24", "-"], typed.as_bytes()).unwrap(), "8/(3-8/3)\nnone\n");
    for (line, error) in [("k q j", "line 1: a hand has 4 numbers"), ("1 2 3 4\n1 2 3 14", "line 2: \"14\" is not")] {
        assert!(run_with(&["make24", "-"], line.as_bytes()).unwrap_err().contains(error));
    }
}

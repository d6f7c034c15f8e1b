//! The `meet` commands.
#![cfg(test)]

mod program;

use std::fs;
use std::path::Path;

use program::run;

const THREE: &str = "\
001    2      Ann                                                                1.0    1     5 w 1
001    5      Ben                                                                0.0    3     2 b 0
001    7      Cai                                                                1.0    2  0000 - U
";

fn run_on(command: &str, text: &str) -> Result<String, String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    let words: Vec<&str> = command.split(' ').chain(file.path().to_str()).collect();
    run(&words)
}

#[test]
fn entries_are_printed_with_tabs() {
    let printed = run_on("meet entries", "报名表\r\n班级;姓　名;项目\r\n七(1)班;张 三;象棋\r\n七(2)班;=1+1;围棋\r\n");
    assert_eq!(printed.unwrap(), "张三\t七(1)班\t象棋\n=1+1\t七(2)班\t围棋\n");
    assert!(run_on("meet entries", "姓名,班级,项目\n\"张三,七(1)班,象棋\n").unwrap_err().contains("row 2"));
}

#[test]
fn pairs_and_standings_use_the_files_own_numbers() {
    assert_eq!(run_on("meet pair", THREE).unwrap(), "2\n7 2\n5 0\n");
    let heading = "place\tno\tpoints\topponents\tprogressive\tdirect\twins\tsb\n";
    let rows = "1\t2\t2\t0\t2\t-\t1\t0\n2\t7\t2\t0\t2\t-\t0\t0\n3\t5\t0\t2\t0\t-\t0\t0\n";
    assert_eq!(run_on("meet standings", THREE).unwrap(), format!("{heading}{rows}"));
}

#[test]
fn a_round_that_cannot_be_paired_is_an_error_with_the_way_out() {
    let error = |text: &str| run_on("meet pair", text).unwrap_err();
    assert!(error(&format!("{THREE}XXR 1")).contains("raise the number on the XXR line"));
    assert!(
        error(&THREE.replace("5 w 1", "5 w").replace("2 b 0", "2 b")).contains("round 1 has games without a result")
    );
    assert!(error(&THREE.replace("2 b 0", "2 b 1")).contains("line 1: round 1 does not agree"));

    let line = |number: usize, rounds: &str| format!("001    {number}      {:77}{rounds}\n", "Pupil");
    let sides = ["   3 w 1     4 w 1", "   4 w 1     3 w 1", "   1 b 0     2 b 0", "   2 b 0     1 b 0"];
    let sides: String = (1..).zip(sides).map(|(number, rounds)| line(number, rounds)).collect();
    assert!(error(&sides).contains("--relax-sides"));
    assert_eq!(run_on("meet pair --relax-sides", &sides).unwrap(), "2\n2 1\n3 4\n");
}

#[test]
#[ignore = "reads ../shared"]
fn the_reference_events_are_ranked_and_paired_as_expected() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/reference/tournament");
    let mut counts = [0, 0];
    for file in folder.join("trf").read_dir().unwrap().map(|file| file.unwrap().path()) {
        let expected = |ending: &str| {
            fs::read_to_string(folder.join("expected").join(file.file_name().unwrap()).with_extension(ending))
        };
        let printed = |command: &str| run(&["meet", command, file.to_str().unwrap()]);
        let own_columns = |line: &str| line.split('\t').take(8).collect::<Vec<_>>().join("\t") + "\n";
        assert_eq!(
            printed("standings").unwrap(),
            expected("standings.tsv").unwrap().lines().map(own_columns).collect::<String>()
        );
        assert_eq!(printed("pair").ok(), expected("next.txt").ok(), "{file:?}");
        counts[usize::from(expected("next.txt").is_ok())] += 1;
    }
    assert_eq!(counts, [2, 4]);
}

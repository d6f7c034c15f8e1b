//! The solver against right answers from outside the project, in a `shared` folder beside the checkout.
#![cfg(test)]

use std::process::Command;

use tempfile::TempDir;

fn reference(file: &str) -> Vec<String> {
    let path = format!("{}/../../../shared/reference/shiziqi/{file}", env!("CARGO_MANIFEST_DIR"));
    let text = std::fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
    text.lines().filter(|line| !line.starts_with('#')).map(String::from).collect()
}

fn lines(folder: &TempDir, arguments: &[&str], input: &[&str]) -> Vec<String> {
    let file = folder.path().join("input");
    std::fs::write(&file, input.join("\n")).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_shiziqi-cli"));
    command.args(arguments).env("SHIZIQI_DATA_DIR", folder.path()).stdin(std::fs::File::open(file).unwrap());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect()
}

#[test]
#[ignore = "reads ../shared, and solves the standard board"]
fn both_censuses_and_every_value_equal_the_reference() {
    let folder = TempDir::new().unwrap();
    for (file, arguments) in
        [("census-5x5.tsv", &["solve", "--census"][..]), ("census-4x4.tsv", &["solve", "--census", "--board", "small"])]
    {
        let ours = lines(&folder, arguments, &[]);
        let theirs = reference(file);
        let figures =
            |rows: &[String]| rows.iter().map(|row| row.rsplit_once('\t').unwrap().0.to_string()).collect::<Vec<_>>();
        assert_eq!(figures(&ours), figures(&theirs));
        // Any true example will do.
        for row in ours[1..].iter().map(|row| row.split('\t').collect::<Vec<_>>()).filter(|row| row[6] != "0") {
            assert!(lines(&folder, &["analyse", row[7]], &[])[0].contains(&format!("\twin {}\t", row[6])), "{row:?}");
        }
    }
    let values = reference("values.tsv");
    let positions: Vec<&str> = values.iter().map(|row| row.split('\t').next().unwrap()).collect();
    assert_eq!(values.len(), 3277);
    assert_eq!(lines(&folder, &["analyse", "-"], &positions), values);
}

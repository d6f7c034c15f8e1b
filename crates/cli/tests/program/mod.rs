//! Running the real program.

use std::io::Write;
use std::process::{Child, Command, Stdio};

pub fn spawn(folder: &tempfile::TempDir, arguments: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_shiziqi-cli"));
    command.args(arguments).env("SHIZIQI_DATA_DIR", folder.path());
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Standard output, or else standard error.
pub fn run_with(arguments: &[&str], input: &[u8]) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    let mut child = spawn(&folder, arguments);
    child.stdin.take().unwrap().write_all(input).ok();
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

pub fn run(arguments: &[&str]) -> Result<String, String> {
    run_with(arguments, b"")
}

//! Finding out whether an engine speaks UCCI or UCI.

use std::time::Duration;

use super::dialect::Dialect;
use crate::external::{Launcher, Process, START_TIMEOUT};
use crate::{Forfeit, Stop};

/// An engine that has not answered `ucci` within this time is asked `uci`. The other order would make some quit.
const UCCI_TIMEOUT: Duration = Duration::from_millis(1500);

/// Starts an engine and greets it. `known` is its dialect, if an earlier start has shown that.
pub fn start(launcher: &Launcher, known: Option<Dialect>, stop: &Stop) -> Result<(Process, Dialect), Forfeit> {
    let process = launcher.start()?;
    if let Some(known) = known {
        process.send(if known.is_uci { "uci" } else { "ucci" });
        let dialect = read_greeting(&process, Dialect::default(), stop)?;
        return Ok((process, dialect));
    }

    let mut dialect = Dialect::default();
    process.send("ucci");
    let is_greeted = process.read_until(UCCI_TIMEOUT, stop, |line| {
        if line.starts_with("unknown") { Some(false) } else { read_line(&mut dialect, line).then_some(true) }
    });
    match is_greeted {
        Ok(true) => return Ok((process, dialect)),
        Ok(false) | Err(Forfeit::Hung) => process.send("uci"),
        Err(forfeit) => return Err(forfeit),
    }
    let dialect = read_greeting(&process, dialect, stop)?;
    if dialect.is_uci {
        return Ok((process, dialect));
    }
    // The engine was only slow. It has yet to read `uci`, which may turn it to chess or make it quit.
    drop(process);
    start(launcher, Some(dialect), stop)
}

/// Reads the rest of a greeting, of which `dialect` has seen the beginning.
fn read_greeting(process: &Process, mut dialect: Dialect, stop: &Stop) -> Result<Dialect, Forfeit> {
    process.read_until(START_TIMEOUT, stop, |line| read_line(&mut dialect, line).then_some(dialect))
}

/// Notes what a line of the greeting says. Returns whether it is the last.
fn read_line(dialect: &mut Dialect, line: &str) -> bool {
    if line.starts_with("option") {
        dialect.has_variants |= line.contains("uci_variant");
        dialect.has_milliseconds |= line.contains("usemillisec");
        dialect.has_multi_pv |= line.contains(" multipv ");
        dialect.uses_book |= line.starts_with("option usebook ") && !line.contains("default false");
    }
    dialect.is_uci = line.starts_with("uciok");
    dialect.is_uci || line.starts_with("ucciok")
}

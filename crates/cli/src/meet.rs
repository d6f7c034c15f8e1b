//! The `meet` commands.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use fastrand::Rng;
use shiziqi_play::meet::entries::{self, Source};
use shiziqi_play::meet::trf::{self, Imported};
use shiziqi_play::meet::{Entry, NextStep, NoPairing, SideRule, Stage, TieBreak};
use shiziqi_play::read_text;

use crate::arguments::MeetCommand;
use crate::stderr::report;

const COLUMNS: [(&str, TieBreak); 5] = [
    ("opponents", TieBreak::Opponents),
    ("progressive", TieBreak::Progressive),
    ("direct", TieBreak::Direct),
    ("wins", TieBreak::Wins),
    ("sb", TieBreak::SonnebornBerger),
];

pub fn run(command: MeetCommand, out: &mut dyn Write) -> Result<()> {
    match command {
        MeetCommand::Entries { file } => print_entries(&file, out),
        MeetCommand::Pair { relax_sides, file } => {
            print_next_round(read_trf(&file)?, if relax_sides { SideRule::Relaxed } else { SideRule::Kept }, out)
        }
        MeetCommand::Standings { file } => print_standings(read_trf(&file)?, out),
    }
}

fn print_entries(file: &Path, out: &mut dyn Write) -> Result<()> {
    let list = entries::read_file(file).with_context(|| format!("cannot read {}", file.display()))?;
    for skipped in &list.skipped {
        report!("note: {} has no pupil, and is left out: {}", place(&skipped.source), skipped.text);
    }
    let found: Vec<Entry> = list.rows.iter().map(|row| row.entry.clone()).collect();
    for (row, doubts) in list.rows.iter().zip(entries::review(&found, &[])) {
        let Entry { name, class, game, .. } = &row.entry;
        for doubt in row.doubts.iter().chain(&doubts) {
            report!("note: {}, {name}: {doubt}", place(&row.source));
        }
        writeln!(out, "{name}\t{class}\t{game}")?;
    }
    Ok(())
}

fn place(source: &Source) -> String {
    match (source.sheet.as_str(), source.row) {
        (sheet, 0) => format!("the sheet {sheet}"),
        ("", row) => format!("row {row}"),
        (sheet, row) => format!("row {row} of {sheet}"),
    }
}

fn read_trf(file: &Path) -> Result<Imported> {
    let cannot_read = || format!("cannot read {}", file.display());
    let imported = trf::read(&read_text(file).with_context(cannot_read)?).with_context(cannot_read)?;
    for note in &imported.notes {
        report!("note: {note}");
    }
    Ok(imported)
}

fn print_next_round(
    Imported { mut group, numbers, .. }: Imported,
    side_rule: SideRule,
    out: &mut dyn Write,
) -> Result<()> {
    let index = match group.next_step() {
        NextStep::Pair { round, .. } => round,
        NextStep::Results { round, open, .. } => bail!("round {} has games without a result: {open}", round + 1),
        _ => {
            bail!("all {} rounds have been played; raise the number on the XXR line for another", group.round_count(0))
        }
    };
    // A Swiss draws no lots.
    group
        .pair_round(side_rule, &mut Rng::with_seed(0))
        .map_err(|cause| anyhow!("round {} cannot be paired: {}", index + 1, explain(&cause, &numbers)))?;
    let round = &group.stages[0].rounds[index];
    writeln!(out, "{}", round.games.len() + round.byes.len())?;
    for game in &round.games {
        writeln!(out, "{} {}", numbers[game.players[0]], numbers[game.players[1]])?;
    }
    for bye in &round.byes {
        writeln!(out, "{} 0", numbers[bye.player])?;
    }
    Ok(())
}

fn explain(cause: &NoPairing, numbers: &[usize]) -> String {
    match *cause {
        NoPairing::TooFew => "fewer than two players are present".into(),
        NoPairing::Rematch([one, other]) => format!(
            "every pairing has two players who have already met or are kept apart, such as {} and {}; end the event here",
            numbers[one], numbers[other]
        ),
        NoPairing::SecondBye(player) => format!(
            "every pairing gives the bye to a player who has had a bye or a win by forfeit, such as {}; \
             end the event here, or mark one player absent",
            numbers[player]
        ),
        NoPairing::Sides([one, other]) => format!(
            "every pairing gives someone, such as {} or {}, one side three times running or three more times than the other; \
             --relax-sides allows that",
            numbers[one], numbers[other]
        ),
    }
}

fn print_standings(Imported { mut group, numbers, .. }: Imported, out: &mut dyn Write) -> Result<()> {
    if !group.has_begun() {
        group.stages.push(Stage { pools: vec![(0..numbers.len()).collect()], ..Stage::default() });
    } else if let NextStep::Results { round, open, .. } = group.next_step() {
        report!("note: round {} has games without a result: {open}", round + 1);
    }
    writeln!(out, "place\tno\tpoints\t{}", COLUMNS.map(|(heading, _)| heading).join("\t"))?;
    for row in group.standings(0, 0).rows {
        let values = COLUMNS.map(|(_, tie_break)| row.value(tie_break).map_or("-".into(), |value| value.to_string()));
        writeln!(out, "{}\t{}\t{}\t{}", row.place, numbers[row.player], row.points, values.join("\t"))?;
    }
    Ok(())
}

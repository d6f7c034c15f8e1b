//! The standings of a pool, and the places of a whole group.

use shiziqi_play::meet::{NextStep, Standings, System};

use super::report::{Cell, Report};
use crate::services::say;
use crate::tools::meet::texts::{GroupTexts, define, joined, tie_break_keys};

/// The place, the name, the class and the points.
pub const PROJECTED_COLUMNS: [usize; 4] = [0, 1, 2, 3];

fn report(texts: &GroupTexts, pool: Option<String>) -> Report {
    let progress = (texts.group.next_step() != NextStep::Finished).then(|| texts.status());
    Report::new(texts.text("meet-standings"), joined([Some(texts.title()), pool, progress].into_iter().flatten()))
        .centred(texts.text("meet-place"))
        .left(texts.text("meet-name"))
        .left(texts.text("meet-class"))
}

fn who(texts: &GroupTexts, player: usize, place: usize) -> Vec<Cell> {
    let entrant = &texts.group.entrants[player];
    vec![place.into(), texts.name_with_presence(player).into(), (&entrant.class).into()]
}

/// Those who never came are not ranked. They have no points, so no other place changes.
pub fn of_those_who_came(texts: &GroupTexts, stage: usize, pool: usize) -> Standings {
    let mut standings = texts.group.standings(stage, pool);
    standings.rows.retain(|row| !texts.group.entrants[row.player].is_away || texts.group.was_paired(row.player));
    standings
}

/// The tie-break that decided a place is marked.
pub fn of_pool(texts: &GroupTexts, stage: usize, pool: usize) -> Report {
    let standings = of_those_who_came(texts, stage, pool);
    let points = match texts.group.system(stage) {
        System::Knockout => "meet-rounds-through",
        _ => "meet-points",
    };
    let mut report = report(texts, texts.pool_title(stage, pool)).centred(texts.text(points));
    for &tie_break in &standings.tie_breaks {
        report = report.centred(texts.text(tie_break_keys(tie_break)[0]));
    }
    for (index, row) in standings.rows.iter().enumerate() {
        let mut cells = who(texts, row.player, row.place);
        cells.push(row.points.into());
        for &tie_break in &standings.tie_breaks {
            let value = row.value(tie_break).map_or_else(|| "–".to_owned().into(), Cell::from);
            cells.push(Cell { is_marked: standings.deciding(index) == Some(tie_break), ..value });
        }
        report.push(cells);
    }
    report.notes.extend((!standings.tie_breaks.is_empty()).then(|| texts.text("meet-deciding-note")));
    report.notes.extend(standings.tie_breaks.iter().map(|&tie_break| define(tie_break, texts.translator)));
    report
}

/// The finalists and then the others, for a group whose final stage has begun.
pub fn overall(texts: &GroupTexts) -> Option<Report> {
    let finalists = &texts.group.stages.get(1)?.pools[0];
    let mut report = report(texts, Some(texts.text("meet-overall"))).centred(texts.text("meet-reached"));
    for placing in texts.group.placings() {
        let stage = usize::from(finalists.contains(&placing.player));
        let reached = texts.stage_title(stage).unwrap_or_default();
        report.push([who(texts, placing.player, placing.place), vec![reached.into()]].concat());
    }
    report.notes.push(say!(texts.translator, "meet-overall-note"));
    Some(report)
}

/// The latest stage first.
pub fn all(texts: &GroupTexts) -> Vec<Report> {
    let stages = texts.group.stages.iter().enumerate().rev();
    let pools = stages.flat_map(|(index, stage)| (0..stage.pools.len()).map(move |pool| of_pool(texts, index, pool)));
    overall(texts).into_iter().chain(pools).collect()
}

//! One round's pairings, by table and by name.

use shiziqi_play::encode_for_chinese_programs;
use shiziqi_play::meet::System;

use super::report::{Cell, Report};
use crate::services::say;
use crate::tools::meet::texts::{GroupTexts, joined};
use crate::tools::meet::view::RoundIndex;

/// The columns of [`by_name`] that the projector has room for: the name, the table, the side and the opponent.
pub const PROJECTED_COLUMNS: [usize; 4] = [0, 2, 3, 4];

fn report(key: &str, texts: &GroupTexts, at: RoundIndex) -> Report {
    Report::new(texts.text(key), joined([texts.title(), texts.round_title(at.stage, at.round)]))
}

fn add_byes(report: &mut Report, texts: &GroupTexts, at: RoundIndex) {
    for &bye in &at.of(texts.group).byes {
        let what = texts.bye(bye, texts.group.system(at.stage));
        report.notes.push(say!(texts.translator, "complaint", source = texts.name(bye.player), cause = what));
    }
}

pub fn by_table(texts: &GroupTexts, at: RoundIndex) -> Report {
    let round = at.of(texts.group);
    let entrant = |player: usize| &texts.group.entrants[player];
    let mut report = report("meet-by-table", texts, at).centred(texts.text("meet-table"));
    if texts.group.system(at.stage) == System::Tables {
        for seat in 1..=4 {
            report = report.left(say!(texts.translator, "meet-seat", seat = seat));
        }
        for table in &round.tables {
            let seats =
                table.players.map(|player| format!("{} {}", entrant(player).name, entrant(player).class).into());
            report.push([table.number.into()].into_iter().chain(seats).collect());
        }
    } else {
        let points = at.points_before(texts.group);
        let side = |report: Report, key| {
            let report = report.centred(texts.text("meet-number")).left(texts.text(key)).left(texts.text("meet-class"));
            if points.is_some() { report.centred(texts.text("meet-points")) } else { report }
        };
        report = side(side(report, "meet-first").column(texts.text("meet-result"), 4.5, true), "meet-second");
        for game in &round.games {
            let [first, second]: [Vec<Cell>; 2] = game.players.map(|player| {
                let who = [(player + 1).into(), (&entrant(player).name).into(), (&entrant(player).class).into()];
                who.into_iter().chain(points.as_ref().map(|points| points[player].into())).collect()
            });
            let score = game.outcome.map_or(":".into(), |outcome| texts.score(outcome));
            report.push([vec![game.table.into()], first, vec![score.into()], second].concat());
        }
    }
    add_byes(&mut report, texts, at);
    report
}

pub fn by_name(texts: &GroupTexts, at: RoundIndex) -> Report {
    let round = at.of(texts.group);
    let is_for_four = texts.group.system(at.stage) == System::Tables;
    // Each player's table, side or seat, and opponents.
    let mut lines: Vec<(usize, [Cell; 3])> = Vec::new();
    for (_, game) in round.games.iter().enumerate().filter(|&(index, _)| !round.is_replay(index + 1)) {
        for (seat, side) in ["meet-first", "meet-second"].into_iter().enumerate() {
            let opponent = texts.name(game.players[1 - seat]);
            lines.push((game.players[seat], [game.table.into(), texts.text(side).into(), opponent.into()]));
        }
    }
    for table in &round.tables {
        for (seat, &player) in table.players.iter().enumerate() {
            let others = texts.names(table.players.into_iter().filter(|&other| other != player));
            lines.push((player, [table.number.into(), (seat + 1).into(), others.into()]));
        }
    }
    for bye in &round.byes {
        lines.push((bye.player, [texts.text("meet-bye").into(), Cell::default(), Cell::default()]));
    }
    // GBK has the common characters in the order of their pinyin.
    lines.sort_by_cached_key(|(player, _)| encode_for_chinese_programs(&texts.name(*player).to_lowercase()));

    let mut report = report("meet-by-name", texts, at)
        .left(texts.text("meet-name"))
        .left(texts.text("meet-class"))
        .centred(texts.text("meet-table"))
        .centred(texts.text(if is_for_four { "meet-seat-heading" } else { "meet-side" }))
        .left(texts.text(if is_for_four { "meet-table-mates" } else { "meet-opponent" }));
    for (player, cells) in lines {
        let who = [texts.name(player).into(), (&texts.group.entrants[player].class).into()];
        report.push(who.into_iter().chain(cells).collect());
    }
    report
}

//! Every result of a pool in one table.

use shiziqi_play::meet::{Outcome, Points, Round, Standing, System, round_average};

use super::report::{Cell, Report};
use super::standings::of_those_who_came;
use crate::services::say;
use crate::tools::meet::texts::{GroupTexts, joined};

/// One for each pool. A knockout has its bracket instead.
pub fn all(texts: &GroupTexts) -> Vec<Report> {
    let stages =
        texts.group.stages.iter().enumerate().filter(|&(index, _)| texts.group.system(index) != System::Knockout);
    stages.flat_map(|(index, stage)| (0..stage.pools.len()).map(move |pool| of_pool(texts, index, pool))).collect()
}

/// A round robin has a column for each opponent, and the others one for each round.
fn of_pool(texts: &GroupTexts, stage: usize, pool: usize) -> Report {
    let system = texts.group.system(stage);
    let rounds = &texts.group.stages[stage].rounds;
    let mut rows: Vec<Standing> = of_those_who_came(texts, stage, pool).rows;
    rows.sort_by_key(|row| row.player);
    let headings: Vec<String> = match system {
        System::RoundRobin => rows.iter().map(|row| (row.player + 1).to_string()).collect(),
        _ => (1..=rounds.len()).map(|round| say!(texts.translator, "meet-round-short", round = round)).collect(),
    };
    let subtitle = joined([texts.title()].into_iter().chain(texts.pool_title(stage, pool)));
    let start = Report::new(texts.text("meet-crosstable"), subtitle)
        .centred(texts.text("meet-number"))
        .left(texts.text("meet-name"))
        .left(texts.text("meet-class"));
    let mut report = headings
        .into_iter()
        .fold(start, Report::centred)
        .centred(texts.text("meet-points"))
        .centred(texts.text("meet-place"));
    let players = &texts.group.stages[stage].pools[pool];
    for row in &rows {
        let entrant = &texts.group.entrants[row.player];
        let results: Vec<Cell> = match system {
            System::RoundRobin => rows.iter().map(|other| against(texts, rounds, [row.player, other.player])).collect(),
            System::Tables => rounds.iter().map(|round| at_a_table(round, row.player, players)).collect(),
            _ => rounds.iter().map(|round| in_round(texts, round, row.player).into()).collect(),
        };
        let who = vec![(row.player + 1).into(), (&entrant.name).into(), (&entrant.class).into()];
        report.push([who, results, vec![row.points.into(), row.place.into()]].concat());
    }
    report.notes.push(texts.text(match system {
        System::RoundRobin => "meet-crosstable-all-play",
        System::Tables => "meet-crosstable-tables",
        _ => "meet-crosstable-swiss",
    }));
    report
}

/// The player's seat in a game of this round, the opponent, and the outcome.
fn game_of(round: &Round, player: usize) -> Option<(usize, usize, Option<Outcome>)> {
    round.games.iter().find_map(|game| {
        let seat = game.players.iter().position(|&other| other == player)?;
        Some((seat, game.players[1 - seat], game.outcome))
    })
}

fn against(texts: &GroupTexts, rounds: &[Round], [player, other]: [usize; 2]) -> Cell {
    let games = rounds.iter().filter_map(|round| game_of(round, player)).filter(|game| game.1 == other);
    let points: Vec<String> =
        games.filter_map(|(seat, _, outcome)| Some(texts.points_of(outcome?, outcome?.points()[seat]))).collect();
    Cell { is_marked: player == other, ..points.join(" ").into() }
}

fn at_a_table(round: &Round, player: usize, pool: &[usize]) -> Cell {
    if round.byes.iter().any(|bye| bye.player == player) {
        return Cell { is_marked: true, ..round_average(round, pool).into() };
    }
    let seated =
        round.tables.iter().find_map(|table| Some((table, table.players.iter().position(|&other| other == player)?)));
    seated.map_or_else(Cell::default, |(table, seat)| Points::whole(table.match_points(seat)).into())
}

fn in_round(texts: &GroupTexts, round: &Round, player: usize) -> String {
    match game_of(round, player) {
        Some((seat, opponent, outcome)) => {
            let result = outcome.map_or("", |outcome| ["-", "=", "+"][usize::from(outcome.points()[seat])]);
            let side = match outcome {
                Some(outcome) if outcome.is_forfeit() => "meet-forfeit-mark",
                _ => ["meet-first-mark", "meet-second-mark"][seat],
            };
            format!("{result}{}{}", opponent + 1, texts.text(side))
        }
        None if round.byes.iter().any(|bye| bye.player == player) => texts.text("meet-bye"),
        None => String::new(),
    }
}

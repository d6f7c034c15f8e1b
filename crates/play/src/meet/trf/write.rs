//! A group's stage as a TRF file.

use super::line::NAME_WIDTH;
use crate::meet::format::System;
use crate::meet::group::Group;
use crate::meet::round::{ByeKind, Outcome, Round};
use crate::meet::swiss::History;

const SCORING: &str = "XXS WW=2.0 BW=2.0 WD=1.0 BD=1.0 FW=2.0 PAB=2.0 HPB=1.0 FPB=2.0";
const ABSENT: &str = "  0000 - Z";

/// The format has no place for a replay or for a table of four.
pub fn can_hold(system: System) -> bool {
    matches!(system, System::Swiss | System::RoundRobin)
}

/// Writes the stage with this index, or the start list if it has not begun. Players are numbered by their seeds.
pub fn write(group: &Group, stage: usize, title: &str) -> String {
    let begun = group.stages.get(stage);
    let players: Vec<usize> = begun.map_or_else(|| (0..group.entrants.len()).collect(), |stage| stage.pools.concat());
    let rounds = begun.map_or(&[][..], |stage| &stage.rounds);
    let planned =
        begun.map_or_else(|| group.format.plan(stage).rounds_for(players.len()), |_| group.round_count(stage));
    let mut numbers = vec![0; group.entrants.len()];
    for (&player, number) in players.iter().zip(1..) {
        numbers[player] = number;
    }
    let mut places = numbers.clone();
    for pool in 0..begun.map_or(0, |stage| stage.pools.len()) {
        for row in group.standings(stage, pool).rows {
            places[row.player] = row.place;
        }
    }

    let histories = History::of_all(group.entrants.len(), rounds);
    let mut lines = vec![format!("012 {}", title.replace(char::is_control, " "))];
    for &player in &players {
        let name: String = group.entrants[player].name.chars().take(NAME_WIDTH).collect();
        let (number, points, place) = (numbers[player], histories[player].points as f64, places[player]);
        // Four columns have no room for the decimal of 100 points.
        let decimals = usize::from(points < 100.0);
        let mut line = format!("001 {number:>4}{:6}{name:<NAME_WIDTH$}{:33}{points:>4.decimals$} {place:>4}", "", "");
        line.extend(rounds.iter().map(|round| cell(round, player, &numbers)));
        if group.entrants[player].is_away && rounds.len() < planned {
            line += ABSENT;
        }
        lines.push(line);
    }
    lines.push(format!("XXR {planned}"));
    // Older programs read only the first of these, and gacrux only the second.
    lines.extend(
        if group.top_seed_moves_second { ["XXC black1", "152 B"] } else { ["XXC white1", "152 W"] }.map(String::from),
    );
    lines.push(SCORING.into());
    let kept_apart = group.kept_apart.iter().map(|pair| pair.map(|player| numbers[player]));
    lines.extend(kept_apart.filter(|pair| !pair.contains(&0)).map(|[one, other]| format!("XXP {one} {other}")));
    lines.join("\r\n") + "\r\n"
}

fn cell(round: &Round, player: usize, numbers: &[usize]) -> String {
    let Some(game) = round.games.iter().find(|game| game.players.contains(&player)) else {
        return match round.byes.iter().find(|bye| bye.player == player).map(|bye| bye.kind) {
            Some(ByeKind::Win) => "  0000 - U",
            Some(ByeKind::Draw) => "  0000 - H",
            Some(ByeKind::Rest) | None => ABSENT,
        }
        .into();
    };
    let seat = usize::from(game.players[1] == player);
    let results = match game.outcome {
        Some(Outcome::FirstWins) => ['1', '0'],
        Some(Outcome::Draw) => ['=', '='],
        Some(Outcome::SecondWins) => ['0', '1'],
        Some(Outcome::FirstWinsByForfeit) => ['+', '-'],
        Some(Outcome::SecondWinsByForfeit) => ['-', '+'],
        Some(Outcome::BothForfeit) => ['-', '-'],
        None => [' ', ' '],
    };
    format!("  {:>4} {} {}", numbers[game.players[1 - seat]], ['w', 'b'][seat], results[seat])
}

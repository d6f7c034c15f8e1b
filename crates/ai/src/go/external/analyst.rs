//! KataGo's `kata-analyze`, which prints its win rates and ownership until it is sent another command.

use std::time::{Duration, Instant};

use shiziqi_rules::go::{Go, Move};
use shiziqi_rules::{Game, Side};

use super::board_sync::colour;
use super::{ExternalEngine, GRACE, generate};
use crate::external::{Process, gtp};
use crate::go::{Estimate, Line, Ownership};
use crate::{Forfeit, Stop};

/// The hundredths of a second between two of its reports, in a short search and in a long one.
const INTERVALS: [u128; 2] = [10, 40];
const MAX_LINES: usize = 30;
/// How long it may take to end a search.
const END_TIMEOUT: Duration = Duration::from_secs(10);

impl ExternalEngine {
    /// Has the program analyse a game that is in play for about `time`, and calls `report` with each opinion.
    ///
    /// A program that lacks KataGo's commands is only asked for its move, which comes as a line with no visits.
    pub fn analyse(
        &self,
        game: &Go,
        time: Duration,
        stop: &Stop,
        report: &mut dyn FnMut(Estimate),
    ) -> Result<(), Forfeit> {
        // Loading a network takes long, so a question that is dropped must not end the program.
        let patient = Stop::new();
        if stop.is_raised() {
            return Ok(());
        }
        self.0.ask(game, &patient, |process, gtp| {
            if stop.is_raised() {
                return Ok(());
            }
            if gtp.is_katago {
                gtp.catch_up(process, game, &patient)?;
                return listen(process, game, time, stop, report);
            }
            let mv = generate(process, gtp, game, time, stop)?.unwrap_or(Move::Pass);
            let ownership = Ownership::of(game, stop);
            let lines = vec![Line { moves: vec![mv], share: 0.5, visits: 0 }];
            report(Estimate { lines, black_lead: ownership.black_lead(game), ownership });
            Ok(())
        })
    }
}

fn listen(
    process: &Process,
    game: &Go,
    time: Duration,
    stop: &Stop,
    report: &mut dyn FnMut(Estimate),
) -> Result<(), Forfeit> {
    let interval = (time.as_millis() / 20).clamp(INTERVALS[0], INTERVALS[1]);
    // A configuration may have the win rates reported for one colour, and then they could not be read.
    gtp::tell(process, "kata-set-param reportAnalysisWinratesAs sidetomove", &Stop::new())?;
    let command =
        format!("kata-analyze {} interval {interval} maxmoves {MAX_LINES} ownership true", colour(game.turn()));
    gtp::ask(process, &command, GRACE, &Stop::new())?.ok_or(Forfeit::IllegalMove)?;
    let began = Instant::now();
    let heard = process.read_until(time.saturating_add(GRACE), stop, |line| {
        report(read_report(line, game)?);
        (began.elapsed() >= time).then_some(())
    });
    if !stop.is_raised() {
        heard?;
    }
    gtp::ask(process, "protocol_version", END_TIMEOUT, &Stop::new()).map(|_| ())
}

/// Reads `info move d4 visits 9 winrate 0.6 scorelead 1.2 … pv d4 e5 info move … ownership 0.1 …`, in lower case.
fn read_report(line: &str, game: &Go) -> Option<Estimate> {
    let (infos, owners) = line.split_once(" ownership ")?;
    let sign = if game.turn() == Side::Black { 1.0 } else { -1.0 };
    let size = usize::from(game.position().size());
    let owners: Vec<f32> = owners.split_whitespace().map_while(number).collect();
    if owners.len() != size * size {
        return None;
    }
    // Its rows go from the top.
    let place = |column: u8, row: u8| (size - 1 - usize::from(row)) * size + usize::from(column);
    let ownership =
        Ownership::from_fn(game, |point| sign * owners[place(point.column(), point.row())].clamp(-1.0, 1.0));
    let mut lead = None;
    let mut lines = Vec::new();
    for info in infos.split("info ").skip(1) {
        let after = |name: &'static str| info.split_whitespace().skip_while(move |word| *word != name).skip(1);
        let mut later = game.clone();
        let moves: Vec<Move> =
            after("pv").map_while(|word| word.parse().ok().filter(|&mv| later.apply(mv).is_ok())).collect();
        if !moves.is_empty() {
            lead = lead.or(after("scorelead").next().and_then(number));
            let share = number(after("winrate").next()?)?.clamp(0.0, 1.0);
            lines.push(Line { moves, share, visits: after("visits").next()?.parse::<u32>().ok()?.max(1) });
        }
    }
    Some(Estimate { lines, ownership, black_lead: sign * lead? })
}

fn number(word: &str) -> Option<f32> {
    word.parse().ok().filter(|number: &f32| number.is_finite())
}

#[cfg(test)]
mod tests {
    use shiziqi_rules::go::Point;

    use super::*;

    const REPORT: &str = "info move a1 visits 7 winrate 0.75 scorelead 2.5 order 0 pv a1 b1 a1 \
        info move a2 visits 1 winrate 0.5 scorelead 1 pv a2 info move pass visits 2 winrate 0.25 pv pass \
        ownership -0.5 0.25 1 0";

    #[test]
    fn a_report_is_for_the_side_to_move_and_keeps_only_legal_moves() {
        let estimate = read_report(REPORT, &"b./.. w".parse().unwrap()).unwrap();
        let lines: Vec<_> = estimate.lines.iter().map(|line| (line.moves.len(), line.share, line.visits)).collect();
        assert_eq!((lines, estimate.black_lead), (vec![(2, 0.75, 7), (1, 0.25, 2)], -2.5));
        let owner = |name| estimate.ownership.for_side(Side::Black, Point::named(name).unwrap());
        assert_eq!(["A2", "B2", "A1"].map(owner), [0.5, -0.25, -1.0]);
    }

    #[test]
    fn a_report_that_is_cut_or_for_another_board_is_passed_over() {
        assert!((0..REPORT.len() - 1).all(|cut| read_report(&REPORT[..cut], &"b./.. w".parse().unwrap()).is_none()));
        assert!(read_report(REPORT, &Go::default()).is_none());
    }
}

//! The class totals.

use shiziqi_play::meet::{Meet, NextStep};

use super::report::{Cell, Report};
use crate::services::{Translator, say};
use crate::tools::meet::texts::{GroupTexts, group_title};

/// The place, the class and the total.
pub const PROJECTED_COLUMNS: [usize; 3] = [0, 1, 2];

pub fn across_games(meet: &Meet, translator: &Translator) -> Report {
    let is_final = meet.groups.iter().all(|group| group.next_step() == NextStep::Finished);
    let subtitle = translator.text(if is_final { "meet-all-games" } else { "meet-all-games-so-far" });
    let start = Report::new(translator.text("meet-class-totals"), subtitle)
        .centred(translator.text("meet-place"))
        .left(translator.text("meet-class"))
        .centred(translator.text("meet-total"));
    let titles = meet.groups.iter().map(|group| group_title(&group.game, &group.age, translator));
    let mut report = titles.fold(start, Report::centred);
    for row in meet.class_points() {
        let cells = [row.place.into(), row.class.into(), row.total.into()];
        report.push(cells.into_iter().chain(row.by_group.into_iter().map(Cell::from)).collect());
    }
    report.notes.push(translator.text("meet-class-points-note"));
    report
}

pub fn in_group(texts: &GroupTexts, team_size: usize) -> Report {
    let mut report = Report::new(texts.text("meet-team-places"), texts.title())
        .centred(texts.text("meet-place"))
        .left(texts.text("meet-class"))
        .centred(texts.text("meet-best-places"))
        .centred(texts.text("meet-sum"));
    for row in texts.group.class_places(team_size) {
        let places = row.places.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
        let (place, sum) = match row.place {
            Some(place) => (place.into(), row.places.iter().sum::<usize>().into()),
            None => ("–".to_owned().into(), texts.text("meet-short-team").into()),
        };
        report.push(vec![place, row.class.into(), places.into(), sum]);
    }
    report.notes.push(say!(texts.translator, "meet-team-note", count = team_size));
    report
}

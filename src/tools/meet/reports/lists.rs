//! The blank entry form, and who has entered.

use shiziqi_play::meet::Meet;

use super::report::Report;
use crate::services::Translator;
use crate::tools::meet::texts::GroupTexts;

const FORM_ROWS: usize = 28;

/// Its headings are those that a list of entries is read by.
pub fn entry_form(translator: &Translator) -> Report {
    let mut report =
        Report::new(translator.text("meet-entry-form"), String::new()).centred(translator.text("meet-number"));
    for key in ["meet-name", "meet-class", "meet-game", "meet-age"] {
        report = report.column(translator.text(key), 9.0, false);
    }
    for number in 1..=FORM_ROWS {
        report.push(vec![number.into()]);
    }
    report
}

pub fn start_list(texts: &GroupTexts) -> Report {
    let group = texts.group;
    let mut report = Report::new(texts.text("meet-start-list"), texts.title())
        .centred(texts.text("meet-number"))
        .left(texts.text("meet-name"))
        .left(texts.text("meet-class"))
        .column(texts.text("meet-remark"), 8.0, false);
    let heats = group.stages.first().filter(|stage| stage.pools.len() > 1);
    for (player, entrant) in group.entrants.iter().enumerate() {
        let heat = heats.and_then(|stage| stage.pool_of(player)).map(|heat| texts.heat_title(heat));
        let remark = if entrant.is_away { texts.text("meet-away") } else { heat.unwrap_or_default() };
        report.push(vec![(player + 1).into(), (&entrant.name).into(), (&entrant.class).into(), remark.into()]);
    }
    report.notes.push(texts.format(&group.format));
    report
}

/// Every entry of a meet, as a list that can be read again.
pub fn all_entries(meet: &Meet, translator: &Translator) -> Report {
    let mut report = Report::new(translator.text("meet-tab-entries"), String::new());
    for key in ["meet-name", "meet-class", "meet-game", "meet-age"] {
        report = report.left(translator.text(key));
    }
    for entry in meet.entries() {
        report.push(vec![entry.name.into(), entry.class.into(), entry.game.into(), entry.age.into()]);
    }
    report
}

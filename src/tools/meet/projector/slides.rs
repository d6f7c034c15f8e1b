//! What the projector has to show.

use shiziqi_play::meet::{Clock, Group, Meet, NextStep, System};

use crate::services::Translator;
use crate::tools::meet::reports::{Report, classes, lists, pairings, standings};
use crate::tools::meet::texts::{GroupTexts, joined};
use crate::tools::meet::view::RoundIndex;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Content {
    /// The pairings of the groups that are playing, and the standings of the others.
    #[default]
    Automatic,
    Pairings,
    Standings,
    ClassTotals,
    Clock,
}

/// One table, which may need several pages, or a clock alone.
pub struct Slide {
    pub title: String,
    pub table: Option<Report>,
    pub clock: Option<Clock>,
}

impl Content {
    /// Each with the key of its name.
    pub const ALL: [(Self, &str); 5] = [
        (Self::Automatic, "meet-project-automatic"),
        (Self::Pairings, "meet-project-pairings"),
        (Self::Standings, "meet-standings"),
        (Self::ClassTotals, "meet-class-totals"),
        (Self::Clock, "meet-project-clock"),
    ];

    /// There is always at least one.
    pub fn slides(self, meet: &Meet, groups: &[Group], translator: &Translator) -> Vec<Slide> {
        let mut slides: Vec<Slide> =
            groups.iter().flat_map(|group| self.of_group(&GroupTexts::new(group, translator))).collect();
        let is_all_over = meet.groups.iter().all(|group| group.next_step() == NextStep::Finished);
        if self == Self::ClassTotals || (self == Self::Automatic && is_all_over) {
            slides.push(slide(&classes::across_games(meet, translator), &classes::PROJECTED_COLUMNS, None));
        }
        slides.retain(|slide| slide.table.as_ref().is_none_or(|table| !table.rows.is_empty()));
        slides.extend(slides.is_empty().then(|| Slide { title: meet.name.clone(), table: None, clock: None }));
        slides
    }

    fn of_group(self, texts: &GroupTexts) -> Vec<Slide> {
        let group = texts.group;
        let is_playing = matches!(group.next_step(), NextStep::Results { .. });
        let clock = is_playing.then_some(match group.clock {
            Clock::Ready => Clock::PausedWith(group.seconds_left(0)),
            clock => clock,
        });
        match (self, RoundIndex::latest(group)) {
            (Self::Automatic, None) => vec![slide(&lists::start_list(texts), &[0, 1, 2], None)],
            (Self::ClassTotals, _) | (_, None) => Vec::new(),
            (Self::Clock, Some(at)) => {
                let title = joined([texts.title(), texts.round_title(at.stage, at.round)]);
                Vec::from_iter(is_playing.then_some(Slide { title, table: None, clock }))
            }
            (_, Some(at)) if self == Self::Pairings || (self == Self::Automatic && is_playing) => {
                // Three table-mates' names would leave no room.
                let columns =
                    if group.system(at.stage) == System::Tables { &[0, 1, 2, 3] } else { &pairings::PROJECTED_COLUMNS };
                vec![slide(&pairings::by_name(texts, at), columns, clock)]
            }
            (_, Some(_)) => match standings::overall(texts) {
                Some(overall) => vec![slide(&overall, &standings::PROJECTED_COLUMNS, clock)],
                None => standings::all(texts)
                    .iter()
                    .map(|report| slide(report, &standings::PROJECTED_COLUMNS, clock))
                    .collect(),
            },
        }
    }
}

fn slide(report: &Report, columns: &[usize], clock: Option<Clock>) -> Slide {
    // A clock is only ever beside pairings or standings, and needs the room.
    let title = joined([report.subtitle.clone()].into_iter().chain(clock.is_none().then(|| report.title.clone())));
    Slide { title, table: Some(report.with_columns(columns)), clock }
}

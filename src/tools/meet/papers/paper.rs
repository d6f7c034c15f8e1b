//! The papers that a meet prints, and what goes into each.

use shiziqi_play::meet::{Group, Meet, NextStep, System};

use super::certificates::{self, Certificate};
use super::slips::{self, Slip};
use super::{bracket, table};
use crate::services::Translator;
use crate::services::pdf::{self, Page};
use crate::tools::meet::reports::{Bracket, Report, classes, crosstable, lists, pairings, standings};
use crate::tools::meet::texts::GroupTexts;
use crate::tools::meet::view::{FileKind, MeetView, Request, RoundIndex};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    EntryForm,
    StartList,
    ByTable,
    ByName,
    Slips,
    Standings,
    Crosstable,
    Bracket,
    ClassTotals,
    Certificates,
    TakingPart,
    ClassCertificates,
}

/// A paper's words. They are laid out off the window's thread.
enum Part {
    Table(Report),
    Slips(Vec<Slip>),
    Bracket(Vec<Bracket>),
    Certificate(Certificate),
}

impl Paper {
    /// The keys of its name, and of what it waits for.
    pub fn keys(self) -> [&'static str; 2] {
        match self {
            Self::EntryForm => ["meet-entry-form", "meet-needs-entries"],
            Self::StartList => ["meet-start-list", "meet-needs-entries"],
            Self::ByTable => ["meet-by-table", "meet-needs-round"],
            Self::ByName => ["meet-by-name", "meet-needs-round"],
            Self::Slips => ["meet-slips", "meet-needs-round"],
            Self::Standings => ["meet-standings", "meet-needs-round"],
            Self::Crosstable => ["meet-crosstable", "meet-needs-crosstable"],
            Self::Bracket => ["meet-bracket", "meet-needs-knockout"],
            Self::ClassTotals => ["meet-class-totals", "meet-needs-classes"],
            Self::Certificates => ["meet-certificates", "meet-needs-finish"],
            Self::TakingPart => ["meet-certificates-taking-part", "meet-needs-others"],
            Self::ClassCertificates => ["meet-certificates-classes", "meet-needs-all-finished"],
        }
    }

    /// Whether it has anything to show for one of these groups.
    pub fn is_ready(self, meet: &Meet, groups: &[Group]) -> bool {
        let is_finished = |group: &Group| group.next_step() == NextStep::Finished;
        let has_system = |is_wanted: fn(System) -> bool| {
            groups.iter().any(|group| (0..group.stages.len()).any(|stage| is_wanted(group.system(stage))))
        };
        let has_classes = || {
            meet.groups
                .iter()
                .any(|group| group.has_results() && group.entrants.iter().any(|entrant| !entrant.class.is_empty()))
        };
        match self {
            Self::EntryForm => true,
            Self::StartList => !groups.is_empty(),
            Self::ByTable | Self::ByName | Self::Slips | Self::Standings => has_system(|_| true),
            Self::Crosstable => has_system(|system| system != System::Knockout),
            Self::Bracket => has_system(|system| system == System::Knockout),
            Self::ClassTotals => has_classes(),
            Self::Certificates | Self::TakingPart => groups.iter().any(is_finished),
            Self::ClassCertificates => {
                has_classes() && meet.groups.iter().all(|group| is_finished(group) || group.entrants.len() < 2)
            }
        }
    }

    /// Asks where to save it as a PDF file. Without `round`, a round's papers are those of each group's latest.
    pub fn save(self, view: &mut MeetView, groups: &[Group], round: Option<RoundIndex>) {
        let mut parts = self.for_the_meet(view.meet, view.translator);
        let mut stem = vec![view.text(self.keys()[0])];
        for texts in groups.iter().map(|group| GroupTexts::new(group, view.translator)) {
            let round = round.or(RoundIndex::latest(texts.group));
            let is_of_a_round = matches!(self, Self::ByTable | Self::ByName | Self::Slips);
            if groups.len() == 1 && parts.is_empty() {
                stem.push(texts.title());
                stem.extend(round.filter(|_| is_of_a_round).map(|at| texts.round_title(at.stage, at.round)));
            }
            parts.extend(self.for_a_group(view.meet, &texts, round));
        }
        if parts.is_empty() {
            return view.request(Request::Say(view.text(self.keys()[1])));
        }
        let (meet, stem) = (view.meet.name.clone(), stem.join(" "));
        let title = stem.clone();
        let make =
            move || Ok(pdf::encode(&title, &parts.iter().flat_map(|part| part.pages(&meet)).collect::<Vec<_>>())?);
        view.request(Request::Save { stem, kind: FileKind::Pdf, make: Box::new(make) });
    }

    fn for_the_meet(self, meet: &Meet, translator: &Translator) -> Vec<Part> {
        match self {
            Self::EntryForm => vec![Part::Table(lists::entry_form(translator))],
            Self::ClassTotals => vec![Part::Table(classes::across_games(meet, translator))],
            Self::ClassCertificates => {
                certificates::for_classes(meet, translator).into_iter().map(Part::Certificate).collect()
            }
            _ => Vec::new(),
        }
    }

    fn for_a_group(self, meet: &Meet, texts: &GroupTexts, round: Option<RoundIndex>) -> Vec<Part> {
        let tables = |reports: Vec<Report>| reports.into_iter().map(Part::Table).collect();
        let framed = |certificates: Vec<Certificate>| certificates.into_iter().map(Part::Certificate).collect();
        match (self, round) {
            (Self::StartList, _) => tables(vec![lists::start_list(texts)]),
            (Self::EntryForm | Self::ClassCertificates, _) | (_, None) => Vec::new(),
            (Self::ByTable, Some(at)) => tables(vec![pairings::by_table(texts, at)]),
            (Self::ByName, Some(at)) => tables(vec![pairings::by_name(texts, at)]),
            (Self::Slips, Some(at)) => {
                Vec::from_iter(Some(slips::of_round(texts, at)).filter(|slips| !slips.is_empty()).map(Part::Slips))
            }
            (Self::Standings, _) => {
                let mut reports = standings::all(texts);
                for report in &mut reports {
                    report.notes.extend([" ".into(), texts.text("meet-signature-line")]);
                }
                tables(reports)
            }
            (Self::Crosstable, _) => tables(crosstable::all(texts)),
            (Self::Bracket, _) => vec![Part::Bracket(Bracket::sheets(texts))],
            (Self::ClassTotals, _) => tables(vec![classes::in_group(texts, meet.team_size)]),
            (Self::Certificates, _) => framed(certificates::for_places(meet, texts)),
            (Self::TakingPart, _) => framed(certificates::for_taking_part(meet, texts)),
        }
    }
}

impl Part {
    fn pages(&self, meet: &str) -> Vec<Page> {
        match self {
            Self::Table(report) => table::pages(meet, report),
            Self::Slips(slips) => slips::pages(meet, slips),
            Self::Bracket(sheets) => bracket::pages(meet, sheets),
            Self::Certificate(certificate) => vec![certificate.page()],
        }
    }
}

//! The tab that lists the papers and the files.

use egui::Ui;
use shiziqi_play::meet::{Group, Meet, NextStep, trf};

use super::paper::Paper;
use super::workbook;
use crate::services::{Translator, pdf, say};
use crate::tools::meet::details::DetailsForm;
use crate::tools::meet::reports::{Report, classes, crosstable, lists, pairings, standings};
use crate::tools::meet::texts::{GroupTexts, group_title, joined, list};
use crate::tools::meet::view::{FileKind, MeetView, Request, RoundIndex};
use crate::tools::meet::{controls, files};
use crate::widgets::palette::RED;
use crate::widgets::{Paragraph, page};

const MAX_CERTIFICATE_PLACES: usize = 20;

#[derive(Default)]
pub struct PapersTab {
    is_for_one_group: bool,
}

impl PapersTab {
    pub fn show(&mut self, ui: &mut Ui, view: &mut MeetView, details: &mut Option<DetailsForm>) {
        let all = &view.meet.groups[..];
        if let Some(texts) = view.texts().filter(|_| all.len() > 1) {
            controls::row(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 18.0;
                ui.radio_value(&mut self.is_for_one_group, false, view.text("meet-all-groups"));
                ui.radio_value(
                    &mut self.is_for_one_group,
                    true,
                    say!(view.translator, "meet-only-group", group = texts.title()),
                );
            });
        }
        let groups = all.get(view.selected..=view.selected).filter(|_| self.is_for_one_group).unwrap_or(all);
        show_missing_characters(ui, view.meet, view.translator);
        page::card(ui, |ui| {
            show_papers(ui, view, groups, "meet-papers-before", &[Paper::EntryForm, Paper::StartList]);
            show_papers(ui, view, groups, "meet-papers-round", &[Paper::ByTable, Paper::ByName, Paper::Slips]);
            let results = [Paper::Standings, Paper::Crosstable, Paper::Bracket, Paper::ClassTotals];
            show_papers(ui, view, groups, "meet-papers-results", &results);
        });
        page::card(ui, |ui| show_certificates(ui, view, groups, details));
        page::card(ui, |ui| show_files(ui, view));
    }
}

fn show_papers(ui: &mut Ui, view: &mut MeetView, groups: &[Group], heading: &str, papers: &[Paper]) {
    page::section(ui, view.text(heading));
    controls::row(ui, |ui| {
        for paper in papers {
            let [name, need] = paper.keys().map(|key| view.text(key));
            if controls::button_if(ui, paper.is_ready(view.meet, groups), name).on_disabled_hover_text(need).clicked() {
                paper.save(view, groups, None);
            }
        }
    });
}

fn show_certificates(ui: &mut Ui, view: &mut MeetView, groups: &[Group], details: &mut Option<DetailsForm>) {
    let (meet, translator) = (view.meet, view.translator);
    show_papers(
        ui,
        view,
        groups,
        "meet-papers-certificates",
        &[Paper::Certificates, Paper::TakingPart, Paper::ClassCertificates],
    );
    let unfinished = groups.iter().filter(|group| group.next_step() != NextStep::Finished);
    let unfinished = list(unfinished.map(|group| group_title(&group.game, &group.age, translator)), translator);
    if !unfinished.is_empty() {
        ui.add(Paragraph::note(say!(translator, "meet-certificates-wait", groups = unfinished)));
    }
    let mut places = meet.certificate_places;
    let label = view.text("meet-certificate-places");
    if controls::number(ui, &label, &mut places, 1..=MAX_CERTIFICATE_PLACES, translator) {
        view.edit(label, move |meet, _| meet.certificate_places = places);
    }
    let mut is_bought = meet.has_bought_certificates;
    let label = view.text("meet-bought-paper");
    if ui.checkbox(&mut is_bought, &label).changed() {
        view.edit(label, move |meet, _| meet.has_bought_certificates = is_bought);
    }
    let signed = joined([&meet.name, &meet.organiser, &meet.date].map(String::clone));
    ui.add(Paragraph::note(say!(translator, "meet-certificates-say", details = signed)));
    if controls::button(ui, view.text("meet-details")).clicked() {
        *details = Some(DetailsForm::of(meet));
    }
}

fn show_missing_characters(ui: &mut Ui, meet: &Meet, translator: &Translator) {
    let entrants = meet.groups.iter().flat_map(|group| &group.entrants);
    let boxed = |name: &String| Some(pdf::as_printed(name)).filter(|printed| printed != name);
    let names: Vec<String> = entrants.filter_map(|entrant| boxed(&entrant.name)).take(10).collect();
    if !names.is_empty() {
        ui.add(Paragraph::new(say!(translator, "meet-cannot-print", names = list(names, translator))).colour(RED));
    }
}

fn show_files(ui: &mut Ui, view: &mut MeetView) {
    let (meet, translator) = (view.meet, view.translator);
    page::section(ui, view.text("meet-files"));
    controls::row(ui, |ui| {
        if controls::button_if(ui, !meet.groups.is_empty(), view.text("meet-export-xlsx")).clicked() {
            save_workbook(view, meet.name.clone(), whole_meet(meet, translator));
        }
        if controls::button(ui, view.text("meet-form-xlsx")).clicked() {
            let title = view.text("meet-entry-form");
            save_workbook(view, title.clone(), vec![(title, vec![lists::entry_form(translator)])]);
        }
        if controls::button(ui, view.text("meet-save-copy")).clicked() {
            view.request(files::save_copy(meet));
        }
        let Some(texts) = view.texts() else { return };
        let stage = (0..texts.group.stages.len().max(1)).rfind(|&stage| trf::can_hold(texts.group.system(stage)));
        let button = controls::button_if(ui, stage.is_some(), view.text("meet-export-trf"));
        if let Some(stage) = stage.filter(|_| button.clicked()) {
            let text = trf::write(texts.group, stage, &texts.title());
            view.request(Request::Save {
                stem: texts.title(),
                kind: FileKind::Trf,
                make: Box::new(|| Ok(text.into())),
            });
        }
        button.on_disabled_hover_text(view.text("meet-needs-trf"));
    });
}

fn save_workbook(view: &mut MeetView, stem: String, sheets: Vec<(String, Vec<Report>)>) {
    view.request(Request::Save {
        stem,
        kind: FileKind::Spreadsheet,
        make: Box::new(move || workbook::encode(&sheets)),
    });
}

/// The entries, the class totals, and a sheet for each group that has begun.
fn whole_meet(meet: &Meet, translator: &Translator) -> Vec<(String, Vec<Report>)> {
    let mut totals = vec![classes::across_games(meet, translator)];
    let mut groups = Vec::new();
    for texts in meet.groups.iter().filter(|group| group.has_begun()).map(|group| GroupTexts::new(group, translator)) {
        totals.push(classes::in_group(&texts, meet.team_size));
        let rounds = RoundIndex::all(texts.group).map(|at| pairings::by_table(&texts, at)).collect();
        groups.push((texts.title(), [standings::all(&texts), crosstable::all(&texts), rounds].concat()));
    }
    let entries = (translator.text("meet-tab-entries"), vec![lists::all_entries(meet, translator)]);
    [vec![entries, (translator.text("meet-class-totals"), totals)], groups].concat()
}

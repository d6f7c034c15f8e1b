//! New meets, stored meets, and what a file or pasted text brings.

use std::path::{Path, PathBuf};

use egui::{Event, Ui};
use shiziqi_play::meet::trf::Imported;
use shiziqi_play::meet::{Meet, MeetFile, entries};

use super::state::{MeetScreen, State};
use crate::services::{Services, Translator, say};
use crate::tools::meet::entries::Preview;
use crate::tools::meet::files::{self, Content};
use crate::tools::meet::open_meet::OpenMeet;
use crate::tools::meet::view::{MeetView, Request, Tab};
use crate::tools::meet::{errors, storage};
use crate::widgets::menus;

impl MeetScreen {
    pub(super) fn open_stored(&mut self, path: PathBuf, translator: &Translator) {
        if matches!(&self.state, State::Open(open) if open.file.path() == path) {
            return;
        }
        match MeetFile::open(path.clone()) {
            Ok(file) => self.state = State::Open(Box::new(OpenMeet::new(file))),
            Err(cause) => {
                self.message = Some(files::not_opened(&path, errors::of_meet(&cause, translator), translator))
            }
        }
    }

    /// Stores a meet on this computer, and opens it. Without one, it makes a new one.
    pub(super) fn create(&mut self, meet: Option<Meet>, services: &mut Services) {
        let meet = meet.unwrap_or_else(|| Meet::new(services.translator.text("meet-usual-name"), long_date(services)));
        match MeetFile::create(storage::fresh_path(services), meet) {
            Ok(file) => self.state = State::Open(Box::new(OpenMeet::new(file))),
            Err(cause) => self.tell_unsaved(&cause, &services.translator),
        }
    }

    pub(super) fn take_file(&mut self, path: PathBuf, content: Content, services: &mut Services) {
        if matches!(self.state, State::Choosing(_)) && !matches!(content, Content::Meet(_)) {
            self.create(None, services);
        }
        match (content, &mut self.state) {
            (Content::Meet(_), _) if path.parent() == Some(&storage::folder(services)) => {
                self.open_stored(path, &services.translator)
            }
            (Content::Meet(meet), _) => {
                self.create(Some(meet), services);
                self.carry_out(Request::Say(services.translator.text("meet-copied-in")), services);
            }
            (Content::Entries(list), State::Open(open)) => {
                open.workspace.preview =
                    Some(Preview::new(list, &MeetView::new(open.file.meet(), open.selected, 0, services)));
            }
            (Content::Trf(imported), State::Open(_)) => self.add_trf_group(&path, *imported, services),
            (_, State::Choosing(_)) => {}
        }
    }

    fn add_trf_group(&mut self, path: &Path, Imported { mut group, notes, .. }: Imported, services: &mut Services) {
        let translator = &services.translator;
        if !notes.is_empty() {
            let lines: Vec<String> = notes.into_iter().take(20).map(|note| errors::of_note(note, translator)).collect();
            self.message = Some([translator.text("meet-trf-notes"), lines.join("\n")]);
        }
        if group.game.is_empty() {
            group.game =
                entries::one_line(&path.file_stem().unwrap_or_default().to_string_lossy()).chars().take(30).collect();
        }
        let label = say!(translator, "meet-took-entries", count = group.entrants.len());
        let add = Request::Edit(label, Box::new(|meet, _| meet.groups.push(group)));
        self.carry_out_all(vec![add, Request::Select(usize::MAX), Request::ShowTab(Tab::Rounds)], services);
    }

    pub(super) fn take_pasted_text(&mut self, ui: &Ui, services: &mut Services) {
        let pasted = |event: &Event| if let Event::Paste(text) = event { Some(text.clone()) } else { None };
        let Some(text) =
            ui.input(|input| input.events.iter().find_map(pasted)).filter(|_| menus::shortcuts_are_live(ui))
        else {
            return;
        };
        match entries::read_pasted(&text) {
            Ok(list) => self.take_file(PathBuf::new(), Content::Entries(list), services),
            Err(cause) => {
                let translator = &services.translator;
                let sentence = say!(translator, "meet-paste-unread", cause = errors::of_entries(&cause, translator));
                self.message = Some([translator.text("meet-not-opened"), sentence]);
            }
        }
        ui.ctx().request_repaint();
    }
}

/// Today, as a certificate writes it.
fn long_date(services: &Services) -> String {
    let today = services.today();
    let mut parts = today.split('-').map(|part| part.trim_start_matches('0'));
    let [year, month, day] = [(); 3].map(|()| parts.next().unwrap_or_default());
    say!(services.translator, "meet-long-date", year = year, month = month.parse::<u8>().unwrap_or(0), day = day)
}

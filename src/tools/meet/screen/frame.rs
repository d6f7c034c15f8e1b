//! One frame of the screen, and its menu.

use egui::{Context, Ui};
use shiziqi_play::extension_of;

use super::state::{MeetScreen, State};
use crate::screens::{AppCommand, Offers, Screen, ScreenRequest};
use crate::services::{Services, Translator, say};
use crate::tools::meet::details::DetailsForm;
use crate::tools::meet::files::{self, FileEvent, FileJob};
use crate::tools::meet::guide;
use crate::tools::meet::news::News;
use crate::tools::meet::start_page::{StartChoice, StartPage};
use crate::tools::meet::storage::{self, MeetSettings};
use crate::tools::meet::texts::{GroupTexts, joined};
use crate::tools::meet::view::{FileKind, MeetView, Request};
use crate::tools::meet::workspace::on_sand;
use crate::widgets::{dialog, menus};

impl Screen for MeetScreen {
    fn offers(&self) -> Offers {
        Offers { network: false, files: true, raw_keys: true }
    }

    /// It says where the chosen group stands, so that the task bar shows it.
    fn title(&self, translator: &Translator) -> String {
        let State::Open(open) = &self.state else { return translator.text("meet-title") };
        let texts = open.meet().groups.get(open.selected).map(|group| GroupTexts::new(group, translator));
        joined(
            [open.meet().name.clone()]
                .into_iter()
                .chain(texts.into_iter().flat_map(|texts| [texts.title(), texts.status()])),
        )
    }

    fn menus(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        menus::menu(ui, services.translator.text("meet-menu"), |ui| self.show_file_menu(ui, services));
        let State::Open(open) = &mut self.state else { return None };
        let request = open.show_undo_buttons(ui, &services.translator);
        open.projector.show_menu(ui, &services.translator);
        self.carry_out_all(Vec::from_iter(request), services)
    }

    fn advance(&mut self, ctx: &Context, services: &mut Services) {
        if let State::Open(open) = &mut self.state {
            open.watch_clocks(ctx, services);
        }
    }

    fn show(&mut self, ui: &mut Ui, services: &mut Services) -> Option<AppCommand> {
        self.is_at_board = false;
        services.notices.show(ui, &services.translator);
        self.take_pasted_text(ui, services);
        let mut requests = Vec::new();
        if let State::Open(open) = &mut self.state {
            let seed = services.rng.u64(..);
            let mut view = MeetView::new(open.file.meet(), open.selected, seed, services);
            open.workspace.show(ui, &mut view);
            requests = view.requests;
        } else {
            self.show_start_page(ui, services);
        }
        if !requests.is_empty() {
            ui.ctx().request_repaint();
        }
        let command = self.carry_out_all(requests, services);
        match (self.job.update(ui.ctx(), services), &mut self.state) {
            (Some(FileEvent::Opened(path, content)), _) => self.take_file(path, content, services),
            (Some(FileEvent::Saved(path)), State::Open(open)) => {
                let text = say!(services.translator, "meet-saved", file = path.display().to_string());
                let file = Some(path).filter(|path| ["pdf", "xlsx"].contains(&extension_of(path).as_str()));
                open.workspace.news = Some(News { text, file });
            }
            (Some(FileEvent::Failed(message)), _) => self.message = Some(message),
            _ => {}
        }
        self.message.take_if(|[title, sentence]| {
            !dialog::message(ui.ctx(), title, sentence, &services.translator.text("got-it"))
        });

        let path = if let State::Open(open) = &self.state { open.file.path().file_name() } else { None };
        let settings = MeetSettings { open: path.unwrap_or_default().to_string_lossy().into(), is_shown: true };
        if settings != services.game_settings.get() {
            services.game_settings.set(settings);
        }
        command
    }

    fn rules_key(&self) -> &'static str {
        "meet-guide"
    }

    fn show_rules(&self, ctx: &Context, services: &Services) -> bool {
        guide::show(ctx, &services.translator)
    }

    fn receive(&mut self, request: ScreenRequest, services: &mut Services) {
        if let ScreenRequest::OpenFile(path) = request {
            self.job = FileJob::open(path, services);
        }
    }

    fn suspend(&mut self, services: &mut Services) {
        services.game_settings.update(|settings: &mut MeetSettings| settings.is_shown = false);
    }
}

impl MeetScreen {
    /// Its name and organiser are asked for at once, since every paper has them.
    fn begin_new_meet(&mut self, services: &mut Services) {
        self.create(None, services);
        if let (State::Open(open), None) = (&mut self.state, &self.message) {
            open.workspace.details = Some(DetailsForm::of(open.meet()));
        }
    }

    fn show_start_page(&mut self, ui: &mut Ui, services: &mut Services) {
        let State::Choosing(page) = &mut self.state else { return };
        let mut choice = None;
        on_sand(ui, (u8::MAX, 0), |ui| choice = page.show(ui, &services.translator));
        match choice {
            Some(StartChoice::New) => self.begin_new_meet(services),
            Some(StartChoice::ChooseFile) => self.carry_out(Request::ChooseFile(FileKind::Meet), services),
            Some(StartChoice::Open(path)) => self.open_stored(path, &services.translator),
            Some(StartChoice::Remove(path)) => match storage::remove(&path) {
                Ok(()) => self.state = State::Choosing(StartPage::new(services)),
                Err(cause) => self.tell_unsaved(&cause, &services.translator),
            },
            None => return,
        }
        ui.ctx().request_repaint();
    }

    fn show_file_menu(&mut self, ui: &mut Ui, services: &mut Services) {
        let item =
            |ui: &mut Ui, key: &str, services: &Services| menus::item(ui, services.translator.text(key), "", true);
        if item(ui, "meet-new", services) {
            self.begin_new_meet(services);
        }
        if item(ui, "meet-all-meets", services) {
            self.state = State::Choosing(StartPage::new(services));
        }
        for (key, kind) in [("meet-open-file", FileKind::Meet), ("meet-open-trf", FileKind::Trf)] {
            if item(ui, key, services) {
                self.carry_out(Request::ChooseFile(kind), services);
            }
        }
        let State::Open(open) = &mut self.state else { return };
        ui.separator();
        if item(ui, "meet-details", services) {
            open.workspace.details = Some(DetailsForm::of(open.meet()));
        }
        if item(ui, "meet-save-copy", services) {
            let request = files::save_copy(open.meet());
            self.carry_out(request, services);
        }
    }
}

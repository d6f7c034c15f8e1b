//! The meet as the app sees it: a screen with menus, which opens files and hands games to the board.

use std::path::{Path, PathBuf};

use egui::{Context, Event, Ui};
use shiziqi_play::extension_of;
use shiziqi_play::meet::trf::Imported;
use shiziqi_play::meet::{MEET_EXTENSION, Meet, MeetError, MeetFile, entries};

use super::details::DetailsForm;
use super::entries::Preview;
use super::files::{self, Content, FileEvent, FileJob};
use super::news::News;
use super::open_meet::OpenMeet;
use super::start_page::{StartChoice, StartPage};
use super::storage::{self, MeetSettings};
use super::texts::{GroupTexts, joined};
use super::view::{FileKind, GameIndex, MeetView, Request, Tab};
use super::workspace::on_sand;
use super::{board_link, errors, guide};
use crate::screens::{AppCommand, MeetGame, MeetPairing, Offers, Screen, ScreenRequest};
use crate::services::{Services, Translator, say};
use crate::widgets::{dialog, menus};

pub struct MeetScreen {
    state: State,
    job: FileJob,
    /// A title and a sentence, for a dialog.
    message: Option<[String; 2]>,
    /// While a game's screen is on show for the meet: the id of the game, if it is a pairing's.
    board_visit: Option<Option<u64>>,
    /// A game whose result could not be saved. It is tried again when the teacher returns to it.
    unsaved_game: Option<u64>,
}

enum State {
    Choosing(StartPage),
    Open(Box<OpenMeet>),
}

impl MeetScreen {
    /// Opens on the meet that was open last, or else on the list of meets.
    pub fn open(services: &Services) -> Self {
        let state = State::Choosing(StartPage::new(services));
        let mut screen = Self { state, job: FileJob::Idle, message: None, board_visit: None, unsaved_game: None };
        let last = storage::folder(services).join(services.game_settings.get::<MeetSettings>().open);
        if last.is_file() {
            screen.open_stored(last, &services.translator);
        }
        screen
    }

    /// Whether the app was last cut off with the meet on show.
    pub fn was_cut_off(services: &Services) -> bool {
        services.game_settings.get::<MeetSettings>().is_shown
    }

    /// Whether a file is the meet's, whatever is on show.
    pub fn opens(file: &Path) -> bool {
        [MEET_EXTENSION, "trf", "xlsx", "xls"].contains(&extension_of(file).as_str())
    }

    pub fn show_projector(&mut self, ctx: &Context, services: &Services) {
        if let State::Open(open) = &mut self.state {
            open.projector.update(ctx, open.file.meet(), open.file.revision(), open.selected, &services.translator);
        }
    }

    /// Takes the result and the record of a pairing that has ended on the board.
    pub fn follow_game(&mut self, game: MeetGame, services: &mut Services) {
        let State::Open(open) = &mut self.state else { return };
        let Some(index) = GameIndex::of_board_game(open.meet(), game.id) else { return };
        self.board_visit = Some(Some(game.id));
        if let Some(record) =
            game.record.filter(|_| index.of(open.meet()).record.is_none() && self.unsaved_game != Some(game.id))
        {
            let label = index.describe(open.meet(), &services.translator);
            if let Err(cause) = open.edit(label, |meet, _| index.finish(meet, record), &mut services.rng) {
                self.unsaved_game = Some(game.id);
                self.tell_unsaved(&cause, &services.translator);
            }
        }
    }

    /// Shows a strip over a game's screen that the meet has sent the teacher to. Returns whether to go back.
    pub fn show_way_back(&self, ui: &mut Ui, translator: &Translator) -> bool {
        let (Some(id), State::Open(open)) = (self.board_visit, &self.state) else { return false };
        let game = id.and_then(|id| GameIndex::of_board_game(open.meet(), id));
        let text = game.map_or_else(|| open.meet().name.clone(), |game| game.describe(open.meet(), translator));
        board_link::show_strip(ui, &text, translator) || self.message.is_some()
    }

    pub fn leave_board(&mut self) {
        self.board_visit = None;
    }

    fn tell_unsaved(&mut self, cause: &MeetError, translator: &Translator) {
        let sentence = say!(translator, "meet-not-changed", cause = errors::of_meet(cause, translator));
        self.message = Some([translator.text("not-saved"), sentence]);
    }

    fn open_stored(&mut self, path: PathBuf, translator: &Translator) {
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
    fn create(&mut self, meet: Option<Meet>, services: &mut Services) {
        let meet = meet.unwrap_or_else(|| Meet::new(services.translator.text("meet-usual-name"), long_date(services)));
        match MeetFile::create(storage::fresh_path(services), meet) {
            Ok(file) => self.state = State::Open(Box::new(OpenMeet::new(file))),
            Err(cause) => self.tell_unsaved(&cause, &services.translator),
        }
    }

    fn take_file(&mut self, path: PathBuf, content: Content, services: &mut Services) {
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

    fn take_pasted_text(&mut self, ui: &Ui, services: &mut Services) {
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

    /// What follows a change that was refused is dropped.
    fn carry_out_all(&mut self, requests: Vec<Request>, services: &mut Services) -> Option<AppCommand> {
        let mut command = None;
        for request in requests {
            match self.try_to(request, services) {
                Ok(for_the_app) => command = command.or(for_the_app),
                Err(cause) => {
                    self.tell_unsaved(&cause, &services.translator);
                    break;
                }
            }
        }
        command
    }

    fn carry_out(&mut self, request: Request, services: &mut Services) {
        self.carry_out_all(vec![request], services);
    }

    fn try_to(&mut self, request: Request, services: &mut Services) -> Result<Option<AppCommand>, MeetError> {
        match (request, &mut self.state) {
            (Request::ChooseFile(_) | Request::Save { .. } | Request::Launch(_), _) if !self.job.is_idle() => {}
            (Request::ChooseFile(kind), _) => self.job = FileJob::choose(kind, services),
            (Request::Save { stem, kind, make }, _) => self.job = FileJob::save(&stem, kind, make, services),
            (Request::Launch(path), _) => self.job = FileJob::launch(path, services),
            (_, State::Choosing(_)) => {}
            (Request::Edit(label, edit), State::Open(open)) => open.edit(label, edit, &mut services.rng)?,
            (Request::Undo, State::Open(open)) => open.undo(&services.translator)?,
            (Request::Redo, State::Open(open)) => open.redo(&services.translator)?,
            (Request::Say(text), State::Open(open)) => open.workspace.news = Some(text.into()),
            (Request::Select(index), State::Open(open)) => open.select(index),
            (Request::ShowTab(tab), State::Open(open)) => open.workspace.turn_to(tab),
            (Request::PlayOnBoard(index), State::Open(open)) => {
                let Some(game) = open.meet().groups[index.group].board_game() else { return Ok(None) };
                let pairing = begin_on_board(open, index, services)?;
                self.board_visit = Some(Some(pairing.id));
                self.unsaved_game = None;
                return Ok(Some(AppCommand::HandOver { game, request: ScreenRequest::PlayPairing(pairing) }));
            }
            (Request::ShowRecord(record), _) => {
                let Some(game) = services.games.iter().find(|game| record.is_of(game.name)) else { return Ok(None) };
                self.board_visit = Some(None);
                return Ok(Some(AppCommand::HandOver {
                    game: game.name,
                    request: ScreenRequest::OpenPastGame(record),
                }));
            }
        }
        Ok(None)
    }

    fn show_start_page(&mut self, ui: &mut Ui, services: &mut Services) {
        let State::Choosing(page) = &mut self.state else { return };
        let mut choice = None;
        on_sand(ui, (u8::MAX, 0), |ui| choice = page.show(ui, &services.translator));
        match choice {
            Some(StartChoice::New) => self.create(None, services),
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
            self.create(None, services);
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

/// A game that was begun and has not ended is taken up again.
fn begin_on_board(open: &mut OpenMeet, index: GameIndex, services: &mut Services) -> Result<MeetPairing, MeetError> {
    let game = index.of(open.meet());
    let id = game.board_game.filter(|_| game.record.is_none()).unwrap_or_else(|| services.fresh_id());
    let names = game.players.map(|player| open.meet().groups[index.group].entrants[player].name.clone());
    let begin = |meet: &mut Meet, _: &mut _| {
        index.of_mut(meet).board_game = Some(id);
        index.of_mut(meet).record = None;
    };
    open.edit(index.describe(open.meet(), &services.translator), begin, &mut services.rng)?;
    Ok(MeetPairing { id, names })
}

/// Today, as a certificate writes it.
fn long_date(services: &Services) -> String {
    let today = services.today();
    let mut parts = today.split('-').map(|part| part.trim_start_matches('0'));
    let [year, month, day] = [(); 3].map(|()| parts.next().unwrap_or_default());
    say!(services.translator, "meet-long-date", year = year, month = month.parse::<u8>().unwrap_or(0), day = day)
}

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
        self.board_visit = None;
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

//! The solver's tables as the app has them: opened when first wanted, and built in the background with consent.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use egui::{Align, Button, Context, Layout, Ui, vec2};
use shiziqi_ai::shiziqi::{Solution, Table, TableError};
use shiziqi_play::{Task, Wake};
use shiziqi_rules::shiziqi::Board;

use crate::services::{NoticeKind, Services, Translator, menus};
use crate::widgets::Icon;
use crate::widgets::dialog::Question;
use crate::widgets::palette::GOLD;

pub struct Tables {
    folder: PathBuf,
    wake: Wake,
    small: TableState,
    standard: TableState,
    asking: Option<Confirmation>,
}

enum TableState {
    Unopened,
    /// `offered` is whether the player has been asked about building it since the app started.
    Empty {
        offered: bool,
    },
    Building {
        task: Task<Result<Table, TableError>>,
        percent: Arc<AtomicU8>,
    },
    Ready(Arc<Table>),
}

#[derive(Clone, Copy)]
enum Confirmation {
    Build,
    Delete,
}

impl Tables {
    pub fn new(services: &Services) -> Self {
        let (folder, wake) = (services.platform.folders.data().into(), services.wake.clone());
        Self { folder, wake, small: TableState::Unopened, standard: TableState::Unopened, asking: None }
    }

    /// The board's table, if it is ready. If it has not been built, the player is asked, once.
    pub fn table(&mut self, board: Board) -> Option<Arc<Table>> {
        if matches!(self.opened(board), TableState::Empty { offered: false }) {
            self.offer(board);
        }
        self.table_if_built(board)
    }

    /// The same, without asking.
    pub fn table_if_built(&mut self, board: Board) -> Option<Arc<Table>> {
        if let TableState::Ready(table) = self.opened(board) { Some(table.clone()) } else { None }
    }

    pub fn is_missing(&mut self, board: Board) -> bool {
        matches!(self.state(board), TableState::Empty { .. })
    }

    /// Asks about building the table even if the player has said no, for what cannot work without it.
    pub fn offer(&mut self, board: Board) {
        if let TableState::Empty { offered } = self.opened(board) {
            *offered = true;
            self.asking = Some(Confirmation::Build);
        }
    }

    /// The table failed to answer, so it is built again.
    pub fn report_damage(&mut self, board: Board) {
        if matches!(self.state(board), TableState::Ready(_)) {
            self.build(board);
        }
    }

    /// What to say in place of an answer from a table that is not ready.
    pub fn excuse(&mut self, board: Board, translator: &Translator) -> String {
        translator.text(if self.is_missing(board) { "table-needed" } else { "table-coming" })
    }

    /// Takes in what has been built, and shows any question.
    pub fn update(&mut self, ctx: &Context, services: &mut Services) {
        for board in Board::ALL {
            let TableState::Building { task, .. } = self.state(board) else { continue };
            let Some(built) = task.take() else { continue };
            *self.state(board) = match built {
                Ok(table) => TableState::Ready(Arc::new(table)),
                Err(cause) => {
                    self.report(cause, services);
                    TableState::Empty { offered: true }
                }
            };
            ctx.request_repaint();
        }
        let Some(ask) = self.asking else { return };
        egui::Popup::close_all(ctx);
        let keys = match ask {
            Confirmation::Build => ["ask-build", "ask-build-body", "build-yes", "not-now"],
            Confirmation::Delete => ["ask-delete", "ask-delete-body", "delete-yes", "cancel"],
        };
        let Some(yes) = Question::from(keys.map(|key| services.translator.text(key))).ask(ctx) else { return };
        self.asking = None;
        match ask {
            Confirmation::Build if yes => self.build(Board::Standard),
            Confirmation::Delete if yes => {
                self.standard = TableState::Empty { offered: true };
                if let Err(cause) = Table::delete(&self.folder, Board::Standard) {
                    self.report(cause.into(), services);
                }
            }
            Confirmation::Build | Confirmation::Delete => {}
        }
        ctx.request_repaint();
    }

    pub fn menu_item(&mut self, ui: &mut Ui, translator: &Translator) {
        let (key, ask) = match self.opened(Board::Standard) {
            TableState::Ready(_) => ("table-delete", Some(Confirmation::Delete)),
            TableState::Empty { .. } => ("table-build", Some(Confirmation::Build)),
            TableState::Unopened | TableState::Building { .. } => ("table-build", None),
        };
        if menus::item(ui, translator.text(key), "", ask.is_some()) {
            self.asking = ask;
        }
    }

    /// A progress bar with Cancel, at the far end of the menu bar.
    pub fn show_progress(&mut self, ui: &mut Ui, translator: &Translator) {
        let TableState::Building { percent, .. } = &self.standard else { return };
        let percent = percent.load(Ordering::Relaxed);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().button_padding.x = 0.0;
            let cancel = ui.add(Button::new(()).min_size(vec2(24.0, 24.0))).accessible_name(translator.text("cancel"));
            Icon::Cross.paint(ui.painter(), cancel.rect.center(), GOLD);
            if cancel.on_hover_text(translator.text("cancel")).clicked() {
                self.standard = TableState::Empty { offered: true };
            }
            ui.colored_label(GOLD, translator.format("table-progress", [("percent", percent.into())]));
        });
    }

    fn state(&mut self, board: Board) -> &mut TableState {
        if board == Board::Small { &mut self.small } else { &mut self.standard }
    }

    fn opened(&mut self, board: Board) -> &mut TableState {
        if matches!(self.state(board), TableState::Unopened) {
            match (board == Board::Standard).then(|| Table::open(&self.folder, board)) {
                Some(Ok(table)) => self.standard = TableState::Ready(Arc::new(table)),
                // A table that was once agreed to is rebuilt without asking again.
                None | Some(Err(TableError::Damaged)) => self.build(board),
                Some(Err(_)) => self.standard = TableState::Empty { offered: false },
            }
        }
        self.state(board)
    }

    /// The small board is solved in a blink, and is only kept in memory.
    fn build(&mut self, board: Board) {
        let (folder, wake, percent) = (self.folder.clone(), self.wake.clone(), Arc::new(AtomicU8::new(0)));
        let reported = percent.clone();
        let report = move |part: f32| {
            let now = (100.0 * part) as u8;
            if reported.fetch_max(now, Ordering::Relaxed) < now {
                wake.call();
            }
        };
        let task = Task::start(&self.wake, move |stop| {
            let table = match board {
                Board::Small => Solution::solve(board, stop, &|_| ()).map(Table::from).ok_or(TableError::Stopped),
                Board::Standard => Table::build(&folder, board, stop, &report),
            };
            give_freed_memory_back();
            table
        });
        *self.state(board) = TableState::Building { task, percent };
    }

    fn report(&self, cause: TableError, services: &mut Services) {
        let cause = if let TableError::Io(error) = cause { error } else { std::io::Error::other(cause) };
        services.notices.tell(&self.folder, NoticeKind::Table, cause.into());
    }
}

/// Unless it is asked, glibc keeps over 100 MB of what the solver has freed.
fn give_freed_memory_back() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[expect(unsafe_code)]
    // SAFETY: it takes a plain number, and may be called from any thread.
    unsafe {
        libc::malloc_trim(0);
    }
}

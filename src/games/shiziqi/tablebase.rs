//! The solver's tables as the app has them: opened when first wanted, and built in the background with consent.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use egui::{Align, Button, Context, Layout, Ui, vec2};
use shiziqi_ai::shiziqi::{Perfect, Solution, Tablebase, TablebaseError};
use shiziqi_ai::{Opponent, Stop};
use shiziqi_play::{Task, Wake};
use shiziqi_rules::shiziqi::{Board, Move, Shiziqi};

use crate::screens::board::analysis::{Analysis, Offer, Purpose, Search, TablebaseStore};
use crate::services::{NoticeKind, Services, Translator};
use crate::widgets::dialog::Question;
use crate::widgets::palette::GOLD;
use crate::widgets::{Icon, menus};

pub struct Tablebases {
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
        task: Task<Result<Tablebase, TablebaseError>>,
        percent: Arc<AtomicU8>,
    },
    Ready {
        table: Arc<Tablebase>,
        search: Search<Shiziqi>,
    },
}

#[derive(Clone, Copy)]
enum Confirmation {
    Build,
    Delete,
}

impl TablebaseStore<Shiziqi> for Tablebases {
    fn search(&mut self, game: &Shiziqi) -> Option<Search<Shiziqi>> {
        let TableState::Ready { search, .. } = self.opened(game.position().board()) else { return None };
        Some(search.clone())
    }

    fn perfect_player(&mut self, game: &Shiziqi) -> Option<Arc<dyn Opponent<Shiziqi>>> {
        let TableState::Ready { table, .. } = self.opened(game.position().board()) else { return None };
        Some(Arc::new(Perfect::new(table.clone())))
    }

    fn is_missing(&mut self, game: &Shiziqi) -> bool {
        matches!(self.state(game.position().board()), TableState::Empty { .. })
    }

    fn offer(&mut self, game: &Shiziqi, offer: Offer) {
        if let TableState::Empty { offered } = self.opened(game.position().board())
            && (!*offered || offer == Offer::Again)
        {
            *offered = true;
            self.asking = Some(Confirmation::Build);
        }
    }

    fn report_damage(&mut self, game: &Shiziqi) {
        let board = game.position().board();
        if matches!(self.state(board), TableState::Ready { .. }) {
            self.build(board);
        }
    }

    fn update(&mut self, ctx: &Context, services: &mut Services) {
        for board in Board::ALL {
            let TableState::Building { task, .. } = self.state(board) else { continue };
            let Some(built) = task.take() else { continue };
            *self.state(board) = match built {
                Ok(table) => ready(table),
                Err(cause) => {
                    self.report(cause, services);
                    TableState::Empty { offered: true }
                }
            };
            ctx.request_repaint();
        }
        let Some(confirmation) = self.asking else { return };
        egui::Popup::close_all(ctx);
        let keys = match confirmation {
            Confirmation::Build => ["ask-build", "ask-build-body", "build-yes", "not-now"],
            Confirmation::Delete => ["ask-delete", "ask-delete-body", "delete-yes", "cancel"],
        };
        let Some(yes) = Question::from(keys.map(|key| services.translator.text(key))).ask(ctx) else { return };
        self.asking = None;
        match confirmation {
            Confirmation::Build if yes => self.build(Board::Standard),
            Confirmation::Delete if yes => {
                self.standard = TableState::Empty { offered: true };
                if let Err(cause) = Tablebase::delete(&self.folder, Board::Standard) {
                    self.report(cause.into(), services);
                }
            }
            Confirmation::Build | Confirmation::Delete => {}
        }
        ctx.request_repaint();
    }

    fn menu_item(&mut self, ui: &mut Ui, translator: &Translator) {
        let (key, confirmation) = match self.opened(Board::Standard) {
            TableState::Ready { .. } => ("table-delete", Some(Confirmation::Delete)),
            TableState::Empty { .. } => ("table-build", Some(Confirmation::Build)),
            TableState::Unopened | TableState::Building { .. } => ("table-build", None),
        };
        if menus::item(ui, translator.text(key), "", confirmation.is_some()) {
            self.asking = confirmation;
        }
    }

    fn show_progress(&mut self, ui: &mut Ui, translator: &Translator) {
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
}

impl Tablebases {
    pub fn new(services: &Services) -> Self {
        let folder = services.platform.folders.data().into();
        let wake = services.wake.clone();
        Self { folder, wake, small: TableState::Unopened, standard: TableState::Unopened, asking: None }
    }

    fn state(&mut self, board: Board) -> &mut TableState {
        if board == Board::Small { &mut self.small } else { &mut self.standard }
    }

    fn opened(&mut self, board: Board) -> &mut TableState {
        if matches!(self.state(board), TableState::Unopened) {
            match (board == Board::Standard).then(|| Tablebase::open(&self.folder, board)) {
                Some(Ok(table)) => self.standard = ready(table),
                // A table that was once agreed to is rebuilt without asking again.
                None | Some(Err(TablebaseError::Damaged)) => self.build(board),
                Some(Err(_)) => self.standard = TableState::Empty { offered: false },
            }
        }
        self.state(board)
    }

    /// The small board is solved in a blink, and is only kept in memory.
    fn build(&mut self, board: Board) {
        let folder = self.folder.clone();
        let wake = self.wake.clone();
        let percent = Arc::new(AtomicU8::new(0));
        let reported = percent.clone();
        let report = move |part: f32| {
            let now = (100.0 * part) as u8;
            if reported.fetch_max(now, Ordering::Relaxed) < now {
                wake.call();
            }
        };
        let task = Task::start(&self.wake, move |stop| {
            let table = match board {
                Board::Small => {
                    Solution::solve(board, stop, &|_| ()).map(Tablebase::from).ok_or(TablebaseError::Stopped)
                }
                Board::Standard => Tablebase::build(&folder, board, stop, &report),
            };
            give_freed_memory_back();
            table
        });
        *self.state(board) = TableState::Building { task, percent };
    }

    fn report(&self, cause: TablebaseError, services: &mut Services) {
        let cause = if let TablebaseError::Io(error) = cause { error } else { std::io::Error::other(cause) };
        services.notices.add_again(&self.folder, NoticeKind::Tablebase, cause.into());
    }
}

fn ready(table: Tablebase) -> TableState {
    let table = Arc::new(table);
    let shared = table.clone();
    let search: Search<Shiziqi> = Arc::new(move |game, purpose, stop, report| {
        if let Some(analysis) = analyse(&shared, game, purpose, stop) {
            report(analysis);
        }
    });
    TableState::Ready { table, search }
}

/// The table's analysis, unless the table is damaged or the search was stopped.
fn analyse(table: &Arc<Tablebase>, game: &Shiziqi, purpose: Purpose, stop: &Stop) -> Option<Analysis<Shiziqi>> {
    if purpose != Purpose::Hint {
        return Analysis::solve(game, purpose, |game| {
            let mut values = table.analyse(game, stop).ok()?;
            values.moves.sort_by_key(|&(mv, _)| tie_break(mv, game));
            Some((values.moves, values.exact))
        });
    }
    let values = table.analyse(game, stop).ok()?;
    let mut analysis = Analysis::solve(game, purpose, |_| Some((values.moves.clone(), values.exact)))?;
    // Among equally good moves, a hint is the one that Perfect would play.
    analysis.best = Perfect::new(table.clone()).pick(game, &values, 0, stop).ok()??;
    Some(analysis)
}

/// Orders moves of equal value, so that a drawn line develops its stones and does not step to and fro.
fn tie_break(mv: Move, game: &Shiziqi) -> (bool, bool, u8) {
    let goes_back = game.moves().iter().any(|earlier| (earlier.to(), earlier.from()) == (mv.from(), mv.to()));
    let last = game.position().board().size() - 1;
    let from_the_centre = (2 * mv.to().file()).abs_diff(last) + (2 * mv.to().rank()).abs_diff(last);
    (mv.captures().is_empty(), goes_back, from_the_centre)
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

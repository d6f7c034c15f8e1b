use std::sync::{Arc, Weak};

use egui::{Context, Ui};
use shiziqi_ai::Stop;
use shiziqi_rules::Game;

use super::coach::Coach;
use super::search::{Analysable, Analysis, Purpose, Search};
use super::tablebase::{Offer, TablebaseStore};
use crate::screens::board::engine_arguments;
use crate::screens::board::engines::{AnalystAbility, EnginePicker, engine_name};
use crate::services::{Services, Translator};
use crate::widgets::menus;

type WeakSearch<G> = Weak<dyn Fn(&G, Purpose, &Stop, &mut dyn FnMut(Analysis<G>)) + Send + Sync>;

/// Chooses who analyses: the tablebase, an outside engine, or the game's own search.
pub struct Analyser<G: Game> {
    pub tablebase: Option<Box<dyn TablebaseStore<G>>>,
    analyst: Option<AnalystAbility<G>>,
    analyst_picker: EnginePicker,
    /// It is shared while anything uses it, and its memory or its process is freed when nothing does.
    estimator: Option<WeakSearch<G>>,
}

impl<G: Analysable> Analyser<G> {
    pub fn new(tablebase: Option<Box<dyn TablebaseStore<G>>>, analyst: Option<AnalystAbility<G>>) -> Self {
        Self { tablebase, analyst, analyst_picker: EnginePicker::default(), estimator: None }
    }

    pub fn has_tablebase(&self) -> bool {
        self.tablebase.is_some()
    }

    /// The best search that the game has. A missing table is built, or the player is asked about it, once.
    pub fn best_search(&mut self, game: &G, services: &Services) -> Option<Search<G>> {
        match &mut self.tablebase {
            Some(tablebase) => {
                tablebase.offer(game, Offer::Once);
                tablebase.search(game)
            }
            None => Some(self.estimator(services)),
        }
    }

    /// The best search that is ready. A child's first hint should not be covered by a question about disk space.
    pub fn ready_search(&mut self, game: &G, services: &Services) -> Search<G> {
        self.prepare_table(game);
        self.table_search(game).unwrap_or_else(|| self.estimator(services))
    }

    /// Starts to build a missing table, unless the player would have to be asked.
    pub fn prepare_table(&mut self, game: &G) {
        if let Some(tablebase) = &mut self.tablebase {
            tablebase.offer(game, Offer::Quietly);
        }
    }

    pub fn table_search(&mut self, game: &G) -> Option<Search<G>> {
        self.tablebase.as_mut()?.search(game)
    }

    /// The coach, if the game has a table and that is ready.
    pub fn coach(&mut self, game: &G) -> Option<Arc<dyn Coach<G>>> {
        self.tablebase.as_mut()?.coach(game)
    }

    pub fn is_table_missing(&mut self, game: &G) -> bool {
        self.tablebase.as_mut().is_some_and(|tablebase| tablebase.is_missing(game))
    }

    /// Builds a missing table, or asks about it even if the player has said no.
    pub fn offer_table(&mut self, game: &G) {
        if let Some(tablebase) = &mut self.tablebase {
            tablebase.offer(game, Offer::Again);
        }
    }

    /// A search gave no answer. If it read a table, that table is built again.
    pub fn report_failure(&mut self, game: &G) {
        if let Some(tablebase) = &mut self.tablebase {
            tablebase.report_damage(game);
        }
    }

    /// What to say when there is no analysis of `game`, and no search at work on one.
    pub fn no_answer(&mut self, game: &G, translator: &Translator) -> String {
        translator.text(match self.tablebase.as_mut().map(|tablebase| tablebase.is_missing(game)) {
            Some(true) => "table-needed",
            Some(false) => "table-coming",
            None => "analyst-failed",
        })
    }

    /// Adds the tablebase's and the outside analyst's entries to the Learn menu.
    pub fn menu_items(&mut self, ui: &mut Ui, services: &mut Services) {
        if let Some(tablebase) = &mut self.tablebase {
            ui.separator();
            tablebase.menu_item(ui, &services.translator);
        }
        let Some(analyst) = &self.analyst else { return };
        ui.separator();
        if let Some(program) = (analyst.program)(services) {
            let label = services.translator.format("analyst-dismiss", [("name", engine_name(&program).into())]);
            if menus::item(ui, label, "", true) {
                (analyst.set_program)(None, services);
                self.estimator = None;
            }
        }
        if menus::item(ui, services.translator.text("analyst-choose"), "", true) {
            self.analyst_picker.open(analyst.kind, services);
        }
    }

    /// Takes in a table that has been built or an analyst that has been chosen. Called in each frame.
    pub fn update(&mut self, ctx: &Context, services: &mut Services) {
        if let Some(tablebase) = &mut self.tablebase {
            tablebase.update(ctx, services);
        }
        if let Some(analyst) = &self.analyst
            && let Some(program) = self.analyst_picker.update(ctx, services)
        {
            (analyst.set_program)(Some(program), services);
            self.estimator = None;
        }
    }

    fn estimator(&mut self, services: &Services) -> Search<G> {
        if let Some(search) = self.estimator.as_ref().and_then(Weak::upgrade) {
            return search;
        }
        let external = self.analyst.as_ref().and_then(|analyst| {
            let program = (analyst.program)(services)?;
            Some((analyst.search)(&program, engine_arguments::of(&program, services)))
        });
        let search = external.unwrap_or_else(G::search);
        self.estimator = Some(Arc::downgrade(&search));
        search
    }
}

use egui::{Painter, Rect, Ui};
use shiziqi_rules::guan_yu::{Difficulty, Input, Journey, Options, PASS_COUNT};
use shiziqi_rules::solo::{Score, SoloGame};

use super::pictures::{self, Picture};
use super::preferences::Preferences;
use super::texts::{DIFFICULTIES, PASSES, grade_text, pass_title};
use super::view::View;
use crate::screens::SettingsForm;
use crate::screens::rules_page::{Example, RulesPage};
use crate::screens::solo::{Ending, KeyBindings, SoloContent, ToolEntry, keys_tool};
use crate::services::{Services, Translator, say};

impl SoloContent for Journey {
    type View = View;

    const TITLE: &'static str = "game-guan-yu";
    const BLURB: &'static str = "blurb-guan-yu";
    const CHOOSER: &'static str = "guan-passes";
    const IS_REAL_TIME: bool = true;
    const TICKS_A_FRAME: u32 = 1;
    const ENDS_BELOW: bool = true;
    const HAS_GROUND: bool = false;
    const TOOLS: &'static [ToolEntry] = &[keys_tool::<Preferences>()];

    fn is_timed(_: Options) -> bool {
        true
    }

    fn choices(chosen: Options) -> Vec<Options> {
        let journeys = Difficulty::ALL.map(|difficulty| Options { difficulty, pass: 0 });
        journeys.into_iter().chain((1..=PASS_COUNT as u8).map(|pass| Options { pass, ..chosen })).collect()
    }

    fn daily(seed: u64) -> Options {
        Options { difficulty: Difficulty::Normal, pass: (seed % PASS_COUNT as u64) as u8 + 1 }
    }

    fn name(options: Options, translator: &Translator) -> String {
        let difficulty = translator.text(DIFFICULTIES[options.difficulty as usize].1);
        match options.single_pass() {
            Some(pass) => {
                say!(translator, "guan-one-pass", pass = pass_title(pass, translator), difficulty = difficulty)
            }
            None => say!(translator, "guan-all-passes", difficulty = difficulty),
        }
    }

    fn goal(options: Options, translator: &Translator) -> String {
        translator
            .text(options.single_pass().map_or(DIFFICULTIES[options.difficulty as usize].2, |pass| PASSES[pass].goal))
    }

    fn controls(services: &Services) -> String {
        services.game_settings.get::<Preferences>().controls(&services.translator)
    }

    fn score_text(_: Options, score: Score, translator: &Translator) -> String {
        say!(translator, "guan-retry-count", count = score.value)
    }

    fn paint_picture(painter: &Painter, rect: Rect, options: Option<Options>) {
        let picture = options.map_or(Picture::Portrait, |options| match options.single_pass() {
            Some(pass) => Picture::General(pass),
            None => Picture::Journey(options.difficulty),
        });
        pictures::paint(painter, rect, picture);
    }

    fn settings(form: &mut SettingsForm, options: &mut Options) {
        form.row(
            "guan-difficulty",
            &mut options.difficulty,
            &DIFFICULTIES.map(|(difficulty, name, _)| (difficulty, name)),
        );
        let passes = (0..).zip(["guan-all-five"].into_iter().chain(PASSES.iter().map(|pass| pass.name)));
        form.row("guan-pass", &mut options.pass, &passes.collect::<Vec<_>>());
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        ui.separator();
        Preferences::menu_items(ui, services);
    }

    fn rules_page() -> RulesPage<'static> {
        let example = |title, text, picture| Example {
            title,
            text,
            paint: Box::new(move |painter, rect| pictures::paint(painter, rect, picture)),
        };
        RulesPage {
            title: "guan-rules-title",
            goal: "guan-rules-goal",
            examples: vec![
                example("guan-cut", "guan-rules-cut", Picture::Heavy),
                example("guan-parry", "guan-rules-parry", Picture::Parry),
                example("guan-jump", "guan-rules-jump", Picture::Jump),
                example("guan-carriage", "guan-rules-carriage", Picture::Carriage),
            ],
            paragraphs: &["guan-rules-counter", "guan-rules-generals", "guan-rules-retry", "guan-rules-keys"],
        }
    }

    fn is_resting(&self) -> bool {
        self.is_waiting()
    }

    fn releases(&self) -> Vec<Input> {
        self.held_buttons().iter().copied().map(Input::Release).collect()
    }

    fn ending(&self, translator: &Translator) -> Ending<Options> {
        let options = self.options();
        let (headline, sentence) = match (self.is_over(), options.single_pass()) {
            (false, _) => ("solo-time-up", translator.text("guan-too-long")),
            (true, Some(_)) => {
                ("guan-pass-won", self.results().iter().map(|pass| grade_text(pass, translator)).collect())
            }
            (true, None) => ("guan-journey-won", translator.text("guan-story-end")),
        };
        let harder = Difficulty::ALL.get(options.difficulty as usize + 1);
        let next = match options.single_pass() {
            Some(pass) => {
                (pass + 1 < PASS_COUNT).then_some((Options { pass: pass as u8 + 2, ..options }, "guan-next-pass"))
            }
            None => harder.map(|&difficulty| (Options { difficulty, ..options }, "guan-harder")),
        };
        Ending {
            headline: translator.text(headline),
            sentence,
            is_won: self.is_over(),
            stars: self.is_over().then(|| self.stars()),
            next: next.filter(|_| self.is_over()),
        }
    }
}

use egui::{Painter, Rect, Ui};
use shiziqi_rules::blocks::{Blocks, Input, Mode, Options};
use shiziqi_rules::solo::Score;

use super::preferences::Preferences;
use super::view::View;
use super::{demonstration, pictures};
use crate::screens::SettingsForm;
use crate::screens::rules_page::{Example, RulesPage};
use crate::screens::solo::{Ending, KeyBindings, SoloContent, ToolEntry, clock_text, keys_tool};
use crate::services::{Services, Translator, say};

/// Each with the keys of its name and its goal.
const MODES: [(Mode, &str, &str); 4] = [
    (Mode::Slow, "blocks-slow", "blocks-slow-goal"),
    (Mode::Marathon, "blocks-marathon", "blocks-marathon-goal"),
    (Mode::FortyLines, "blocks-forty", "blocks-forty-goal"),
    (Mode::TwoMinutes, "blocks-minutes", "blocks-minutes-goal"),
];

fn keys_of(mode: Mode) -> (Mode, &'static str, &'static str) {
    MODES.into_iter().find(|keys| keys.0 == mode).unwrap_or(MODES[0])
}

impl SoloContent for Blocks {
    type View = View;

    const TITLE: &'static str = "game-blocks";
    const BLURB: &'static str = "blurb-blocks";
    const CHOOSER: &'static str = "solo-modes";
    const IS_REAL_TIME: bool = true;
    const TICKS_A_FRAME: u32 = 15;
    const TOOLS: &'static [ToolEntry] = &[demonstration::TOOL, keys_tool::<Preferences>()];

    fn is_timed(_: Options) -> bool {
        true
    }

    fn choices(chosen: Options) -> Vec<Options> {
        MODES.map(|(mode, ..)| Options { mode, ..chosen }).into()
    }

    fn daily(_: u64) -> Options {
        Options { mode: Mode::TwoMinutes, first_level: 1 }
    }

    /// A marathon from a higher level scores more and is harder, so all share one table.
    fn table(options: Options) -> Options {
        Options { first_level: 1, ..options }
    }

    fn name(options: Options, translator: &Translator) -> String {
        translator.text(keys_of(options.mode).1)
    }

    fn goal(options: Options, translator: &Translator) -> String {
        translator.text(keys_of(options.mode).2)
    }

    fn controls(services: &Services) -> String {
        Preferences::of(services).controls(&services.translator)
    }

    fn score_text(options: Options, score: Score, translator: &Translator) -> String {
        let key = if options.mode == Mode::FortyLines { "blocks-line-count" } else { "blocks-point-count" };
        say!(translator, key, count = score.value)
    }

    fn paint_picture(painter: &Painter, rect: Rect, options: Option<Options>) {
        pictures::paint_mode(painter, rect, options.map(|options| options.mode));
    }

    fn settings(form: &mut SettingsForm, options: &mut Options) {
        form.row("solo-mode", &mut options.mode, &MODES.map(|(mode, name, _)| (mode, name)));
        if options.mode == Mode::Marathon {
            let levels = [1, 5, 10, 15].map(|level: u8| (level, level.to_string()));
            form.choices("blocks-first-level", &mut options.first_level, levels.into());
        }
    }

    fn display_items(ui: &mut Ui, services: &mut Services) {
        ui.separator();
        Preferences::menu_items(ui, services);
    }

    fn rules_page() -> RulesPage<'static> {
        let example = |title, text, rows: &'static [&'static str]| Example {
            title,
            text,
            paint: Box::new(move |painter, rect| pictures::paint_rows(painter, rect, rows)),
        };
        RulesPage {
            title: "blocks-rules-title",
            goal: "blocks-rules-goal",
            examples: vec![
                example("blocks-rules-line", "blocks-rules-line-text", pictures::ONE_LINE),
                example("blocks-four", "blocks-rules-four-text", pictures::FOUR_LINES),
                example("blocks-rules-hole", "blocks-rules-hole-text", pictures::HOLE),
                example("blocks-spin", "blocks-rules-spin-text", pictures::SPIN),
            ],
            paragraphs: &["blocks-rules-keys", "blocks-rules-lock", "blocks-rules-points", "blocks-rules-hints"],
        }
    }

    fn ticks_to_a_change(&self) -> u32 {
        Blocks::ticks_to_a_change(self)
    }

    fn releases(&self) -> Vec<Input> {
        self.buttons_down().map(Input::Release).collect()
    }

    fn ending(&self, translator: &Translator) -> Ending<Options> {
        let headline = match self.mode() {
            _ if self.is_topped_out() => "blocks-topped-out",
            Mode::TwoMinutes => "solo-time-up",
            _ => "blocks-finished",
        };
        let time = clock_text(self.ticks());
        Ending {
            headline: translator.text(headline),
            sentence: say!(translator, "blocks-result", lines = self.lines(), points = self.points(), time = time),
            is_won: !self.is_topped_out(),
            stars: None,
            next: None,
        }
    }
}

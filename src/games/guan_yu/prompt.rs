//! The line under the cloth that says what to do now.

use shiziqi_rules::guan_yu::{Button, Defence, Enemy, Event, Journey, Lesson, Phase, STAGE_WIDTH, Stage};

use super::effects::Effects;
use super::preferences::Preferences;
use super::texts::general;
use crate::screens::solo::KeyBindings;
use crate::services::Translator;

#[derive(Clone, Copy)]
pub struct Prompt {
    key: &'static str,
    /// The button that it teaches.
    pub button: Option<Button>,
}

impl Prompt {
    pub fn of(game: &Journey, effects: &Effects) -> Option<Self> {
        let stage = game.stage();
        let has_shield = stage.opponents().any(|enemy| enemy.defence == Defence::Shield);
        let was_blocked =
            effects.age(game.ticks(), |event| matches!(event, Event::Blocked(_))).is_some_and(|age| age < 200);
        let tip = stage.opponents().find_map(|enemy| general(enemy.puppet())).map(|[_, tip]| tip);
        let hero = &stage.hero;
        let is_in_sight = |x: i32| (0..STAGE_WIDTH).contains(&(x - stage.camera));
        let has_raider = stage.opponents().any(|enemy| enemy.is_raider && is_in_sight(enemy.x));
        let is_behind = |enemy: &Enemy| enemy.x < hero.x && hero.facing > 0 && is_in_sight(enemy.x);
        let must_turn = stage.opponents().next().is_some() && stage.opponents().all(is_behind);
        let (key, button) = match stage.lesson() {
            _ if game.phase() != Phase::Fight => return None,
            _ if has_raider => ("guan-prompt-raid", Some(Button::Cut)),
            _ if stage.is_escaping() => ("guan-prompt-fire", Some(Button::Right)),
            _ if stage.bun.is_some() => ("guan-prompt-bun", None),
            _ if stage.is_on_the_road() => ("guan-prompt-walk", Some(Button::Right)),
            Some(Lesson::Cut | Lesson::Heavy) if must_turn => ("guan-prompt-turn", Some(Button::Left)),
            Some(Lesson::Parry) | None if hero.is_charged() => ("guan-prompt-counter", Some(Button::Counter)),
            Some(Lesson::Parry) => ("guan-lesson-parry", Some(Button::Parry)),
            Some(Lesson::Jump) => (tip.unwrap_or("guan-lesson-jump"), Some(Button::Jump)),
            Some(Lesson::Arrows) => ("guan-lesson-arrows", Some(Button::Parry)),
            Some(Lesson::Heavy) | None if has_shield && (was_blocked || stage.lesson().is_some()) => {
                ("guan-lesson-heavy", Some(Button::Cut))
            }
            Some(Lesson::Cut | Lesson::Heavy) => ("guan-lesson-cut", Some(Button::Cut)),
            None => (tip.unwrap_or("guan-prompt-signs"), None),
        };
        Some(Self { key, button })
    }

    /// What would have saved him.
    pub fn after_a_fall(stage: &Stage) -> Self {
        let key = match stage.hero.hearts {
            0 if stage.is_escaping() => "guan-prompt-fire",
            0 => "guan-prompt-signs",
            _ => "guan-carriage-advice",
        };
        Self { key, button: None }
    }

    /// It names the player's own keys.
    pub fn text(self, preferences: &Preferences, translator: &Translator) -> String {
        let names = ["left", "right", "jump", "cut", "parry", "counter"];
        let keys: [_; 6] =
            std::array::from_fn(|at| (names[at], preferences.first_key_name(Button::ALL[at], translator).into()));
        translator.format(self.key, keys)
    }
}

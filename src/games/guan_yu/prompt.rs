//! The line under the cloth that says what to do now.

use shiziqi_rules::guan_yu::{Button, Defence, Event, Journey, Lesson, Phase};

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
        let (key, button) = match stage.lesson() {
            _ if game.phase() != Phase::Fight => return None,
            _ if stage.opponents().any(|enemy| enemy.is_raider) => ("guan-prompt-raid", None),
            _ if stage.is_on_the_road() && stage.blaze.is_some() => ("guan-prompt-fire", Some(Button::Jump)),
            _ if stage.bun.is_some() => ("guan-prompt-bun", None),
            _ if stage.is_on_the_road() => ("guan-prompt-walk", Some(Button::Right)),
            Some(Lesson::Parry) | None if stage.hero.is_charged() => ("guan-prompt-counter", Some(Button::Counter)),
            Some(Lesson::Parry) => ("guan-lesson-parry", Some(Button::Parry)),
            Some(Lesson::Jump) => (tip.unwrap_or("guan-lesson-jump"), Some(Button::Jump)),
            Some(Lesson::Arrows) => ("guan-lesson-arrows", Some(Button::Parry)),
            Some(Lesson::Heavy) | None if has_shield && (was_blocked || stage.lesson().is_some()) => {
                ("guan-lesson-heavy", Some(Button::Cut))
            }
            Some(Lesson::Cut | Lesson::Heavy) => ("guan-lesson-cut", Some(Button::Cut)),
            None => (tip?, None),
        };
        Some(Self { key, button })
    }

    /// It names the player's own keys.
    pub fn text(self, preferences: &Preferences, translator: &Translator) -> String {
        let names = ["left", "right", "jump", "cut", "parry", "counter"];
        let keys: [_; 6] =
            std::array::from_fn(|at| (names[at], preferences.first_key_name(Button::ALL[at], translator).into()));
        translator.format(self.key, keys)
    }
}

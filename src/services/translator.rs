//! Everything that the app says, from the Fluent files in `assets/locales`.

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use serde::{Deserialize, Serialize};

use crate::widgets::SideColour;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    System,
    Chinese,
    English,
}

pub struct Translator(FluentBundle<FluentResource>);

impl Translator {
    pub fn new(language: Language, system_locale: Option<&str>) -> Self {
        let system_is_chinese = system_locale.is_some_and(|locale| locale.to_lowercase().starts_with("zh"));
        let (tag, text) = if language == Language::Chinese || (language == Language::System && system_is_chinese) {
            ("zh-CN", include_str!("../../assets/locales/zh-CN.ftl"))
        } else {
            ("en", include_str!("../../assets/locales/en.ftl"))
        };
        let mut bundle = FluentBundle::new(tag.parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
        // Both languages run left to right, and the marks that isolate directions have no glyph.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(partial, _)| partial));
        Self(bundle)
    }

    pub fn text(&self, key: &str) -> String {
        self.format(key, [])
    }

    pub fn colour(&self, side: impl Into<SideColour>) -> String {
        self.text(side.into().key())
    }

    /// A sentence about one colour.
    pub fn text_for_side(&self, key: &str, side: impl Into<SideColour>) -> String {
        self.format(key, [("side", self.colour(side).into())])
    }

    /// For a name that exists in each language, and is not in the Fluent files.
    pub fn is_chinese(&self) -> bool {
        self.0.locales.iter().any(|locale| locale.language == "zh")
    }

    pub fn format<const N: usize>(&self, key: &str, args: [(&str, FluentValue); N]) -> String {
        let pattern = self.0.get_message(key).and_then(|message| message.value());
        let (args, mut errors) = (FluentArgs::from_iter(args), Vec::new());
        let text = pattern.map(|pattern| self.0.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "cannot format {key}: {errors:?}");
        text.unwrap_or_else(|| key.into())
    }
}

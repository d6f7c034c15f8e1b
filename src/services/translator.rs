//! Everything that the app says, from the Fluent files in `assets/locales`.

use std::cell::OnceCell;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::locale::Locale;
use crate::widgets::SideColour;

/// The characters of moves', pieces' and openings' names that Traditional Chinese writes otherwise.
const TRADITIONAL_FORMS: [(char, char); 32] = [
    ('马', '馬'),
    ('车', '車'),
    ('帅', '帥'),
    ('将', '將'),
    ('后', '後'),
    ('进', '進'),
    ('残', '殘'),
    ('游', '遊'),
    ('长', '長'),
    ('峡', '峽'),
    ('恒', '恆'),
    ('云', '雲'),
    ('岚', '嵐'),
    ('银', '銀'),
    ('对', '對'),
    ('风', '風'),
    ('顺', '順'),
    ('宫', '宮'),
    ('飞', '飛'),
    ('过', '過'),
    ('转', '轉'),
    ('横', '橫'),
    ('盘', '盤'),
    ('头', '頭'),
    ('边', '邊'),
    ('钩', '鉤'),
    ('单', '單'),
    ('开', '開'),
    ('缓', '緩'),
    ('两', '兩'),
    ('双', '雙'),
    ('兑', '兌'),
];

/// A folder of `assets/locales`, with a Fluent file for each language.
#[derive(Clone, Copy)]
pub struct Translations {
    pub english: &'static str,
    pub simplified: &'static str,
    pub traditional: &'static str,
}

/// Embeds the [`Translations`] of one or more folders of `assets/locales`.
macro_rules! translations {
    ($($folder:literal),+) => {
        $crate::services::Translations {
            english: concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/", $folder, "/en.ftl"))),+),
            simplified: concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/", $folder, "/zh-CN.ftl"))),+),
            traditional: concat!($(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/locales/", $folder, "/zh-TW.ftl"))),+),
        }
    };
}
pub(crate) use translations;

/// [`Translator::format`] with named values: `say!(translator, "step-stays", step = 3)`.
macro_rules! say {
    ($translator:expr, $key:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $translator.format($key, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

pub struct Translator {
    /// A folder is parsed when a key is first looked for in it, so other games cost the first screen nothing.
    folders: Vec<(Translations, OnceCell<FluentBundle<FluentResource>>)>,
    pub locale: Locale,
}

impl Translator {
    /// Has the common texts, and those of `games`.
    pub fn new(locale: Locale, games: impl IntoIterator<Item = Translations>) -> Self {
        let folders = [translations!("common")].into_iter().chain(games).chain([translations!("solo", "meet")]);
        Self { folders: folders.map(|folder| (folder, OnceCell::new())).collect(), locale }
    }

    fn parse(&self, folder: &Translations) -> FluentBundle<FluentResource> {
        let mut bundle =
            FluentBundle::new(self.locale.tag().parse::<unic_langid::LanguageIdentifier>().into_iter().collect());
        // All the languages run left to right, and the marks that isolate directions have no glyph.
        bundle.set_use_isolating(false);
        let text = match self.locale {
            Locale::English => folder.english,
            Locale::Simplified => folder.simplified,
            Locale::Traditional => folder.traditional,
        };
        bundle.add_resource_overriding(FluentResource::try_new(text.into()).unwrap_or_else(|(partial, _)| partial));
        bundle
    }

    pub fn text(&self, key: &str) -> String {
        self.format(key, [])
    }

    pub fn colour(&self, side: impl Into<SideColour>) -> String {
        self.text(side.into().name)
    }

    /// A sentence about one colour.
    pub fn text_for_side(&self, key: &str, side: impl Into<SideColour>) -> String {
        self.format(key, [("side", self.colour(side).into())])
    }

    /// Whether the language is Chinese, for a name that exists in each language, and is not in the Fluent files.
    pub fn is_chinese(&self) -> bool {
        self.locale != Locale::English
    }

    /// A Chinese name from the rules, which write Simplified, in the player's script.
    pub fn in_script(&self, name: &str) -> String {
        let forms: &[(char, char)] = if self.locale == Locale::Traditional { &TRADITIONAL_FORMS } else { &[] };
        name.chars().map(|plain| forms.iter().find(|form| form.0 == plain).map_or(plain, |form| form.1)).collect()
    }

    pub fn format<'a>(&self, key: &str, args: impl IntoIterator<Item = (&'a str, FluentValue<'a>)>) -> String {
        let mut bundles = self.folders.iter().map(|(folder, bundle)| bundle.get_or_init(|| self.parse(folder)));
        let found = bundles.find_map(|bundle| Some((bundle, bundle.get_message(key)?.value()?)));
        let args = FluentArgs::from_iter(args);
        let mut errors = Vec::new();
        let text = found.map(|(bundle, pattern)| bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned());
        debug_assert!(text.is_some() && errors.is_empty(), "cannot format {key}: {errors:?}");
        text.unwrap_or_else(|| key.into())
    }
}

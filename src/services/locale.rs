//! Which language is shown, from the player's choice and the system's.

use serde::{Deserialize, Serialize};

/// The choice as `settings.ron` has it. Release 1 knows no more names, so Chinese's script is stored apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Language {
    System,
    Chinese,
    English,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Locale {
    English,
    Simplified,
    Traditional,
}

impl Locale {
    pub const ALL: [Self; 3] = [Self::English, Self::Simplified, Self::Traditional];

    /// `system` is a tag such as `zh-Hant-HK` or `zh_TW.UTF-8`.
    pub fn chosen(language: Language, is_traditional: bool, system: Option<&str>) -> Self {
        match language {
            Language::System => Self::of_system(system.unwrap_or_default()),
            Language::Chinese if is_traditional => Self::Traditional,
            Language::Chinese => Self::Simplified,
            Language::English => Self::English,
        }
    }

    /// A script that is named outranks the region's usual one.
    fn of_system(tag: &str) -> Self {
        let tag = tag.to_lowercase();
        let parts: Vec<&str> = tag.split(['-', '_', '.', '@']).collect();
        match parts[..] {
            ["zh" | "yue", "hans", ..] => Self::Simplified,
            ["zh", "hant" | "cht" | "tw" | "hk" | "mo", ..] | ["yue", ..] => Self::Traditional,
            ["zh", ..] => Self::Simplified,
            _ => Self::English,
        }
    }

    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Simplified => "zh-CN",
            Self::Traditional => "zh-TW",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_system_gets_the_script_that_its_readers_use() {
        for (locale, tags) in [
            (Locale::Traditional, "zh-TW zh_HK.UTF-8 zh-MO zh-Hant zh-Hant-CN yue-HK"),
            (Locale::Simplified, "zh zh-CN zh_SG.UTF-8 zh-Hans-HK zh-Hans-TW"),
            (Locale::English, "en-HK C ja-JP zhx"),
        ] {
            for tag in tags.split(' ') {
                assert_eq!(Locale::chosen(Language::System, true, Some(tag)), locale, "{tag}");
            }
        }
    }
}

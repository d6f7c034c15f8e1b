//! `settings.ron`. Only the shared settings are ever written. Any games' sections that it has are read, and stay.

use std::fmt;

use serde::de::value::MapAccessDeserializer;
use serde::de::{DeserializeSeed, IntoDeserializer, MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use shiziqi_play::{Folders, Opened, Store, Stored};

use super::release_1_settings::Release1Sections;
use crate::services::{Appearance, Language, Locale, Services, Settings, settings_store};

#[derive(Default)]
pub struct SettingsFile {
    pub shared: Settings,
    pub release_1: Release1Sections,
}

impl Stored for SettingsFile {
    const VERSION: u32 = 1;
}

impl SettingsFile {
    pub fn store(folders: &Folders) -> Store<Self> {
        Store::new(folders.config().join("settings.ron"))
    }

    /// Writes the settings that differ from `saved`. Returns whether that succeeded.
    pub fn save_changes(saved: &Settings, services: &mut Services) -> bool {
        let store = Self::store(&services.platform.folders);
        let file = |shared: &Settings| Self { shared: shared.clone(), release_1: Release1Sections::default() };
        let written = store.save_changes(&file(saved), &file(&services.settings));
        services.notices.note_saving(store.path(), written).is_some()
    }
}

/// The language for a message that is shown without the app.
pub fn stored_locale(folders: &Folders, system: Option<&str>) -> Locale {
    let language = match SettingsFile::store(folders).open_partly() {
        Opened::Found((file, _)) => file.shared.language,
        _ => Language::System,
    };
    let appearance = settings_store::<Appearance>(folders.config()).open_partly();
    Locale::chosen(language, matches!(appearance, Opened::Found((Appearance { traditional: true, .. }, _))), system)
}

impl Serialize for SettingsFile {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.shared.serialize(serializer)
    }
}

// `#[serde(flatten)]` would have RON expect a map in braces, where the file has a struct in brackets.
impl<'de> Deserialize<'de> for SettingsFile {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_struct("Settings", &[], FileVisitor)
    }
}

struct FileVisitor;

impl<'de> Visitor<'de> for FileVisitor {
    type Value = SettingsFile;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("settings")
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<SettingsFile, A::Error> {
        let mut release_1 = Release1Sections::default();
        let shared =
            Settings::deserialize(MapAccessDeserializer::new(SharedFields { fields, sections: &mut release_1 }))?;
        Ok(SettingsFile { shared, release_1 })
    }
}

/// The file's fields, less the games' sections, which are read on the way.
struct SharedFields<'a, A> {
    fields: A,
    sections: &'a mut Release1Sections,
}

impl<'de, A: MapAccess<'de>> MapAccess<'de> for SharedFields<'_, A> {
    type Error = A::Error;

    fn next_key_seed<K: DeserializeSeed<'de>>(&mut self, seed: K) -> Result<Option<K::Value>, A::Error> {
        while let Some(name) = self.fields.next_key::<String>()? {
            if !self.sections.read(&name, &mut self.fields)? {
                return seed.deserialize(name.into_deserializer()).map(Some);
            }
        }
        Ok(None)
    }

    fn next_value_seed<V: DeserializeSeed<'de>>(&mut self, seed: V) -> Result<V::Value, A::Error> {
        self.fields.next_value_seed(seed)
    }
}

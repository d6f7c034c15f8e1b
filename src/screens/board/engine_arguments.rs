//! The arguments that an outside engine is started with, in a game whose programs need any.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use egui::{Context, Key, TextEdit};
use serde::{Deserialize, Serialize};
use shiziqi_play::Stored;

use crate::services::{GameSettings, Services};
use crate::widgets::{Paragraph, dialog};

const MAX_CHARS: usize = 2_000;

/// The content of `settings-engine-arguments.ron`.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct EngineArguments {
    programs: BTreeMap<PathBuf, Vec<String>>,
}

impl Stored for EngineArguments {
    const VERSION: u32 = 1;
}

impl GameSettings for EngineArguments {
    const NAME: &'static str = "engine-arguments";
}

fn stored(program: &Path, services: &Services) -> Option<Vec<String>> {
    services.game_settings.get::<EngineArguments>().programs.remove(program)
}

/// What the player gave for a program, if anything.
pub fn of(program: &Path, services: &Services) -> Vec<String> {
    stored(program, services).unwrap_or_default()
}

/// Asks for the arguments of a program that has just been chosen.
pub struct ArgumentsDialog {
    pub program: PathBuf,
    typed: String,
    /// A typed path with nothing there. It is kept between frames, since a disk may be slow.
    missing_file: Option<String>,
}

impl ArgumentsDialog {
    pub fn new(program: PathBuf, suggest: fn(&Path) -> Vec<String>, services: &Services) -> Self {
        let words = stored(&program, services).unwrap_or_else(|| suggest(&program));
        Self { typed: join(&words), missing_file: missing_file(&words), program }
    }

    /// Returns whether the program is to be used, once the player has said.
    pub fn show(&mut self, ctx: &Context, services: &mut Services) -> Option<bool> {
        let translator = &services.translator;
        let title = translator.text("engine-arguments");
        let (answer, is_dismissed) = dialog::modal(ctx, &title, 520.0, |ui| {
            ui.add(Paragraph::new(translator.text("engine-arguments-body")));
            let field =
                TextEdit::multiline(&mut self.typed).char_limit(MAX_CHARS).desired_rows(3).desired_width(f32::INFINITY);
            let field = ui.add(field.return_key(None)).accessible_name(&title);
            let is_entered = field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            let words = split(&self.typed);
            if field.changed() {
                self.missing_file = words.as_deref().and_then(missing_file);
            }
            if words.is_none() {
                ui.add(Paragraph::note(translator.text("engine-arguments-unclosed")));
            }
            if let Some(file) = &self.missing_file {
                ui.add(Paragraph::note(translator.format("engine-arguments-missing", [("file", file.into())])));
            }
            dialog::footer(ui, |ui| {
                let no = dialog::button(ui, &translator.text("cancel"), false);
                let yes = words.is_some()
                    && (dialog::button(ui, &translator.text("engine-arguments-use"), true) || is_entered);
                (yes || no).then_some(words.filter(|_| yes))
            })
        });
        let Some(words) = answer.or(is_dismissed.then_some(None))? else { return Some(false) };
        services
            .game_settings
            .update(|stored: &mut EngineArguments| _ = stored.programs.insert(self.program.clone(), words));
        Some(true)
    }
}

/// The first argument that is a whole path with nothing there.
fn missing_file(words: &[String]) -> Option<String> {
    words.iter().find(|word| Path::new(word).is_absolute() && !Path::new(word).exists()).cloned()
}

fn join(words: &[String]) -> String {
    let quote = |word: &String| match word.contains([' ', '\'', '#']) || word.is_empty() {
        true => format!("\"{word}\""),
        false => word.clone(),
    };
    words.iter().map(quote).collect::<Vec<_>>().join(" ")
}

/// No shell sees the words. A backslash is kept as it is, since Windows' paths are full of them.
fn split(typed: &str) -> Option<Vec<String>> {
    shlex::split(&typed.replace(['“', '”'], "\"").replace('\\', "\\\\"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_with_spaces_and_backslashes_come_back_as_they_were() {
        let words =
            ["gtp", r"C:\Program Files\Kata's\net.bin.gz", r"D:\围棋\a.cfg", "logDir=", "$HOME;x"].map(String::from);
        assert_eq!(split(&join(&words)).unwrap(), words);
        assert_eq!(split("-model \"a b"), None);
    }

    #[test]
    fn a_path_with_nothing_there_is_named() {
        let folder = tempfile::TempDir::new().unwrap();
        let [there, missing] = ["", "net.bin.gz"].map(|name| folder.path().join(name).display().to_string());
        assert_eq!(missing_file(&["-model".into(), there, missing.clone()]), Some(missing));
    }
}

//! Outside programs: any that speaks GTP as the opponent, and KataGo as the analyst.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use shiziqi_ai::Opponent;
use shiziqi_ai::go::ExternalEngine;
use shiziqi_rules::go::Go;

use super::analysis::{time_for, with_counting};
use super::preferences::Preferences;
use crate::screens::board::analysis::{Analysable, Search};
use crate::screens::board::{ENGINE_TIME, ExternalAnalyst, ExternalOpponent};
use crate::services::Services;

impl ExternalOpponent for Go {
    const ENGINE_KIND: &'static str = "go-kind-engine";
    const SUGGESTED_ARGUMENTS: Option<fn(&Path) -> Vec<String>> = Some(suggested_arguments);

    fn external_opponent(program: &Path, arguments: Vec<String>) -> Arc<dyn Opponent<Self>> {
        Arc::new(ExternalEngine::new(program, arguments, ENGINE_TIME))
    }
}

impl ExternalAnalyst for Go {
    fn analyst(services: &Services) -> Option<PathBuf> {
        Preferences::of(services).analyst
    }

    fn set_analyst(program: Option<PathBuf>, services: &mut Services) {
        services.game_settings.update(|preferences: &mut Preferences| preferences.analyst = program);
    }

    /// No other program knows Capture Go, so there the game's own search goes on.
    fn external_search(program: &Path, arguments: Vec<String>) -> Search<Self> {
        let engine = ExternalEngine::new(program, arguments, ENGINE_TIME);
        let external = with_counting(move |game, purpose, stop, report| {
            _ = engine.analyse(game, time_for(game, purpose), stop, report)
        });
        let own = Self::search();
        Arc::new(move |game, purpose, stop, report| {
            let search = if game.rules().set.captures_to_win().is_some() { &own } else { &external };
            search(game, purpose, stop, report)
        })
    }
}

/// What the best-known programs need in order to speak GTP.
fn suggested_arguments(program: &Path) -> Vec<String> {
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut arguments: Vec<String> = Vec::new();
    if name.contains("katago") {
        arguments.push("gtp".into());
        let network = file_beside(program, |name| name.ends_with(".bin.gz") || name.ends_with(".txt.gz"));
        let settings =
            file_beside(program, |name| name.contains("gtp") && name.ends_with(".cfg") && !name.contains("human"));
        for (flag, file, example) in [("-model", network, "NETWORK.bin.gz"), ("-config", settings, "default_gtp.cfg")] {
            arguments
                .extend([flag.into(), file.unwrap_or_else(|| program.with_file_name(example)).display().to_string()]);
        }
        // Its sample settings would write logs to whatever folder the game was started in.
        arguments.extend(["-override-config", "logDir="].map(String::from));
    } else if name.contains("gnugo") {
        arguments.extend(["--mode", "gtp", "--chinese-rules", "--positional-superko"].map(String::from));
    } else if name.contains("leela") {
        arguments.push("--gtp".into());
    } else if name.contains("shiziqi-cli") {
        arguments.extend(["gtp", "--game", "go"].map(String::from));
    }
    arguments
}

fn file_beside(program: &Path, is_wanted: impl Fn(&str) -> bool) -> Option<PathBuf> {
    let files = program.parent()?.read_dir().ok()?.flatten();
    files.filter(|file| is_wanted(&file.file_name().to_string_lossy().to_lowercase())).map(|file| file.path()).min()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn katago_is_given_the_network_and_the_settings_that_lie_beside_it() {
        let folder = tempfile::TempDir::new().unwrap();
        let file = |name: &str| folder.path().join(name);
        for name in ["analysis_example.cfg", "default_gtp.cfg", "b18.bin.gz"] {
            std::fs::write(file(name), "").unwrap();
        }
        let arguments = suggested_arguments(&file("KataGo.exe"));
        assert_eq!([&arguments[2], &arguments[4]].map(PathBuf::from), [file("b18.bin.gz"), file("default_gtp.cfg")]);
        assert_eq!(suggested_arguments(&file("pachi")), [""; 0]);
    }
}

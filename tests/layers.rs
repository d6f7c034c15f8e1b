//! The window's imports point down its layers, and never go in a circle.
#![cfg(test)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};
use syn::{Expr, ItemMod, ItemUse, Macro, Token, UseTree, Visibility};

/// From the top.
const LAYERS: [&str; 7] = ["window", "app", "games", "tools", "screens", "services", "widgets"];

/// A module's path below the crate root, or an item's.
type Name = Vec<String>;
/// The modules that each module's code names.
type Imports = BTreeMap<Name, BTreeSet<Name>>;

/// The paths that one file's code names, as they are written.
#[derive(Default)]
struct Paths {
    used: Vec<Name>,
    re_exported: Vec<Name>,
}

impl Visit<'_> for Paths {
    fn visit_item_use(&mut self, item: &ItemUse) {
        let paths = flatten(&item.tree, Name::new());
        if !matches!(item.vis, Visibility::Inherited) {
            self.re_exported.extend(paths.clone());
        }
        self.used.extend(paths);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.used.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &Macro) {
        self.visit_path(&call.path);
        for argument in call.parse_body_with(Punctuated::<Expr, Token![,]>::parse_terminated).unwrap_or_default() {
            self.visit_expr(&argument);
        }
    }

    /// A file's tests may use anything.
    fn visit_item_mod(&mut self, module: &ItemMod) {
        assert!(module.content.is_none() || module.ident == "tests", "{} needs a file of its own", module.ident);
    }
}

fn flatten(tree: &UseTree, mut prefix: Name) -> Vec<Name> {
    match tree {
        UseTree::Path(path) => {
            prefix.push(path.ident.to_string());
            return flatten(&path.tree, prefix);
        }
        UseTree::Group(group) => return group.items.iter().flat_map(|tree| flatten(tree, prefix.clone())).collect(),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. }) if ident != "self" => {
            prefix.push(ident.to_string());
        }
        _ => {}
    }
    vec![prefix]
}

/// The module that defines what `path` names in `module`, behind any re-exports. `None` for another crate's item.
fn resolve(modules: &BTreeMap<Name, Paths>, module: &Name, path: &[String]) -> Option<Name> {
    let mut at = module.clone();
    for (index, segment) in path.iter().enumerate() {
        let child = [&at[..], std::slice::from_ref(segment)].concat();
        match segment.as_str() {
            "crate" => at.clear(),
            "super" => _ = at.pop(),
            "self" => {}
            _ if modules.contains_key(&child) => at = child,
            _ if index == 0 => return None,
            _ => {
                let source = modules.get(&at)?.re_exported.iter().find(|source| source.last() == Some(segment));
                return source.and_then(|source| resolve(modules, &at, source)).or(Some(at));
            }
        }
    }
    Some(at)
}

fn imports_of(sources: impl IntoIterator<Item = (Name, String)>) -> Imports {
    let mut modules = BTreeMap::new();
    for (name, source) in sources {
        let mut paths = Paths::default();
        paths.visit_file(&syn::parse_file(&source).unwrap());
        modules.insert(name, paths);
    }
    let targets = |name: &Name, paths: &Paths| {
        paths.used.iter().filter_map(|path| resolve(&modules, name, path)).filter(|target| target != name).collect()
    };
    modules.iter().map(|(name, paths)| (name.clone(), targets(name, paths))).collect()
}

fn is_allowed(from: &Name, to: &Name) -> bool {
    let layer = |name: &Name| LAYERS.iter().position(|layer| name[0] == *layer).expect("a folder that is no layer");
    match (from.first().map(String::as_str), to.first().map(String::as_str)) {
        (None, _) => true,
        (_, None) => false,
        (Some("games"), Some("games")) => from.len() == 1 || from.get(1) == to.get(1),
        (Some(upper), Some(lower @ ("games" | "tools"))) => upper == "app" || upper == lower,
        _ => layer(from) <= layer(to),
    }
}

fn forbidden_imports(imports: &Imports) -> Vec<String> {
    let pairs = imports.iter().flat_map(|(from, targets)| targets.iter().map(move |to| (from, to)));
    let forbidden = pairs.filter(|(from, to)| !is_allowed(from, to));
    forbidden.map(|(from, to)| format!("{} -> {}", from.join("::"), to.join("::"))).collect()
}

/// The modules that lie on a circle, or between two.
fn modules_in_circles(mut imports: Imports) -> Vec<String> {
    loop {
        let left = imports.clone();
        let is_imported = |name: &Name| left.values().any(|targets| targets.contains(name));
        imports.retain(|name, targets| is_imported(name) && targets.iter().any(|target| left.contains_key(target)));
        if imports.len() == left.len() {
            return imports.keys().map(|name| name.join("::")).collect();
        }
    }
}

fn read_sources(folder: &Path, module: &Name) -> Vec<(Name, String)> {
    let mut sources = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let stem = path.file_stem().unwrap().to_string_lossy().into_owned();
        let child = [&module[..], std::slice::from_ref(&stem)].concat();
        match stem.as_str() {
            "main" => {}
            "mod" | "lib" => sources.push((module.clone(), fs::read_to_string(&path).unwrap())),
            _ if path.is_dir() => sources.extend(read_sources(&path, &child)),
            _ => sources.push((child, fs::read_to_string(&path).unwrap())),
        }
    }
    sources
}

fn window() -> Imports {
    let imports = imports_of(read_sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Name::new()));
    assert!(LAYERS.iter().all(|layer| {
        imports.iter().any(|(name, to)| name.first().is_some_and(|first| first == layer) && !to.is_empty())
    }));
    imports
}

fn made_up(sources: &[(&str, &str)]) -> Imports {
    imports_of(sources.iter().map(|(name, source)| (name.split("::").map(String::from).collect(), source.to_string())))
}

#[test]
fn no_import_points_up() {
    assert_eq!(forbidden_imports(&window()), [""; 0]);
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    assert_eq!(modules_in_circles(window()), [""; 0]);
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    for source in [
        "use crate::games::GAMES;",
        "use super::{games::{self}};",
        "fn count() -> usize { crate::games::GAMES.len() }",
        "fn all() { vec![crate::games::GAMES]; }",
    ] {
        let imports = made_up(&[("games", ""), ("services", source)]);
        assert_eq!(forbidden_imports(&imports), ["services -> games"], "{source}");
    }
}

#[test]
fn a_game_may_import_neither_a_tool_nor_another_game() {
    let imports = made_up(&[
        ("app", "use crate::{games, tools};"),
        ("games", "pub use a::A;"),
        ("games::a", "use crate::tools::Page; use super::b::B;"),
        ("games::b", ""),
        ("tools", ""),
    ]);
    assert_eq!(forbidden_imports(&imports), ["games::a -> games::b", "games::a -> tools"]);
}

#[test]
fn a_circle_is_found_behind_a_re_export() {
    let with =
        |b| made_up(&[("widgets", "pub use a::A; pub use b::B;"), ("widgets::a", "use super::B;"), ("widgets::b", b)]);
    assert_eq!(modules_in_circles(with("")), [""; 0]);
    assert_eq!(modules_in_circles(with("use crate::widgets::A;")), ["widgets::a", "widgets::b"]);
}

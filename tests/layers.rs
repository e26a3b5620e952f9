//! The layering that `docs/architecture.md` describes, checked against the source.

use std::fs;
use std::path::{Path, PathBuf};

/// Crates that only the desktop host may name.
const DESKTOP_CRATES: [&str; 6] =
    ["winit::", "pixels::", "softbuffer::", "arboard::", "pulseaudio::", "cpal::"];

/// The layers of the document's table, with those that each may use.
fn documented_layers() -> Vec<(String, Vec<String>)> {
    let document = fs::read_to_string("docs/architecture.md").unwrap();
    let names = |cell: &str| Vec::from_iter(cell.split('`').skip(1).step_by(2).map(String::from));
    let table = document.lines().skip_while(|line| !line.starts_with("|---")).skip(1);
    let rows =
        table.take_while(|line| line.starts_with('|')).map(|row| Vec::from_iter(row.split('|')));
    rows.map(|cells| (names(cells[1]).remove(0), names(cells[3]))).collect()
}

/// The code of a module and its submodules, without comments or unit tests.
fn sources(module: &Path) -> Vec<(PathBuf, String)> {
    let file = module.with_extension("rs");
    let text = fs::read_to_string(&file).unwrap_or_default();
    let code = text.lines().take_while(|line| !line.starts_with("mod tests {"));
    let code = Vec::from_iter(code.filter(|line| !line.trim_start().starts_with("//"))).join("\n");
    submodules(module)
        .iter()
        .flat_map(|submodule| sources(submodule))
        .chain([(file, code)])
        .collect()
}

fn submodules(module: &Path) -> Vec<PathBuf> {
    let paths = module.read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .map(|path| path.with_extension(""))
        .collect()
}

#[track_caller]
fn assert_unused(module: &Path, forbidden: &[impl AsRef<str>]) {
    for (file, code) in sources(module) {
        for name in forbidden.iter().map(AsRef::as_ref) {
            assert!(!code.contains(name), "{} must not use {name}", file.display());
        }
    }
}

#[test]
fn each_layer_uses_only_those_that_the_document_allows() {
    let layers = documented_layers();
    assert_eq!(layers.len() + ["lib", "main"].len(), submodules("src".as_ref()).len());
    for (layer, allowed) in &layers {
        let others = layers
            .iter()
            .map(|(other, _)| other)
            .filter(|&other| other != layer && !allowed.contains(other));
        // A braced import would hide a layer's name from this test.
        let mut forbidden = Vec::from_iter(
            others.map(|other| format!("crate::{other}")).chain(["crate::{".into()]),
        );
        if layer != "host" {
            forbidden.extend(DESKTOP_CRATES.map(|name| format!("use {name}")));
        }
        assert_unused(&Path::new("src").join(layer), &forbidden);
    }
}

#[test]
fn programs_know_nothing_of_each_other_and_rules_nothing_of_screens_or_files() {
    let programs = submodules("src/programs".as_ref());
    for program in &programs {
        let others = programs.iter().filter(|&other| other != program);
        assert_unused(
            program,
            &Vec::from_iter(
                others.map(|other| format!("programs::{}", other.file_name().unwrap().display())),
            ),
        );
        let impure = [
            "screens::",
            "files::",
            "crate::ui",
            "Folder",
            "_file(",
            "std::fs",
            "Pc",
            "Instant",
            "SystemTime",
        ];
        assert_unused(&program.join("rules"), &impure);
    }
}

#[test]
fn programs_reach_the_disk_only_through_storage() {
    let direct =
        ["std::fs", "fs::", "File::open", ".exists()", ".is_dir()", ".is_file()", "tempfile"];
    assert_unused("src/programs".as_ref(), &direct);
}

/// The files beside `module` that it imports from by name.
fn siblings_used_by(module: &Path) -> Vec<PathBuf> {
    let folder = module.parent().unwrap();
    let code = sources(module).pop().unwrap().1;
    let outermost =
        Vec::from_iter(folder.iter().skip(1).map(|part| part.to_str().unwrap())).join("::");
    let is_used = |sibling: &PathBuf| {
        let name = sibling.file_name().unwrap().display();
        [format!("use super::{name}::"), format!("use crate::{outermost}::{name}::")]
            .iter()
            .any(|it| code.contains(it))
    };
    submodules(folder).into_iter().filter(is_used).collect()
}

#[test]
fn files_do_not_import_each_other_in_a_circle() {
    for (file, _) in sources("src".as_ref()).into_iter().filter(|(file, _)| file.exists()) {
        let start = file.with_extension("");
        let (mut reached, mut next) = (siblings_used_by(&start), 0);
        while let Some(module) = reached.get(next) {
            assert!(*module != start, "{} imports itself by way of {reached:?}", file.display());
            let new = Vec::from_iter(
                siblings_used_by(module).into_iter().filter(|it| !reached.contains(it)),
            );
            reached.extend(new);
            next += 1;
        }
    }
}

//! Names and paths.

use std::path::{Component, Path, PathBuf};

/// Linux's limit on a chain of symbolic links.
const MAX_LINKS: usize = 40;

/// Whether this system's usual disks take `a` and `A` for one name.
pub(crate) const IGNORES_CASE: bool = cfg!(any(windows, target_os = "macos"));

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// A file, pipe or device.
    File,
    /// A folder.
    Folder,
}

/// What is at `path`, if anything is.
pub fn kind_of(path: &Path) -> Option<Kind> {
    path.metadata().ok().map(|found| if found.is_dir() { Kind::Folder } else { Kind::File })
}

/// The last part of `path`, for showing.
pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Whether `path` ends in `.extension`, in any letter case.
pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// One spelling for all the paths to a file, which need not exist yet.
pub fn real_path(path: &Path) -> PathBuf {
    let follow = |link: &PathBuf| Some(link.parent()?.join(link.read_link().ok()?));
    let chain = std::iter::successors(std::path::absolute(path).ok(), follow);
    let target = chain.take(MAX_LINKS).last().unwrap_or_else(|| path.into());
    let resolve = |base: &Path| {
        let mut real = base.canonicalize().ok()?;
        for part in target.strip_prefix(base).ok()?.components() {
            if part == Component::ParentDir { _ = real.pop() } else { real.push(part) }
        }
        Some(real)
    };
    target.ancestors().find_map(resolve).unwrap_or_else(|| target.clone())
}

/// The first of `PATH.label`, `PATH.label-2` and so on that is free.
pub(super) fn free_name_beside(path: &Path, label: &str) -> PathBuf {
    let numbered = (2..).map(|number| format!("{label}-{number}"));
    let mut names =
        [label.into()].into_iter().chain(numbered).map(|it| path.with_added_extension(it));
    names.find(|name| name.symlink_metadata().is_err()).unwrap_or_default()
}

/// A file name, less its extension, that is safe everywhere and different for each `text`.
pub fn safe_file_name(text: &str) -> String {
    let upper = text.to_ascii_uppercase();
    let is_device = matches!(
        upper.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '),
        "CON" | "PRN" | "AUX" | "NUL" | "COM" | "LPT"
    );
    let mut name = String::new();
    for (index, byte) in text.bytes().enumerate() {
        let inner = index > 0 && index + 1 < text.len();
        if byte.is_ascii_alphanumeric() && !(is_device && index == 0)
            || inner && b" -_'".contains(&byte)
        {
            name.push(byte.into());
        } else {
            name += &format!("%{byte:02X}");
        }
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_makes_a_safe_file_name() {
        let names = ["SIR BORS", "../X", "con", "COM1", "-A%", "CONAN"].map(safe_file_name);
        assert_eq!(names, ["SIR BORS", "%2E%2E%2FX", "%63on", "%43OM1", "%2DA%25", "CONAN"]);
    }

    #[test]
    fn a_path_that_does_not_exist_has_one_spelling() {
        assert_eq!(real_path("src/new/../a".as_ref()), real_path("./src/a".as_ref()));
    }
}

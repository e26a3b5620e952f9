//! Naming the files that `show` writes, so that none replaces an input or another output.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::path::{Path, PathBuf};

use crate::Error;
use crate::cli::options::STANDARD_OUTPUT;
use crate::cli::outputs::{identity, spare_inputs};
use crate::cli::usage_error;

const STEM: &str = "{name}";
const WHOLE_NAME: &str = "{file}";

/// One input and the outputs made from it.
pub(super) struct Targets<'a> {
    pub input: &'a Path,
    pub files: Vec<PathBuf>,
    /// Whether its text goes to standard output.
    pub prints: bool,
    /// Whether missing folders are to be made.
    pub makes_folders: bool,
}

impl<'a> Targets<'a> {
    /// The outputs of each input, with its name in place of `{name}` and `{file}`.
    pub fn of_each(inputs: &'a [PathBuf], outputs: &[PathBuf]) -> Result<Vec<Self>, Error> {
        let (printed, patterns): (Vec<_>, Vec<_>) =
            outputs.iter().partition(|path| path.as_os_str() == STANDARD_OUTPUT);
        if inputs.len() > 1 && !patterns.iter().all(|path| is_pattern(path)) {
            let advice = "several files need several outputs, such as --out \"png/{name}.png\"";
            return Err(usage_error(advice));
        }
        let targets = |input: &'a PathBuf| Self {
            input,
            files: patterns.iter().map(|pattern| expand(pattern, input)).collect(),
            prints: !printed.is_empty(),
            makes_folders: patterns.iter().any(|path| is_pattern(path)),
        };
        let mut seen = std::collections::HashSet::new();
        let all: Vec<_> = inputs.iter().filter(|&input| seen.insert(input)).map(targets).collect();
        spare_inputs(inputs, all.iter().flat_map(|targets| &targets.files))?;
        keep_apart(&all)?;
        Ok(all)
    }
}

pub(super) fn is_pattern(path: &Path) -> bool {
    [STEM, WHOLE_NAME].iter().any(|mark| path.to_string_lossy().contains(mark))
}

fn keep_apart(all: &[Targets<'_>]) -> Result<(), Error> {
    let mut sources = HashMap::<_, &Path>::new();
    for &Targets { input, ref files, .. } in all {
        for file in files {
            match sources.entry(identity(file)) {
                Entry::Occupied(other) if *other.get() != input => {
                    let [one, other, file] = [other.get(), input, file].map(Path::display);
                    return Err(usage_error(&format!(
                        "{one} and {other} would both be written to {file}; \
                         {WHOLE_NAME} keeps extensions apart, and a call for each keeps folders apart"
                    )));
                }
                entry => _ = entry.or_insert(input),
            }
        }
    }
    Ok(())
}

fn expand(pattern: &Path, input: &Path) -> PathBuf {
    let [stem, name] = [input.file_stem(), input.file_name()]
        .map(|part| part.unwrap_or_default().to_string_lossy());
    // Splitting first leaves alone any braces in the input's own name.
    let pattern = pattern.to_string_lossy();
    let parts: Vec<_> = pattern.split(STEM).map(|part| part.replace(WHOLE_NAME, &name)).collect();
    parts.join(&stem).into()
}

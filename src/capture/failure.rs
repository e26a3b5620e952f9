//! The failures of a run of many screens, as one web page.

use std::fs;
use std::path::{Path, PathBuf};

use base64::prelude::{BASE64_STANDARD, Engine};

use super::comparison::MAX_FILE_BYTES;
use crate::storage::{read_file, write_output};

/// The page's name, in the folder that was checked.
pub(crate) const PAGE: &str = "failures.diff.html";

const HEAD: &str = "<!DOCTYPE html>\n<meta charset=\"utf-8\">\n<title>Screens that differ</title>\n\
    <style>body { background: #222; color: #ddd; font-family: sans-serif; margin: 2em }\n\
    section { border-top: 1px solid #666; display: flex; flex-wrap: wrap; gap: 2em; align-items: start }\n\
    img { image-rendering: pixelated; margin: 1em 0 }</style>\n";

/// One screen that is not as it should be.
pub(crate) struct Failure {
    /// Several lines, which start with the file's name.
    pub report: String,
    /// The picture of expected, actual and difference, if there is one.
    pub picture: Option<PathBuf>,
}

impl<E: ToString> From<E> for Failure {
    fn from(error: E) -> Self {
        Self { report: error.to_string(), picture: None }
    }
}

/// The reports of `failures`, one after another.
pub(crate) fn reports(failures: &[Failure]) -> String {
    Vec::from_iter(failures.iter().map(|failure| failure.report.as_str())).join("\n\n")
}

/// Writes the page, or with no failures removes an old one. Returns a line that says where it is.
pub(crate) fn publish(page: &Path, failures: &[Failure]) -> String {
    if failures.is_empty() {
        _ = fs::remove_file(page);
        return String::new();
    }
    let mut html = format!("{HEAD}<h1>Failures: {}</h1>\n", failures.len());
    for Failure { report, picture } in failures {
        html += "<section>";
        if let Some(png) = picture.as_ref().and_then(|path| read_file(path, MAX_FILE_BYTES).ok()) {
            let png = BASE64_STANDARD.encode(png);
            html += &format!(
                "<img alt=\"Expected, actual and difference\" src=\"data:image/png;base64,{png}\">"
            );
        }
        html += &format!("<pre>{}</pre></section>\n", html_escape::encode_text(report));
    }
    match write_output(page, html.as_bytes()) {
        Ok(()) => format!("All on one page: {}", page.display()),
        Err(error) => format!("There is no page of the failures: {error}"),
    }
}

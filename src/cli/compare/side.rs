//! One of the two files that are compared: a PNG, or a screen dump that is drawn to match.

use std::borrow::Cow;
use std::collections::BTreeSet;
use std::path::Path;

use crate::Error;
use crate::capture::{MAX_FILE_BYTES, Phases, Picture, Screenshot, Still};
use crate::pc::Display;
use crate::programs::show::{Artwork, Reading, parse};
use crate::storage::{Diagnostic, Severity, has_extension, read_input, unicode_in};
use crate::video::{Size, like_glyph};

pub(super) struct Side {
    pub bytes: Vec<u8>,
    /// `None` for a PNG.
    pub artwork: Option<Artwork>,
}

impl Side {
    pub fn read(path: &Path) -> Result<Self, Diagnostic> {
        let side = Self::parse(path, read_input(path, MAX_FILE_BYTES)?)?;
        let text = side.artwork.as_ref().and_then(|_| unicode_in(&side.bytes)).unwrap_or_default();
        let is_lacking =
            |&character: &char| !character.is_ascii() && like_glyph(character).is_none();
        let lacking = String::from_iter(BTreeSet::from_iter(text.chars().filter(is_lacking)));
        if !lacking.is_empty() {
            let cause = format!("the font lacks {lacking:.40}, so a change there may not be seen");
            eprintln!("retropc: {:#}", Severity::Warning.of(cause).in_file(path));
        }
        Ok(side)
    }

    pub fn parse(path: &Path, bytes: Vec<u8>) -> Result<Self, Diagnostic> {
        let is_png = has_extension(path, "png") || bytes.starts_with(b"\x89PNG");
        let extension = path.extension().unwrap_or_default().to_string_lossy();
        let artwork = (!is_png).then(|| parse(&bytes, &extension, Reading::default())).transpose();
        Ok(Self { artwork: artwork.map_err(|cause| Diagnostic::new(path, cause))?, bytes })
    }

    /// The pixels of a PNG.
    pub fn decoded(&self, path: &Path) -> Result<Option<Phases<Screenshot>>, Diagnostic> {
        self.artwork.is_none().then(|| Phases::decode(path, &self.bytes)).transpose()
    }
}

/// Draws `artwork` at `size`, if `show` could give it that one.
pub(super) fn drawn(
    artwork: &Artwork,
    display: Display,
    size: Option<Size>,
) -> Result<Phases<Picture>, Error> {
    let card = artwork.card_for(display);
    let still = |sheet| {
        let (monitor, tube) = (display.monitor, display.tube);
        Still { monitor, tube, sheet: Some(sheet), ..Still::of(Cow::Borrowed(&card)) }
    };
    let draw = |still: Still<'_>| still.pictures(None, still.options_for(size));
    let cropped =
        size.map(|_| draw(still((artwork.cells.clone(), artwork.columns)))).transpose()?;
    cropped
        .filter(|it| Some(it.lit.size()) == size)
        .map_or_else(|| draw(still(artwork.covering(&card))), Ok)
}

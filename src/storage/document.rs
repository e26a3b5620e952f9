//! A user's file that is open in an editor, and the draft that keeps its unsaved edits.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::autosave::Autosave;
use super::diagnostic::Diagnostic;
use super::folder::Folder;
use super::json::JsonFormat;
use super::places::{Subject, checksum};
use super::tracked::{TrackedFile, Unusable};
use crate::pc::Pc;

const DRAFT_VERSION: u32 = 1;

/// The most that JSON makes of one byte, with room to spare.
const DRAFT_BYTES_PER_BYTE: usize = 8;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Draft {
    /// The checksum of the file that was edited, if there was one.
    edited: Option<u32>,
    #[serde(alias = "screen")]
    bytes: Bytes,
}

/// Version 1 has both spellings.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Bytes {
    Numbers(Vec<u8>),
    Text(String),
}

/// A file that changes only when the user saves it. Meanwhile the edits are autosaved as a draft,
/// which comes back the next time, even if the file has moved.
pub struct Document {
    file: TrackedFile,
    data: Folder,
    /// The checksum of the file that the edits were made to.
    edited: Option<u32>,
    edits: Option<Vec<u8>>,
    draft: Autosave<Option<Draft>>,
}

impl Document {
    /// Opens `file`, which need not exist. `place` is given the file's key in the `data` folder,
    /// and returns the folder and name for its draft. `check` says what is wrong with a draft.
    pub fn open(
        pc: &Pc,
        mut file: TrackedFile,
        data: &Folder,
        place: impl FnOnce(&str) -> Result<(Folder, String), Diagnostic>,
        check: impl FnOnce(&[u8]) -> Result<(), Diagnostic>,
    ) -> Result<Self, Diagnostic> {
        file.read()?;
        file.flush = data.flush();
        let (folder, name) = place(&key_of(&file, data))?;
        let format =
            JsonFormat { version: DRAFT_VERSION, limit: file.limit * DRAFT_BYTES_PER_BYTE };
        let parse = |bytes: &[u8]| {
            let draft: Draft = format.decode(bytes)?;
            check(draft.contents()).map_err(|error| Unusable::Damaged(error.cause)).map(|()| draft)
        };
        let (found, news) = folder.load(&name, format.limit, parse)?.into_parts();
        folder.tell(news);
        let recovered = found.as_ref().filter(|it| Some(it.contents()) != file.known.as_deref());
        let edited = recovered.map_or(file.known.as_deref().map(checksum), |draft| draft.edited);
        let edits = recovered.map(|draft| draft.contents().into());
        let draft = Autosave::new(pc, &folder, found, move |folder, _, draft| match draft {
            Some(draft) => folder.write(&name, &format.encode(draft)),
            None => folder.remove(&name),
        });
        Ok(Self { file, data: data.clone(), edited, edits, draft })
    }

    /// Where the file is.
    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// The file's path, for showing.
    pub fn describe(&self) -> String {
        self.data.describe(self.path())
    }

    /// The file as it was opened or last saved, or `None` for a new one.
    pub fn saved(&self) -> Option<&[u8]> {
        self.file.known.as_deref()
    }

    /// The file as edited, if there are unsaved edits. At first they are those of the draft.
    pub fn edits(&self) -> Option<&[u8]> {
        self.edits.as_deref()
    }

    /// Notes the file as edited, or with `None` that there are no unsaved edits.
    pub fn edit(&mut self, edits: Option<Vec<u8>>) {
        self.edits = edits;
        let draft = |bytes| Draft { edited: self.edited, bytes: Bytes::Numbers(bytes) };
        self.draft.update(&self.edits.clone().map(draft));
    }

    /// Writes the draft at once.
    pub fn keep_draft(&self) -> Result<(), Diagnostic> {
        self.draft.flush()
    }

    /// Whether something else has written the file since the edits began.
    pub fn was_changed_outside(&self) -> bool {
        self.file.has_changed() || self.saved().is_some_and(|it| Some(checksum(it)) != self.edited)
    }

    /// Replaces the file. Returns what to tell the user if another version had to be kept.
    pub fn save(&mut self, bytes: &[u8]) -> Result<Option<Diagnostic>, Diagnostic> {
        let mut file = self.file.clone();
        // A version that came after the draft was begun has been read, but not edited.
        file.known.take_if(|known| Some(checksum(known)) != self.edited);
        let described = |finding: Diagnostic| finding.in_file(self.data.describe(self.file.path()));
        let news = file.write(bytes).map_err(described)?.map(described);
        (self.file, self.edited) = (file, Some(checksum(bytes)));
        self.edit(None);
        key_of(&self.file, &self.data);
        Ok(news)
    }
}

impl Draft {
    fn contents(&self) -> &[u8] {
        match &self.bytes {
            Bytes::Numbers(bytes) => bytes,
            Bytes::Text(text) => text.as_bytes(),
        }
    }
}

/// The file's key. Asking for it records what the file now holds.
fn key_of(file: &TrackedFile, data: &Folder) -> String {
    let marks = Vec::from_iter(file.known.as_deref().map(checksum));
    data.key_for(&Subject { path: file.path(), title: "", marks }, None)
}

//! LORE.FRP: the monsters' notes, numbers appearing and morale, as JSON. The 1989 program never
//! opens it.

use std::collections::BTreeMap;

use crate::programs::frp::rules::lore::{Entry, Lore};
use crate::storage::{Diagnostic, Folder, JsonFormat};

pub const FILE: &str = "LORE.FRP";
/// Room for ten thousand characters on each monster of a full file.
pub const MAX_BYTES: usize = 32 << 20;
const FORMAT: JsonFormat = JsonFormat { version: 1, limit: MAX_BYTES };

/// Reads the file, if there is one.
pub fn load(folder: &Folder) -> Result<Lore, Diagnostic> {
    match folder.contains(FILE) {
        true => parse(&folder.read(FILE, MAX_BYTES)?),
        false => Ok(Lore::default()),
    }
}

/// Writes the file by itself. A folder that has no lore gets no file.
pub fn save(folder: &Folder, lore: &Lore) -> Result<(), Diagnostic> {
    to_write(folder, lore).map_or(Ok(()), |bytes| folder.write(FILE, &bytes))
}

/// Reads and checks the file. An empty one holds nothing.
pub fn parse(bytes: &[u8]) -> Result<Lore, Diagnostic> {
    let mut lore = Lore::default();
    if !bytes.is_empty() {
        let entries: BTreeMap<String, Entry> =
            FORMAT.decode(bytes).map_err(|cause| Diagnostic::new(FILE, cause))?;
        entries.into_iter().for_each(|(name, entry)| lore.set(&name, entry));
    }
    Ok(lore)
}

/// The file's bytes, unless `folder` has no need of it.
pub(super) fn to_write(folder: &Folder, lore: &Lore) -> Option<Vec<u8>> {
    (!lore.entries().is_empty() || folder.contains(FILE)).then(|| FORMAT.encode(lore.entries()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::storage::DataHome;

    #[test]
    fn lore_is_read_as_it_was_saved_unless_it_is_newer() {
        let folder = DataHome::throwaway().open("frp").unwrap();
        let mut lore = load(&folder).unwrap();
        save(&folder, &lore).unwrap();
        assert!(!folder.contains(FILE));
        lore.set("Rusałka", Entry { notes: "Sings.\nDrowns.".into(), ..Entry::default() });
        save(&folder, &lore).unwrap();
        assert_eq!(load(&folder), Ok(lore));
        assert!(parse(br#"{"version": 2}"#).unwrap_err().cause.contains("newer"));
    }
}

//! Importing and exporting monsters, and the data that FRP comes with.

mod command;
mod conversions;
mod defaults;
mod formats;
mod merging;

use std::path::Path;

use retropc::programs::frp::DEFAULTS;
use retropc::programs::frp::exchange::{Choices, Table, import};
use retropc::programs::frp::files::Campaign;
use retropc::programs::frp::rules::bestiary::Bestiary;
use retropc::programs::frp::rules::monster::{Field, Monster};
use retropc::storage::{DataHome, Diagnostic};

fn default_campaign() -> Campaign {
    Campaign::load(&DEFAULTS.open(&DataHome::throwaway()).unwrap()).unwrap()
}

/// The default monsters, with whatever has been imported.
struct Shelf(Bestiary);

impl Shelf {
    fn new() -> Self {
        static DEFAULT: std::sync::LazyLock<Bestiary> =
            std::sync::LazyLock::new(|| default_campaign().bestiary);
        Self(DEFAULT.clone())
    }

    /// Imports CSV or JSON, and returns the report.
    fn try_import(
        &mut self,
        text: impl AsRef<[u8]>,
        choices: Choices,
    ) -> Result<String, Diagnostic> {
        let table = Table::parse(Path::new("list"), text.as_ref())?;
        Ok(import(&table, &mut self.0, choices)?.to_string())
    }

    #[track_caller]
    fn import(&mut self, text: impl AsRef<[u8]>) -> String {
        self.try_import(text, Choices::default()).unwrap()
    }

    #[track_caller]
    fn refusal(&mut self, text: impl AsRef<[u8]>) -> String {
        self.try_import(text, Choices::default()).unwrap_err().to_string()
    }

    fn added(&self) -> &[Monster] {
        &self.0.monsters()[Self::new().0.monsters().len()..]
    }

    fn added_as(&self, field: Field) -> Vec<String> {
        self.added().iter().map(|monster| monster.get(field)).collect()
    }
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "no {part:?} in\n{text}");
}

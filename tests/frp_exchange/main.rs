//! Importing and exporting monsters, and the data that FRP comes with.

mod attacks;
mod command;
mod conversions;
mod defaults;
mod formats;
mod lore;
mod merging;
#[path = "../support/mod.rs"]
pub mod support;

use std::path::Path;

use retropc::programs::frp::DEFAULTS;
use retropc::programs::frp::exchange::{Choices, import, parse};
use retropc::programs::frp::files::Campaign;
use retropc::programs::frp::rules::bestiary::Bestiary;
use retropc::programs::frp::rules::lore::Lore;
use retropc::programs::frp::rules::monster::{Field, Monster};
use retropc::storage::{DataHome, Diagnostic};
use serde_json::Value;

fn default_campaign() -> Campaign {
    Campaign::load(&DEFAULTS.open(&DataHome::throwaway()).unwrap()).unwrap()
}

/// The default monsters, with whatever has been imported.
struct Shelf(Bestiary, Lore);

impl Shelf {
    fn new() -> Self {
        static DEFAULT: std::sync::LazyLock<Bestiary> =
            std::sync::LazyLock::new(|| default_campaign().bestiary);
        Self(DEFAULT.clone(), Lore::default())
    }

    /// Imports CSV or JSON, and returns the report.
    fn try_import(
        &mut self,
        text: impl AsRef<[u8]>,
        choices: Choices,
    ) -> Result<String, Diagnostic> {
        let table = parse(Path::new("list"), text.as_ref())?;
        Ok(import(&table, &mut self.0, &mut self.1, choices)?.to_string())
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

/// Imports one monster called ZED, and returns it on its shelf with the report.
fn one(mut statistics: Value) -> (Shelf, String) {
    statistics["name"] = "Zed".into();
    let mut shelf = Shelf::new();
    let report = shelf.import(statistics.to_string());
    (shelf, report)
}

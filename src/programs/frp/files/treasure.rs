//! TREAS.FRP: a line for each treasure type.

use super::lines::{INTEGERS, Line, Lines, decode, try_array};
use crate::programs::frp::rules::treasure::{CHANCES, KINDS, TYPES, TreasureType, parse_amount};
use crate::storage::Diagnostic;

pub const FILE: &str = "TREAS.FRP";

/// Reads and checks the file.
pub fn parse(bytes: &[u8]) -> Result<[TreasureType; TYPES], Diagnostic> {
    Lines::new(FILE, &decode(bytes)).each("treasure type", parse_type)
}

/// The text of the file for these types.
pub fn text(types: &[TreasureType; TYPES]) -> String {
    let line = |TreasureType { chances, amounts, in_lair }: &TreasureType| {
        let chances = chances.map(|chance| format!("{chance},")).concat();
        let amounts = amounts.each_ref().map(|code| format!("\"{code}\",")).concat();
        format!("{chances}{amounts}\"{}\"\n", if *in_lair { 'L' } else { 'I' })
    };
    types.iter().map(line).collect()
}

fn parse_type(line: Line<'_>) -> Result<TreasureType, Diagnostic> {
    let [items @ .., location] = line.items::<{ CHANCES + KINDS + 1 }>()?;
    let amount = |code: &str| match parse_amount(code) {
        Ok(_) => Ok(code.into()),
        Err(error) => {
            Err(line.fault(format!("the amount \"{code:.30}\" cannot be rolled: {error}")))
        }
    };
    Ok(TreasureType {
        chances: try_array(|index| line.integer(items[index], INTEGERS))?,
        amounts: try_array(|kind| amount(items[CHANCES + kind]))?,
        in_lair: match location.trim() {
            "L" | "l" => true,
            "I" | "i" => false,
            other => return Err(line.fault(format!("the location \"{other:.20}\" is not L or I"))),
        },
    })
}

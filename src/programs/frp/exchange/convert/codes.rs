//! The cells of our own exports, which are in FRP's codes already.

use super::super::columns::{Column, EXPORTED};
use super::super::markup::before_date;
use super::super::table::Row;
use crate::programs::frp::rules::monster::{Field, Monster};
use crate::programs::frp::rules::statistics::{HitDice, Points};
use crate::storage::parse_number;
use crate::video::glyph_of_char;

/// The monster whose fields are exactly the cells of an export's row, if they all fit.
pub fn verbatim(row: &Row) -> Option<Monster> {
    EXPORTED.iter().try_fold(Monster::default(), |mut monster, &(_, column, field)| {
        monster.set(field, row.get(column));
        fits(row.get(column), field).then_some(monster)
    })
}

/// Whether a cell of an export goes in as it stands. Attacks and damage go together.
pub fn is_code(row: &Row, column: Column, field: Field) -> bool {
    let stands =
        |column, field| fits(row.get(column), field) && before_date(row.get(column)).is_none();
    match field {
        Field::Name => fits(row.get(column), field),
        Field::Attacks | Field::Damage => {
            stands(Column::Attacks, Field::Attacks) && stands(Column::Damage, Field::Damage)
        }
        // A spreadsheet may have put in a separator, as in `1,015`.
        Field::Experience
            if are_numbers(row.get(column), &[',', '.'])
                && row.get(column).contains([',', '.']) =>
        {
            false
        }
        _ => stands(column, field),
    }
}

pub fn fits(text: &str, field: Field) -> bool {
    let is_glyph = |letter| glyph_of_char(letter).is_some() && !matches!(letter, '\t'..='\r');
    text.chars().nth(field.width()).is_none() && text.chars().all(is_glyph)
}

/// What a field in FRP's codes rolls, if that is not what it seems to say.
pub fn surprising_roll(field: Field, text: &str) -> Option<Points> {
    match field {
        Field::HitDice if HitDice::parse(text).is_none() => Some(Points::default()),
        Field::Damage => text.split('/').find(|it| are_numbers(it, &['-'])).and_then(Points::parse),
        _ => None,
    }
}

fn are_numbers(text: &str, separators: &[char]) -> bool {
    text.split(separators).all(|part| parse_number::<u32>(part).is_some())
}

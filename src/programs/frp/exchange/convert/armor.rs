//! Armor class.

use super::super::columns::Column;
use super::super::report::Change;
use super::super::table::Table;
use super::Reading;
use super::tokens::Token::{Number, Sign, Word};
use super::tokens::{Token, numbers, tidy, tokenize};
use crate::programs::frp::rules::monster::Field;
use crate::storage::Diagnostic;

/// An ascending armor class and its descending one add up to this.
const SUM_OF_SCALES: i64 = 20;
const WORST_DESCENDING: i64 = 10;
const WORST_ASCENDING: i64 = 5;

/// Which way armor classes run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ArmorScale {
    /// Higher is better, as in most games since 2000.
    Ascending,
    /// Lower is better, as in FRP.
    Descending,
}

impl ArmorScale {
    /// The one scale on which all of a table's unlabelled armor classes make sense.
    pub(super) fn judge(table: &Table) -> Result<Self, Diagnostic> {
        let classes = table.rows.iter().filter(|row| !row.is_sum()).filter_map(|row| {
            let text = tidy(row.get(Column::Armor));
            let tokens = tokenize(&text);
            let (class, rest) = first_class(&tokens)?;
            other_scale(rest).is_none().then_some((class, &row.place))
        });
        let classes: Vec<_> = classes.collect();
        let ascending = classes.iter().find(|(class, _)| *class > WORST_DESCENDING);
        let descending = classes.iter().find(|(class, _)| *class < WORST_ASCENDING);
        match (ascending, descending) {
            (None, _) => Ok(Self::Descending),
            (Some(_), None) => Ok(Self::Ascending),
            (Some((high, high_place)), Some((low, low_place))) => Err(table.fault(format!(
                "armor class {high} ({high_place}) looks ascending and {low} ({low_place}) \
                 descending; use --armor ascending or --armor descending"
            ))),
        }
    }
}

pub(super) fn read(text: &str, scale: ArmorScale) -> Reading {
    let text = text.to_ascii_lowercase();
    let tokens = tokenize(&text);
    let Some((class, rest)) = first_class(&tokens) else {
        return Reading::guessed(if text.is_empty() { "" } else { "Spec." });
    };
    if let Some(other) = other_scale(rest) {
        return Reading::converted(class.min(other));
    }
    let descending =
        |class| if scale == ArmorScale::Ascending { SUM_OF_SCALES - class } else { class };
    let first = descending(class).to_string();
    // A letter says what can hit it, such as (s) for silver.
    let letter = rest.windows(3).find_map(|three| match three {
        [Sign('('), Word(letter), Sign(')')] if letter.len() == 1 => Some(letter),
        _ => None,
    });
    let whole = match (rest, letter) {
        (_, Some(letter)) => format!("{first}({letter})"),
        ([Word("to"), Number(last), ..], _) => format!("{first}to{}", descending(*last)),
        ([Sign('/'), other @ ..], _) if let Some((second, [])) = first_class(other) => {
            return Reading::converted(format!("{first}/{}", descending(second)));
        }
        _ => first.clone(),
    };
    let fits = whole.len() <= Field::ArmorClass.width();
    let leaves_numbers = numbers(rest).count() > usize::from(whole.contains("to"));
    Reading::converted(if fits { whole } else { first })
        .marked_if(!fits || leaves_numbers, Change::Shortened)
}

/// The first number, with its sign, and what follows it.
fn first_class<'a, 'b>(tokens: &'a [Token<'b>]) -> Option<(i64, &'a [Token<'b>])> {
    (0..tokens.len()).find_map(|start| match &tokens[start..] {
        [Sign('-'), Number(class), rest @ ..] => Some((-class, rest)),
        [Number(class), rest @ ..] => Some((*class, rest)),
        _ => None,
    })
}

/// The second number of `7 [12]`, which gives both scales.
fn other_scale(rest: &[Token<'_>]) -> Option<i64> {
    rest.strip_prefix(&[Sign('[')]).and_then(first_class).map(|(class, _)| class)
}

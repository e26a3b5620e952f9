//! Armor class.

use super::super::columns::Column;
use super::super::markup::{mended, tidy};
use super::super::report::Change::{Guessed, Shortened};
use super::super::table::{Row, Table};
use super::reading::Reading;
use super::tokens::Token::{Number, Sign, Word};
use super::tokens::{Tokens, says_only, signed, tokenize};
use crate::programs::frp::rules::monster::Field;
use crate::storage::Diagnostic;

/// An ascending armor class and its descending one add up to this, or in some games to one less.
const SUM_OF_SCALES: i64 = 20;
const WORST_DESCENDING: i64 = 10;
const WORST_ASCENDING: i64 = 5;
/// Further from zero than this is a misprint, or a date as a spreadsheet counts it.
const FURTHEST: i64 = 99;
/// A file is on one scale if this many classes fit only that for each that fits only the other.
const CLEAR_MAJORITY: usize = 20;
/// Words that only say where a class comes from.
const SOURCES: &str = "ac natural armor armour dex shield and leather studded padded hide chain \
    chainmail shirt mail scale ring splint plate half breastplate scraps patchwork barding";

/// Which way armor classes run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum ArmorScale {
    /// Higher is better, as in most games since 2000.
    Ascending,
    /// Lower is better, as in FRP.
    Descending,
}

impl ArmorScale {
    /// The scale on which a table's unlabelled armor classes make sense.
    pub(super) fn judge(table: &Table) -> Result<Self, Diagnostic> {
        let (mut ascending, mut descending) = (Vec::new(), Vec::new());
        for row in table.rows.iter().filter(|row| !row.is_sum()) {
            match lone_class(row, Column::Armor).map(|class| (class, Self::only_for(class))) {
                Some((class, Some(Self::Ascending))) => ascending.push((class, row.place)),
                Some((class, Some(Self::Descending))) => descending.push((class, row.place)),
                _ => {}
            }
        }
        match (&ascending[..], &descending[..]) {
            ([], []) if table.is_modern() => Ok(Self::Ascending),
            _ if descending.len() >= CLEAR_MAJORITY * ascending.len() => Ok(Self::Descending),
            ([(high, high_place), ..], [(low, low_place), ..])
                if ascending.len() < CLEAR_MAJORITY * descending.len() =>
            {
                Err(table.fault(format!(
                    "armor class {high} ({high_place}) looks ascending and {low} ({low_place}) \
                     descending; use --armor ascending or --armor descending"
                )))
            }
            _ => Ok(Self::Ascending),
        }
    }

    /// The scale of `class`, if it can be on only one.
    fn only_for(class: i64) -> Option<Self> {
        match class {
            ..WORST_ASCENDING => Some(Self::Descending),
            WORST_ASCENDING..=WORST_DESCENDING => None,
            _ => Some(Self::Ascending),
        }
    }
}

/// The column to read for `row`, and its scale if the row itself shows that.
pub fn source(row: &Row) -> (Column, Option<ArmorScale>) {
    let has = |column| !tidy(row.get(column)).is_empty();
    let [plain, ascending] = [Column::Armor, Column::AscendingArmor].map(|it| lone_class(row, it));
    if has(Column::DescendingArmor) {
        (Column::DescendingArmor, Some(ArmorScale::Descending))
    } else if !has(Column::AscendingArmor) {
        (Column::Armor, None)
    } else if has(Column::Armor) && (plain != ascending || plain == Some(WORST_DESCENDING)) {
        (Column::Armor, Some(ArmorScale::Descending))
    } else {
        (Column::AscendingArmor, Some(ArmorScale::Ascending))
    }
}

/// `is_judged` if the scale comes from the other rows, so that this one may be an exception.
pub fn read(text: &str, scale: ArmorScale, is_judged: bool) -> Reading {
    let text = text.to_ascii_lowercase();
    let tokens = tokenize(&text);
    let Some((before, class, rest)) = first_class(&tokens) else {
        return Reading::guessed(if text.is_empty() { "" } else { "Spec." });
    };
    let descending =
        |class| if scale == ArmorScale::Ascending { SUM_OF_SCALES - class } else { class };
    let both = on_both_scales(class, rest);
    let (first, rest) = both.unwrap_or((descending(class), rest));
    let (more, after) = match rest {
        // A letter says what can hit it, such as (s) for silver.
        [Sign('('), Word(letter), Sign(')'), after @ ..] if letter.len() == 1 => {
            (format!("({letter})"), after)
        }
        [join @ (Word("to") | Sign('/')), after @ ..]
            if let Some((last, after)) = signed(after) =>
        {
            let (last, after) = on_both_scales(last, after).unwrap_or((descending(last), after));
            (format!("{}{last}", if *join == Sign('/') { "/" } else { "to" }), after)
        }
        _ => (String::new(), rest),
    };
    let whole = format!("{first}{more}");
    let fits = whole.len() <= Field::ArmorClass.width();
    let is_exception = is_judged && ArmorScale::only_for(class).is_some_and(|it| it != scale);
    Reading::converted(if fits { whole } else { first.to_string() })
        .marked_if(!fits || !says_only(after, SOURCES), Shortened)
        .marked_if(!says_only(before, SOURCES) || both.is_none() && is_exception, Guessed)
        .marked_if(matches!(after, [Sign('.' | '-'), Number(_), ..]), Guessed)
}

/// The class in a cell that gives only one scale.
fn lone_class(row: &Row, column: Column) -> Option<i64> {
    let text = Some(tidy(row.get(column))).filter(|text| mended(text).is_none())?;
    let tokens = tokenize(&text);
    let (_, class, rest) = first_class(&tokens)?;
    on_both_scales(class, rest).is_none().then_some(class)
}

/// The first number, with what is before and after it.
fn first_class<'t, 'a>(tokens: Tokens<'t, 'a>) -> Option<(Tokens<'t, 'a>, i64, Tokens<'t, 'a>)> {
    let start = (0..tokens.len()).find(|&start| signed(&tokens[start..]).is_some())?;
    let (class, rest) = signed(&tokens[start..])?;
    (class.abs() <= FURTHEST).then_some((&tokens[..start], class, rest))
}

/// The descending class of `7 [12]`, `7 (12)` or `12 [7]`, and what follows.
fn on_both_scales<'t, 'a>(class: i64, rest: Tokens<'t, 'a>) -> Option<(i64, Tokens<'t, 'a>)> {
    let [Sign(opening @ ('[' | '(' | '/')), inside @ ..] = rest else { return None };
    let (other, after) = signed(inside)?;
    let adds_up = (SUM_OF_SCALES - 1..=SUM_OF_SCALES).contains(&(class + other));
    let descending = if class > WORST_DESCENDING { class.min(other) } else { class };
    match after {
        [Sign(']' | ')'), after @ ..] | after if adds_up && (*opening == '[' || class < other) => {
            Some((descending, after))
        }
        // What does not add up stays to be reported.
        _ => (*opening == '[').then_some((descending, rest)),
    }
}

//! Experience points.

use super::super::report::Change;
use super::Reading;
use super::tokens::Token::{Number, Roll, Sign, Word};
use super::tokens::{numbers, outside_brackets, tokenize};
use crate::programs::frp::rules::monster::Field;

/// FRP asks for the points of a monster that has this.
const VARIABLE: &str = "VAR.";
const DIGITS_IN_GROUP: usize = 3;

/// Several figures for a monster whose hit dice vary are left to the game master.
pub(super) fn read(text: &str, hit_dice_vary: bool) -> Reading {
    let text = without_separators(&text.to_ascii_lowercase());
    let tokens = tokenize(&text);
    let is_several = numbers(&outside_brackets(&tokens)).count() > 1;
    let code = match tokens[..] {
        [Number(base), Sign('+'), Number(per_point), ..] => format!("{base}+{per_point}"),
        [Word("var" | "variable" | "varies"), ..] => VARIABLE.into(),
        [Number(_), Word("hd"), ..] => return Reading::guessed(VARIABLE),
        [Number(_), ..] if is_several && hit_dice_vary => return Reading::guessed(VARIABLE),
        [Number(points), Sign('.' | ',') | Roll(..), ..] => return Reading::guessed(points),
        [Number(points), ..] => {
            return Reading::converted(points).marked_if(is_several, Change::Guessed);
        }
        _ => return Reading::guessed(VARIABLE),
    };
    if code.len() > Field::Experience.width() {
        return Reading::guessed(VARIABLE);
    }
    Reading::converted(code)
}

/// Points are whole, so any mark between a digit and exactly three more divides thousands.
fn without_separators(text: &str) -> String {
    let is_digit = |letter: &char| letter.is_ascii_digit();
    let is_separator = |place: usize, mark| {
        ",.' ".contains(mark)
            && text[..place].chars().next_back().as_ref().is_some_and(is_digit)
            && text[place + 1..].chars().take_while(is_digit).count() == DIGITS_IN_GROUP
    };
    text.char_indices().filter(|&(place, it)| !is_separator(place, it)).map(|(_, it)| it).collect()
}

//! The dice utility, and F8.

use super::shell::{BOTTOM_ROW, Frp, INSIDE, Menu, Prompt, Question, Tone, shortened, signed};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::rules::combat::Special;
use crate::programs::frp::rules::dice::{Dice, MAX_LENGTH, die, each_modified};
use crate::video::{Area, at};

const RESULT_ROW: usize = 21;
const RESULTS: Area = Area::new(RESULT_ROW..INSIDE.bottom, INSIDE.left..INSIDE.right);
const RESULT_MIDDLE: usize = 37;
const MAX_NUMBER: i32 = 9999;

#[derive(Clone, Copy)]
enum Choice {
    Any,
    Die(i32),
    Critical,
    Fumble,
    Exit,
}

const MENU: [(&str, char, Choice); 11] = [
    ("ROLL ANY DICE", 'R', Choice::Any),
    ("PERCENTILE", 'P', Choice::Die(100)),
    ("D20", '2', Choice::Die(20)),
    ("D12", '1', Choice::Die(12)),
    ("D10", '0', Choice::Die(10)),
    ("D8", '8', Choice::Die(8)),
    ("D6", '6', Choice::Die(6)),
    ("D4", '4', Choice::Die(4)),
    ("CRITICAL RESULT", 'C', Choice::Critical),
    ("FUMBLE RESULT", 'F', Choice::Fumble),
    ("EXIT", 'X', Choice::Exit),
];

pub async fn run(frp: &mut Frp) -> Result<()> {
    frp.begin_page(33, "DICE UTILITY");
    frp.write(at(19, INSIDE.left), &format!("{:─<34}RESULTS{:─<37}", "", ""));
    frp.memory.forget(&[Question::Pips, Question::DiceCount, Question::Pluses]);
    let mut menu = Menu::new(at(6, 34), MENU);
    loop {
        let choice = menu.choose(frp).await?;
        frp.clear(RESULTS);
        let combat = frp.settings().combat;
        match choice {
            Choice::Any => _ = roll_any(frp).await.or_escaped()?,
            Choice::Die(sides) => roll_die(frp, sides),
            Choice::Critical => {
                let special = combat.check_critical(&mut frp.random);
                show_check(frp, special, "NO CRITICAL HIT - REGULAR DAMAGE");
            }
            Choice::Fumble => {
                let special = combat.check_fumble(&mut frp.random);
                show_check(frp, special, "NO FUMBLE");
            }
            Choice::Exit => return Ok(()),
        }
        frp.draw_key_line();
    }
}

/// F8: rolls typed expressions until Esc. Enter rolls the last one again.
pub async fn roll_typed(frp: &mut Frp) -> Result<()> {
    let (mut last, mut throws) = (String::new(), 0);
    loop {
        let prompt =
            Prompt::new(at(BOTTOM_ROW, 1), "ROLL DICE (SUCH AS 3D6+2D4-1, <ESC> TO EXIT):  ");
        let read = |typed: &str| Dice::parse(typed).map(|dice| (typed.trim().to_uppercase(), dice));
        let (typed, dice) =
            prompt.with_limit(MAX_LENGTH).with_default(&last).parsed(frp, read).await?;
        let total = format!(" = {}", dice.roll(&mut frp.random));
        frp.record(&format!("{typed}{total}"));
        // The count shows that a key was taken when the same total comes up twice.
        throws = if typed == last { throws + 1 } else { 1_u64 };
        let result = if throws == 1 { total } else { format!("{total}  (throw {throws})") };
        frp.notify(shortened(&typed, INSIDE.width() - result.len()) + &result);
        last = typed;
    }
}

async fn roll_any(frp: &mut Frp) -> Result<()> {
    let mut ask = async |label, limit, question| {
        let prompt = Prompt::new(at(BOTTOM_ROW, 33), label).with_limit(limit);
        prompt.remembering(question).clamped(frp, -MAX_NUMBER..=MAX_NUMBER).await
    };
    let sides = ask("NUMBER OF PIPS ? ", 4, Question::Pips).await?;
    let count = ask("NUMBER OF DICE ?  ", 3, Question::DiceCount).await?;
    let modifier = ask("PLUSES OR MINUSES ?  ", 3, Question::Pluses).await?;
    let total = each_modified(count, sides, modifier, &mut frp.random);
    let result = format!("{}(D{sides} + {}) = {total}", signed(count), signed(modifier));
    frp.write(at(RESULT_ROW, 31), &result);
    frp.record(result.trim_start());
    Ok(())
}

fn roll_die(frp: &mut Frp, sides: i32) {
    let combat = frp.settings().combat;
    let (face, special) = if sides == combat.sides {
        combat.roll(&mut frp.random)
    } else {
        (die(sides.into(), &mut frp.random) as i32, None)
    };
    frp.write(at(RESULT_ROW, 34), &format!("D{sides} =  {face}"));
    frp.record(&format!("D{sides} = {face}"));
    if let Some(special) = special {
        show_special(frp, RESULT_ROW + 1, special);
        frp.play(Tone::Special(special));
    }
}

fn show_check(frp: &mut Frp, special: Option<Special>, otherwise: &str) {
    match special {
        Some(special) => show_special(frp, RESULT_ROW, special),
        None => {
            frp.write_around(at(RESULT_ROW, RESULT_MIDDLE), otherwise);
            frp.record(otherwise);
        }
    }
}

fn show_special(frp: &mut Frp, row: usize, special: Special) {
    frp.write_around(at(row, RESULT_MIDDLE), frp.campaign.results.text(special));
    frp.record(&frp.campaign.results.describe(special));
}

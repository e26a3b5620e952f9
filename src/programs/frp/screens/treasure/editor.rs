//! EDIT TREASURE DATA.

use super::{letter_of, location_of, paint_type};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::rules::treasure::{CHANCES, KINDS, TYPES, TreasureType, parse_amount};
use crate::programs::frp::screens::shell::{Frp, INSIDE, MESSAGE_ROW, Menu, Prompt};
use crate::video::at;

const MAX_CODE_LENGTH: usize = 15;
/// The 1989 program wipes a longer old value with spaces, which the highlight covers too.
const WIPE: &str = "     ";

#[derive(Clone, Copy)]
enum Choice {
    Chance(usize),
    NextType,
    Location,
    Exit,
}

#[derive(Clone, Copy)]
enum Value {
    Chance,
    Amount(usize),
}

pub async fn run(frp: &mut Frp) -> Result<()> {
    let (first, before) = (ask_for_type(frp).await?, frp.campaign.treasure.clone());
    // Esc at NEXT TREASURE TYPE leaves with no question, and keeps the edits.
    if !edit(frp, first).await? {
        frp.campaign.treasure = before;
    }
    Ok(())
}

async fn edit(frp: &mut Frp, mut number: usize) -> Result<bool> {
    let kinds = frp.campaign.parameters.treasure_kinds[..CHANCES].iter().enumerate();
    let kinds =
        kinds.map(|(kind, label)| (format!("{:.24}", label.text), label.key, Choice::Chance(kind)));
    let others = [
        ("NEXT TREASURE TYPE".into(), 'N', Choice::NextType),
        ("LOCATION FOR TREASURE".into(), 'L', Choice::Location),
        ("EXIT".into(), 'X', Choice::Exit),
    ];
    let (mut menu, mut touched) = (Menu::new(at(6, 2), kinds.chain(others)), false);
    loop {
        paint_type(frp, number, &frp.campaign.treasure[number]);
        menu.rewind();
        let choice = menu.choose(frp).await?;
        frp.clear(INSIDE);
        menu.draw(frp);
        match choice {
            Choice::Chance(chance) => {
                let location = location_of(&frp.campaign.treasure[number]);
                let title = format!("EDIT TREAS. TYPE {}   {location}", letter_of(number));
                frp.begin_page(39 - title.len() / 2, &title);
                menu.draw(frp);
                while edit_value(frp, number, chance).await? {}
                touched = true;
            }
            Choice::NextType => number = ask_for_type(frp).await?,
            Choice::Location => {
                frp.say(at(MESSAGE_ROW, 29), "SELECT LAIR OR INDIVIDUAL L OR I:");
                if let Some(letter) = frp.letter("LI").await.or_escaped()? {
                    frp.campaign.treasure[number].in_lair = letter == 'L';
                    touched = true;
                }
            }
            Choice::Exit => return Ok(touched && frp.ask_to_save().await?),
        }
    }
}

async fn ask_for_type(frp: &mut Frp) -> Result<usize> {
    frp.say(at(MESSAGE_ROW, 29), "SELECT TREASURE TYPE A-Z");
    let letter = frp.letter(&String::from_iter((0..TYPES).map(letter_of))).await?;
    Ok(letter as usize - 'A' as usize)
}

/// Offers a chance and the amounts that it governs, and returns whether one was chosen.
async fn edit_value(frp: &mut Frp, number: usize, chance: usize) -> Result<bool> {
    let treasure = &mut frp.campaign.treasure[number].clone();
    let mut menu = value_menu(frp, treasure, chance);
    let Some(value) = menu.choose(frp).await? else { return Ok(false) };
    let prompt = Prompt::new(at(MESSAGE_ROW, 29), "NEW VALUE:  ").with_limit(MAX_CODE_LENGTH);
    match value {
        Value::Chance => {
            let old = &mut treasure.chances[chance];
            *old = prompt
                .with_default(*old)
                .clamped(frp, 0..=i16::MAX.into())
                .await
                .or_escaped()?
                .unwrap_or(*old);
        }
        Value::Amount(kind) => {
            let old = &treasure.amounts[kind];
            let read = |typed: &str| parse_amount(typed).map(|_| typed.to_owned());
            if let Some(code) = prompt.with_default(old).parsed(frp, read).await.or_escaped()? {
                treasure.amounts[kind] = code;
            }
        }
    }
    frp.campaign.treasure[number].clone_from(treasure);
    menu.blank_choice(frp);
    frp.clear_row(MESSAGE_ROW);
    Ok(true)
}

fn value_menu(frp: &Frp, treasure: &TreasureType, chance: usize) -> Menu<Option<Value>> {
    let probability = format!("PROBABILITY  {}{WIPE}", treasure.chances[chance]);
    let dice = |kind: usize| format!("DICE ROLL {}{WIPE}", treasure.amounts[kind]);
    let (row, entries) = if chance < CHANCES - 1 {
        (10, vec![(probability, 'P', Value::Chance), (dice(chance), 'D', Value::Amount(chance))])
    } else {
        let labels = &frp.campaign.parameters.treasure_kinds;
        let amounts = (chance..KINDS)
            .map(|kind| (format!("{:.13} {}", labels[kind].text, dice(kind)), Value::Amount(kind)));
        let values = [(probability, Value::Chance)].into_iter().chain(amounts).zip('1'..);
        (7, values.map(|((label, value), key)| (format!("{key} {label}"), key, value)).collect())
    };
    let corner = at(row, 34);
    let room = INSIDE.right - corner.column;
    let entries = entries
        .into_iter()
        .map(|(label, key, value)| (format!("{label:.room$}"), key, Some(value)));
    Menu::new(corner, entries.chain([("EXIT".into(), 'X', None)]))
}

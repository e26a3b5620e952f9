//! Our character editor, in place of the generator that was a separate program.

mod form;

use super::party::list::CharacterList;
use super::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE, MESSAGE_ROW, Undo};
use crate::pc::{Key, OrEscaped, Result, Stop};
use crate::programs::frp::DEFAULTS;
use crate::programs::frp::files::characters::{self, MAX_CHARACTERS};
use crate::programs::frp::rules::character::{Character, Text};
use crate::programs::frp::rules::dice::Dice;
use crate::ui::KeyBar;
use crate::video::at;
use form::{ask_text, edit, question};

const KEYS: &str = "`↑↓` CHOOSE  `Enter` CHANGE  `N` NEW  `D` DELETE  `Esc` EXIT";

pub async fn run(frp: &mut Frp) -> Result<()> {
    let mut list = CharacterList::new(&frp.campaign.roster);
    loop {
        list.draw(frp);
        let samples = samples(frp);
        KeyBar::BLUE.draw(
            &frp.pc,
            BOTTOM_ROW,
            &[KEYS, if samples.is_empty() { "" } else { "  `S` DELETE THE SAMPLES" }].concat(),
        );
        let changed = match (frp.key(HotKeys::AIDS).await?.upper(), list.chosen()) {
            (Key::Esc | Key::Char('X'), _) => return Ok(()),
            (Key::Char('N') | Key::Ins, _) => create(frp).await,
            (Key::Enter, Some(index)) => edit(frp, index).await.map(|()| index),
            (Key::Char('D') | Key::Del, Some(index)) => {
                let name = frp.campaign.roster.characters()[index].name();
                delete(frp, &name, &[index]).await.map(|()| index)
            }
            (Key::Char('S'), Some(index)) if !samples.is_empty() => {
                let names = format!("{} OF THE SAMPLE CHARACTERS", samples.len());
                delete(frp, &names, &samples).await.map(|()| index)
            }
            (key, _) => {
                list.handle(key);
                continue;
            }
        };
        if let Some(index) = changed.or_escaped()? {
            list = CharacterList::new(&frp.campaign.roster);
            list.go_to(index);
        }
    }
}

/// Makes a character with abilities of 3D6, and opens its sheet.
async fn create(frp: &mut Frp) -> Result<usize> {
    if frp.campaign.roster.characters().len() == MAX_CHARACTERS {
        frp.notify(format!("The file is full, with {MAX_CHARACTERS} characters"));
        return Err(Stop::Escaped);
    }
    let name = ask_text(frp, question("NAME OF THE NEW CHARACTER: "), Text::NAME).await?;
    let created = frp.pc.clock().format("%H:%M:%S%m-%d-%Y").to_string();
    let character = Character::new(&name, &created, || Dice::new(3, 6).roll(&mut frp.random));
    let index = frp.campaign.roster.add(character);
    frp.record(&format!("Character {name} created"));
    edit(frp, index).await.map(|()| index)
}

/// The places of the characters that came with FRP, but for any that have been given a new name
/// or player.
fn samples(frp: &Frp) -> Vec<usize> {
    let file = DEFAULTS.1.get_file(characters::FILE);
    let samples = file.and_then(|file| characters::parse(file.contents()).ok()).unwrap_or_default();
    let all = frp.campaign.roster.characters();
    (0..all.len())
        .filter(|&index| samples.iter().any(|it| it.is_same_person(&all[index])))
        .collect()
}

/// Deletes the characters at `places`, which are in order: all of them or none.
async fn delete(frp: &mut Frp, whom: &str, places: &[usize]) -> Result<()> {
    frp.write_around(
        at(MESSAGE_ROW, INSIDE.right / 2),
        &format!("DELETE {whom}, NOTES AND ALL (Y/N)?"),
    );
    if !frp.yes_or_no().await? {
        return Err(Stop::Escaped);
    }
    let mut roster = frp.campaign.roster.clone();
    if let Err(error) = places.iter().rev().try_for_each(|&index| roster.remove(&frp.folder, index))
    {
        return frp.report("NOT DELETED", error).await;
    }
    frp.campaign.roster = roster;
    frp.forget_steps(|undo| matches!(undo, Undo::Party(..)));
    frp.record(&format!("Deleted {whom}"));
    Ok(())
}

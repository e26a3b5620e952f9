//! Choosing a monster by name.

use std::time::Duration;

use super::shell::{BOTTOM_ROW, Frp, HotKeys, Prompt, Question, RowMenu};
use crate::pc::{Key, OrEscaped, Result, Stop};
use crate::programs::frp::rules::bestiary::has_later_word;
use crate::programs::frp::rules::monster::Field;
use crate::ui::Selection;
use crate::video::{Position, at};

/// In the list, letters that come closer than this spell one name.
const SPELLING_PAUSE: Duration = Duration::from_secs(1);

pub fn name_prompt(position: Position, label: &str) -> Prompt {
    Prompt::new(position, label).with_limit(Field::Name.width())
}

/// Asks for a name, which is offered in capitals the next time.
pub async fn ask_for_name(
    frp: &mut Frp,
    position: Position,
    label: &str,
    question: Question,
) -> Result<String> {
    let entry = name_prompt(position, label).remembering(question).text(frp).await?;
    frp.memory.answers.insert(question, entry.to_ascii_uppercase());
    Ok(entry)
}

/// The position of the monster that `entry` means: by its exact name, a near one, or the list.
pub async fn resolve(frp: &mut Frp, entry: &str) -> Result<usize> {
    let (entry, bestiary) = (entry.trim(), &frp.campaign.bestiary);
    if entry.is_empty() || entry.eq_ignore_ascii_case("LIST") {
        return browse(frp).await;
    }
    if let Some(position) = bestiary.find(entry) {
        return Ok(position);
    }
    let near = bestiary.near_matches(entry).into_iter();
    let near = near.map(|position| (bestiary.monsters()[position].name(), Some(position)));
    let offer = RowMenu::new("Please Pick: ", near.chain([("List Monsters".into(), None)]));
    match offer.choose(frp).await.or_escaped()?.flatten() {
        Some(position) => Ok(position),
        None => browse(frp).await,
    }
}

/// Shows one name at a time. Arrows step, and letters spell the start of a name or else of a word.
async fn browse(frp: &mut Frp) -> Result<usize> {
    let bestiary = &frp.campaign.bestiary;
    let order = bestiary.alphabetical();
    let names = Vec::from_iter(order.iter().map(|&position| bestiary.monsters()[position].name()));
    let (mut selection, mut spelled) = (Selection::menu(names.len()), String::new());
    loop {
        let (name, since) = (&names[selection.index()], frp.pc.now());
        frp.say(at(BOTTOM_ROW, 9), &format!("HIT RETURN TO SELECT MONSTER (↑↓):   {name}"));
        let key = frp.key(HotKeys::AIDS).await?.upper();
        if frp.pc.now() >= since + SPELLING_PAUSE || !matches!(key, Key::Char(_)) {
            spelled.clear();
        }
        match key {
            Key::Enter => return Ok(order[selection.index()]),
            Key::Esc => return Err(Stop::Escaped),
            Key::Up | Key::Down => _ = selection.handle(key),
            Key::Char(letter) => {
                spelled.push(letter);
                let by_start = names.iter().position(|name| name.starts_with(&spelled));
                let by_word = || names.iter().position(|name| has_later_word(name, &spelled));
                selection.select(by_start.or_else(by_word).unwrap_or(selection.index()));
            }
            _ => {}
        }
    }
}

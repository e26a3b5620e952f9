//! What the table's keys do.

use super::step::{commit, table};
use crate::pc::{Key, Result};
use crate::programs::frp::rules::dice::Dice;
use crate::programs::frp::rules::standing::{Condition, MAX_CONDITIONS};
use crate::programs::frp::rules::table::{Blow, Fighter, Side, Table};
use crate::programs::frp::screens::fight::{describe_round, record_specials};
use crate::programs::frp::screens::monsters;
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, Prompt, Question, RowMenu, Tone};
use crate::storage::number_in;
use crate::video::at;

const MAX_INITIATIVE: i32 = 99;

pub fn question(label: &str) -> Prompt {
    Prompt::new(at(BOTTOM_ROW, 1), &format!("{label}:  "))
}

/// `first_key` is the amount's first digit, if that is what was pressed.
pub async fn wound(frp: &mut Frp, fighter: Fighter, first_key: Option<Key>) -> Result<()> {
    let prompt = question(&format!("WOUND {} BY", table(frp).name(fighter)));
    let prompt = prompt.remembering(Question::Wound).begun_with(first_key);
    ask_and_strike(frp, prompt, fighter, Blow::Wound).await
}

pub async fn heal(frp: &mut Frp, fighter: Fighter) -> Result<()> {
    let prompt = question(&format!("HEAL {} BY", table(frp).name(fighter)));
    ask_and_strike(frp, prompt.remembering(Question::Healing), fighter, Blow::Heal).await
}

async fn ask_and_strike(
    frp: &mut Frp,
    mut prompt: Prompt,
    fighter: Fighter,
    blow: fn(i64) -> Blow,
) -> Result<()> {
    let read = |typed: &str| match Dice::parse(typed) {
        _ if typed.is_empty() => Ok(None),
        Ok(dice) if dice.maximum() >= 0 => Ok(Some(dice)),
        _ => Err("type a number with no minus, or dice such as 2D6+1"),
    };
    if let Some(dice) = prompt.parsed(frp, read).await? {
        let rolled = if dice.terms.is_empty() { String::new() } else { format!(" from {dice}") };
        let points = dice.roll(&mut frp.random).max((!dice.terms.is_empty()).into());
        strike(frp, fighter, blow(points), &rolled);
    }
    Ok(())
}

/// `rolled` is how the log names the dice.
pub fn strike(frp: &mut Frp, fighter: Fighter, blow: Blow, rolled: &str) {
    let mut table = table(frp);
    let (name, [before, _]) = (table.name(fighter), table.hit_points(fighter));
    table.strike(fighter, blow);
    let event = match blow {
        Blow::Wound(points) => format!("takes {points}{rolled}"),
        Blow::Heal(points) => format!("heals {points}{rolled}"),
        Blow::Kill => "is struck down".into(),
        Blow::Restore => "is restored".into(),
    };
    let [after, _] = table.hit_points(fighter);
    if before > 0 && after <= 0 {
        frp.play(Tone::Bell);
    }
    commit(frp, table, format!("{name} {event}, hit points {before} to {after}"));
}

pub async fn set_condition(frp: &mut Frp, fighter: Fighter) -> Result<()> {
    let mut table = table(frp);
    let name = table.name(fighter);
    let prompt = question(&format!("CONDITION OF {name} (SUCH AS HELD 3)")).with_limit(40);
    let read = |typed: &str| (!typed.is_empty()).then(|| Condition::parse(typed)).transpose();
    let Some(condition) = prompt.remembering(Question::Condition).parsed(frp, read).await? else {
        return Ok(());
    };
    let lasting = match condition.rounds {
        None => "until X takes it off".into(),
        Some(1) => "for 1 round".into(),
        Some(rounds) => format!("for {rounds} rounds"),
    };
    let entry = format!("{name}: {} {lasting}", condition.name);
    match table.afflict(fighter, condition) {
        true => commit(frp, table, entry),
        false => frp.notify(format!("{MAX_CONDITIONS} conditions are the limit. X takes one off")),
    }
    Ok(())
}

pub async fn take_off_condition(frp: &mut Frp, fighter: Fighter) -> Result<()> {
    let mut table = table(frp);
    let (name, conditions) = (table.name(fighter), table.conditions(fighter).to_vec());
    let chosen = match &conditions[..] {
        [] => {
            frp.notify(format!("{name} has no condition to take off"));
            return Ok(());
        }
        [only] => &only.name,
        several => {
            let names = several.iter().map(|condition| (&condition.name, &condition.name));
            RowMenu::new("TAKE OFF:", names).choose(frp).await?
        }
    };
    table.conditions_mut(fighter).remove(chosen);
    commit(frp, table, format!("{name}: {chosen} is taken off"));
    Ok(())
}

pub fn roll_initiative(frp: &mut Frp) {
    let mut table = table(frp);
    let rolled = table.roll_initiative(&mut frp.random).into_iter().map(|side| {
        format!("{} {}", table.side_name(side), table.place(side).initiative.unwrap_or_default())
    });
    let entry = match Vec::from_iter(rolled).join(", ") {
        nobody if nobody.is_empty() => describe_turn(&table),
        rolls => format!("Initiative: {rolls}"),
    };
    commit(frp, table, entry);
}

pub async fn set_initiative(frp: &mut Frp, side: Side) -> Result<()> {
    let mut table = table(frp);
    let (name, old) = (table.side_name(side), table.place(side).initiative);
    let prompt = question(&format!("INITIATIVE OF {name} (HIGHEST GOES FIRST)"));
    let mut prompt = prompt.with_default(old.map(|old| old.to_string()).unwrap_or_default());
    let read = |typed: &str| {
        (!typed.is_empty()).then(|| number_in(typed, -MAX_INITIATIVE..=MAX_INITIATIVE)).transpose()
    };
    if let Some(new) = prompt.parsed(frp, read).await?.filter(|&new| Some(new) != old) {
        table.place_mut(side).initiative = Some(new);
        commit(frp, table, format!("Initiative: {name} {new}"));
    }
    Ok(())
}

pub fn pass_turn(frp: &mut Frp) {
    let mut table = table(frp);
    let mut endings = Vec::<(String, Vec<String>)>::new();
    for (fighter, condition) in table.pass_turn() {
        match endings.iter_mut().find(|(name, _)| *name == condition) {
            Some((_, bearers)) => bearers.push(table.name(fighter)),
            None => endings.push((condition, vec![table.name(fighter)])),
        }
    }
    let endings = endings.iter().map(|(name, who)| format!("{name} ends for {}. ", who.join(", ")));
    let entry = String::from_iter(endings) + &describe_turn(&table);
    commit(frp, table, entry);
}

fn describe_turn(table: &Table) -> String {
    let name = table.turn().map(|side| table.side_name(side)).unwrap_or_default();
    format!("Round {}: {name}'s turn", table.fight.round)
}

/// Plays a round of the group, as HITS does.
pub fn attack(frp: &mut Frp, index: usize) {
    let (mut table, combat) = (table(frp), frp.settings().combat);
    let name = table.side_name(Side::Group(index));
    let group = &mut table.fight.groups_mut()[index];
    group.attack(&combat, &mut frp.random);
    let (entry, specials) = (format!("{name}: {}", describe_round(group)), group.specials());
    let news = match group.monster.attack_count() {
        0 => format!("{name} has no attacks to roll"),
        _ if !specials.is_empty() => "A ! marks a fumble or a critical: choose its line".into(),
        _ if combat.is_d20() => "Attacks show as the AC that is hit, and the damage".into(),
        _ => "Attacks show as the roll, and the damage".into(),
    };
    commit(frp, table, entry);
    record_specials(frp, &specials);
    frp.notify(news);
}

pub fn send_away(frp: &mut Frp, group: usize) {
    let mut table = table(frp);
    let name = table.side_name(Side::Group(group));
    table.fight.groups_mut()[group].leave();
    commit(frp, table, format!("{name} leaves the fight. Any dead count at its end"));
}

/// Brings in a group as F5's GET does, with the number appearing on show.
pub async fn get_monsters(frp: &mut Frp) -> Result<()> {
    let monster = monsters::choose(frp, Question::NameToGet).await?;
    let appearing = &frp.campaign.lore.of(&monster.name()).appearing;
    if !appearing.is_empty() {
        frp.notify(format!("Number appearing: {appearing}"));
    }
    monsters::bring_into_play(frp, monster).await
}

//! Bringing a group into play, and asking for a monster's fields.

use super::names::{ask_for_name, resolve};
use super::shell::{BOTTOM_ROW, Frp, Prompt, Question, Takes, Undo};
use crate::pc::Result;
use crate::programs::frp::rules::dice::Dice;
use crate::programs::frp::rules::fight::{Group, MAX_MEMBERS, Member};
use crate::programs::frp::rules::monster::{Field, Monster};
use crate::programs::frp::rules::statistics::{HitDice, Points};
use crate::storage::parse_number;
use crate::video::at;

/// Asks for a monster by name, and brings a group of it into play.
pub async fn select(frp: &mut Frp, question: Question) -> Result<()> {
    let monster = choose(frp, question).await?;
    bring_into_play(frp, monster).await
}

/// Asks for a monster by name.
pub async fn choose(frp: &mut Frp, question: Question) -> Result<Monster> {
    let label = "MONSTER NAME (LIST OR BLANK FOR LIST)  ";
    let entry = ask_for_name(frp, at(BOTTOM_ROW, 18), label, question).await?;
    let position = resolve(frp, &entry).await?;
    Ok(frp.campaign.bestiary.monsters()[position])
}

/// Names a monster in the top border, or with `None` the current group again.
pub fn show_in_heading(frp: &mut Frp, monster: Option<&Monster>) {
    frp.looked_up = monster.map(Monster::name);
    frp.draw_heading(frp.styles.text);
}

/// Asks how many there are, and makes them the first group.
pub async fn bring_into_play(frp: &mut Frp, monster: Monster) -> Result<()> {
    show_in_heading(frp, Some(&monster));
    let answers = ask_for_numbers(frp, &monster).await;
    let outcome = answers.map(|(count, hit_dice)| add_group(frp, monster, count, &hit_dice));
    show_in_heading(frp, None);
    outcome
}

fn add_group(frp: &mut Frp, monster: Monster, count: usize, hit_dice: &Points) {
    let mut group = Group::new(monster, &mut frp.random);
    group.muster(count, hit_dice, &mut frp.random);
    let place = if group.in_lair { "in lair" } else { "out of lair" };
    let entry = format!("{}: met {place}, {}", monster.name(), describe_muster(&group, hit_dice));
    frp.record_step(entry, Undo::Fight(frp.evening.fight.clone()));
    frp.memory.hoards[0].fill(0);
    let Some(dropped) = frp.evening.fight.add(group) else { return };
    let loss = if !dropped.has_left && dropped.members.iter().any(Member::is_alive) {
        "alive"
    } else if frp.evening.fight.round > 0 && dropped.has_unclaimed_dead() {
        "unawarded"
    } else {
        return;
    };
    let warning = format!("The oldest group, {}, was dropped {loss}", dropped.monster.name());
    frp.record(&warning);
    frp.notify(warning + ". Ctrl-Z undoes.");
}

/// Asks for the size of a group, and for its hit dice if they vary.
pub async fn ask_for_numbers(frp: &mut Frp, monster: &Monster) -> Result<(usize, Points)> {
    let (count, remark) = ask_for_count(frp).await?;
    let (mut hit_dice, mut chosen) = (monster.hit_dice(), None);
    if let HitDice::Variable { .. } = hit_dice {
        let label = format!("INPUT HIT DICE ({}):  ", monster.get(Field::HitDice));
        let read = |typed: &str| match (
            typed.trim(),
            parse_number::<u16>(typed),
            Points::parse_whole(typed),
        ) {
            ("R" | "r" | "", ..) => Ok((hit_dice.clone(), None)),
            (_, Some(count), _) => Ok((hit_dice.clone(), Some(count.into()))),
            (.., Some(points)) => Ok((HitDice::Fixed(points), None)),
            _ => Err("type a number, a code such as 4D6 or 9 HP, or R for random"),
        };
        (hit_dice, chosen) =
            Prompt::new(at(BOTTOM_ROW, 19), &label).with_default('R').parsed(frp, read).await?;
    }
    remark.into_iter().for_each(|remark| frp.remark(remark));
    Ok((count, hit_dice.settle(chosen, &mut frp.random)))
}

/// Takes a number or dice. Returns the size of the group, and what to say if it was not as typed.
async fn ask_for_count(frp: &mut Frp) -> Result<(usize, Option<String>)> {
    let prompt = Prompt::new(at(BOTTOM_ROW, 24), "NUMBER OF MONSTERS (1-15)?   ").with_default(1);
    let read = |typed: &str| match parse_number::<f64>(if typed.is_empty() { "0" } else { typed }) {
        Some(number) => Ok(Dice::default().plus(number.round_ties_even() as i64)),
        None => Dice::parse(typed).or(Err("type a number, or dice such as 2D4")),
    };
    let dice = prompt.with_limit(2).taking(Takes::Dice).parsed(frp, read).await?;
    let wanted = dice.roll(&mut frp.random);
    let count = wanted.clamp(1, MAX_MEMBERS as i64);
    let rolled = (!dice.terms.is_empty()).then(|| format!("{dice} = {wanted}."));
    let limited = (count != wanted)
        .then(|| format!("A group has 1 to {MAX_MEMBERS}, so this has {count}, not {wanted}."));
    let remark =
        rolled.into_iter().chain(limited).reduce(|first, second| format!("{first} {second}"));
    remark.iter().for_each(|remark| frp.record(remark));
    Ok((count as usize, remark))
}

/// The rolls that a new group starts with, for the log.
pub fn describe_muster(group: &Group, hit_dice: &Points) -> String {
    let hit_points: Vec<_> =
        group.members.iter().map(|member| member.hit_points.to_string()).collect();
    let [monsters, party] = group.surprise;
    format!("hit points {} from {hit_dice}, surprise {monsters}/{party}", hit_points.join(" "))
}

/// Asks on `row` for each of `fields`, with what `monster` holds as the defaults.
pub async fn ask_for_fields(
    frp: &mut Frp,
    row: usize,
    monster: &mut Monster,
    fields: &[Field],
) -> Result<()> {
    for &field in fields {
        let (column, label) = match field {
            Field::Name => (29, "NAME"),
            Field::ArmorClass => (26, "ARMOR CLASS"),
            Field::HitDice => (27, "HIT DICE"),
            Field::Damage => (24, "ATTACK DAMAGE"),
            Field::Attacks => (24, "ATTACKS/ROUND"),
            Field::Size => (29, "SIZE"),
            Field::Movement => (24, "MOVEMENT RATE"),
            Field::Treasure => (24, "TREASURE TYPES"),
            Field::Experience => (14, "EXPERIENCE POINTS (Pts + Pts/Hp)"),
            Field::LairChance => (22, "PROBABILITY IN LAIR"),
            Field::Alignment => (28, "ALIGNMENT/INT."),
        };
        let prompt = Prompt::new(at(row, column), &format!("INPUT MONSTER {label}  "));
        let mut prompt = prompt.with_limit(field.width()).with_default(monster.get(field));
        let typed = prompt.text(frp).await?;
        match field {
            _ if typed == monster.get(field) => {}
            Field::Name if typed.trim().is_empty() => {}
            _ => monster.set(field, &typed),
        }
    }
    Ok(())
}

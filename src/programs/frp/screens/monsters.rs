//! Choosing a monster by name, bringing a group into play, and asking for a monster's fields.

use super::shell::{BOTTOM_ROW, Frp, HotKeys, Prompt, RowMenu, Undo};
use crate::pc::{Key, OrEscaped, Result, Stop};
use crate::programs::frp::rules::fight::{Group, MAX_MEMBERS, Member};
use crate::programs::frp::rules::monster::{Field, Monster};
use crate::programs::frp::rules::statistics::{HitDice, Points};
use crate::ui::Selection;
use crate::video::{Position, at};

/// Asks for a monster by name, and brings a group of it into play.
pub async fn select(frp: &mut Frp) -> Result<()> {
    let prompt = name_prompt(at(BOTTOM_ROW, 18), "MONSTER NAME (LIST OR BLANK FOR LIST)  ");
    let entry = prompt.with_default(&frp.last_name).text(frp).await?;
    let position = resolve(frp, &entry).await?;
    let monster = frp.campaign.bestiary.monsters()[position];
    frp.last_name = monster.name();
    bring_into_play(frp, monster).await
}

pub fn name_prompt(position: Position, label: &str) -> Prompt {
    Prompt::new(position, label).with_limit(Field::Name.width())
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

/// Shows one name at a time. Arrows step, and letters spell the start of a name.
async fn browse(frp: &mut Frp) -> Result<usize> {
    let bestiary = &frp.campaign.bestiary;
    let order = bestiary.alphabetical();
    let names: Vec<_> =
        order.iter().map(|&position| bestiary.monsters()[position].name()).collect();
    let first_with = |start: &str| names.iter().position(|name| name.starts_with(start));
    let (mut selection, mut spelled) = (Selection::menu(names.len()), String::new());
    loop {
        let name = &names[selection.index()];
        frp.say(at(BOTTOM_ROW, 9), &format!("HIT RETURN TO SELECT MONSTER (↑↓):   {name}"));
        match frp.key(HotKeys::AIDS).await?.upper() {
            Key::Enter => return Ok(order[selection.index()]),
            Key::Esc => return Err(Stop::Escaped),
            Key::Char(letter) => {
                let attempts = [format!("{spelled}{letter}"), letter.into()];
                spelled = attempts
                    .into_iter()
                    .find(|start| first_with(start).is_some())
                    .unwrap_or_default();
            }
            Key::Backspace => _ = spelled.pop(),
            key => {
                selection.handle(key);
                spelled.clear();
            }
        }
        if let Some(index) = first_with(&spelled).filter(|_| !spelled.is_empty()) {
            selection.select(index);
        }
    }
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
    let entry = format!("{}: met {place}, {}", monster.name(), describe_muster(&group));
    frp.record_step(entry, Undo::Fight(frp.evening.fight.clone()));
    let dropped = frp.evening.fight.add(group);
    if let Some(alive) = dropped.filter(|group| group.members.iter().any(Member::is_alive)) {
        let warning = format!("The oldest group, {}, was dropped alive", alive.monster.name());
        frp.record(&warning);
        frp.notify(warning + ". Ctrl-Z undoes.");
    }
}

/// Asks for the size of a group, and for its hit dice if they vary.
pub async fn ask_for_numbers(frp: &mut Frp, monster: &Monster) -> Result<(usize, Points)> {
    let prompt = Prompt::new(at(BOTTOM_ROW, 24), "NUMBER OF MONSTERS (1-15)?   ").with_default(1);
    let count = prompt.number(frp, 1..=MAX_MEMBERS as i32).await?;
    let (hit_dice, mut chosen) = (monster.hit_dice(), None);
    if let HitDice::Variable { .. } = hit_dice {
        let label = format!("INPUT HIT DICE ({}):  ", monster.get(Field::HitDice));
        let read = |typed: &str| match typed.trim() {
            "R" | "r" | "" => Ok(None),
            number => number.parse::<u16>().map(Some).or(Err("type a number, or R for random")),
        };
        chosen =
            Prompt::new(at(BOTTOM_ROW, 19), &label).with_default('R').parsed(frp, read).await?;
    }
    Ok((count as usize, hit_dice.settle(chosen.map(i64::from), &mut frp.random)))
}

/// The rolls that a new group starts with, for the log.
pub fn describe_muster(group: &Group) -> String {
    let hit_points: Vec<_> =
        group.members.iter().map(|member| member.hit_points.to_string()).collect();
    let [monsters, party] = group.surprise;
    format!("hit points {}, surprise {monsters}/{party}", hit_points.join(" "))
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
        let prompt = prompt.with_limit(field.width()).with_default(monster.get(field));
        let typed = prompt.text(frp).await?;
        match field {
            _ if typed == monster.get(field) => {}
            Field::Name if typed.trim().is_empty() => {}
            Field::Name => monster.set(field, typed.trim()),
            Field::LairChance if typed.trim().parse().is_ok_and(|chance: u16| chance > 100) => {
                monster.set(field, "100");
            }
            _ => monster.set(field, &typed),
        }
    }
    Ok(())
}

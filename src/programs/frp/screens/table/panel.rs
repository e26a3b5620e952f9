//! The foot of the table, which tells more of the chosen fighter.

use crate::programs::frp::files::characters::names::Table as Names;
use crate::programs::frp::rules::character::{Character, Number, Text};
use crate::programs::frp::rules::fight::{Group, Strike};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::table::{Fighter, Side, Table};
use crate::programs::frp::screens::shell::{Frp, INSIDE, shortened};
use crate::ui::{wrap, write_marked};
use crate::video::{Area, at};

/// The line over the panel.
pub const RULE_ROW: usize = 18;
const TEXT: Area = Area::new(RULE_ROW + 1..INSIDE.bottom, INSIDE.left + 1..INSIDE.right - 1);
const MONSTER_KEYS: &str = " `A` ATTACK  `Enter` NOTES  `L` LEAVE ";

pub fn draw(frp: &Frp, table: &Table, chosen: Option<Fighter>) {
    let (frame, bright) = (frp.styles.frame, frp.styles.bright);
    frp.pc.write(at(RULE_ROW, 0), &format!("╟{}╢", "─".repeat(INSIDE.width())), frame);
    let Some(fighter) = chosen else { return };
    frp.pc.write(at(RULE_ROW, TEXT.left), &format!(" {} ", table.name(fighter)), bright);
    let (mut paragraphs, notes) = match fighter.side {
        Side::Player(player) => (about_character(frp, &table.party[player].character), ""),
        Side::Group(group) => {
            write_marked(&frp.pc, at(RULE_ROW, 45), MONSTER_KEYS, frame, bright);
            let group = &table.fight.groups()[group];
            (about_group(frp, group), &*frp.campaign.lore.of(&group.monster.name()).notes)
        }
    };
    let strikes = fresh_strikes(table, fighter);
    if !strikes.is_empty() {
        paragraphs = about_strikes(frp, strikes);
    }
    paragraphs.push(conditions(table, fighter));
    paragraphs.extend((!strikes.is_empty()).then(|| targets(table)));
    // No more words than cells can show.
    let words = notes.split_whitespace().take(TEXT.width() * TEXT.height());
    paragraphs.push(Vec::from_iter(words).join(" "));
    paragraphs.retain(|paragraph| !paragraph.is_empty());
    let mut lines = wrap(&paragraphs.join("\n"), TEXT.width());
    if lines.len() > TEXT.height() {
        let rest = lines.split_off(TEXT.height() - 1).join(" ");
        lines.push(shortened(&rest, TEXT.width()));
    }
    for (row, line) in (TEXT.top..).zip(lines) {
        frp.write(at(row, TEXT.left), &line);
    }
}

/// A fighter's conditions, each with the rounds that it has left.
pub fn conditions(table: &Table, fighter: Fighter) -> String {
    Vec::from_iter(table.conditions(fighter).iter().map(ToString::to_string)).join(", ")
}

/// The attacks that a living monster has rolled since its last turn ended.
pub fn fresh_strikes(table: &Table, fighter: Fighter) -> &[Strike] {
    let group = table.group(fighter.side).filter(|it| it.has_attacked && table.is_up(fighter));
    group.map_or(&[], |group| {
        let strikes = &group.members[fighter.member].strikes;
        &strikes[..strikes.len().min(group.monster.attack_count())]
    })
}

fn about_character(frp: &Frp, character: &Character) -> Vec<String> {
    let name = |names, number| frp.campaign.roster.names.get(names, character.get(number));
    let figure = |number| character.get(number).to_string();
    let (race, class) = (name(Names::Races, Number::RACE), name(Names::Classes, Number::CLASS));
    vec![
        labelled([
            ("Level", format!("{} {race} {class}", figure(Number::LEVEL))),
            ("Move", figure(Number::MOVEMENT)),
            ("Player", character.text(Text::PLAYER)),
        ]),
        labelled([("XP", figure(Number::EXPERIENCE)), ("New XP", figure(Number::NEW_EXPERIENCE))]),
    ]
}

fn about_group(frp: &Frp, group: &Group) -> Vec<String> {
    let (field, lore) =
        (|field| group.monster.get(field), frp.campaign.lore.of(&group.monster.name()));
    let or_dash = |text: &str| if text.is_empty() { "-".into() } else { shortened(text, 20) };
    vec![
        labelled([
            ("Hit dice", field(Field::HitDice)),
            ("Attacks", field(Field::Attacks)),
            ("Damage", field(Field::Damage)),
            ("Move", field(Field::Movement)),
        ]),
        labelled([
            ("Morale", or_dash(&lore.morale)),
            ("Appearing", or_dash(&lore.appearing)),
            ("Align/int", field(Field::Alignment)),
            ("Met", (if group.in_lair { "in lair" } else { "out of lair" }).into()),
        ]),
    ]
}

fn about_strikes(frp: &Frp, strikes: &[Strike]) -> Vec<String> {
    let rolls = strikes.iter().map(|Strike { roll, armor_class_hit, damage, .. }| {
        match frp.settings().combat.is_d20() {
            true => format!("{roll} hits AC {armor_class_hit} for {damage}"),
            false => format!("{roll} for {damage}"),
        }
    });
    let specials = strikes.iter().filter_map(|strike| strike.special);
    let rolls = format!("Roll {}", Vec::from_iter(rolls).join("; "));
    [rolls].into_iter().chain(specials.map(|it| frp.campaign.results.describe(it))).collect()
}

/// The armour classes of the characters who are up, whose own lines may be out of view.
fn targets(table: &Table) -> String {
    let party = table.party.iter().map(|player| &player.character);
    let standing = party.filter(|character| character.get(Number::HIT_POINTS) > 0);
    let classes = standing.map(|it| format!("{} {}", it.name(), it.get(Number::ARMOR_CLASS)));
    labelled([("Party's AC:", Vec::from_iter(classes).join(", "))])
}

/// The values that are not blank, each after its label.
fn labelled<const N: usize>(values: [(&str, String); N]) -> String {
    let given = values.iter().filter(|(_, value)| !value.is_empty());
    Vec::from_iter(given.map(|(label, value)| format!("{label} {value}"))).join("   ")
}

//! The treasure utility.

mod editor;

use super::shell::{Frp, HotKeys, MESSAGE_ROW, Menu, Prompt};
use crate::pc::{Key, OrEscaped, Result};
use crate::programs::frp::rules::treasure::{
    CHANCES, TYPES, TreasureType, VALUE_KIND, Valuation, parse_types, roll_hoard,
};
use crate::ui::fit;
use crate::video::at;

const MENU_COLUMN: usize = 31;
const MAX_CREATURES: i32 = 9999;
const MAX_TYPES_LENGTH: usize = 15;

#[derive(Clone, Copy)]
enum Choice {
    Roll,
    Gem,
    Jewel,
    Edit,
    View,
    Exit,
}

const MENU: [(&str, char, Choice); 6] = [
    ("ROLL ANY TREASURE", 'R', Choice::Roll),
    ("GEMS", 'G', Choice::Gem),
    ("JEWELS", 'J', Choice::Jewel),
    ("EDIT TREASURE DATA", 'E', Choice::Edit),
    ("VIEW TREASURE DATA", 'V', Choice::View),
    ("EXIT", 'X', Choice::Exit),
];

pub async fn run(frp: &mut Frp) -> Result<()> {
    let mut menu = begin(frp);
    loop {
        let choice = menu.choose_over(frp, paint).await?;
        let parameters = &frp.campaign.parameters;
        match choice {
            Choice::Roll => {
                roll(frp).await.or_escaped()?;
                frp.clear_row(MESSAGE_ROW);
            }
            Choice::Gem => appraise(frp, "GEM", &parameters.gems.clone()),
            Choice::Jewel => appraise(frp, "JEWEL", &parameters.jewels.clone()),
            Choice::Edit => {
                editor::run(frp).await.or_escaped()?;
                menu = begin(frp);
            }
            Choice::View => {
                view(frp).await?;
                menu = begin(frp);
            }
            Choice::Exit => return Ok(()),
        }
    }
}

fn begin(frp: &mut Frp) -> Menu<Choice> {
    frp.memory.shows_result = false;
    frp.begin_page(MENU_COLUMN, "TREASURE UTILITY");
    frp.draw_key_line();
    Menu::new(at(8, MENU_COLUMN), MENU)
}

fn paint(frp: &Frp) {
    const LINE_WIDTH: usize = 24;
    let (types, hoard) =
        (frp.treasure_types(), frp.memory.hoards[frp.evening.fight.current_number() - 1]);
    let types = if frp.memory.shows_result { types.to_ascii_uppercase() } else { types };
    frp.say(at(6, 2), &format!("TYPES:{types}"));
    for ((kind, total), row) in frp.campaign.parameters.treasure_kinds.iter().zip(hoard).zip(7..) {
        let total = format!(" {total}");
        frp.write(at(row, 2), &(fit(&kind.text, LINE_WIDTH - total.len()) + &total));
    }
}

async fn roll(frp: &mut Frp) -> Result<()> {
    let group_size = frp.evening.fight.current().map_or(0, |group| group.members.len());
    let prompt =
        Prompt::new(at(MESSAGE_ROW, 29), "NUMBER OF CREATURES:  ").with_default(group_size);
    let creatures = prompt.with_limit(4).within(frp, 1..=MAX_CREATURES).await?;
    frp.say(at(MESSAGE_ROW, 34), "IN LAIR ? (Y/N)");
    let in_lair = frp.yes_or_no().await?;
    let prompt = Prompt::new(at(MESSAGE_ROW, 15), "TREASURE TYPE AND MULTIPLIERS (EX. ABMQ*10):  ");
    let read = |typed: &str| parse_types(typed).map(|wanted| (typed.to_owned(), wanted));
    let mut prompt = prompt.with_limit(MAX_TYPES_LENGTH).with_default(frp.treasure_types());
    let (typed, wanted) = prompt.parsed(frp, read).await?;
    let hoard = roll_hoard(&frp.campaign.treasure, &wanted, creatures, in_lair, &mut frp.random);
    let kinds = frp.campaign.parameters.treasure_kinds.iter().zip(hoard);
    let found: Vec<_> = kinds
        .filter(|&(_, total)| total > 0)
        .map(|(kind, total)| format!("{total} {}", kind.text))
        .collect();
    let found = if found.is_empty() { "nothing".into() } else { found.join(", ") };
    if frp.evening.fight.current().is_none() {
        frp.memory.treasure_types.clone_from(&typed);
    } else if typed != frp.treasure_types() {
        frp.change_group(|group, _| {
            format!("treasure types {}", group.typed_treasure.insert(typed.clone()))
        });
    }
    frp.record(&format!("Treasure {}: {found}", typed.to_ascii_uppercase()));
    frp.memory.hoards[frp.evening.fight.current_number() - 1] = hoard;
    frp.memory.shows_result = true;
    Ok(())
}

fn appraise(frp: &mut Frp, stone: &str, valuation: &Valuation) {
    let coin = &frp.campaign.parameters.treasure_kinds[VALUE_KIND].text;
    let result = format!("{stone} VALUE IN {coin:.20}  {}", valuation.roll(&mut frp.random));
    frp.say(at(MESSAGE_ROW, MENU_COLUMN), &result);
    frp.record(&result);
}

async fn view(frp: &mut Frp) -> Result<()> {
    for number in 0..TYPES {
        paint_type(frp, number, &frp.campaign.treasure[number]);
        frp.write(at(MESSAGE_ROW, 17), "PRESS <ESC> TO EXIT ANY OTHER KEY TO CONTINUE");
        if frp.key(HotKeys::AIDS).await? == Key::Esc {
            break;
        }
    }
    Ok(())
}

fn letter_of(number: usize) -> char {
    char::from(b'A' + number as u8)
}

fn location_of(treasure: &TreasureType) -> &'static str {
    if treasure.in_lair { "MUST BE IN LAIR" } else { "INDIVIDUALS TREASURE" }
}

fn paint_type(frp: &Frp, number: usize, treasure: &TreasureType) {
    frp.begin_page(28, &format!("TREASURE TYPE {} {}", letter_of(number), location_of(treasure)));
    frp.write(at(4, 37), "PROBABILITY     DIE ROLL");
    for (kind, label) in frp.campaign.parameters.treasure_kinds.iter().enumerate() {
        let has_chance = treasure.in_lair && kind < CHANCES;
        let chance = if has_chance { treasure.chances[kind].to_string() } else { String::new() };
        frp.write(
            at(6 + kind, 27),
            &format!("{:13.13} {chance:12}{:.25}", label.text, treasure.amounts[kind]),
        );
    }
}

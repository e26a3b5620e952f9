//! The treasure utility.

mod editor;

use super::shell::{Frp, HotKeys, MESSAGE_ROW, Menu, Prompt};
use crate::pc::{Key, OrEscaped, Result};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::treasure::{
    CHANCES, Hoard, TYPES, TreasureType, VALUE_KIND, Valuation, parse_types, roll_hoard,
};
use crate::ui::fit;
use crate::video::at;

const MENU_COLUMN: usize = 31;
const MAX_CREATURES: i32 = 9999;
const MAX_TYPES_LENGTH: usize = 60;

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

/// The latest roll.
#[derive(Default)]
struct Rolled {
    /// The current monster's types at the time.
    offered: String,
    typed: String,
    hoard: Hoard,
}

impl Rolled {
    /// The types last typed, unless a monster with others has come on show since.
    fn types(&self, frp: &Frp) -> String {
        Some(monster_types(frp))
            .filter(|types| *types != self.offered)
            .unwrap_or(self.typed.clone())
    }
}

fn monster_types(frp: &Frp) -> String {
    frp.evening.fight.current().map(|group| group.monster.get(Field::Treasure)).unwrap_or_default()
}

pub async fn run(frp: &mut Frp) -> Result<()> {
    let (mut menu, mut rolled) = (begin(frp), Rolled::default());
    loop {
        let choice = menu.choose_over(frp, |frp| paint(frp, &rolled)).await?;
        let parameters = &frp.campaign.parameters;
        match choice {
            Choice::Roll => {
                rolled = roll(frp, rolled.types(frp)).await.or_escaped()?.unwrap_or(rolled);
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

fn begin(frp: &Frp) -> Menu<Choice> {
    frp.begin_page(MENU_COLUMN, "TREASURE UTILITY");
    frp.draw_key_line();
    Menu::new(at(8, MENU_COLUMN), MENU)
}

fn paint(frp: &Frp, rolled: &Rolled) {
    const LINE_WIDTH: usize = 24;
    frp.say(at(6, 2), &format!("TYPES:{}", rolled.types(frp)));
    for ((kind, total), row) in
        frp.campaign.parameters.treasure_kinds.iter().zip(rolled.hoard).zip(7..)
    {
        let total = format!(" {total}");
        frp.write(at(row, 2), &(fit(&kind.text, LINE_WIDTH - total.len()) + &total));
    }
}

async fn roll(frp: &mut Frp, default_types: String) -> Result<Rolled> {
    let group_size = frp.evening.fight.current().map_or(0, |group| group.members.len());
    let prompt =
        Prompt::new(at(MESSAGE_ROW, 29), "NUMBER OF CREATURES:  ").with_default(group_size);
    let creatures = prompt.number(frp, 0..=MAX_CREATURES).await?;
    frp.say(at(MESSAGE_ROW, 34), "IN LAIR ? (Y/N)");
    let in_lair = frp.yes_or_no().await?;
    let prompt = Prompt::new(at(MESSAGE_ROW, 15), "TREASURE TYPE AND MULTIPLIERS (EX. ABMQ*10):  ");
    let read = |typed: &str| parse_types(typed).map(|wanted| (typed.to_uppercase(), wanted));
    let prompt = prompt.with_limit(MAX_TYPES_LENGTH).with_default(default_types);
    let (typed, wanted) = prompt.parsed(frp, read).await?;
    let hoard = roll_hoard(&frp.campaign.treasure, &wanted, creatures, in_lair, &mut frp.random);
    let kinds = frp.campaign.parameters.treasure_kinds.iter().zip(hoard);
    let found: Vec<_> = kinds
        .filter(|&(_, total)| total > 0)
        .map(|(kind, total)| format!("{total} {}", kind.text))
        .collect();
    let found = if found.is_empty() { "nothing".into() } else { found.join(", ") };
    frp.record(&format!("Treasure {typed}: {found}"));
    Ok(Rolled { offered: monster_types(frp), typed, hoard })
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

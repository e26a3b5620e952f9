//! ADD EXPERIENCE.

use super::{choose_loaded, is_for_party, party};
use crate::pc::Result;
use crate::programs::frp::rules::character::{Award, Slain, Worth};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, Prompt, Undo};
use crate::storage::parse_number;
use crate::video::at;

const MAX_FACTOR: f64 = 1000.0;
const MAX_NUMBER: i32 = 32_767;
const MAX_POINTS: i32 = 999_999_999;

pub async fn run(frp: &mut Frp) -> Result<()> {
    let party = party(frp).await?;
    let is_shared = is_for_party(frp, "Experience Points For: ").await?;
    let total = ask_total(frp).await?;
    let (receivers, whom) = if is_shared {
        let whom = format!("the party, {} each", total / party.len() as i32);
        (party, whom)
    } else {
        let index = choose_loaded(frp, "Select Character For Experience Points: ").await?;
        (vec![index], frp.campaign.roster.characters()[index].name())
    };
    let share = total / receivers.len() as i32;
    let award = Award::give(frp.campaign.roster.characters_mut(), &receivers, share);
    frp.record_step(format!("{total} experience points to {whom}"), Undo::Award(award));
    Ok(())
}

/// With no monster loaded the sum comes to 0, and any total can still be typed.
async fn ask_total(frp: &mut Frp) -> Result<i32> {
    let (size, dead, worth) = match frp.evening.fight.current() {
        Some(group) => {
            let worth = Worth::parse(&group.monster.get(Field::Experience));
            (group.members.len(), Slain::of(group), worth)
        }
        None => (0, Slain::default(), Some(Worth::default())),
    };
    let factor = prompt(24, "Experience Point Factor:").with_default(1);
    let factor = factor.parsed(frp, read_factor).await?;
    let count = prompt(17, &format!("Number Of Monsters For Experience Out Of {size} Total:"));
    let hit_points = prompt(24, "Ave. Hitpoints For Experience:").with_default(dead.hit_points);
    let slain = Slain {
        count: count.with_default(dead.count).number(frp, 0..=MAX_NUMBER).await?,
        hit_points: hit_points.number(frp, 0..=MAX_NUMBER).await?,
    };
    let worth = match worth {
        Some(worth) => worth,
        None => Worth {
            base: ask_variable(frp, "Base Amount").await?,
            per_hit_point: ask_variable(frp, "Points Per Hit Point").await?,
        },
    };
    let total = prompt(14, "Total Experience Points To Award After Factoring:");
    let total = total.with_default(worth.total(slain, factor).min(MAX_POINTS));
    total.number(frp, -MAX_POINTS..=MAX_POINTS).await
}

async fn ask_variable(frp: &mut Frp, what: &str) -> Result<i32> {
    let label = format!("Experience Points Are Variable Enter {what}:");
    prompt(9, &label).number(frp, 0..=MAX_POINTS).await
}

fn read_factor(typed: &str) -> std::result::Result<f64, String> {
    let factor = parse_number(typed).filter(|factor| (0.0..=MAX_FACTOR).contains(factor));
    factor.ok_or_else(|| format!("the factor is a number from 0 to {MAX_FACTOR}, such as 1.5"))
}

fn prompt(column: usize, label: &str) -> Prompt {
    Prompt::new(at(BOTTOM_ROW, column), &format!("{label}  "))
}

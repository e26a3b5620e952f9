//! ADD EXPERIENCE.

use super::{choose_loaded, is_for_party, party};
use crate::pc::Result;
use crate::programs::frp::rules::character::{Gains, Slain, Worth};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, Prompt, Undo};
use crate::storage::parse_number;
use crate::video::at;

const MAX_POINTS: i32 = 999_999_999;

pub async fn run(frp: &mut Frp) -> Result<()> {
    let party = party(frp).await?;
    let is_shared = is_for_party(frp, "Experience Points For: ").await?;
    let (total, slain) = ask_total(frp).await?;
    let (receivers, whom) = if is_shared {
        let whom = format!("the party, {} each", in_basic(f64::from(total) / party.len() as f64));
        (party, whom)
    } else {
        let index = choose_loaded(frp, "Select Character For Experience Points: ").await?;
        (vec![index], frp.campaign.roster.characters()[index].name())
    };
    let gains = Gains::award(frp.campaign.roster.characters_mut(), &receivers, total);
    let before = frp.evening.fight.clone();
    if let Some(group) = frp.evening.fight.current_mut().filter(|_| total > 0) {
        group.pay_experience(slain.count.try_into().unwrap_or(0));
    }
    frp.record_step(format!("{total} experience points to {whom}"), Undo::Party(before, gains));
    Ok(())
}

/// With no monster loaded the sum comes to 0, and any total can still be typed.
async fn ask_total(frp: &mut Frp) -> Result<(i32, Slain)> {
    let (size, dead, worth) = match frp.evening.fight.current() {
        Some(group) => {
            let worth = Worth::parse(&group.monster.get(Field::Experience));
            let unburied = group.members.iter().filter(|member| !member.is_buried());
            (group.members.len(), Slain::among(unburied), worth)
        }
        None => (0, Slain::default(), Some(Worth::default())),
    };
    let factor = prompt(24, "Experience Point Factor:").with_default(1);
    let factor = factor.with_limit(4).real(frp).await?;
    let count = prompt(17, &format!("Number Of Monsters For Experience Out Of {size} Total:"));
    let hit_points =
        prompt(24, "Ave. Hitpoints For Experience:").with_default(in_basic(dead.hit_points));
    let slain = Slain {
        count: count.with_default(dead.count).with_limit(3).integer(frp).await?,
        hit_points: hit_points.with_limit(4).real(frp).await?,
    };
    let worth = match worth {
        Some(worth) => worth,
        None => Worth {
            base: ask_variable(frp, "Base Amount").await?,
            per_hit_point: ask_variable(frp, "Points Per Hit Point").await?,
        },
    };
    let total = prompt(14, "Total Experience Points To Award After Factoring:");
    let total = total.with_default(worth.total(slain, factor).clamp(-MAX_POINTS, MAX_POINTS));
    Ok((total.with_limit(10).clamped(frp, -MAX_POINTS..=MAX_POINTS).await?, slain))
}

async fn ask_variable(frp: &mut Frp, what: &str) -> Result<i32> {
    let label = format!("Experience Points Are Variable Enter {what}:");
    prompt(9, &label).with_limit(6).integer(frp).await
}

/// A number as BASIC prints it, to seven digits and with no zero before the point.
fn in_basic(number: f64) -> String {
    let text = parse_number(&format!("{number:.6e}")).unwrap_or(number).to_string();
    text.strip_prefix("0.").map_or(text.clone(), |fraction| format!(".{fraction}"))
}

fn prompt(column: usize, label: &str) -> Prompt {
    Prompt::new(at(BOTTOM_ROW, column), &format!("{label}  "))
}

//! Changing the table: take a copy, change that, and commit it as one step.

use crate::programs::frp::rules::character::{Gains, Number};
use crate::programs::frp::rules::table::Table;
use crate::programs::frp::screens::shell::{Frp, Undo};

/// The table as it stands.
pub fn table(frp: &Frp) -> Table {
    let roster = &frp.campaign.roster;
    Table::new(frp.evening.fight.clone(), roster.characters(), roster.party())
}

/// Makes `changed` the game, as a step that is logged and shown as `entry`, and can be undone.
pub fn commit(frp: &mut Frp, changed: Table, entry: String) {
    let mut gains = Gains::default();
    for player in &changed.party {
        for number in [Number::HIT_POINTS, Number::NEW_EXPERIENCE] {
            let stored = frp.campaign.roster.characters()[player.record].get(number);
            let gain = player.character.get(number) - stored;
            if gain != 0 {
                gains.add(frp.campaign.roster.characters_mut(), player.record, number, gain);
            }
        }
    }
    let before = std::mem::replace(&mut frp.evening.fight, changed.into_fight());
    frp.notify(&entry);
    let undo = if gains.is_empty() { Undo::Fight(before) } else { Undo::Party(before, gains) };
    frp.record_step(entry, undo);
}

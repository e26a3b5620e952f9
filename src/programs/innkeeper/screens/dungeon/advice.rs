//! The two rows under the room and the key bar, which say what matters now and what to press.

use super::super::super::rules::dungeon::{Delve, Facing, Foe, Goal, Monster, Stroke};
use super::super::visit::BAR;
use super::log::appraisal;
use super::look::{BAD, GOLD, LEFT, PLAIN, STAGE, below, ink, light, write_line};
use super::panel::draw_bar;
use crate::pc::Pc;
use crate::ui::width;
use crate::video::Area;

const ROWS: Area = Area::new(LEFT.bottom - 2..LEFT.bottom, LEFT.left + 1..LEFT.right);
const LONGEST_BAR: i32 = 8;
/// Below this much fatigue it is time to rest, and in a fight to parry.
pub const WEARY: i32 = 70;
const SPENT: i32 = 25;

pub fn draw(pc: &Pc, delve: &Delve) {
    pc.clear(Area { left: LEFT.left, ..ROWS }, PLAIN);
    if delve.trip.outcome.is_some() {
        pc.write(below(ROWS).corner(), "THOU ART SLAIN!", BAD);
        return BAR.draw(pc, STAGE.bottom, "`Enter` learn your fate");
    }
    match (delve.foe(), delve.contents().treasure) {
        (Some((foe, monster)), _) => draw_foe(pc, delve, foe, monster),
        (None, Some((kind, _))) => {
            let treasure = &delve.level.treasures[kind];
            let worth = format!(" {}", appraisal(treasure));
            let room = ROWS.width() - width(&worth) - 2;
            let after = pc.write(ROWS.corner(), &format!("$ {:.room$}", treasure.name), GOLD);
            pc.write(after, &worth, PLAIN);
        }
        (None, None) => {}
    }
    write_line(pc, below(ROWS), &tip(delve));
    BAR.draw(pc, STAGE.bottom, &keys(delve));
}

fn draw_foe(pc: &Pc, delve: &Delve, foe: Foe, monster: &Monster) {
    let (style, most) = (ink(light(monster.hue)), monster.hits.max(1));
    let after = pc.write(ROWS.corner(), &format!("{:.20} ", monster.name), style);
    let after = draw_bar(pc, after, LONGEST_BAR.min(most), (foe.hits, most), style);
    let more = match delve.contents().monsters {
        Some((_, count @ 2..)) => format!("  {} more", count - 1),
        _ => String::new(),
    };
    let text = format!(" {}/{most}{more}", foe.hits);
    pc.write(after, &format!("{text:.*}", ROWS.right - after.column), PLAIN);
}

fn tip(delve: &Delve) -> String {
    let Delve { character, trip, .. } = delve;
    let is_hurt = 2 * trip.hits <= delve.most_hits();
    match delve.foe() {
        Some((foe, _)) if foe.is_calm => "It is calm, until you fight or grab.",
        Some((_, it)) if it.is_spectral && character.weapon_plus == 0 => {
            "Spectral: only magic harms it. `W` flees."
        }
        Some(_) if character.weapon.is_none() => "You have no weapon! `W` flees.",
        _ if is_hurt && character.elixirs > 0 => "Badly hurt! `Y` drinks an elixir.",
        Some(_) if is_hurt => "Badly hurt! `W`, again and again, flees.",
        Some(_) if trip.fatigue < SPENT => "Tiring: `P` parries, and wins back breath.",
        Some((_, monster)) if delve.is_foe_in_reach() => {
            let chance = delve.chance_to_be_hit(Stroke::Attack.opening());
            let blows =
                if monster.attacks == 1 { String::new() } else { format!(" x{}", monster.attacks) };
            return format!(
                "`A` attacks. It hits `{chance}%`{blows}; its armor is `{}`.",
                monster.armor
            );
        }
        Some(_) if can_shoot(delve) => "It is in line: `F` fires. `Space` waits.",
        Some(_) => "Out of reach. `Space` lets it come to you.",
        None if is_hurt && character.salves > 0 => "Badly hurt! `H` uses a salve; `W` walks out.",
        None if delve.treasure_in_grasp().is_some() => "`G` grabs it.",
        None if delve.contents().treasure.is_some() => "`Enter` walks over and grabs it.",
        None if is_hurt => "Badly hurt! `W` walks out, where you heal.",
        None if trip.fatigue < WEARY => "You are tired. `Z` rests.",
        None if delve.goal_held().is_some() => "`W` walks to the way out.",
        None if delve.plan(Goal::Unexplored).is_none() => {
            "No known exit is unexplored. `W` walks out."
        }
        None if delve.stock.rooms_seen() == 1 => "Walk through a gap in the wall, or press `X`.",
        None => "",
    }
    .into()
}

fn can_shoot(delve: &Delve) -> bool {
    let is_in_line = Facing::ALL.iter().any(|&facing| delve.is_foe_in_lane(facing, false));
    is_in_line && delve.character.has_bow && delve.character.arrows > 0
}

fn keys(delve: &Delve) -> String {
    if delve.trip.foe.is_none_or(|foe| foe.is_calm) {
        return "`←↑↓→` walk  `X` explore  `S` search  `E` examine  `Tab` map  `W` way out  `I` pack  `F1` help"
            .into();
    }
    let [attack, thrust, parry] =
        [Stroke::Attack, Stroke::Thrust, Stroke::Parry].map(|stroke| delve.chance_to_hit(stroke));
    let fire = if delve.character.has_bow { "`F` fire  " } else { "" };
    format!(
        "`A` attack {attack}%  `T` thrust {thrust}%  `P` parry {parry}%  {fire}`!` talk  `W` flee  `F1` help"
    )
}

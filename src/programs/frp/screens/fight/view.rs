//! Drawing a group.

use std::ops::Range;

use crate::pc::Style;
use crate::programs::frp::rules::fight::{Group, Regeneration, SpecialStrike};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::screens::shell::{Frp, INSIDE, margin, signed};
use crate::ui::fit;
use crate::video::{Position, at};

const ATTACKS_ON_SHOW: usize = 3;
const ROWS_PER_ATTACK: usize = 3;
const NUMBER_ROW: usize = 4;
const HIT_POINT_ROW: usize = 6;
const FIRST_ATTACK_ROW: usize = 8;
const LABEL_COLUMN: usize = 2;
const LABEL_WIDTH: usize = 12;
const CELL_WIDTH: usize = 4;
const PARTY_ROWS: usize = 5;

/// The statistics under the heading, and the first column of each.
const STATISTICS: [(Field, usize); 7] = [
    (Field::Damage, 2),
    (Field::Attacks, 29),
    (Field::ArmorClass, 32),
    (Field::HitDice, 39),
    (Field::Size, 52),
    (Field::Movement, 55),
    (Field::Alignment, 67),
];

/// The fight screen, which shows three attacks at a time.
pub struct View {
    page: usize,
    /// The visits to the table when it was last drawn.
    table_visits: u64,
}

impl View {
    /// Draws the current group with its first attacks.
    pub fn new(frp: &Frp) -> Self {
        let mut view = Self { page: 0, table_visits: 0 };
        view.paint(frp);
        view
    }

    /// Shows the next attacks, or those before, wrapping round.
    pub fn scroll(&mut self, frp: &Frp, step: isize) {
        self.page = (self.page as isize + step).rem_euclid(pages(frp) as isize) as usize;
        self.paint(frp);
    }

    pub fn shows(&self, attack: usize) -> bool {
        attack / ATTACKS_ON_SHOW == self.page
    }

    /// Draws it again if the table has been open over one of its questions.
    pub fn catch_up_with_table(&mut self, frp: &Frp) {
        if self.table_visits != frp.memory.table_visits {
            self.paint(frp);
        }
    }

    pub fn paint(&mut self, frp: &Frp) {
        self.table_visits = frp.memory.table_visits;
        let no_group = Group::default();
        let group = frp.evening.fight.current().unwrap_or(&no_group);
        self.page = self.page.min(pages(frp) - 1);
        frp.draw_heading(frp.styles.text);
        frp.clear(INSIDE);
        paint_statistics(frp, group);
        frp.write(at(NUMBER_ROW, LABEL_COLUMN), "Monster:");
        for member in 0..group.members.len() {
            write_cell(frp, NUMBER_ROW, member, member as i32 + 1, frp.styles.text);
        }
        paint_hit_points(frp, None);
        self.attacks(group).for_each(|attack| paint_attack(frp, group, attack));
        paint_modifiers(frp);
        paint_footer(frp, group.round);
    }

    fn attacks(&self, group: &Group) -> Range<usize> {
        let first = self.page * ATTACKS_ON_SHOW;
        first..group.monster.attack_count().min(first + ATTACKS_ON_SHOW)
    }
}

/// Points at a roll, even if its monster has died since.
pub fn reveal(frp: &Frp, SpecialStrike { member, attack, .. }: SpecialStrike) {
    frp.evening.fight.current().inspect(|group| paint_strike(frp, group, member, attack));
    point_at(frp, roll_row(attack), member);
}

fn pages(frp: &Frp) -> usize {
    let attacks = frp.evening.fight.current().map_or(0, |group| group.monster.attack_count());
    attacks.div_ceil(ATTACKS_ON_SHOW).max(1)
}

fn roll_row(attack: usize) -> usize {
    FIRST_ATTACK_ROW + attack % ATTACKS_ON_SHOW * ROWS_PER_ATTACK
}

fn cell(row: usize, member: usize) -> Position {
    at(row, LABEL_COLUMN + LABEL_WIDTH + member * CELL_WIDTH)
}

fn write_cell(frp: &Frp, row: usize, member: usize, value: i32, style: Style) {
    frp.pc.write(cell(row, member), &format!("{value:CELL_WIDTH$}"), style);
}

/// Puts an arrow over a member's cell in `row`.
fn point_at(frp: &Frp, row: usize, member: usize) {
    frp.pc.put(cell(row - 1, member).right(CELL_WIDTH - 1), '↓', frp.styles.bright);
}

/// Draws the hit points, with those of the `chosen` member marked.
pub fn paint_hit_points(frp: &Frp, chosen: Option<usize>) {
    frp.clear_row(HIT_POINT_ROW - 1);
    frp.say(at(HIT_POINT_ROW, LABEL_COLUMN), "Hit Points");
    let members = frp.evening.fight.current().into_iter().flat_map(|group| &group.members);
    for (index, member) in members.enumerate() {
        let style = if chosen == Some(index) { frp.styles.bright } else { frp.styles.text };
        write_cell(frp, HIT_POINT_ROW, index, member.hit_points, style);
    }
    chosen.inspect(|&member| point_at(frp, HIT_POINT_ROW, member));
}

fn paint_statistics(frp: &Frp, group: &Group) {
    frp.write(at(1, 11), "DAMAGE          #ATT   AC    HIT DICE  SIZE  MOVEMENT   ALIGN/INT");
    for (field, column) in STATISTICS {
        let text = group.monster.get(field);
        frp.write(at(2, column + margin(&text, field.width())), &text);
    }
    frp.write(at(3, 0), &format!("╟{}╢", "─".repeat(INSIDE.width())));
}

fn shows_armor_class(frp: &Frp) -> bool {
    frp.evening.shows_armor_class && frp.settings().combat.is_d20()
}

fn paint_attack(frp: &Frp, group: &Group, attack: usize) {
    let label = if shows_armor_class(frp) { "AC Hit  " } else { "Atk Roll" };
    let (row, dice) =
        (roll_row(attack), group.damage_rolled.get(attack).map_or("", String::as_str));
    frp.write(at(row, LABEL_COLUMN), &format!("{label} {}", attack + 1));
    frp.write(at(row + 1, LABEL_COLUMN), &fit(&format!("Dmg/{dice}"), LABEL_WIDTH));
    let living = (0..group.members.len()).filter(|&member| group.members[member].is_alive());
    living.for_each(|member| paint_strike(frp, group, member, attack));
}

fn paint_strike(frp: &Frp, group: &Group, member: usize, attack: usize) {
    let strike = group.members[member].strikes.get(attack).copied().unwrap_or_default();
    let roll = if shows_armor_class(frp) { strike.armor_class_hit } else { strike.roll };
    let style = if strike.special.is_some() { frp.styles.selected } else { frp.styles.text };
    write_cell(frp, roll_row(attack), member, roll, style);
    write_cell(frp, roll_row(attack) + 1, member, strike.damage, frp.styles.text);
}

/// Draws the two rows that MODIFIERS and REGEN change.
pub fn paint_modifiers(frp: &Frp) {
    let no_group = Group::default();
    let group = frp.evening.fight.current().unwrap_or(&no_group);
    let Group { hit_modifier, damage_modifier, surprise: [monsters, party], .. } = group;
    frp.clear_row(16);
    if let Regeneration { delay, rate: rate @ 1.. } = group.regeneration {
        frp.write(at(16, 52), &format!("[Regen. Time/Rate {delay}/{rate}]"));
    }
    frp.say(at(17, LABEL_COLUMN), "Characters AC:");
    frp.write(at(17, 24), &format!("[Mod. To Hit/Dam{}/{damage_modifier}]", signed(*hit_modifier)));
    frp.write(at(17, 52), &format!("[Monst/Party Supr {monsters}/{party}]"));
}

fn paint_footer(frp: &Frp, round: i32) {
    for (index, (name, armor_class)) in frp.campaign.roster.armor_classes().iter().enumerate() {
        let place = at(18 + index % PARTY_ROWS, 3 + index / PARTY_ROWS * 15);
        frp.write(place, &format!("{name:10.10}{armor_class:4}"));
    }
    frp.write(at(INSIDE.bottom, 62), &format!("╡ ROUNDS:{round:4} ╞"));
}

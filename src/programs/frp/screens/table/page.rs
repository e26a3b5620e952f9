//! Drawing the table.

use super::panel;
use crate::pc::Style;
use crate::programs::frp::rules::character::Number;
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::table::{Fighter, Side, Table};
use crate::programs::frp::screens::shell::{BOTTOM_ROW, Frp, INSIDE, Styles, shortened};
use crate::ui::{KeyBar, List, Theme, write_centered, write_marked};
use crate::video::{Area, Attribute, Color, at};

const LINES: Area = Area::new(2..panel::RULE_ROW, INSIDE.left..INSIDE.right);
const HEADINGS: &str = "  INIT NAME                   HIT POINTS      AC    CONDITIONS, ATTACKS";
const GAUGE_COLUMN: usize = 41;
const GAUGE_WIDTH: i64 = 5;
const REMARK_COLUMN: usize = 53;
const KEYS: &str =
    "`0-9` WOUND  `H` HEAL  `C` CONDITION  `I` INITIATIVE  `Space` NEXT TURN  `E` END  `Esc` EXIT";
const MORE_KEYS: &str =
    "╡ `K` KILL  `R` RESTORE  `X` CURE  `G` GET MONSTERS  `Ctrl-Z` UNDO  `F1` ALL KEYS ╞";

/// The game's own colours, with a bar for the chosen line.
pub fn theme(frp: &Frp) -> Theme {
    let Styles { text, frame, bright, key_line, .. } = frp.styles;
    Theme { text, frame, accent: bright, selected: key_line.in_monochrome(Attribute::REVERSE) }
}

pub fn list(frp: &Frp) -> List {
    List::new(LINES, theme(frp), [""; 0])
}

/// Starts a page of the table: a frame with a title and the clock, and a bar of `keys`.
pub fn begin(frp: &mut Frp, title: &str, keys: &str) {
    frp.clear(INSIDE);
    frp.draw_border();
    write_marked(&frp.pc, at(0, 1), &format!("╡ {title} ╞"), frp.styles.frame, frp.styles.bright);
    KeyBar::BLUE.draw(&frp.pc, BOTTOM_ROW, keys);
}

pub fn draw(frp: &mut Frp, table: &Table, fighters: &[Fighter], list: &List) {
    let (round, turn) = (table.fight.round, table.turn());
    let state = match turn {
        Some(side) => format!("`ROUND {round}: {}'S TURN`", table.side_name(side)),
        None if round > 0 => format!("`ROUND {round} IS OVER`"),
        None => "`I` ROLLS INITIATIVE AND BEGINS".into(),
    };
    let has_foes = fighters.iter().any(|it| table.monster(*it).is_some() && table.is_up(*it));
    let state = match has_foes {
        true => state,
        false if !table.claims().is_empty() => "NO MONSTER STANDS: `E` ENDS THE FIGHT".into(),
        false if round > 0 => state,
        false => "NO FIGHT: `G` GETS MONSTERS".into(),
    };
    begin(frp, &format!("THE TABLE ╞═╡ {state}"), KEYS);
    write_marked(&frp.pc, at(INSIDE.bottom, 3), MORE_KEYS, frp.styles.frame, frp.styles.bright);
    frp.pc.write(INSIDE.corner(), HEADINGS, frp.styles.letter);
    list.draw_rows(&frp.pc, |index, row| {
        let fighter = fighters[index];
        let leads = row.top == LINES.top || fighters[index - 1].side != fighter.side;
        draw_line(frp, table, fighter, row, leads, turn == Some(fighter.side));
        if list.index() == Some(index) {
            frp.pc.restyle(row, theme(frp).selected);
        }
    });
    if fighters.is_empty() {
        let hint = "Nobody is here. G gets monsters, and F6 at a menu loads characters.";
        write_centered(&frp.pc, Area::row(8), hint, frp.styles.text);
    }
    panel::draw(frp, table, list.index().map(|index| fighters[index]));
}

/// The line that `leads` its side on the page has the side's initiative.
fn draw_line(frp: &Frp, table: &Table, fighter: Fighter, row: Area, leads: bool, has_turn: bool) {
    let (place, [now, full]) = (table.place(fighter.side), table.hit_points(fighter));
    let mark = match (has_turn, place.has_acted) {
        (true, _) if leads || now > 0 => '►',
        (_, true) if leads => '√',
        _ => ' ',
    };
    let initiative = match place.initiative {
        _ if !leads => String::new(),
        Some(initiative) => initiative.to_string(),
        None => "-".into(),
    };
    let (armor_class, style) = match fighter.side {
        Side::Player(player) => {
            (table.party[player].character.get(Number::ARMOR_CLASS).to_string(), frp.styles.bright)
        }
        Side::Group(group) => {
            (table.fight.groups()[group].monster.get(Field::ArmorClass), frp.styles.text)
        }
    };
    let name = table.name(fighter);
    let line = format!("  {initiative:>4} {name:24}{now:>4}/{full:<4}       {armor_class:5}");
    frp.pc.write(row.corner(), &line, style);
    frp.pc.put(row.corner().right(1), mark, frp.styles.bright);
    let (gauge, gauge_style) = gauge(frp, now, full, table.monster(fighter).is_some());
    frp.pc.write(at(row.top, GAUGE_COLUMN), &gauge, gauge_style);
    if panel::fresh_strikes(table, fighter).iter().any(|strike| strike.special.is_some()) {
        frp.pc.put(at(row.top, REMARK_COLUMN - 1), '!', frp.styles.bright);
    }
    let remarks = shortened(&remarks(frp, table, fighter), row.right - REMARK_COLUMN);
    frp.pc.write(at(row.top, REMARK_COLUMN), &remarks, style);
}

/// The hit points at a glance. It is full only for the unhurt, and never empty for the living.
fn gauge(frp: &Frp, now: i64, full: i64, is_monster: bool) -> (String, Style) {
    let cells = if now >= full { GAUGE_WIDTH } else { (now * GAUGE_WIDTH / full.max(1)).max(1) };
    let (text, color) = match now {
        ..=0 => ((if is_monster { "DEAD" } else { "DOWN" }).into(), Color::LightRed),
        _ => {
            let text = "■".repeat(cells as usize) + &"·".repeat((GAUGE_WIDTH - cells) as usize);
            match now * 4 {
                quarters if quarters <= full => (text, Color::LightRed),
                quarters if quarters <= full * 2 => (text, Color::Yellow),
                _ => (text, Color::LightGreen),
            }
        }
    };
    let style = Styles::of(color.number(), frp.settings().colors.background);
    (text, style.in_monochrome(frp.styles.text.monochrome))
}

/// Its conditions, and then any attacks that it has just rolled.
fn remarks(frp: &Frp, table: &Table, fighter: Fighter) -> String {
    let attacks = panel::fresh_strikes(table, fighter).iter().map(|strike| {
        match frp.settings().combat.is_d20() {
            true => format!("AC{}:{}", strike.armor_class_hit, strike.damage),
            false => format!("{}:{}", strike.roll, strike.damage),
        }
    });
    let parts = [panel::conditions(table, fighter), Vec::from_iter(attacks).join(" ")];
    parts.join("  ").trim().into()
}

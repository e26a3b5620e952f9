//! F9: the table, which has the whole fight on one page.

mod ending;
mod lore;
mod orders;
mod page;
mod panel;
mod step;

use super::help;
use super::shell::{Frp, HotKeys};
use crate::pc::{Input, Key, OrEscaped, Result};
use crate::programs::frp::rules::table::{Blow, Fighter, Side, Table};
use crate::ui::List;

const HELP: &str = "
`HIT POINTS`  0-9, W   WOUND BY A NUMBER, OR BY DICE SUCH AS 2D6
            H        HEAL, LIKEWISE. AT BOTH, Enter REPEATS THE LAST
            K, R     KILL; RESTORE TO FULL
`CONDITIONS`  C        SET ONE: \"HELD 3\" FOR THREE ROUNDS, OR JUST \"BLIND\"
            X        TAKE ONE OFF
`TURNS`       I        ROLL INITIATIVE FOR ANY WHO HAVE NONE, OR ELSE ALL
            S        SET IT, FOR PLAYERS WHO ROLL THEIR OWN
            Space    PASS THE TURN. ► HAS IT, AND √ HAS HAD IT
`MONSTERS`    A        ROLL THE GROUP'S ATTACKS. AC5:3 HITS AC 5 FOR 3
            Enter    NOTES, MORALE AND NUMBER APPEARING
            G, L     GET ANOTHER GROUP; THIS GROUP LEAVES
`THE FIGHT`   E        END IT, WITH EXPERIENCE AND TREASURE FOR THE DEAD
            Ctrl-Z   UNDO
`MOVING`      ↑ ↓      ONE LINE; ALSO PgUp, PgDn, Home AND End
            ← →      ONE CHARACTER OR GROUP
            Esc, F9  BACK TO WHERE YOU WERE. THE FIGHT WAITS

F2 TO F4, F7, F8 AND Alt-F1 TO Alt-F10 WORK HERE TOO.";

/// Questions hold on to the groups as they were, so from under one those cannot be changed.
const UNDER_A_QUESTION: &str = "Not from here: open the table from a menu for that";

pub async fn run(frp: &mut Frp) -> Result<()> {
    let (is_free, mark) = (frp.opened_where(HotKeys::UNDO), frp.undo_mark());
    let mut list = page::list(frp);
    let mut wanted = whose_turn(&step::table(frp));
    frp.memory.table_visits += 1;
    loop {
        let table = step::table(frp);
        let fighters = table.fighters();
        list.set_items(fighters.iter().map(|_| ""));
        show(&mut list, &fighters, wanted);
        page::draw(frp, &table, &fighters, &list);
        let chosen = list.index().map(|index| fighters[index]);
        wanted = chosen;
        match (frp.key(HotKeys::AIDS).await?.upper(), chosen) {
            (Key::Esc | Key::F(9), _) => return Ok(()),
            (Key::F(1) | Key::Char('?'), _) => help::show(frp, HELP, frp.styles.selected).await?,
            (Key::Ctrl('z'), _) if is_free || frp.undo_mark() > mark => {
                frp.undo();
                let undone = step::table(frp);
                wanted = whose_turn(&undone).filter(|_| undone.turn() != table.turn()).or(chosen);
            }
            (Key::Char('G'), _) if is_free => {
                let came = orders::get_monsters(frp).await.or_escaped()?;
                wanted = came.map(|()| Fighter { side: Side::Group(0), member: 0 }).or(chosen);
            }
            (Key::Ctrl('z') | Key::Char('G'), _) => frp.notify(UNDER_A_QUESTION),
            (Key::Char('E'), _) => _ = ending::run(frp).await.or_escaped()?,
            (Key::Char(key @ (' ' | 'I')), Some(_)) => {
                match key == ' ' && table.fight.round > 0 {
                    true => orders::pass_turn(frp),
                    false => orders::roll_initiative(frp),
                }
                wanted = whose_turn(&step::table(frp));
            }
            (Key::Right | Key::Tab, Some(from)) => wanted = next_side(&table, from, 1),
            (Key::Left | Key::ShiftTab, Some(from)) => wanted = next_side(&table, from, -1),
            (key @ (Key::Char(_) | Key::Enter), Some(fighter)) => {
                _ = order(frp, key, fighter).await.or_escaped()?
            }
            (key, _) => {
                list.handle(Input::Key(key));
                wanted = None;
            }
        }
    }
}

/// Does what `key` means for one fighter.
async fn order(frp: &mut Frp, key: Key, fighter: Fighter) -> Result<()> {
    match (key, fighter.side) {
        (Key::Char('0'..='9'), _) => orders::wound(frp, fighter, Some(key)).await?,
        (Key::Char('W' | 'D' | '-'), _) => orders::wound(frp, fighter, None).await?,
        (Key::Char('H' | '+'), _) => orders::heal(frp, fighter).await?,
        (Key::Char('K'), _) => orders::strike(frp, fighter, Blow::Kill, ""),
        (Key::Char('R'), _) => orders::strike(frp, fighter, Blow::Restore, ""),
        (Key::Char('C'), _) => orders::set_condition(frp, fighter).await?,
        (Key::Char('X'), _) => orders::take_off_condition(frp, fighter).await?,
        (Key::Char('S'), side) => orders::set_initiative(frp, side).await?,
        (Key::Char('A'), Side::Group(group)) => orders::attack(frp, group),
        (Key::Char('L'), Side::Group(group)) => orders::send_away(frp, group),
        (Key::Enter | Key::Char('N'), Side::Group(group)) => {
            lore::edit(frp, &frp.evening.fight.groups()[group].monster.name()).await?
        }
        (Key::Enter | Key::Char('A' | 'L' | 'N'), Side::Player(_)) => {
            frp.notify("That key is for monsters. F6 has the characters' sheets and notes")
        }
        _ => {}
    }
    Ok(())
}

/// Puts the bar on a fighter, with the rest of its side and whoever follows in view if they fit.
fn show(list: &mut List, fighters: &[Fighter], wanted: Option<Fighter>) {
    let line = fighters.iter().position(|&fighter| Some(fighter) == wanted);
    if let Some(line) = line.filter(|&line| Some(line) != list.index()) {
        let side = fighters[line..].iter().take_while(|it| it.side == fighters[line].side);
        list.select(line + side.count());
        list.select(line);
    }
}

fn whose_turn(table: &Table) -> Option<Fighter> {
    leader(table, table.turn()?)
}

fn next_side(table: &Table, from: Fighter, step: isize) -> Option<Fighter> {
    let sides = table.sides();
    let place = sides.iter().position(|&side| side == from.side)? as isize;
    leader(table, sides[(place + step).rem_euclid(sides.len() as isize) as usize])
}

/// The first of a side who is still up, or else the first.
fn leader(table: &Table, side: Side) -> Option<Fighter> {
    table.fighters_of(side).into_iter().min_by_key(|&fighter| !table.is_up(fighter))
}

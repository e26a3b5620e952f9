//! F5: the groups of monsters in play.

mod attack;
mod view;

use super::monsters::{self, ask_for_fields, ask_for_numbers, describe_muster};
use super::shell::{BOTTOM_ROW, Frp, HotKeys, Question, RowMenu};
use crate::pc::{Key, OrEscaped, Result};
use crate::programs::frp::rules::monster::Field;
pub(super) use attack::{describe_round, record_specials};
use view::View;

const HOT_KEYS: HotKeys = HotKeys::AIDS.union(HotKeys::UNDO);

#[derive(Clone, Copy)]
enum Choice {
    Attack,
    Get,
    Reset,
    Modify,
    Exit,
}

const MENU: [(&str, Choice); 5] = [
    ("ATTACK", Choice::Attack),
    ("GET", Choice::Get),
    ("RESET", Choice::Reset),
    ("MODIFY", Choice::Modify),
    ("EXIT", Choice::Exit),
];

/// What ends the wait at one of the two menus.
enum Command<T> {
    Chosen(T),
    /// Up or PgUp is -1, and Down or PgDn is 1.
    Step(isize),
}

pub async fn run(frp: &mut Frp) -> Result<()> {
    (frp.looked_up, frp.memory.shows_result) = (None, false);
    frp.draw_frame();
    let mut view = View::new(frp);
    loop {
        match view.command(frp, RowMenu::new("↑↓ To Change Monster:", MENU)).await? {
            Command::Chosen(Choice::Attack) => {
                if frp.evening.fight.current().is_some() {
                    attack::run(frp, &mut view).await.or_escaped()?;
                }
                continue;
            }
            Command::Chosen(Choice::Get) => {
                _ = monsters::select(frp, Question::NameToGet).await.or_escaped()?
            }
            Command::Chosen(Choice::Reset) => _ = reset(frp).await.or_escaped()?,
            Command::Chosen(Choice::Modify) => _ = modify(frp).await.or_escaped()?,
            Command::Chosen(Choice::Exit) => return Ok(()),
            Command::Step(step) => frp.evening.fight.turn(-step),
        }
        view = View::new(frp);
    }
}

impl View {
    /// Waits for a key, or gives `None` after a hot key, with the screen brought up to date.
    async fn key(&mut self, frp: &mut Frp) -> Result<Option<Key>> {
        let before = frp.evening.fight.clone();
        let key = frp.key_or_hot_key(HOT_KEYS).await?;
        if frp.evening.fight != before {
            self.paint(frp);
        }
        Ok(key)
    }

    async fn command<T: Copy>(
        &mut self,
        frp: &mut Frp,
        mut menu: RowMenu<T>,
    ) -> Result<Command<T>> {
        loop {
            self.catch_up_with_table(frp);
            menu.draw(frp);
            match self.key(frp).await? {
                Some(Key::Up | Key::PgUp) => return Ok(Command::Step(-1)),
                Some(Key::Down | Key::PgDn) => return Ok(Command::Step(1)),
                Some(key) if let Some(choice) = menu.handle(key)? => {
                    return Ok(Command::Chosen(choice));
                }
                _ => {}
            }
        }
    }
}

async fn reset(frp: &mut Frp) -> Result<()> {
    let Some(monster) = frp.evening.fight.current().map(|group| group.monster) else {
        return Ok(());
    };
    let (count, hit_dice) = ask_for_numbers(frp, &monster).await?;
    frp.change_group(|group, random| {
        group.muster(count, &hit_dice, random);
        format!("reset, {}", describe_muster(group, &hit_dice))
    });
    Ok(())
}

async fn modify(frp: &mut Frp) -> Result<()> {
    const FIELDS: [Field; 6] = [
        Field::Name,
        Field::ArmorClass,
        Field::HitDice,
        Field::Damage,
        Field::Attacks,
        Field::Experience,
    ];
    let Some(mut monster) = frp.evening.fight.current().map(|group| group.monster) else {
        return Ok(());
    };
    ask_for_fields(frp, BOTTOM_ROW, &mut monster, &FIELDS).await?;
    frp.change_group(|group, random| {
        group.modify(monster, random);
        "modified for this fight".into()
    });
    Ok(())
}

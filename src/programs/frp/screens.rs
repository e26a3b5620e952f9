//! The screens, cell for cell as the 1989 program drew them.

mod colors;
mod dice;
mod encounters;
mod fight;
mod generator;
mod help;
mod install;
mod log;
mod monsters;
mod names;
mod parameters;
mod party;
mod shell;
mod table;
mod tables;
mod title;
mod treasure;

use std::future::{Ready, ready};
use std::ops::ControlFlow;
use std::pin::Pin;

use crate::pc::{Key, Pc, Result};
use crate::storage::Folder;
use crate::video::at;
use shell::{Frp, HotKey, HotKeys, Menu, Serve};

#[derive(Clone, Copy)]
enum Choice {
    Dice,
    Encounters,
    Treasure,
    Parameters,
    Colors,
    Generator,
    Install,
    Quit,
}

const MAIN_MENU: [(&str, char, Choice); 8] = [
    ("ROLL DICE", 'R', Choice::Dice),
    ("ENCOUNTERS", 'E', Choice::Encounters),
    ("TREASURE", 'T', Choice::Treasure),
    ("GAME PARAMETERS", 'G', Choice::Parameters),
    ("SCREEN PARAMETERS", 'S', Choice::Colors),
    ("GOTO CHARACTER GEN. UTIL.", 'C', Choice::Generator),
    ("INSTALL/ALTERNATE FILES", 'I', Choice::Install),
    ("QUIT", 'Q', Choice::Quit),
];

/// Runs FRP on the files in `folder`. However it ends, the game is saved.
pub async fn run(pc: Pc, folder: Folder) -> Result<()> {
    let (campaign, evening) = title::load(&pc, &folder).await?;
    let frp = &mut Frp::new(pc, folder, campaign, evening, hot_key);
    loop {
        frp.draw_frame();
        frp.begin_page(35, "MAIN MENU");
        let chosen = Menu::new(at(7, 33), MAIN_MENU).choose(frp).await?;
        if utility(frp, chosen).await?.is_break() && frp.may_leave().await? {
            return Ok(());
        }
    }
}

/// The keys that work in more than one place.
fn hot_key(key: Key) -> Option<HotKey> {
    let hot = |kind, serve: Serve| Some((kind, serve));
    match key {
        Key::F(1) => hot(HotKeys::PAGES, |frp, _| Box::pin(help::run(frp))),
        Key::F(2) => hot(HotKeys::TOOLS, |frp, _| Box::pin(frp.ask_for_timer())),
        Key::F(3) => hot(HotKeys::TIMERS, |frp, _| {
            at_once(frp, |frp| frp.start_timer(frp.settings().timer_seconds))
        }),
        Key::F(4) => hot(HotKeys::TIMERS, |frp, _| at_once(frp, Frp::pause_or_resume_timer)),
        Key::F(5) => hot(HotKeys::PAGES, |frp, _| Box::pin(fight::run(frp))),
        Key::F(6) => hot(HotKeys::PAGES, |frp, _| Box::pin(party::run(frp))),
        Key::F(7) => hot(HotKeys::TOOLS, |frp, _| Box::pin(log::run(frp))),
        Key::F(8) => hot(HotKeys::TOOLS, |frp, _| Box::pin(dice::roll_typed(frp))),
        Key::F(9) => hot(HotKeys::TABLE, |frp, _| Box::pin(table::run(frp))),
        Key::AltF(_) => hot(HotKeys::TOOLS, |frp, key| Box::pin(tables::run(frp, key))),
        Key::Ctrl('z') => hot(HotKeys::UNDO, |frp, _| at_once(frp, Frp::undo)),
        _ => None,
    }
}

fn at_once(frp: &mut Frp, act: fn(&mut Frp)) -> Pin<Box<Ready<Result<()>>>> {
    act(frp);
    Box::pin(ready(Ok(())))
}

/// Runs one of the main menu's entries, and breaks to quit.
async fn utility(frp: &mut Frp, choice: Choice) -> Result<ControlFlow<()>> {
    match choice {
        Choice::Dice => dice::run(frp).await?,
        Choice::Encounters => encounters::run(frp).await?,
        Choice::Treasure => treasure::run(frp).await?,
        Choice::Parameters => parameters::run(frp).await?,
        Choice::Colors => colors::run(frp).await?,
        Choice::Generator => generator::run(frp).await?,
        Choice::Install => return install::run(frp).await,
        Choice::Quit => return Ok(ControlFlow::Break(())),
    }
    Ok(ControlFlow::Continue(()))
}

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
mod parameters;
mod party;
mod shell;
mod tables;
mod title;
mod treasure;

use std::ops::ControlFlow;

use crate::pc::{Pc, Result};
use crate::storage::Folder;
use crate::video::at;
use shell::{Frp, Menu};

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
    let frp = &mut title::start(pc, folder).await?;
    main_menu(frp).await.or_else(|stop| {
        frp.save()?;
        Err(stop)
    })
}

async fn main_menu(frp: &mut Frp) -> Result<()> {
    loop {
        frp.draw_frame();
        frp.begin_page(35, "MAIN MENU");
        let chosen = Menu::new(at(7, 33), MAIN_MENU).choose(frp).await?;
        if utility(frp, chosen).await?.is_break() && frp.save_before_leaving().await? {
            return Ok(());
        }
    }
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

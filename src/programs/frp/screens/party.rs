//! F6: the characters.

mod experience;
pub(super) mod list;
mod notepad;
pub(super) mod sheet;

use super::shell::{BOTTOM_ROW, Frp, HotKeys, RowMenu};
use crate::pc::{OrEscaped, Result, Stop};
use crate::programs::frp::files::characters::MAX_PARTY;
use crate::programs::frp::files::notes::Owner;
use crate::video::at;
use list::CharacterList;

#[derive(Clone, Copy)]
enum Choice {
    Experience,
    Display,
    Notes,
    Load,
    Unload,
    Exit,
}

const MENU: [(&str, Choice); 6] = [
    ("ADD EXPERIENCE", Choice::Experience),
    ("DISPLAY", Choice::Display),
    ("NOTES", Choice::Notes),
    ("LOAD", Choice::Load),
    ("UNLOAD", Choice::Unload),
    ("EXIT", Choice::Exit),
];

pub async fn run(frp: &mut Frp) -> Result<()> {
    loop {
        let mut menu = RowMenu::new("CHARACTER FUNCTIONS: ", MENU);
        let choice = loop {
            menu.draw(frp);
            if let Some(choice) = menu.handle(frp.key(HotKeys::AIDS | HotKeys::UNDO).await?)? {
                break choice;
            }
        };
        let function = async |frp: &mut Frp| match choice {
            Choice::Experience => experience::run(frp).await,
            Choice::Display => display(frp).await,
            Choice::Notes => notes(frp).await,
            Choice::Load => load(frp).await,
            Choice::Unload => unload(frp).await,
            Choice::Exit => Ok(()),
        };
        frp.overlay(function).await.or_escaped()?;
        if matches!(choice, Choice::Exit) {
            return Ok(());
        }
    }
}

async fn display(frp: &mut Frp) -> Result<()> {
    let index = choose_any(frp).await?;
    sheet::draw(frp, index);
    frp.hide_clock();
    frp.draw_key_line();
    let text = frp.write(at(BOTTOM_ROW, 26), " ");
    frp.write(frp.pc.write(text, "PRESS ANY KEY TO CONTINUE", frp.styles.bright), " ");
    frp.key(HotKeys::empty()).await.map(drop)
}

async fn notes(frp: &mut Frp) -> Result<()> {
    let owner = if is_for_party(frp, "Party Or Character Notepad ").await? {
        Owner::Party
    } else {
        Owner::Character(choose_loaded(frp, "Character Notepad ").await?)
    };
    notepad::run(frp, owner).await
}

async fn load(frp: &mut Frp) -> Result<()> {
    while frp.campaign.roster.party().len() < MAX_PARTY {
        let index = choose_any(frp).await?;
        sheet::draw(frp, index);
        if frp.campaign.roster.party().contains(&index) {
            let already = async |frp: &mut Frp| {
                frp.hide_clock();
                tell(frp, 14, "THIS CHARACTER IS IN MEMORY HIT ANY KEY TO CONTINUE").await
            };
            frp.overlay(already).await?;
        } else {
            announce(frp, 19, "LOAD THIS CHARACTER (Y/N) OR <ESC> TO EXIT?");
            if frp.yes_or_no().await? {
                set_loaded(frp, index, true);
            }
        }
    }
    tell(frp, 17, "TWENTY FIVE CHARACTERS IN MEMORY - SYSTEM FULL").await
}

async fn unload(frp: &mut Frp) -> Result<()> {
    let index = choose_loaded(frp, "CHARACTERS TO UNLOAD: ").await?;
    set_loaded(frp, index, false);
    Ok(())
}

fn set_loaded(frp: &mut Frp, index: usize, loaded: bool) {
    frp.campaign.roster.set_loaded(index, loaded);
    let name = frp.campaign.roster.characters()[index].name();
    frp.record(&format!("{name} {} the party", if loaded { "joins" } else { "leaves" }));
}

async fn is_for_party(frp: &mut Frp, label: &str) -> Result<bool> {
    RowMenu::new(label, [("PARTY", true), ("CHARACTER", false)]).choose(frp).await
}

/// Asks for any character in the file.
async fn choose_any(frp: &mut Frp) -> Result<usize> {
    if frp.campaign.roster.characters().is_empty() {
        tell(frp, 10, "THERE ARE NO CHARACTERS - MAKE ONE WITH THE CHARACTER GEN. UTIL.").await?;
        return Err(Stop::Escaped);
    }
    CharacterList::new(&frp.campaign.roster).choose(frp).await
}

/// Asks for one of the party.
async fn choose_loaded(frp: &mut Frp, label: &str) -> Result<usize> {
    let party = party(frp).await?;
    let named =
        party.into_iter().map(|index| (frp.campaign.roster.characters()[index].name(), index));
    RowMenu::new(label, named).choose(frp).await
}

/// The loaded characters. If there are none, says so and escapes.
async fn party(frp: &mut Frp) -> Result<Vec<usize>> {
    if frp.campaign.roster.party().is_empty() {
        tell(frp, 19, "NO CHARACTERS IN MEMORY - LOAD ONE FIRST").await?;
        return Err(Stop::Escaped);
    }
    Ok(frp.campaign.roster.party().into())
}

/// Shows `text` on the bottom row until a key is pressed.
async fn tell(frp: &mut Frp, column: usize, text: &str) -> Result<()> {
    announce(frp, column, text);
    frp.key(HotKeys::empty()).await.map(drop)
}

fn announce(frp: &Frp, column: usize, text: &str) {
    frp.clear_row(BOTTOM_ROW);
    frp.pc.write(at(BOTTOM_ROW, column), text, frp.styles.bright);
}

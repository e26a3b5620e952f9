//! From the temple's gate back to the inn's door.

mod advice;
mod canvas;
mod effects;
mod ending;
mod gate;
mod help;
mod log;
mod look;
mod map;
mod pack;
mod panel;
mod play;
mod reckoning;
mod scene;

use rand::RngExt;

use super::super::files::Library;
use super::super::rules::dungeon::{Delve, Fate, Outcome};
use super::visit::Visit;
use crate::pc::Result;
use crate::ui::Ui;
use crate::video::{Columns, CursorShape};

/// Plays trips until the character goes to the inn, or is eaten.
pub async fn venture(visit: &mut Visit) -> Result<()> {
    let pc = visit.pc.clone();
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
    let library = Library::open(&visit.register.0);
    let mut resumed =
        library.levels.iter().find_map(|it| visit.ledger.resume(it, &visit.character));
    if resumed.is_none() && visit.ledger.trip.is_some() {
        return rescue(visit).await;
    }
    let level = match &resumed {
        Some(delve) => delve.level.clone(),
        None => match gate::choose(visit, &library).await? {
            Some(level) => level,
            None => return Ok(()),
        },
    };
    loop {
        let (delve, events) =
            resumed.take().map(|delve| (delve, Vec::new())).unwrap_or_else(|| {
                visit.ledger.enter(level.clone(), visit.character.clone(), pc.new_random().random())
            });
        let delve = play::run(visit, delve, &events).await?;
        if !come_out(visit, &delve).await? {
            return Ok(());
        }
    }
}

/// Shows how a trip ended and settles it. Returns whether to go in again.
async fn come_out(visit: &mut Visit, delve: &Delve) -> Result<bool> {
    let pc = visit.pc.clone();
    if delve.trip.outcome == Some(Outcome::Slain(Fate::Eaten)) {
        let remains = visit.bury();
        return ending::mourn(&pc, delve, &remains).await.map(|()| false);
    }
    if delve.trip.outcome == Some(Outcome::Won) {
        ending::celebrate(&pc, delve, visit.ledger.trips.saturating_add(1)).await?;
    }
    let reenters = reckoning::show(&pc, delve).await?;
    visit.ledger.settle(&mut visit.character);
    Ok(reenters)
}

/// Ends a trip in a level whose file has been changed or taken away.
async fn rescue(visit: &mut Visit) -> Result<()> {
    let Some(trip) = visit.ledger.trip.clone() else { return Ok(()) };
    let text = if trip.outcome == Some(Outcome::Slain(Fate::Eaten)) {
        format!("THOU ART EATEN. {}", visit.bury())
    } else {
        format!(
            "The level {} has been changed or taken away. You find yourself outside, with a haul \
             worth {} silver.",
            trip.level, trip.haul
        )
    };
    Ui::new(&visit.pc, look::THEME).notice("The walls have moved", &text).await?;
    visit.ledger.settle(&mut visit.character);
    Ok(())
}

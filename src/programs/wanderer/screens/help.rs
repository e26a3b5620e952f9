//! The help pages and the credits.

use super::chrome::{ACCENT, TEXT};
use super::pages::{self, PAGE};
use super::pieces::PIECES;
use crate::pc::{Pc, Result};
use crate::programs::wanderer::files::collection::Collection;
use crate::ui::{wrap, write_marked};
use crate::video::{Area, Size};

const PLAYING: &str = "\
Collect every diamond, then reach the way out. Boulders fall, arrows fly and
balloons rise, but only when something moves close by, so the order in which
you do things is the puzzle. Some screens limit your moves.

`←↑↓→` `H` `J` `K` `L`   Move, dig or push
`Space`          Wait for one turn
`U` `Backspace`    Undo a move, even a fatal one
`R`              Redo a move; `End` redoes them all
`Home` `A`         Start the screen again
`I` `F2`           Ask for a hint; press again to take its first step
`B`              Go back to the last position known to be winnable

`V`              Change the view: wide, zoomed or the map
`#` `Tab`          Switch between the map and the zoomed view
`!` `@`            When zoomed: peek at the map, or centre the view
`0` `1`            Turn the sound off or on

`W`              Watch a win: one of yours, or the one that sets par
`S` `~`            Choose another screen
`Esc` `Q`          Leave; your place is saved, even if you close the window";

const EDITING: &str = "\
Type a piece's character to place it. Letters are placed as capitals.

`←↑↓→`           Move the cursor; `Home` `End` `PgUp` `PgDn` go to the edges
`Tab` `Shift-Tab`  Choose a piece from the palette
`Enter`          Place the chosen piece
`Ins`            Put the pen down, to draw as the cursor moves, or lift it
`Del` `Backspace`  Erase here, or to the left
`\"`              Place the next character exactly as typed
`Mouse`          The left button chooses and draws; the right one erases
`Ctrl-Z` `Ctrl-Y`  Undo and redo

`F2` `Ctrl-S`      Save
`F3` `F4`          Set the title, or the move limit
`F5`             Test play
`F6`             List errors and warnings
`F7`             Is it solvable? The solver looks for a win, and shows it
`F8`             Save a copy under another name
`Esc`            Leave

Unsaved changes are kept as a draft, even if you close the window, and come
back when you next edit the same screen.";

const GROUPS: [&str; 3] = ["You and the ground", "Things that move", "Monsters and surprises"];
const CARD: Size = Size::new(36, 4);
const MARGIN: usize = 2;

pub async fn show(pc: &Pc) -> Result<()> {
    show_with(pc, "How to play", PLAYING).await
}

pub async fn show_for_editor(pc: &Pc) -> Result<()> {
    show_with(pc, "The editor", EDITING).await
}

/// A page of `text`, and then those of the pieces.
async fn show_with(pc: &Pc, title: &str, text: &str) -> Result<()> {
    let corner = PAGE.corner().right(MARGIN);
    pages::leaf(pc, 1 + GROUPS.len(), |page| {
        let Some(group) = page.checked_sub(1) else {
            for (row, line) in text.lines().enumerate() {
                write_marked(pc, corner.down(row), line, TEXT, ACCENT);
            }
            return title.into();
        };
        let count = PIECES.len() / GROUPS.len();
        for (index, piece) in PIECES[group * count..][..count].iter().enumerate() {
            let (row, column) = (index / 2 * (CARD.height + 1), index % 2 * PAGE.width() / 2);
            piece.draw_card(pc, Area::sized(corner.down(row + 1).right(column), CARD));
        }
        GROUPS[group].into()
    })
    .await
}

pub async fn show_credits(pc: &Pc, collection: &Collection) -> Result<()> {
    let text = collection.credits.as_deref().unwrap_or("These screens have no credits file.");
    let lines = text.lines().flat_map(|line| wrap(line, PAGE.width()));
    let lines: Vec<_> = lines.map(|line| (line, TEXT)).collect();
    pages::read(pc, &format!("Credits: {}", collection.name), &[], &lines).await
}

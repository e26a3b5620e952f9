//! The page behind F1.

use super::look::THEME;
use crate::pc::{Pc, Result};
use crate::ui::Ui;

const PAGE: &str = "\
`Getting about`                          `Fighting`, within five feet
`←↑↓→`  walk, and open doors             `A`  attack
`X`     go on to an unexplored exit      `T`  thrust: surer, but leaves you open
`W`     walk to the way out, or flee     `P`  parry: guards you and rests you
`Enter` fetch the treasure   `G` grab it   `F`  fire straight   `M` a magic arrow
`Tab`   the map              `Z` rest      `!`  talk it into letting you by
`Space` wait a turn                      `H`  salve: heals 1  `Y` elixir: 3 to 8

`Looking`                                `Other keys`
`S`  search the room for a trap          `I`  your pack and sheet   `D` drop
`E`  examine the wall that you face      `F2` timed play, on or off
`Q`  listen for monsters that way        `Esc` stop, to go on from this turn
As in 1979, `0` to `9` move that many feet, and `R` `L` `V` turn right, left, about.

`☻` you    `$` treasure    `╬` door    `^` trap    `≡` the way out

Read each room: it hints at traps and secret doors. `S` and `E` can miss what is
there, so try two or three times. A trap springs only if you stop near it.
Arrows fly along rows and columns. A % on the bar is your chance to hit.
`Wounds` and `Fatigue` count down from 100%. Rest mends fatigue, and going out
mends wounds. Monsters never follow you from a room, and the dead stay dead.
Turn back when half your health is gone: treasure counts once it is outside.
If you are slain you are nearly always rescued, but often at a price.";

pub async fn show(pc: &Pc) -> Result<()> {
    Ui::new(pc, THEME).read("The dungeon", &Vec::from_iter(PAGE.lines()), 0).await
}

pub fn clock(is_timed: bool) -> &'static str {
    if is_timed {
        "Timed play: monsters do not wait."
    } else {
        "Turn by turn: monsters wait for you."
    }
}

//! The installation utility's menus.

mod copying;

use std::ops::ControlFlow;

use super::help;
use super::shell::{Frp, HotKeys, INSIDE, MESSAGE_ROW, Menu};
use crate::pc::{Key, OrEscaped, Result};
use crate::video::{Position, at};
use copying::Direction;

/// A submenu, whose two entries copy all the files or selected ones.
struct Utility {
    direction: Direction,
    title: (usize, &'static str),
    menu_column: usize,
    entries: [(&'static str, char); 2],
    /// The column of the question, and its word for the job.
    question: (usize, &'static str),
}

const INSTALL: Utility = Utility {
    direction: Direction::Install,
    title: (24, "HARD DISK INSTALLATION UTILITY"),
    menu_column: 24,
    entries: [("FIRST TIME HARD DISK INSTALLATION", 'F'), ("INSTALL SELECTED DATA", 'I')],
    question: (14, "HARD DISK INSTALLATION"),
};

const BACKUP: Utility = Utility {
    direction: Direction::Backup,
    title: (32, "BACKUP UTILITY"),
    menu_column: 33,
    entries: [("TOTAL BACKUP", 'T'), ("SELECTED BACKUP", 'S')],
    question: (24, "BACKUP"),
};

const RESTORE: Utility = Utility {
    direction: Direction::Restore,
    title: (28, "ALTERNATE DATA UTILITY"),
    menu_column: 33,
    entries: [("TOTAL LOAD", 'T'), ("SELECTED LOAD", 'S')],
    question: (24, "LOAD"),
};

#[derive(Clone, Copy)]
enum Choice {
    Utility(&'static Utility),
    GoBack,
    Quit,
}

const MENU_CORNER: Position = at(8, 29);
const MENU: [(&str, char, Choice); 5] = [
    ("INSTALL ON HARD DISK", 'I', Choice::Utility(&INSTALL)),
    ("BACKUP FILES", 'B', Choice::Utility(&BACKUP)),
    ("RESTORE ALTERNATE DATASET", 'R', Choice::Utility(&RESTORE)),
    ("GO BACK TO FRP", 'G', Choice::GoBack),
    ("QUIT", 'Q', Choice::Quit),
];
const SUBMENU_ROW: usize = 10;

const HELP: &str = "
`USING MENUS`    TO MAKE SELECTION :   MOVE CURSOR TO CHOICE (↑ OR ↓)
                                     AND PRESS ←─┘, OR TYPE HIGHLIGHTED
                                     CHARACTER OF LINE

`SELECTIONS`

               INSTALL ON HARD DISK - COPIES FILES TO DIRECTORY YOU
                       SPECIFY ON YOUR HARD DISK.

               BACKUP FILES - BACKUP CURRENT GAME FILES TO DRIVE
                       AND DIRECTORY YOU SPECIFY.  THIS UTILITY
                       ALSO ALLOWS YOU TO CREATE ALTERNATE GAME
                       GAME FILES.

               RESTORE ALTERNATE DATASET - RESTORE FILES CREATED
                       WITH BACKUP UTILITY.

               GO BACK TO FRP - RETURNS BACK TO FRP PROGRAM

               QUIT - EXITS BACK TO DOS";

/// Breaks to quit FRP.
pub async fn run(frp: &mut Frp) -> Result<ControlFlow<()>> {
    loop {
        begin_page(frp, (29, "INSTALLATION UTILITY"));
        match choose(frp, &mut Menu::new(MENU_CORNER, MENU)).await? {
            Choice::Utility(utility) => utility.run(frp).await?,
            Choice::GoBack => return Ok(ControlFlow::Continue(())),
            Choice::Quit => return Ok(ControlFlow::Break(())),
        }
    }
}

impl Utility {
    async fn run(&self, frp: &mut Frp) -> Result<()> {
        let [(total, total_key), (selected, selected_key)] = self.entries;
        let entries = [
            (total, total_key, Some(true)),
            (selected, selected_key, Some(false)),
            ("EXIT", 'X', None),
        ];
        let mut menu = Menu::new(at(SUBMENU_ROW, self.menu_column), entries);
        loop {
            begin_page(frp, self.title);
            let Some(is_total) = choose(frp, &mut menu).await? else { return Ok(()) };
            let ((column, job), extent) =
                (self.question, if is_total { "TOTAL" } else { "SELECTED" });
            frp.write(at(MESSAGE_ROW, column), &format!("CONTINUE WITH {extent} {job} (Y/N)?"));
            if frp.yes_or_no().await.or_escaped()? == Some(true) {
                copying::run(frp, self.direction, is_total).await.or_escaped()?;
            }
        }
    }
}

fn begin_page(frp: &mut Frp, (column, title): (usize, &str)) {
    frp.draw_border();
    frp.pc.write(at(0, INSIDE.left), "╡  Fantasy Role Playing Utility  ╞", frp.styles.frame);
    frp.draw_keys("`F1` HELP");
    frp.begin_page(column, title);
}

/// Waits for a choice from a menu in which F1 is the installer's own help.
async fn choose<T: Copy>(frp: &mut Frp, menu: &mut Menu<T>) -> Result<T> {
    loop {
        menu.draw(frp);
        let key = frp.key(HotKeys::TIMERS).await?;
        if key == Key::F(1) {
            frp.overlay(async |frp| help::show(frp, HELP, frp.styles.key_line).await).await?;
        } else if let Some(choice) = menu.handle(key) {
            menu.draw(frp);
            return Ok(choice);
        }
    }
}

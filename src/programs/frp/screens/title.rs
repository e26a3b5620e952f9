//! The title page, on which the files are checked. Its colours are fixed, so it can always be read.

use super::shell::Tone;
use crate::pc::{Key, Pc, Result, Stop, Style};
use crate::programs::frp::files::Campaign;
use crate::programs::frp::files::evening::Evening;
use crate::storage::{Diagnostic, Folder};
use crate::ui::{Lines, draw_box, wrap, write_centered, write_marked};
use crate::video::{Area, Attribute, Color, Columns, CursorShape, at};

const TEXT: Style = Style::NORMAL;
const FRAME: Style = Style::new(Color::Cyan, Color::Black);
const ACCENT: Style = Style::new(Color::LightCyan, Color::Black);
const LOGO_STYLE: Style = Style::new(Color::Yellow, Color::Black);
const FAULT: Style = Style::new(Color::White, Color::Red).in_monochrome(Attribute::REVERSE);
const LOWER_HALF: Area = Area::new(13..24, 2..78);

const LOGO: [&str; 5] = [
    "█████████   ████████▄   ████████▄",
    "███         ███   ███   ███   ███",
    "███████     ████████▀   ████████▀",
    "███         ███  ▀██▄   ███      ",
    "███         ███   ███   ███      ",
];
const CREDITS: [&str; 2] = [
    "Version 2.12 by W. Jeff Meier and Bill S. Hitchcock",
    "Software Mines, 1987-1989. Rebuilt for retropc with new data.",
];
const KEYS: [&str; 5] = [
    "`F7`       The log of the evening's rolls and events",
    "`F8`       Roll any dice, such as 3d6+2d4-1",
    "`F9`       The table: the whole fight on one page",
    "`Ctrl-Z`   Undo damage, a kill, hits, a day or an award",
    "`Alt-1`    Reference tables, like Alt-F1; so on to `Alt-0`",
];
const RECOVERY: &str = "The saved colours hide the text, so the next screen will look blank.\n\
    To recover, press Space, then S, then D, and save with X and Y.";

/// Shows the title page until the files are sound and a key is pressed.
pub async fn load(pc: &Pc, folder: &Folder) -> Result<(Campaign, Evening)> {
    loop {
        draw_banner(pc);
        match Campaign::load(folder).and_then(|campaign| Ok((campaign, Evening::load(folder)?))) {
            Ok((campaign, (evening, warning))) => {
                let colors = campaign.parameters.settings.colors;
                let is_black = pc.adapter().is_color() && colors.hide_text();
                let warning = warning.into_iter().chain(is_black.then(|| RECOVERY.into()));
                draw_welcome(
                    pc,
                    &evening,
                    warning.reduce(|first, second| format!("{first}. {second}")),
                );
                pc.key().await?;
                return Ok((campaign, evening));
            }
            Err(fault) if wants_retry(pc, folder, &fault).await => {}
            Err(fault) => {
                let path = folder.describe(&folder.path().join(&fault.path)).into();
                return Err(Stop::failed(Diagnostic { path, ..fault }));
            }
        }
    }
}

fn draw_banner(pc: &Pc) {
    pc.reset_screen(Columns::Eighty);
    pc.set_cursor_shape(CursorShape::Hidden);
    draw_box(pc, Area::SCREEN, Lines::Double, FRAME);
    write_lines(pc, 2, LOGO, LOGO_STYLE);
    write_lines(pc, 8, ["FANTASY ROLE PLAYING UTILITY  ·  GAME MASTERS VERSION"], Style::BOLD);
    write_lines(pc, 10, CREDITS, TEXT);
}

fn draw_welcome(pc: &Pc, evening: &Evening, warning: Option<String>) {
    for (line, row) in KEYS.iter().zip(LOWER_HALF.top..) {
        write_marked(pc, at(row, 14), line, TEXT, ACCENT);
    }
    let (note, style) = match (warning, evening.fight.current()) {
        (Some(warning), _) => (warning, FAULT),
        _ if evening.fight.round > 0 => {
            (format!("Round {} of your fight is waiting under F9.", evening.fight.round), TEXT)
        }
        (_, Some(group)) if !group.has_left => {
            (format!("Your fight with {} is waiting under F5.", group.monster.name()), TEXT)
        }
        _ => ("The fight, the date and the weather are saved as you play.".into(), TEXT),
    };
    write_lines(pc, 19, wrap(&note, LOWER_HALF.width()).iter().take(3), style);
    write_lines(pc, 22, ["PRESS ANY KEY TO BEGIN"], ACCENT);
}

async fn wants_retry(pc: &Pc, folder: &Folder, fault: &Diagnostic) -> bool {
    Tone::FileFault.sound(pc);
    let text = format!("PLAY CANNOT START\n\n{fault}\nin {}", folder.describe(folder.path()));
    let lines = wrap(&text, LOWER_HALF.width() - 2);
    let panel = Area { bottom: LOWER_HALF.bottom - 3, ..LOWER_HALF };
    pc.clear(panel, FAULT);
    write_lines(pc, panel.top + 1, lines.iter().take(panel.height() - 1), FAULT);
    write_marked(
        pc,
        at(22, 15),
        "Mend the file and press `R` to retry, or `Esc` to stop.",
        TEXT,
        ACCENT,
    );
    loop {
        match pc.key().await.map(Key::upper) {
            Ok(Key::Char('R') | Key::Enter) => return true,
            Ok(Key::Esc) | Err(_) => return false,
            Ok(_) => {}
        }
    }
}

fn write_lines(
    pc: &Pc,
    top: usize,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
    style: Style,
) {
    for (line, row) in lines.into_iter().zip(top..) {
        write_centered(pc, Area::row(row), line.as_ref(), style);
    }
}

//! The screen utility.

use super::shell::{BOTTOM_ROW, Frp, HotKeys, INSIDE, MESSAGE_ROW, Menu, Prompt, Styles};
use crate::pc::{OrEscaped, Result};
use crate::programs::frp::rules::settings::Colors;
use crate::video::{Color, at};

#[derive(Clone, Copy)]
enum Choice {
    /// What the prompt calls the colour, and where it is kept.
    One(&'static str, fn(&mut Colors) -> &mut u8),
    Defaults,
    Exit,
}

const MENU: [(&str, char, Choice); 7] = [
    ("MAIN FOREGROUND COLOR", 'F', Choice::One("FOREGROUND", |all| &mut all.foreground)),
    ("MAIN BACKGROUND COLOR", 'B', Choice::One("BACKGROUND", |all| &mut all.background)),
    ("HIGHLIGHTED FOREGROUND", 'H', Choice::One("FOREGROUND", |all| &mut all.highlight_foreground)),
    ("HIGHLIGHTED BACKGROUND", 'I', Choice::One("BACKGROUND", |all| &mut all.highlight_background)),
    ("BORDER", 'O', Choice::One("BORDER", |all| &mut all.border)),
    ("DEFAULT COLORS", 'D', Choice::Defaults),
    ("EXIT", 'X', Choice::Exit),
];

pub async fn run(frp: &mut Frp) -> Result<()> {
    if !frp.pc.adapter().is_color() {
        frp.say(at(MESSAGE_ROW - 1, 19), "YOU CANNOT CHANGE THESE PARAMETERS");
        frp.say(at(MESSAGE_ROW, 19), "PRESS ANY KEY TO CONTINUE");
        return frp.key(HotKeys::TIMERS).await.map(drop);
    }
    let before = frp.settings().colors;
    if !edit(frp).await? {
        frp.settings_mut().colors = before;
    }
    frp.use_colors(frp.settings().colors);
    Ok(())
}

async fn edit(frp: &mut Frp) -> Result<bool> {
    loop {
        // As in 1989, the page is blanked before the new colours take effect.
        frp.clear(INSIDE);
        let mut colors = frp.settings().colors;
        frp.use_colors(colors);
        paint(frp, &colors);
        // The top border is on black here, and stays so after a hot key.
        let page = frp.pc.save_screen();
        match Menu::new(at(8, 29), MENU)
            .choose_over(frp, |frp| frp.pc.restore_screen(&page))
            .await?
        {
            Choice::One(name, place) => {
                let (label, color) =
                    (format!("NEW {name} COLOR BETWEEN (0-15)   "), place(&mut colors));
                let prompt = Prompt::new(at(BOTTOM_ROW, 20), &label).with_default(*color);
                let typed = prompt
                    .with_limit(2)
                    .within(frp, 0..=Color::White.number().into())
                    .await
                    .or_escaped()?;
                *color = typed.map_or(*color, |number| number as u8);
            }
            Choice::Defaults => colors = Colors::default(),
            Choice::Exit => return frp.ask_to_save().await,
        }
        frp.settings_mut().colors = colors;
    }
}

fn paint(frp: &mut Frp, colors: &Colors) {
    frp.draw_frame();
    frp.draw_heading(frp.styles.frame);
    frp.write(at(2, 32), "SCREEN UTILITY");
    frp.pc.write(at(18, 4), "SCREEN", frp.styles.selected);
    frp.pc.write(at(19, 4), "COLORS", frp.styles.selected);
    let numbers = Styles::of(Color::LightGray.number(), colors.background);
    for number in Color::ALL.map(Color::number) {
        let (column, label) = (14 + 4 * usize::from(number), format!(" {number} "));
        frp.pc.write(at(18, column + 3 - label.len()), &label, numbers);
        frp.pc.write(at(19, column), "██  ", Styles::of(number, colors.background));
    }
}

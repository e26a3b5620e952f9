//! The right half of the screen: the character sheet.

use super::super::rules::{Character, HIGHEST_TRAIT, Trait, Traits};
use super::lists::{armor_name, shield_name, weapon_name};
use super::page::PAGE;
use crate::pc::{Pc, Style};
use crate::ui::{Theme, Ui, wrap, write_centered, write_marked};
use crate::video::{Area, Attribute, Color, at};

pub const THEME: Theme = Theme {
    text: Style::new(Color::LightGray, Color::Blue),
    frame: Style::new(Color::Cyan, Color::Blue),
    ..Theme::BLUE
};
const VALUE: Style = Style::new(Color::White, Color::Blue);
const BAR: Style = Style::new(Color::LightCyan, Color::Blue).in_monochrome(Attribute::NORMAL);
const GAIN: Style = Style::new(Color::LightGreen, Color::Blue);

pub const SHEET: Area = Area::new(PAGE.top..PAGE.bottom, PAGE.right + 1..Area::SCREEN.right);

/// Writes the sheet from the top down.
struct Rows<'a> {
    pc: &'a Pc,
    left: Area,
}

impl<'a> Rows<'a> {
    fn start(pc: &'a Pc, title: &str) -> Self {
        Self { pc, left: Ui::new(pc, THEME).panel(SHEET, title, "") }
    }

    /// Backticks mark the values.
    fn line(&mut self, text: &str) {
        write_marked(self.pc, self.left.corner(), text, THEME.text, VALUE);
        self.left.top += 1;
    }

    fn heading(&mut self, title: &str) {
        let rule = format!("╟{}╢", "─".repeat(SHEET.width() - 2));
        self.pc.write(at(self.left.top, SHEET.left), &rule, THEME.frame);
        write_centered(self.pc, self.left, &format!(" {title} "), THEME.accent);
        self.left.top += 1;
    }

    fn trait_bar(&mut self, which: Trait, character: &Character) {
        let (score, born_with) = (character.traits[which], character.born_with[which]);
        let label = format!("{:13}`{score:>3}` ", capitalized(which.name()));
        let bar = write_marked(self.pc, self.left.corner(), &label, THEME.text, VALUE);
        for point in 0..HIGHEST_TRAIT {
            let (glyph, style) = match (point < score, point < born_with) {
                (true, true) => ('■', BAR),
                (true, false) => ('+', GAIN),
                (false, _) => ('·', THEME.frame),
            };
            self.pc.put(bar.right(point.into()), glyph, style);
        }
        self.left.top += 1;
    }

    fn prose(&mut self, text: &str) {
        self.left.top += 1;
        wrap(text, self.left.width()).iter().for_each(|line| self.line(line));
    }
}

pub fn draw_character(pc: &Pc, character: &Character) {
    let title = if character.name.is_some() { character.name() } else { "A stranger" };
    let mut rows = Rows::start(pc, title);
    if character.name.is_none() && character.traits == Traits::default() {
        return rows.prose(
            "Your adventurer's sheet fills in here as you talk. The temple will call for a \
             sword, a shield and some armor.\n\n\
             Type each answer and press `Enter`. The bottom row tells what the innkeeper expects.\n\n\
             He never asks his lowest price: offer less, and creep upwards.",
        );
    }
    let Character { experience, silver, arrows, magic_arrows, salves, elixirs, .. } = character;
    let character = &Character { level: character.level.max(1), ..character.clone() };
    let (level, next_level) = (character.level, character.next_level_experience());
    rows.line(&format!("Level  `{level:<10}` Silver `{silver:>10}`"));
    rows.line(&format!("Experience `{experience}` of {next_level}"));
    rows.heading("Traits");
    Trait::ALL.into_iter().for_each(|which| rows.trait_bar(which, character));
    rows.heading("Gear");
    rows.line(&item("Weapon", weapon_name(character), character.weapon_plus));
    let stops = character.armor.map(|_| format!(", stops {}", character.armor_points()));
    let armor = item("Armor", armor_name(character), character.armor_plus);
    rows.line(&(armor + &stops.unwrap_or_default()));
    rows.line(&item("Shield", shield_name(character), 0));
    rows.line(&item("Bow", if character.has_bow { "YEW" } else { "NONE" }, 0));
    rows.line(&format!("Arrows  `{arrows:<10}`Magic arrows `{magic_arrows:>4}`"));
    rows.line(&format!("Salves  `{salves:<10}`Elixirs      `{elixirs:>4}`"));
    rows.line(&format!("Weight  `{}` lb", character.weight_carried()));
    rows.heading("In a fight");
    let combat = character.combat();
    for (label, value) in [
        ("Roll needed to hit", combat.roll_to_hit),
        ("Roll that a monster needs", combat.roll_to_be_hit),
        ("Greatest damage", combat.greatest_damage),
        ("Shield points", combat.shield_points),
    ] {
        rows.line(&format!("{label:31}`{value:>4}`"));
    }
}

fn item(label: &str, name: &str, plus: u8) -> String {
    let plus = if plus > 0 { format!(" +{plus}") } else { String::new() };
    format!("{label:8}`{}{plus}`", capitalized(name))
}

fn capitalized(capitals: &str) -> String {
    let (first, rest) = capitals.split_at(1);
    first.to_owned() + &rest.to_lowercase()
}

//! Lists and objects, written out as a stat block would have them.
//!
//! So one grammar reads every shape of file. A member that is not known here is written out with
//! its key, which that grammar will not understand, and so the monster is listed.

use super::super::columns::{Column, key};
use super::tree::{Json, Member};

const FIGURES: &str =
    "value total base ac class formula roll dice fixed rate ratefeet speed distance number";
const COUNTS: &str = "count number num times quantity qty numattacks";
/// Keys that only repeat the others, or point elsewhere.
const IDLE: &str = "index url id slug asterisks encounterratefeet tohit attackbonus bonustohit hit \
    damagetype reach unit units";

/// The text of `value` in a cell of `column`.
pub fn phrase(column: Column, value: &Json) -> String {
    match value {
        Json::Null => String::new(),
        Json::Text(text) => text.to_string(),
        Json::List(items) => {
            let phrases = Vec::from_iter(items.iter().map(|item| phrase(column, item)));
            joined(phrases, separator(column, items))
        }
        Json::Object(members) => {
            let mut parts =
                Parts { column, members: members.iter().map(|it| (key(&it.0), it)).collect() };
            parts.take_all(IDLE);
            let known = parts.known();
            let others =
                parts.members.iter().map(|(_, (key, value))| match phrase(column, value) {
                    text if text.is_empty() || text == "0" && column != Column::Movement => {
                        String::new()
                    }
                    text if text == "true" => key.to_string(),
                    text => format!("{key} {text}"),
                });
            joined([known].into_iter().chain(others), ", ")
        }
    }
}

fn separator(column: Column, items: &[Json]) -> &'static str {
    let has = |keys| items.iter().flat_map(Json::members).any(|it| is_among(&key(&it.0), keys));
    match column {
        _ if has("desc entries") => "\n",
        Column::Actions | Column::Notes | Column::Description if !has("damage damagedice") => "\n",
        Column::Attacks | Column::Actions if has("attacks routine") => " or ",
        // With no counts, nothing says whether these are all made or one is.
        Column::Attacks | Column::Actions if has("name") && !has(COUNTS) => " and/or ",
        Column::Alignment => " ",
        _ => ", ",
    }
}

/// The members of an object that are still to be told, each with its plain key.
struct Parts<'a> {
    column: Column,
    members: Vec<(String, &'a Member)>,
}

impl Parts<'_> {
    /// Takes and tells the members that this column knows.
    fn known(&mut self) -> String {
        use Column::{Actions, Attacks, Description, Notes};
        let is_told = matches!(self.column, Actions | Attacks | Description | Notes);
        if is_told && let Some(text) = self.take("desc entries description text") {
            let name =
                self.take("name title").map(|name| name.trim_end_matches('.').to_owned() + ".");
            // The other members say the same for programs.
            let is_prose = self.column != Attacks || text.contains(':');
            if is_prose {
                self.members.clear();
                return joined(name.into_iter().chain([text.replace('\n', " ")]), " ");
            }
            return joined([name.unwrap_or_default(), self.attack(), format!("({text})")], " ");
        }
        match self.column {
            Attacks | Actions => self.attack(),
            Column::Armor | Column::AscendingArmor | Column::DescendingArmor => self.armor(),
            Column::Treasure => self.treasure(),
            Column::Movement => {
                let gait = self.take("descriptor type mode name").unwrap_or_default();
                joined([gait, self.take(FIGURES).unwrap_or_default()], " ")
            }
            Column::Alignment => self.take_as("options", " or ").unwrap_or_default(),
            Column::Challenge => {
                let rating = self.take("cr rating value").unwrap_or_default();
                self.take("xp").map_or(rating.clone(), |points| format!("{rating} ({points} XP)"))
            }
            _ => self.amount(),
        }
    }

    /// `{count, die, modifier}`, `{average, formula}` or `{min, max}`.
    fn amount(&mut self) -> String {
        let dice = self.take("die sides faces dicesize diesize dietype dicetype size");
        let dice = dice.or_else(|| (self.column == Column::HitDice).then(|| self.take("type"))?);
        let dice = dice.map(|die| format!("d{}", die.trim_start_matches(['d', 'D'])));
        let count = self.take("count number num dicecount numdice numberofdice quantity");
        let count = count.or_else(|| dice.as_ref().and_then(|_| self.take("dice")));
        let figure = self.take("fixedhp").map(|points| points + " hp");
        let figure = figure.or_else(|| self.take("formula roll dice damagedice"));
        let range = self.has("min").then(|| self.take("min").zip(self.take("max"))).flatten();
        let figure = figure.or(range.map(|(low, high)| format!("{low}-{high}")));
        let figure = figure.unwrap_or(count.unwrap_or_default() + &dice.unwrap_or_default());
        let figure = figure + &self.bonus("modifier bonus mod plus");
        let average = self.take("average averagehp avg max value total fixed base");
        match average {
            Some(average) if figure.is_empty() => average,
            Some(average) if self.column == Column::HitDice => format!("{figure} ({average} hp)"),
            Some(average) if self.column == Column::HitPoints => format!("{average} ({figure})"),
            _ => figure,
        }
    }

    /// `2 x claw (1d4 + poison)`, or a routine of such in square brackets.
    fn attack(&mut self) -> String {
        if let Some(routine) = self.take_as("attacks routine", ", ") {
            return format!("[{routine}]");
        }
        let count = self.take(COUNTS).map(|count| count + " x");
        let name = self.take("name attack type").unwrap_or_default().replace(':', "");
        self.take_all("bonus type range");
        let column = std::mem::replace(&mut self.column, Column::Damage);
        let dice = self.take_as("damage damagedice dmg dice fixeddamage", " + ");
        let dice = dice.or_else(|| self.take_as("fixeddamageoptions", " or "));
        let dice = dice.map(|dice| dice + &self.bonus("damagebonus damagemodifier"));
        let weapon =
            self.take("byweapon").map(|_| format!("by weapon{}", self.bonus("byweaponmodifier")));
        let damage = joined(dice.into_iter().chain(weapon), " or ");
        let effects = self.take_as("effects effect special", " + ").map(|it| it.replace('_', " "));
        let damage = joined([damage].into_iter().chain(effects), " + ");
        self.column = column;
        joined(count.into_iter().chain([name, bracketed(damage)]), " ")
    }

    fn armor(&mut self) -> String {
        if self.has("descending") && self.has("ascending") {
            let [descending, ascending] = ["descending", "ascending"].map(|it| self.take(it));
            return format!(
                "{} [{}]",
                descending.unwrap_or_default(),
                ascending.unwrap_or_default()
            );
        }
        let class = self.take(FIGURES).or_else(|| self.take("descending ascending name"));
        let sources =
            bracketed(joined(self.take_all("type from armor desc description notes"), ", "));
        joined(class.into_iter().chain([sources]), " ")
    }

    fn treasure(&mut self) -> String {
        let types = self.take("letters types type").unwrap_or_default();
        let times = self.take("multiplier").filter(|it| it != "1").map(|it| format!("x {it}"));
        let lair = bracketed(self.take("parenthetical").unwrap_or_default());
        joined([types].into_iter().chain(times).chain([lair]), " ")
    }

    fn bonus(&mut self, keys: &str) -> String {
        match self.take(keys).filter(|bonus| bonus != "0") {
            Some(bonus) if !bonus.starts_with(['+', '-']) => format!("+{bonus}"),
            bonus => bonus.unwrap_or_default(),
        }
    }

    fn has(&self, wanted: &str) -> bool {
        self.members.iter().any(|(key, _)| key == wanted)
    }

    fn take(&mut self, keys: &str) -> Option<String> {
        self.take_as(keys, "")
    }

    /// The first of `keys` that says anything. A `separator` is for a list's items.
    fn take_as(&mut self, keys: &str, separator: &str) -> Option<String> {
        keys.split(' ').find_map(|wanted| {
            let place = self.members.iter().position(|(key, _)| key == wanted)?;
            let text = match &self.members.remove(place).1.1 {
                Json::List(items) if !separator.is_empty() => {
                    joined(items.iter().map(|item| phrase(self.column, item)), separator)
                }
                value => phrase(self.column, value),
            };
            (!text.is_empty()).then_some(text)
        })
    }

    fn take_all(&mut self, keys: &str) -> Vec<String> {
        let taken = self.members.extract_if(.., |(key, _)| is_among(key, keys));
        taken.map(|(_, (_, value))| phrase(self.column, value)).collect()
    }
}

fn is_among(key: &str, keys: &str) -> bool {
    keys.split(' ').any(|it| it == key)
}

fn bracketed(text: String) -> String {
    if text.is_empty() { text } else { format!("({text})") }
}

fn joined(parts: impl IntoIterator<Item = String>, separator: &str) -> String {
    Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(separator)
}

//! Ending the fight: the offer of experience and treasure, and what came of it.

use super::orders::question;
use super::{page, step};
use crate::pc::{Input, Key, OrEscaped, Result};
use crate::programs::frp::rules::character::{Number, share_of};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::table::Table;
use crate::programs::frp::rules::table::spoils::Claim;
use crate::programs::frp::rules::treasure::{
    GEM_KIND, Hoard, JEWEL_KIND, VALUE_KIND, parse_types, roll_hoard,
};
use crate::programs::frp::screens::shell::{Frp, HotKeys, INSIDE};
use crate::storage::number_in;
use crate::ui::{List, Pager, wrap};
use crate::video::{Area, at};

const LINES: Area = Area::new(2..20, INSIDE.left..INSIDE.right);
const RESULT: Area = INSIDE.inset(0, 1);
const HEADINGS: &str = " NAME                    DEAD  EXPERIENCE  TREASURE";
const KEYS: &str =
    "`Enter` END AND AWARD  `X` EXPERIENCE  `T` TREASURE  `Space` LAIR, SHARE  `Esc` FIGHT ON";
const MAX_EXPERIENCE: i32 = 99_999_999;
/// Any more gems or jewels than this are left for the treasure utility to value.
const MAX_APPRAISED: i64 = 100;

/// What the game master is about to give.
struct Offer {
    table: Table,
    claims: Vec<Claim>,
    /// For each of the party, whether it has a share.
    shares: Vec<bool>,
}

pub async fn run(frp: &mut Frp) -> Result<()> {
    let table = step::table(frp);
    let claims = table.claims();
    let mut ended = table.clone();
    ended.end_fight(&claims);
    if ended == table {
        frp.notify("There is no fight to end");
        return Ok(());
    }
    let mut offer = Offer { shares: vec![true; table.party.len()], claims, table };
    let mut list = List::new(LINES, page::theme(frp), offer.lines());
    loop {
        list.set_items(offer.lines());
        offer.draw(frp, &list);
        let line = list.index().unwrap_or_default();
        let player = line.checked_sub(offer.claims.len());
        match (frp.key(HotKeys::AIDS).await?.upper(), offer.claims.get_mut(line)) {
            (Key::Esc, _) => return Ok(()),
            (Key::Enter, _) => {
                if offer.settle(frp).await.or_escaped()?.is_some() {
                    let result = offer.award(frp);
                    return show(frp, &result).await;
                }
            }
            (Key::Char('X'), Some(claim)) => _ = ask_experience(frp, claim).await.or_escaped()?,
            (Key::Char('T'), Some(claim)) => _ = ask_treasure(frp, claim).await.or_escaped()?,
            (Key::Char(' '), Some(claim)) => claim.in_lair ^= true,
            (Key::Char(' '), None) => {
                let share = player.and_then(|player| offer.shares.get_mut(player));
                share.into_iter().for_each(|share| *share ^= true);
            }
            (Key::Char('X' | 'T'), None) => frp.notify("Choose a group's line for that"),
            (Key::Char(_), _) => {}
            (key, _) => _ = list.handle(Input::Key(key)),
        }
    }
}

async fn ask_experience(frp: &mut Frp, claim: &mut Claim) -> Result<()> {
    let label = format!("EXPERIENCE FOR {} DEAD {}, IN ALL", claim.dead - claim.paid, claim.name);
    let default = claim.experience.map(|points| points.to_string()).unwrap_or_default();
    let read = |typed: &str| number_in(typed, 0..=MAX_EXPERIENCE);
    claim.experience = Some(question(&label).with_default(default).parsed(frp, read).await?);
    Ok(())
}

async fn ask_treasure(frp: &mut Frp, claim: &mut Claim) -> Result<()> {
    let prompt = question(&format!("TREASURE TYPES OF {} (OR NONE)", claim.name)).with_limit(15);
    let read = |typed: &str| parse_types(typed).map(|_| typed.to_ascii_uppercase());
    claim.treasure = prompt.with_default(&claim.treasure).parsed(frp, read).await?;
    Ok(())
}

impl Offer {
    fn total(&self) -> i32 {
        self.claims.iter().filter_map(|claim| claim.experience).fold(0, i32::saturating_add)
    }

    fn sharers(&self) -> usize {
        self.shares.iter().filter(|&&shares| shares).count()
    }

    /// A line for each claim, and then for each of the party.
    fn lines(&self) -> Vec<String> {
        let claims = self.claims.iter().map(|claim| {
            let Claim { name, dead, paid, treasure, .. } = claim;
            let code = self.table.fight.groups()[claim.group].monster.get(Field::Experience);
            let points = claim.experience.map_or(format!("{code} ?"), |it| it.to_string());
            let treasure = if treasure.is_empty() { "None" } else { treasure };
            let lair = if claim.in_lair { "(lair found)" } else { "(lair not found)" };
            let paid = if *paid > 0 { format!("; F6 paid {paid}") } else { String::new() };
            format!(" {name:24}{dead:4}{points:>12}  {treasure:.15} {lair}{paid}")
        });
        let party = self.table.party.iter().zip(&self.shares).map(|(player, &shares)| {
            let name = player.character.name();
            let gain = share_of(&player.character, self.total(), self.sharers().max(1));
            let gain = if shares { format!("{gain:+}") } else { "no share".into() };
            let state = if player.character.get(Number::HIT_POINTS) > 0 { "" } else { "DOWN" };
            format!(" {name:24}{state:4}{gain:>12}")
        });
        claims.chain(party).collect()
    }

    fn draw(&self, frp: &mut Frp, list: &List) {
        page::begin(frp, "END THE FIGHT?", KEYS);
        frp.pc.write(INSIDE.corner(), HEADINGS, frp.styles.letter);
        let Self { claims, table, .. } = self;
        let styles = frp.styles;
        list.draw_styled(&frp.pc, |line| {
            [styles.bright, styles.text][usize::from(line < claims.len())]
        });
        let total = self.total();
        let summary = match self.sharers() {
            _ if claims.is_empty() => "No monster has died, so there is nothing to award.".into(),
            _ if claims.iter().any(|claim| claim.experience.is_none()) => {
                "You will be asked for the experience that is marked with a ?.".into()
            }
            0 => format!("{total} experience points go to nobody, as no character has a share."),
            sharers => format!("{total} experience points are shared among {sharers}."),
        };
        frp.write(at(LINES.bottom + 1, 2), &summary);
        let fighters = table.fighters().into_iter();
        let living = fighters.filter(|&it| table.monster(it).is_some() && table.is_up(it)).count();
        if living > 0 {
            let warning =
                format!("Monsters still alive: {living}. They leave, and count for nothing.");
            frp.pc.write(at(LINES.bottom + 2, 2), &warning, styles.bright);
        }
    }

    /// Asks for whatever the monsters' records leave open.
    async fn settle(&mut self, frp: &mut Frp) -> Result<()> {
        for claim in &mut self.claims {
            if claim.experience.is_none() {
                ask_experience(frp, claim).await?;
            }
            if parse_types(&claim.treasure).is_err() {
                ask_treasure(frp, claim).await?;
            }
        }
        Ok(())
    }

    /// Ends the fight as one step, and returns the paragraphs that tell the result.
    fn award(self, frp: &mut Frp) -> Vec<String> {
        let (total, sharers) = (self.total(), self.sharers());
        let Self { mut table, claims, shares } = self;
        let mut experience = Vec::new();
        for (player, _) in table.party.iter_mut().zip(shares).filter(|&(_, has)| has && total > 0) {
            let character = &mut player.character;
            let gain = share_of(character, total, sharers);
            let new = character.get(Number::NEW_EXPERIENCE) + gain;
            character.set(Number::NEW_EXPERIENCE, new);
            experience.push(format!("{} gains {gain}, and has {new} new XP", character.name()));
        }
        let treasure = Vec::from_iter(claims.iter().map(|claim| roll_treasure(frp, claim)));
        let dead: i32 = claims.iter().map(|claim| claim.dead).sum();
        let entry = format!("The fight ends with {dead} dead, for {total} experience points");
        table.end_fight(&claims);
        step::commit(frp, table, entry);
        experience.iter().chain(&treasure).for_each(|line| frp.record(line));
        let parts = [("EXPERIENCE", experience), ("TREASURE", treasure)];
        let parts = parts.into_iter().filter(|(_, lines)| !lines.is_empty());
        parts
            .flat_map(|(title, lines)| [vec![String::new(), title.into()], lines].concat())
            .collect()
    }
}

fn roll_treasure(frp: &mut Frp, claim: &Claim) -> String {
    let (types, wanted) =
        (&frp.campaign.treasure, parse_types(&claim.treasure).unwrap_or_default());
    let hoard = roll_hoard(types, &wanted, claim.dead, claim.in_lair, &mut frp.random);
    let place = if claim.in_lair { " and its lair" } else { "" };
    format!("From {}{place}: {}", claim.name, describe_hoard(frp, hoard))
}

/// What was found, with the value of each gem and jewel.
fn describe_hoard(frp: &mut Frp, hoard: Hoard) -> String {
    let (parameters, random) = (&frp.campaign.parameters, &mut frp.random);
    let name = |kind: usize| &parameters.treasure_kinds[kind].text;
    let found =
        hoard.into_iter().enumerate().filter(|&(_, count)| count > 0).map(|(kind, count)| {
            let valuation = match (kind, count) {
                (GEM_KIND, ..=MAX_APPRAISED) => &parameters.gems,
                (JEWEL_KIND, ..=MAX_APPRAISED) => &parameters.jewels,
                _ => return format!("{count} {}", name(kind)),
            };
            let values = Vec::from_iter((0..count).map(|_| valuation.roll(random)));
            let worth = format!("worth {} {}", values.iter().sum::<i64>(), name(VALUE_KIND));
            let each = Vec::from_iter(values.iter().map(i64::to_string)).join(", ");
            let each = if count > 1 { format!(": {each}") } else { String::new() };
            format!("{count} {} ({worth}{each})", name(kind))
        });
    let found = Vec::from_iter(found).join(", ");
    if found.is_empty() { "nothing".into() } else { found }
}

/// Shows the result until it is dismissed. Its headings are the lines that follow a blank one.
async fn show(frp: &mut Frp, result: &[String]) -> Result<()> {
    let lines = Vec::from_iter(result.iter().flat_map(|text| wrap(text, RESULT.width())));
    let mut pager = Pager::new(lines.len(), RESULT.height());
    while !lines.is_empty() {
        let scroll = if lines.len() > RESULT.height() { "`↑↓` `PgDn` MORE   " } else { "" };
        let keys = format!("{scroll}`Enter` BACK TO THE TABLE   `F7` THE LOG KEEPS ALL THIS");
        page::begin(frp, "THE SPOILS", &keys);
        for (row, index) in (RESULT.top..).zip(pager.visible()) {
            let is_heading = index > 0 && lines[index - 1].is_empty();
            let style = if is_heading { frp.styles.letter } else { frp.styles.text };
            frp.pc.write(at(row, RESULT.left), &lines[index], style);
        }
        match frp.key(HotKeys::AIDS).await? {
            Key::Enter | Key::Esc => break,
            key => _ = pager.handle(key),
        }
    }
    Ok(())
}

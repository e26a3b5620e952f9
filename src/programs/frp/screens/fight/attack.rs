//! F5's attack menu.

use super::Command;
use super::view::{View, paint_hit_points, paint_modifiers, reveal};
use crate::pc::{Key, OrEscaped, Result};
use crate::programs::frp::rules::fight::{Group, Regeneration, SpecialStrike};
use crate::programs::frp::screens::shell::{
    BOTTOM_ROW, Frp, HotKeys, Prompt, Question, RowMenu, Tone,
};
use crate::storage::parse_number;
use crate::video::at;

const MAX_MODIFIER: i32 = 999;

#[derive(Clone, Copy)]
enum Choice {
    Hits,
    Damage,
    Specials,
    Modifiers,
    Regeneration,
    ArmorClassOrRoll,
    Exit,
}

const MENU: [(&str, Choice); 7] = [
    ("HITS", Choice::Hits),
    ("DAMAGE", Choice::Damage),
    ("FUM/CRIT", Choice::Specials),
    ("MODIFIERS", Choice::Modifiers),
    ("REGEN", Choice::Regeneration),
    ("AC/ROLL", Choice::ArmorClassOrRoll),
    ("EXIT", Choice::Exit),
];

/// What the damage prompt can be told.
#[derive(Clone, Copy)]
enum Blow {
    Damage(f64),
    Kill,
    Restore,
}

pub async fn run(frp: &mut Frp, view: &mut View) -> Result<()> {
    loop {
        match view.command(frp, RowMenu::new("↑↓ To Scrl Attacks: ", MENU)).await? {
            Command::Step(step) => view.scroll(frp, step),
            Command::Chosen(Choice::Hits) => {
                roll_hits(frp);
                *view = View::new(frp);
            }
            Command::Chosen(Choice::Damage) => {
                deal_damage(frp, view).await?;
                // The rolls of those who have just died stay on show, as they may yet count.
                paint_hit_points(frp, None);
            }
            Command::Chosen(Choice::Specials) => show_specials(frp, view).await?,
            Command::Chosen(Choice::Modifiers) => _ = ask_for_modifiers(frp).await.or_escaped()?,
            Command::Chosen(Choice::Regeneration) => {
                _ = ask_for_regeneration(frp).await.or_escaped()?
            }
            Command::Chosen(Choice::ArmorClassOrRoll) => {
                frp.evening.shows_armor_class ^= frp.settings().combat.is_d20();
                view.paint(frp);
            }
            Command::Chosen(Choice::Exit) => return Ok(()),
        }
        paint_modifiers(frp);
    }
}

fn roll_hits(frp: &mut Frp) {
    let combat = frp.settings().combat;
    frp.change_group(|group, random| {
        group.attack(&combat, random);
        describe_round(group)
    });
    record_specials(frp, &frp.evening.fight.current().map(Group::specials).unwrap_or_default());
}

/// Logs what each fumble and critical came to.
pub fn record_specials(frp: &mut Frp, specials: &[SpecialStrike]) {
    for found in specials {
        frp.record(&format!(
            "#{} {}",
            found.member + 1,
            frp.campaign.results.describe(found.special)
        ));
    }
}

/// The group's round, and each living member's rolls, with the damage in brackets.
pub fn describe_round(group: &Group) -> String {
    let attackers = group.members.iter().zip(1..);
    let attackers =
        attackers.filter(|(member, _)| member.is_alive() && group.monster.attack_count() > 0);
    let described = attackers.map(|(member, number)| {
        let strikes = member.strikes.iter().take(group.monster.attack_count());
        let strikes = strikes.map(|strike| format!(" {}({})", strike.roll, strike.damage));
        format!(", #{number} rolls{}", strikes.collect::<String>())
    });
    format!("round {}{}", group.round, String::from_iter(described))
}

async fn deal_damage(frp: &mut Frp, view: &mut View) -> Result<()> {
    let mut chosen = 0;
    // Ctrl-Z can change the size of the group, or take it away.
    while let Some(count) = frp.evening.fight.current().map(|group| group.members.len()) {
        chosen %= count;
        paint_hit_points(frp, Some(chosen));
        frp.say(at(BOTTOM_ROW, 22), "SELECT MONSTER (↑↓) OR <ESC> TO EXIT");
        match view.key(frp).await? {
            Some(Key::Esc) => break,
            Some(Key::Right | Key::Down) => chosen += 1,
            Some(Key::Left | Key::Up) => chosen += count - 1,
            Some(Key::Home) => chosen = 0,
            Some(Key::End) => chosen = count - 1,
            Some(Key::Enter) => {
                let prompt =
                    Prompt::new(at(BOTTOM_ROW, 21), "ENTER DAMAGE OR 'K-Kill/R-Restore':  ");
                let mut prompt = prompt.with_limit(3).remembering(Question::Damage);
                if let Some(blow) = prompt.parsed(frp, parse_blow).await.or_escaped()?.flatten() {
                    strike_member(frp, chosen, blow);
                }
            }
            _ => {}
        }
    }
    Ok(())
}

fn parse_blow(typed: &str) -> std::result::Result<Option<Blow>, &'static str> {
    Ok(Some(match typed.trim().to_uppercase().chars().next() {
        None => return Ok(None),
        Some('K') => Blow::Kill,
        Some('R') => Blow::Restore,
        Some(_) => Blow::Damage(parse_number(typed).ok_or("type a number, K or R")?),
    }))
}

fn strike_member(frp: &mut Frp, index: usize, blow: Blow) {
    let mut fell = false;
    frp.change_group(|group, _| {
        group.has_left = false;
        let member = &mut group.members[index];
        let before = member.hit_points;
        let event = match blow {
            Blow::Damage(amount) => {
                member.wound(amount);
                format!("takes {amount}")
            }
            Blow::Kill => {
                member.kill();
                "killed".into()
            }
            Blow::Restore => {
                member.restore();
                "restored".into()
            }
        };
        fell = before > 0 && !member.is_alive();
        format!("#{} {event}, hit points {before} to {}", index + 1, member.hit_points)
    });
    if fell {
        frp.play(Tone::Bell);
    }
}

async fn show_specials(frp: &mut Frp, view: &View) -> Result<()> {
    let specials = frp.evening.fight.current().map(Group::specials).unwrap_or_default();
    for found in specials.into_iter().filter(|found| view.shows(found.attack)) {
        let page = frp.pc.save_screen();
        reveal(frp, found);
        frp.clear_row(BOTTOM_ROW);
        frp.write_around(at(BOTTOM_ROW, 40), frp.campaign.results.text(found.special));
        let key = frp.key(HotKeys::AIDS).await?;
        frp.pc.restore_screen(&page);
        if key == Key::Esc {
            break;
        }
    }
    Ok(())
}

async fn ask_for_modifiers(frp: &mut Frp) -> Result<()> {
    let mut ask = async |label, question| {
        let prompt = Prompt::new(at(BOTTOM_ROW, 24), label).with_limit(3);
        prompt.remembering(question).clamped(frp, -MAX_MODIFIER..=MAX_MODIFIER).await
    };
    let to_hit = ask("TO HIT MODIFIER:  ", Question::ToHitModifier).await?;
    let damage = ask("DAMAGE MODIFIER:  ", Question::DamageModifier).await?;
    frp.change_group(|group, _| {
        (group.hit_modifier, group.damage_modifier) = (to_hit, damage);
        format!("modifiers {to_hit:+} to hit, {damage:+} damage")
    });
    Ok(())
}

async fn ask_for_regeneration(frp: &mut Frp) -> Result<()> {
    let mut ask = async |column, label| {
        let prompt = Prompt::new(at(BOTTOM_ROW, column), label).with_default(0);
        prompt.with_limit(3).clamped(frp, 0..=MAX_MODIFIER).await
    };
    let delay = ask(11, "# Of Rounds Before Starting Regeneration For A Creature:  ").await?;
    let rate = ask(19, "# Of Hit Points To Regenerate Per Round:  ").await?;
    frp.change_group(|group, _| {
        group.set_regeneration(Regeneration { delay, rate });
        format!("regenerates {rate} a round, after {delay}")
    });
    Ok(())
}

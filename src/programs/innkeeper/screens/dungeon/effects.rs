//! The flashes and tones of a turn.

use std::time::Duration;

use super::super::super::rules::dungeon::{Delve, Event, Foe};
use super::look::{BAD, BRIGHT, GOLD, GOOD, PLAIN};
use super::scene::Scene;
use crate::pc::{Pc, Result};
use crate::speaker::Note;

const FLASH: Duration = Duration::from_millis(130);
const ARROW_STEP: Duration = Duration::from_millis(12);

/// Shows each of `events` in turn. `foe` is the monster as it stood before them.
pub async fn play(pc: &Pc, delve: &Delve, foe: Option<Foe>, events: &[Event]) -> Result<()> {
    if events.iter().all(|&event| tones(event).0.is_empty()) {
        return Ok(());
    }
    pc.silence();
    let (scene, her) = (Scene::of(delve), delve.trip.place);
    let foe = foe.filter(|_| !events.contains(&Event::Entered));
    let it = foe.map_or(her, |foe| foe.place);
    for &event in events {
        let (hertz, milliseconds) = tones(event);
        pc.sound(hertz.iter().map(|&it| Note::tone(it, Duration::from_millis(milliseconds))));
        if let Event::ArrowHit { .. } | Event::ArrowMissed = event {
            shoot(pc, delve, &scene, foe, event != Event::ArrowMissed).await?;
        }
        let (place, text, style) = match event {
            Event::Crunch { harm: 0 } | Event::ArrowHit { harm: 0 } => (it, "(0)".into(), BRIGHT),
            Event::Crunch { harm } | Event::ArrowHit { harm } => (it, format!("☼{harm}☼"), GOLD),
            Event::Swish => (it, "~~~".into(), PLAIN),
            Event::Slain { .. } => (it, "*∙*".into(), GOLD),
            Event::Missed => (her, "~☻~".into(), PLAIN),
            Event::ShieldHit { harm: 0 } | Event::Struck { harm: 0 } => (her, "[☻]".into(), BRIGHT),
            Event::ShieldHit { harm } | Event::Struck { harm } => (her, format!("☼{harm}☼"), BAD),
            Event::Sprung(_) | Event::Chill => (her, "!☻!".into(), BAD),
            Event::Healed(_) => (her, "♥☻♥".into(), GOOD),
            _ => continue,
        };
        scene.draw(pc, foe);
        scene.mark(pc, place, &text, style);
        pc.animate(FLASH).await?;
    }
    Ok(())
}

async fn shoot(
    pc: &Pc,
    delve: &Delve,
    scene: &Scene<'_>,
    foe: Option<Foe>,
    hits: bool,
) -> Result<()> {
    let (her, facing) = (delve.trip.place, delve.trip.facing);
    let to_foe = foe.filter(|_| hits).map(|foe| (foe.place - her).ahead(facing));
    for feet in 1..to_foe.unwrap_or(delve.room().inside().room_ahead(her, facing)) {
        scene.draw(pc, foe);
        scene.mark(pc, her.step(facing, feet), if facing.is_upright() { "│" } else { "─" }, GOLD);
        pc.animate(ARROW_STEP).await?;
    }
    Ok(())
}

/// The pitches, and the milliseconds that each lasts.
fn tones(event: Event) -> (&'static [u32], u64) {
    match event {
        Event::Swish | Event::ArrowMissed => (&[1400, 1100, 800], 15),
        Event::Missed => (&[500, 400], 15),
        Event::Crunch { harm: 0 } | Event::ArrowHit { harm: 0 } => (&[1800], 30),
        Event::Crunch { .. } | Event::ArrowHit { .. } => (&[330, 220], 35),
        Event::ShieldHit { harm: 0 } | Event::Struck { harm: 0 } => (&[1200, 1600], 20),
        Event::ShieldHit { .. } | Event::Struck { .. } => (&[130, 90], 55),
        Event::Chill | Event::Sprung(_) => (&[1976, 1397, 1976, 1397], 30),
        Event::Slain { .. } => (&[392, 523], 60),
        Event::Met(_) | Event::Appears(_) | Event::AnotherAppears => (&[147, 208], 70),
        Event::Opened => (&[80, 95, 110], 25),
        Event::Grabbed(_) | Event::SecretDoor | Event::TrapFound(_) => (&[784, 988, 1319], 50),
        Event::Healed(_) | Event::PassBy => (&[523, 659], 50),
        Event::Died(_) => (&[262, 247, 233, 220, 110], 200),
        _ => (&[], 0),
    }
}

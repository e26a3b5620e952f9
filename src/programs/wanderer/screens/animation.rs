//! Showing a turn as it happened, with its tones.

use std::time::Duration;

use super::history::{History, follow};
use super::scene::Scene;
use super::stage::Stage;
use crate::pc::Result;
use crate::programs::wanderer::rules::{Event, Move, Status, Tile};
use crate::speaker::Note;

const FRAME: Duration = Duration::from_millis(35);
/// An avalanche is sped up to take no longer than this.
const LONGEST_TURN: Duration = Duration::from_secs(3);
/// The frames for which a blast stays.
const BLAST_FRAMES: u32 = 5;
/// A mover's tick lasts this part of its frame.
const TICKS_PER_FRAME: u32 = 8;

/// Tones, each in hertz and milliseconds.
type Tune = &'static [(u32, u64)];

const WON: Tune = &[(523, 90), (659, 90), (784, 90), (1047, 160), (784, 80), (1047, 280)];
const DIED: Tune = &[(392, 110), (330, 110), (262, 110), (196, 110), (131, 260)];
const EXIT_OPENED: Tune = &[(1568, 50), (2093, 50), (2637, 110)];

fn tune(event: Event) -> Tune {
    match event {
        Event::Took(Tile::DIAMOND) => &[(1319, 30), (1976, 50)],
        Event::Took(Tile::CAPSULE) => &[(880, 40), (1109, 40), (1319, 40), (1760, 40)],
        Event::Took(_) => &[(150, 8)],
        Event::Pushed(_) => &[(98, 30)],
        Event::Teleported(_) => &[(400, 25), (800, 25), (1600, 25), (3200, 25), (1200, 25)],
        Event::Blast(_) => &[(90, 35), (55, 35), (75, 35), (45, 60)],
        Event::MonsterKilled => &[(220, 60), (165, 60), (440, 100)],
        Event::Caged(_) => &[(988, 40), (740, 40), (1480, 70)],
        _ => &[],
    }
}

fn tick_hertz(mover: Tile) -> u32 {
    match mover {
        Tile::BOULDER => 180,
        Tile::BALLOON => 700,
        _ => 1400,
    }
}

/// The speaker during one turn.
struct Speaker {
    has_sounded: bool,
}

impl Speaker {
    /// A turn's first sound cuts off those of earlier turns, so that quick play builds no backlog.
    fn sound(&mut self, stage: &Stage<'_>, note: Note) {
        if stage.preferences().silent {
            return;
        }
        if !std::mem::replace(&mut self.has_sounded, true) {
            stage.pc.silence();
        }
        stage.pc.sound([note]);
    }

    fn play(&mut self, stage: &Stage<'_>, tune: Tune) {
        for &(hertz, milliseconds) in tune {
            self.sound(stage, Note::tone(hertz, Duration::from_millis(milliseconds)));
        }
    }
}

/// Plays `step`, and then shows its falls and flights. A key hurries them, and stays to be read.
pub async fn play_turn(stage: &mut Stage<'_>, history: &mut History, step: Move) -> Result<()> {
    let mut scene = Scene::of(history);
    if !history.play(step) {
        return Ok(());
    }
    let (game, events) = (history.game(), history.events());
    let frames = events.iter().map(|&event| frames_after(event)).sum::<u32>();
    let frame = FRAME.min(LONGEST_TURN / frames.max(1));
    let mut speaker = Speaker { has_sounded: false };
    for &event in events {
        speaker.play(stage, tune(event));
        scene.centre = follow(scene.centre, game.player(), event);
        match event {
            Event::Changed(cell, tile) => scene.board.set(cell, tile),
            Event::Blast(bomb) => scene.blast = Some(bomb),
            _ => {}
        }
        // What happens out of view takes no time.
        if frames > 1 && frames_after(event) > 0 && stage.draw_scene(&scene) {
            if let Event::Advanced(mover) = event {
                speaker.sound(stage, Note::tone(tick_hertz(mover), frame / TICKS_PER_FRAME));
            }
            stage.pc.animate(frame * frames_after(event)).await?;
        }
        scene.blast = None;
    }
    let all_found = game.diamonds_found() == game.diamonds_total();
    let ending = match game.status() {
        Status::Won => WON,
        Status::Dead(_) => DIED,
        Status::Playing if all_found && !scene.is_exit_open() => EXIT_OPENED,
        Status::Playing => &[],
    };
    speaker.play(stage, ending);
    Ok(())
}

/// The player's own step is a frame too, so that it is seen before what it sets off.
fn frames_after(event: Event) -> u32 {
    match event {
        Event::Walked(_) | Event::Teleported(_) | Event::Advanced(_) => 1,
        Event::Blast(_) => BLAST_FRAMES,
        _ => 0,
    }
}

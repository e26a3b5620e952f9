//! A trip, key by key.

use std::time::Duration;

use super::super::super::rules::dungeon::{Command, Delve, Effect, Event, Facing, Goal, Outcome};
use super::super::lists::weapon_name;
use super::super::visit::Visit;
use super::advice::{self, WEARY};
use super::log::Log;
use super::look::{BRIGHT, THEME};
use super::scene::Scene;
use super::{effects, help, map, pack, panel};
use crate::pc::{Key, Pc, Result};
use crate::ui::Ui;

/// What timed play allows for each point of the record's monster speed.
const TICK: Duration = Duration::from_millis(24);
const LEAST_TICKS: u8 = 20;
const STEP: Duration = Duration::from_millis(45);
/// A load can be so heavy that she would never get there, or never get her breath.
const LONGEST_ERRAND: usize = 600;

struct Play<'a> {
    pc: Pc,
    visit: &'a mut Visit,
    delve: Delve,
    log: Log,
    /// What timed play has left for this turn.
    clock: Duration,
}

/// Plays until the trip has an outcome. `events` are those of going in.
pub async fn run(visit: &mut Visit, delve: Delve, events: &[Event]) -> Result<Delve> {
    let mut play = Play { pc: visit.pc.clone(), visit, delve, log: Log::default(), clock: TICK };
    if play.visit.ledger.trips == 0 {
        play.log.say("You are ☻, and ≡ is the way out. F1 explains the rest.", BRIGHT);
    }
    play.log.tell(&play.delve, Command::Wait, events);
    play.keep();
    play.wind_clock();
    while play.delve.trip.outcome.is_none() {
        play.draw();
        let key = play.next_key().await?;
        play.log.fade();
        play.obey(key).await?;
    }
    if let Some(Outcome::Slain(_)) = play.delve.trip.outcome {
        play.draw();
        // The key that was being struck in the fight must not turn this page.
        while !matches!(play.pc.key().await?, Key::Enter | Key::Esc) {}
    }
    Ok(play.delve)
}

impl Play<'_> {
    fn draw(&self) {
        Scene::of(&self.delve).draw(&self.pc, self.delve.trip.foe);
        panel::draw(&self.pc, &self.delve, &self.log);
        advice::draw(&self.pc, &self.delve);
    }

    fn keep(&mut self) {
        self.visit.character.clone_from(&self.delve.character);
        self.visit.ledger.note(&self.delve);
        self.visit.keep();
    }

    fn wind_clock(&mut self) {
        let allowed = TICK * self.delve.character.monster_speed.0.max(LEAST_TICKS).into();
        self.clock = if self.delve.trip.foe.is_some() { allowed / 2 } else { allowed };
    }

    /// The clock runs only here, so any page or question stops it.
    async fn next_key(&mut self) -> Result<Key> {
        if !self.visit.ledger.is_timed {
            return Ok(self.pc.key().await?.upper());
        }
        let deadline = self.pc.now() + self.clock;
        let key = self.pc.key_before(deadline).await?;
        self.clock = deadline.saturating_sub(self.pc.now());
        Ok(key.map_or(Key::Char(' '), Key::upper))
    }

    async fn obey(&mut self, key: Key) -> Result<()> {
        let (pc, delve) = (&self.pc, &self.delve);
        let commands = match key {
            Key::Up => delve.stride(Facing::North),
            Key::Right => delve.stride(Facing::East),
            Key::Down => delve.stride(Facing::South),
            Key::Left => delve.stride(Facing::West),
            Key::Char(key @ ('F' | 'M')) => delve.aim(key == 'M'),
            Key::Char('H' | 'Y') if delve.trip.hits >= delve.most_hits() => {
                return self.remark("You are not hurt.");
            }
            Key::Char('G') => return self.grab().await,
            Key::Char('D') => Vec::from_iter(pack::choose(pc, delve).await?.map(Command::Drop)),
            Key::Char('I') => return pack::show(pc, delve).await,
            Key::Char('W') | Key::Home => return self.go(Goal::WayOut).await,
            Key::Char('X' | 'Z') | Key::Enter if self.is_beset() => {
                return self.remark("Not with a monster about. Fight it, or walk with ←↑↓→.");
            }
            Key::Char('X') => return self.go(Goal::Unexplored).await,
            Key::Enter if delve.contents().treasure.is_some() => {
                return self.go(Goal::Treasure).await;
            }
            Key::Char('Z') => return self.rest().await,
            Key::Tab => return map::show(pc, delve).await,
            Key::F(1) | Key::Char('?') => return help::show(pc).await,
            Key::F(2) => {
                self.visit.ledger.is_timed ^= true;
                self.keep();
                self.wind_clock();
                return self.remark(help::clock(self.visit.ledger.is_timed));
            }
            Key::Esc => return self.visit.offer_to_leave("Stop here for now?").await,
            Key::Char(key) => Vec::from_iter(Command::on_key(key)),
            _ => Vec::new(),
        };
        for command in commands {
            self.act(command).await?;
        }
        Ok(())
    }

    fn remark(&mut self, text: &str) -> Result<()> {
        self.log.say(text, BRIGHT);
        Ok(())
    }

    /// Plays a command. It is saved before it is shown, so that closing the window undoes nothing.
    async fn act(&mut self, command: Command) -> Result<Vec<Event>> {
        if self.delve.trip.outcome.is_some() {
            return Ok(Vec::new());
        }
        let (foe, events) = (self.delve.trip.foe, self.delve.play(command));
        self.keep();
        if self.delve.trip.outcome.is_some() {
            self.visit.save_now();
        }
        if !matches!(
            (command, &events[..]),
            (Command::Turn(_), _) | (_, [Event::NoBow | Event::NoneLeft])
        ) {
            self.wind_clock();
        }
        self.log.tell(&self.delve, command, &events);
        effects::play(&self.pc, &self.delve, foe, &events).await?;
        Ok(events)
    }

    async fn grab(&mut self) -> Result<()> {
        let Delve { level, character, .. } = &self.delve;
        let effect = self.delve.treasure_in_grasp().map(|kind| level.treasures[kind].effect);
        let question = format!(
            "It is a broadsword that may be magic, or may be cursed for this trip. It would take \
             the place of your own weapon ({} +{}).",
            weapon_name(character).to_lowercase(),
            character.weapon_plus
        );
        let wants_sword = effect != Some(Effect::Sword)
            || Ui::new(&self.pc, THEME).confirm("DOST USE SWORD?", &question).await?;
        self.act(Command::Grab { wants_sword }).await.map(drop)
    }

    fn is_beset(&self) -> bool {
        self.delve.trip.foe.is_some_and(|foe| !foe.is_calm)
    }

    /// Walks until she is there or something happens. With a monster out, that is one move.
    async fn go(&mut self, goal: Goal) -> Result<()> {
        let seen = self.delve.stock.rooms_seen();
        for _ in 0..LONGEST_ERRAND {
            let Some(plan) = self.delve.plan(goal) else {
                return self.remark("You know of no such way. A secret door, perhaps?");
            };
            let command = match plan.first() {
                None => return self.grab().await,
                Some(_) if self.delve.trip.fatigue < WEARY && !self.is_beset() => Command::Wait,
                Some(&command) => command,
            };
            let is_alarmed = self.act(command).await?.iter().any(|event| event.is_alarming());
            if matches!(command, Command::Turn(_)) {
                continue;
            }
            let is_over = self.delve.trip.outcome.is_some() || self.delve.stock.rooms_seen() > seen;
            if is_alarmed || is_over || self.is_beset() {
                break;
            }
            self.draw();
            self.pc.animate(STEP).await?;
        }
        Ok(())
    }

    async fn rest(&mut self) -> Result<()> {
        for _ in 0..LONGEST_ERRAND {
            if self.delve.is_fresh() {
                return self
                    .remark("You are rested. Only salves, elixirs and the inn heal wounds.");
            }
            if self.act(Command::Wait).await?.iter().any(|event| event.is_alarming()) {
                break;
            }
        }
        Ok(())
    }
}

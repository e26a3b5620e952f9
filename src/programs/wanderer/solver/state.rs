//! A game that may run over its move limit, at a price.
//!
//! A win that is too long can be shortened later, while a search that the clock cuts off never
//! learns how the rest of the screen is done.

use super::meter::Meter;
use super::outlook::Outlook;
use super::survey::Survey;
use crate::programs::wanderer::rules::{Event, Game, Move, Status};

/// More moves than any search will play.
const LOAN: u64 = 1 << 20;

/// A position in a search.
#[derive(Clone)]
pub struct State {
    pub game: Game,
    /// How many more moves the screen would have had to allow.
    pub debt: u32,
    /// How often something has been set moving. While it stays the same, so does the outlook.
    pub stirrings: u32,
}

impl State {
    pub fn new(start: &Game) -> Self {
        let mut game = start.clone();
        game.add_moves(LOAN);
        Self { game, debt: 0, stirrings: 0 }
    }

    #[inline(always)]
    pub fn play_observed(&mut self, step: Move, mut observer: impl FnMut(Event)) -> Status {
        let status = self.game.play_observed(step, |event| {
            self.stirrings += u32::from(matches!(
                event,
                Event::Advanced(_)
                    | Event::Pushed(_)
                    | Event::Teleported(_)
                    | Event::Blast(_)
                    | Event::Caged(_)
            ));
            observer(event);
        });
        let short = self.game.moves_left().map_or(0, |left| (LOAN + 1).saturating_sub(left));
        self.debt = self.debt.max(short as u32);
        status
    }

    /// Plays `errand`, and adds the part that was played to `moves`. A caging ends a wait.
    pub fn run(&mut self, errand: &[Move], moves: &mut Vec<Move>, meter: &mut Meter<'_>) {
        let babies = self.game.under_babies().len();
        let is_wait = errand.iter().all(|&step| step == Move::Wait);
        for &step in errand {
            moves.push(step);
            meter.count(1);
            if self.play_observed(step, |_| {}) != Status::Playing
                || is_wait && self.game.under_babies().len() < babies
            {
                break;
            }
        }
    }

    pub fn is_dead(&self) -> bool {
        matches!(self.game.status(), Status::Dead(_))
    }

    /// Whether the player is out, perhaps in debt.
    pub fn is_out(&self) -> bool {
        self.game.status() == Status::Won
    }

    pub fn has_won(&self) -> bool {
        self.is_out() && self.debt == 0
    }

    /// Whether the exit is lost, or is all that a plan ending here has missed.
    pub fn is_shut_in(&self, survey: &Survey) -> bool {
        !self.is_out()
            && (!survey.goals().any() || (Outlook::lost(&self.game, survey) & survey.exits).any())
    }

    /// Whether it is as near to a win as `other`, leaving aside the moves.
    pub fn does_as_much_as(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.game, &other.game);
        self.is_out()
            || ours.status() == theirs.status()
                && ours.diamonds_found() >= theirs.diamonds_found()
                && ours.under_babies().len() <= theirs.under_babies().len()
    }
}

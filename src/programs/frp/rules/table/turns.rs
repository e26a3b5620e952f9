//! Initiative, turns and rounds.

use std::cmp::Reverse;

use super::{Fighter, Side, Table};
use crate::pc::Random;
use crate::programs::frp::rules::dice::die;
use crate::programs::frp::rules::standing::Place;

const INITIATIVE_SIDES: i64 = 20;

impl Table {
    /// The characters and groups in the order of their turns. Characters win ties.
    pub fn sides(&self) -> Vec<Side> {
        let groups = self.fight.groups();
        let present = (0..groups.len()).rev().filter(|&group| !groups[group].has_left);
        let players = (0..self.party.len()).map(Side::Player);
        let mut sides = Vec::from_iter(players.chain(present.map(Side::Group)));
        sides.retain(|&side| !self.fighters_of(side).is_empty());
        sides.sort_by_key(|&side| Reverse(self.place(side).initiative));
        sides
    }

    pub fn place(&self, side: Side) -> Place {
        match side {
            Side::Player(player) => self.party[player].seat.place,
            Side::Group(group) => self.fight.groups()[group].place,
        }
    }

    pub fn place_mut(&mut self, side: Side) -> &mut Place {
        match side {
            Side::Player(player) => &mut self.party[player].seat.place,
            Side::Group(group) => &mut self.fight.groups_mut()[group].place,
        }
    }

    /// Whose turn it is, once the first round has begun.
    pub fn turn(&self) -> Option<Side> {
        let waiting = self.sides().into_iter().find(|&side| !self.place(side).has_acted);
        waiting.filter(|_| self.fight.round > 0)
    }

    /// Rolls for those who have no initiative, and begins the first round. In a fight in which all
    /// have one, it rolls again for all. Returns those for whom it rolled, in their new order.
    pub fn roll_initiative(&mut self, random: &mut Random) -> Vec<Side> {
        let (mut rolling, turn) = (self.sides(), self.turn());
        let has_none = |side: &Side| self.place(*side).initiative.is_none();
        let is_joining = self.fight.round == 0 || rolling.iter().any(has_none);
        rolling.retain(|side| !is_joining || has_none(side));
        for &side in &rolling {
            self.place_mut(side).initiative = Some(die(INITIATIVE_SIDES, random) as i32);
        }
        if let Some(turn) = turn.filter(|turn| is_joining && !rolling.contains(turn)) {
            // Newcomers whose place has gone by wait for the next round.
            let earlier = self.sides().into_iter().take_while(|&side| side != turn);
            earlier.for_each(|side| self.place_mut(side).has_acted = true);
        }
        self.fight.round = self.fight.round.max(1);
        self.sides().into_iter().filter(|side| rolling.contains(side)).collect()
    }

    /// Ends the turn, and those of any who are down, until one comes who can act. Returns the
    /// conditions that ran out, but for those of dead monsters.
    pub fn pass_turn(&mut self) -> Vec<(Fighter, String)> {
        let (sides, mut over) = (self.sides(), Vec::new());
        loop {
            self.turn().into_iter().for_each(|side| over.extend(self.end_turn(side)));
            if self.turn().is_none() {
                self.begin_round();
            }
            let can_act = |side| self.fighters_of(side).into_iter().any(|it| self.is_up(it));
            if self.turn().is_some_and(can_act) || !sides.iter().copied().any(can_act) {
                over.retain(|&(it, _)| self.is_up(it) || self.monster(it).is_none());
                return over;
            }
        }
    }

    fn end_turn(&mut self, side: Side) -> Vec<(Fighter, String)> {
        self.place_mut(side).has_acted = true;
        if let Side::Group(group) = side {
            self.fight.groups_mut()[group].has_attacked = false;
        }
        let fighters = self.fighters_of(side).into_iter();
        let over = |it| self.conditions_mut(it).end_turn().into_iter().map(move |name| (it, name));
        fighters.flat_map(over).collect()
    }

    fn begin_round(&mut self) {
        self.fight.round = self.fight.round.saturating_add(1);
        self.sides().into_iter().for_each(|side| self.place_mut(side).has_acted = false);
    }
}

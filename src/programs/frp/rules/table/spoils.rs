//! The end of a fight: what its dead are worth, and seeing that they count once.

use super::{Side, Table};
use crate::programs::frp::rules::character::{Slain, Worth};
use crate::programs::frp::rules::fight::{Group, Reward};
use crate::programs::frp::rules::monster::Field;
use crate::programs::frp::rules::standing::Place;

/// What is offered for the dead of one group. The game master may change it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Claim {
    pub group: usize,
    pub name: String,
    pub dead: i32,
    /// Those of the dead whose experience has been given under F6.
    pub paid: i32,
    /// `None` if the monster's code is no number.
    pub experience: Option<i32>,
    pub treasure: String,
    /// Whether the lair's hoard is found, as well as what the dead carry.
    pub in_lair: bool,
}

impl Table {
    /// A claim for each group that has died in this fight, wholly or in part, oldest first.
    pub fn claims(&self) -> Vec<Claim> {
        let claim = |(index, group): (usize, &Group)| {
            let [due, paid] = [Reward::Due, Reward::Treasure]
                .map(|reward| Slain::among(group.members.iter().filter(|it| it.reward == reward)));
            let worth = Worth::parse(&group.monster.get(Field::Experience));
            let worth = worth.or((due.count == 0).then(Worth::default));
            (due.count + paid.count > 0).then(|| Claim {
                group: index,
                name: self.side_name(Side::Group(index)),
                dead: due.count + paid.count,
                paid: paid.count,
                experience: worth.map(|worth| worth.total(due, 1.0)),
                treasure: group.treasure(),
                in_lair: group.in_lair && !group.is_looted,
            })
        };
        self.fight.groups().iter().enumerate().rev().filter_map(claim).collect()
    }

    /// Marks the dead as paid for, sends every group away, and puts away the rounds.
    pub fn end_fight(&mut self, claims: &[Claim]) {
        let groups = self.fight.groups_mut();
        claims.iter().for_each(|claim| groups[claim.group].is_looted |= claim.in_lair);
        for group in groups {
            group.leave();
            for member in &mut group.members {
                member.conditions.end_fight();
                if !member.is_alive() {
                    member.reward = Reward::Nothing;
                }
            }
        }
        let present = self.party.iter_mut().map(|player| &mut player.seat);
        for seat in present.chain(self.fight.seats.values_mut()) {
            seat.place = Place::default();
            seat.conditions.end_fight();
        }
        self.fight.round = 0;
    }
}

//! Chain reactions.
//!
//! To disturb a cell is to invite the boulder, arrows and balloon that point at it to advance, and
//! each advance disturbs more cells. On a crowded board that nests thousands deep, so what remains
//! to be done is kept on a stack of tasks, not on the call stack.

use super::Move::{Down, Left, Right, Up, Wait};
use super::task::{Disturbance, Task};
use super::turn::Turn;
use super::{Board, Death, Event, Move, Place, Tile};

/// The movers with their directions, in the order that they advance.
const MOVERS: [(Tile, Move); 4] = [
    (Tile::BOULDER, Down),
    (Tile::LEFT_ARROW, Left),
    (Tile::RIGHT_ARROW, Right),
    (Tile::BALLOON, Up),
];
/// The same, in the order that they shove a thingy.
const SHOVERS: [(Tile, Move); 4] = [MOVERS[0], MOVERS[2], MOVERS[1], MOVERS[3]];
const LEFT_ARROW_INDEX: usize = 1;
const BLOCK_SIDE: u8 = 3;
/// Room for this many tasks is made at once, as the stack starts with none.
const USUAL_TASKS: usize = 64;

/// The six cells that are disturbed, in order, when something leaves `vacated`.
#[inline(always)]
fn wake_cells(vacated: Place, direction: Move) -> [Place; 6] {
    let side = direction.mirrored();
    let behind = vacated - direction;
    [vacated, behind, vacated + side, vacated - side, behind + side, behind - side]
}

#[inline]
fn deflects(tile: Tile) -> bool {
    matches!(tile, Tile::BOULDER | Tile::RISING_SLOPE | Tile::FALLING_SLOPE)
}

/// The side of the boulder or slope at `centre` on which a mover going in `direction` would land.
#[inline(always)]
fn plan(board: &Board, centre: Place, direction: Move) -> Option<Move> {
    let is_clear = |place: Place| board[place] == Tile::EMPTY;
    let corner_is_clear = |&side: &Move| is_clear(centre - direction + side);
    let at_rising_slope = direction.mirrored();
    match board[centre] {
        Tile::RISING_SLOPE => Some(at_rising_slope).filter(corner_is_clear),
        Tile::FALLING_SLOPE => Some(at_rising_slope.reversed()).filter(corner_is_clear),
        _ => {
            let sides = if direction.is_horizontal() { [Up, Down] } else { [Left, Right] };
            sides.into_iter().find(|side| corner_is_clear(side) && is_clear(centre + *side))
        }
    }
}

impl<Observer: FnMut(Event)> Turn<'_, Observer> {
    /// Disturbs `centre`, and runs all that follows.
    pub fn disturb(&mut self, centre: Place) {
        if self.may_stir(centre) {
            self.begin(centre);
            self.run_tasks();
        }
    }

    /// Runs the wake of something that has left `vacated`, and all that follows.
    #[inline(always)]
    pub fn wake(&mut self, vacated: Place, direction: Move) {
        if self.game.pressure.is_near(vacated) && self.stirrings(vacated, direction) != 0 {
            self.go_on_waking(vacated, direction, 0);
            self.run_tasks();
        }
    }

    #[inline(always)]
    fn may_stir(&self, centre: Place) -> bool {
        self.game.pressure.may_stir(centre)
    }

    /// A bit for each cell of a wake that may stir, found with no branch.
    #[inline(always)]
    fn stirrings(&self, vacated: Place, direction: Move) -> u8 {
        let mut stirrings = 0;
        for (index, place) in wake_cells(vacated, direction).into_iter().enumerate() {
            stirrings |= u8::from(self.may_stir(place)) << index;
        }
        stirrings
    }

    fn run_tasks(&mut self) {
        while let Some(task) = self.tasks.pop() {
            match task {
                Task::Disturb(centre) => self.begin(centre),
                Task::Relay(centre) if self.tile(centre) == Tile::EMPTY => self.begin(centre),
                Task::Relay(_) => {}
                Task::EndRelays { centre, hit_before } => {
                    self.hit = hit_before;
                    self.invite_movers(centre).into_iter().for_each(|ahead| self.begin(ahead));
                }
                Task::Wake { vacated, direction, done } => {
                    self.go_on_waking(vacated, direction, done)
                }
                Task::Settle(disturbance) => self.settle(disturbance),
                Task::Strike(disturbance) => self.strike(disturbance),
                Task::Blast { bomb, done, hit_before } => self.blast(bomb, done, hit_before),
                Task::Clear(place) => self.put(place, Tile::EMPTY),
                Task::EndBlast { hit_before } => self.hit |= hit_before,
            }
        }
    }

    fn go_on_waking(&mut self, vacated: Place, direction: Move, done: u8) {
        let mut stirrings = self.stirrings(vacated, direction) >> done << done;
        while stirrings != 0 {
            let index = stirrings.trailing_zeros() as u8;
            let centre = wake_cells(vacated, direction)[usize::from(index)];
            if !self.is_jammed(centre) {
                self.tasks.reserve(USUAL_TASKS);
                self.tasks.push(Task::Wake { vacated, direction, done: index + 1 });
                return self.begin(centre);
            }
            stirrings ^= 1 << index;
        }
    }

    /// Whether `centre` is a boulder or slope that no mover has room to slip past, as in a heap.
    #[inline(always)]
    fn is_jammed(&self, centre: Place) -> bool {
        if !deflects(self.tile(centre)) {
            return false;
        }
        for (mover, direction) in MOVERS {
            if self.tile(centre - direction) == mover
                && plan(&self.game.board, centre, direction).is_some()
            {
                return false;
            }
        }
        true
    }

    /// Disturbs `centre`, then the cell ahead of whatever advances, and so on until nothing does.
    fn begin(&mut self, mut centre: Place) {
        while self.tile(centre) != Tile::THINGY {
            let Some(ahead) = self.invite_movers(centre) else { return };
            centre = ahead;
        }
        self.tasks.push(Task::EndRelays { centre, hit_before: self.hit });
        self.tasks.extend([Right, Left, Down, Up].map(|side| Task::Relay(centre + side)));
    }

    /// Gives the cell to disturb next, which is the one ahead of any mover that advances.
    #[inline(always)]
    fn invite_movers(&mut self, centre: Place) -> Option<Place> {
        let mut sides = [Some(Wait); MOVERS.len()];
        match self.tile(centre) {
            Tile::EMPTY | Tile::BALLOON | Tile::MONSTER | Tile::PLAYER => {}
            Tile::BOMB if self.game.armed => {}
            tile if deflects(tile) && !self.is_jammed(centre) => {
                for (side, (_, direction)) in sides.iter_mut().zip(MOVERS) {
                    *side = plan(&self.game.board, centre, direction);
                }
            }
            _ => return None,
        }
        self.next_mover(Disturbance { centre, sides, mover: 0, hit_before: self.hit })
    }

    #[inline(always)]
    fn next_mover(&mut self, disturbance: Disturbance) -> Option<Place> {
        let Disturbance { centre, sides, .. } = disturbance;
        let mut present = 0u8;
        for (index, (mover, direction)) in MOVERS.into_iter().enumerate() {
            present |= u8::from(self.tile(centre - direction) == mover) << index;
        }
        present = present >> disturbance.mover << disturbance.mover;
        while present != 0 {
            let index = present.trailing_zeros() as usize;
            if let Some(side) = sides[index]
                && self.can_enter(MOVERS[index].0, centre, centre + side)
            {
                let disturbance = Disturbance { mover: index as u8, ..disturbance };
                return self.advance(disturbance, centre + side);
            }
            present ^= 1 << index;
        }
        self.shove(centre);
        None
    }

    #[inline(always)]
    fn can_enter(&self, mover: Tile, centre: Place, landing: Place) -> bool {
        match (mover, self.tile(landing)) {
            (Tile::BALLOON, tile) => tile == Tile::EMPTY && self.tile(centre) != Tile::BALLOON,
            (_, Tile::EMPTY | Tile::MONSTER | Tile::BOMB) => true,
            (_, tile) => tile == Tile::BALLOON && mover != Tile::BOULDER,
        }
    }

    #[inline(always)]
    fn advance(&mut self, disturbance: Disturbance, landing: Place) -> Option<Place> {
        let Disturbance { centre, sides, hit_before, .. } = disturbance;
        let (mover, direction) = MOVERS[usize::from(disturbance.mover)];
        self.put(centre - direction, Tile::EMPTY);
        if mover != Tile::BALLOON {
            self.game.armed = true;
            if self.tile(landing) == Tile::MONSTER {
                self.put(landing, Tile::EMPTY);
                self.slay_monster();
            }
            // A right arrow looks for a bomb where a left arrow would have landed.
            let examined = match mover {
                Tile::RIGHT_ARROW => sides[LEFT_ARROW_INDEX].map(|side| centre + side),
                _ => Some(landing),
            };
            if let Some(bomb) = examined.filter(|&place| self.tile(place) == Tile::BOMB) {
                // The hits gathered at this centre are forgotten, and `armed` stays on.
                self.detonate(bomb, hit_before);
                return None;
            }
        }
        self.put(landing, mover);
        self.report(Event::Advanced(mover));
        self.tasks.push(Task::Settle(disturbance));
        Some(landing + direction)
    }

    #[inline(always)]
    fn settle(&mut self, disturbance: Disturbance) {
        let (mover, direction) = MOVERS[usize::from(disturbance.mover)];
        self.game.armed &= mover == Tile::BALLOON;
        let vacated = disturbance.centre - direction;
        if self.stirrings(vacated, direction) == 0 {
            return self.strike(disturbance);
        }
        self.tasks.push(Task::Strike(disturbance));
        self.go_on_waking(vacated, direction, 0);
    }

    #[inline(always)]
    fn strike(&mut self, disturbance: Disturbance) {
        let index = usize::from(disturbance.mover);
        let (mover, direction) = MOVERS[index];
        let ahead = disturbance.centre + disturbance.sides[index].unwrap_or(Wait) + direction;
        match (mover, self.tile(ahead)) {
            (Tile::BOULDER, Tile::PLAYER) => self.hit_player(Death::Boulder),
            (Tile::LEFT_ARROW | Tile::RIGHT_ARROW, Tile::PLAYER) => self.hit_player(Death::Arrow),
            _ if self.may_stir(disturbance.centre)
                || self.tile(disturbance.centre) != Tile::EMPTY =>
            {
                let rest = Disturbance { mover: disturbance.mover + 1, ..disturbance };
                self.next_mover(rest).into_iter().for_each(|ahead| self.begin(ahead));
            }
            _ => {}
        }
    }

    fn hit_player(&mut self, cause: Death) {
        self.hit = true;
        self.peril = Some(cause);
    }

    fn shove(&mut self, centre: Place) {
        let can_shove = |&(mover, direction): &(Tile, Move)| {
            self.tile(centre - direction) == Tile::THINGY
                && self.tile(centre - direction - direction) == mover
        };
        if self.tile(centre) == Tile::EMPTY
            && let Some((mover, direction)) = SHOVERS.into_iter().find(can_shove)
        {
            let vacated = centre - direction - direction;
            self.put(centre, Tile::THINGY);
            self.put(centre - direction, mover);
            self.put(vacated, Tile::EMPTY);
            self.report(Event::Advanced(mover));
            // This wake faces the wrong way.
            let wake = Task::Wake { vacated, direction: direction.reversed(), done: 0 };
            self.tasks.extend([wake, Task::Disturb(centre + direction)]);
        }
    }

    /// A blast needs to know of its own hits, so it sets the earlier ones aside.
    fn detonate(&mut self, bomb: Place, hit_before: bool) {
        self.report(Event::Blast(bomb.position()));
        self.put(bomb, Tile::EMPTY);
        self.hit = false;
        self.tasks.push(Task::Blast { bomb, done: 0, hit_before });
    }

    fn blast(&mut self, bomb: Place, done: u8, hit_before: bool) {
        for index in done..BLOCK_SIDE * BLOCK_SIDE {
            let row = [Up, Wait, Down][usize::from(index / BLOCK_SIDE)];
            let place = bomb + row + [Left, Wait, Right][usize::from(index % BLOCK_SIDE)];
            match self.tile(place) {
                Tile::HARD_ROCK | Tile::EMPTY => continue,
                Tile::PLAYER => self.hit_player(Death::Bomb),
                Tile::MONSTER => self.slay_monster(),
                Tile::BOMB => {
                    self.tasks.push(Task::Blast { bomb, done: index + 1, hit_before });
                    self.tasks.push(Task::Clear(place));
                    return self.detonate(place, self.hit);
                }
                _ => {}
            }
            self.put(place, Tile::EMPTY);
        }
        if !self.hit {
            self.tasks.push(Task::EndBlast { hit_before });
            let (top, bottom) = (bomb + Up, bomb + Down);
            let aftershocks = [
                (top + Left, Right),
                (bottom + Left, Up),
                (top + Right, Down),
                (bottom + Right, Left),
            ];
            let wakes =
                aftershocks.map(|(vacated, direction)| Task::Wake { vacated, direction, done: 0 });
            self.tasks.extend(wakes.into_iter().rev());
        }
    }
}

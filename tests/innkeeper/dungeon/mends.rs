//! Where our rules differ from the TRS-80's, and those that the recorded turns leave out.

use retropc::programs::innkeeper::files::format_character;
use retropc::programs::innkeeper::rules::dungeon::{
    Charm, Command, Delve, Effect, Event, Facing, Fate, Foe, Goal, Ledger, Outcome, Place, SideKind,
};
use retropc::programs::innkeeper::rules::{SHIELDS, Trait, Traits};

use super::fixture::{delve, play};

fn with_effect(effect: &str) -> Delve {
    delve(&[("worth 1,150", &format!("effect {effect}"))])
}

/// Puts an ogre (0) or a ghost (1) so far east and north of her.
fn face(delve: &mut Delve, kind: usize, x: i32, y: i32) {
    let place = delve.trip.place + Place::new(x, y);
    delve.trip.foe = Some(Foe { kind, hits: 9, place, is_calm: false });
}

fn restock(delve: &mut Delve) {
    delve.stock.rooms.get_mut(&1).unwrap().treasure = delve.level.rooms[&1].treasure;
}

fn record_line(delve: &Delve, line: usize) -> u8 {
    format_character(&delve.character).lines().nth(line - 1).unwrap().parse().unwrap()
}

#[test]
fn fatigue_is_exact() {
    let mut delve = delve(&[]);
    (delve.character.traits[Trait::Strength], delve.trip.weight) = (9, 27);
    assert_eq!(delve.cost(4), 10);
}

#[test]
fn a_found_sword_is_a_broadsword_that_counts_at_once_and_is_saved() {
    for (depth, plus) in [("depth 2", 2), ("depth 3", 3)] {
        let mut delve = delve(&[("worth 1,150", "effect sword"), ("depth 1", depth)]);
        assert!(play(&mut delve, "G", &[3, 4]).contains(&Event::SwordGlows));
        assert_eq!((delve.combat.roll_to_hit, delve.combat.greatest_damage), (10 - plus, 8 + plus));
        assert_eq!([60, 67].map(|line| record_line(&delve, line)), [plus, 3]);
        face(&mut delve, 1, 0, 3);
        assert_eq!(play(&mut delve, "A", &[20, 1])[0], Event::Crunch { harm: (8 + plus).into() });
    }
}

#[test]
fn a_refused_sword_stays_and_a_cursed_one_is_so_for_one_trip() {
    let mut delve = with_effect("sword");
    delve.play(Command::Grab { wants_sword: false });
    assert_eq!((delve.treasure_in_grasp(), delve.pack().count()), (Some(0), 0));
    play(&mut delve, "G", &[1, 2]);
    assert_eq!(
        (delve.combat.roll_to_hit, record_line(&delve, 60), record_line(&delve, 68)),
        (11, 0, 10)
    );
}

#[test]
fn a_book_of_strength_tells_on_the_same_trip() {
    let mut delve = with_effect("strength");
    play(&mut delve, "G", &[]);
    assert_eq!((delve.combat.greatest_damage, delve.character.born_with[Trait::Strength]), (8, 13));
}

#[test]
fn extreme_numbers_do_not_crash() {
    let mut delve = delve(&[]);
    (delve.character.traits, delve.character.exploits.treasures[0]) = (Traits([0; 6]), 255);
    play(&mut delve, "G1", &[]);
    assert_eq!((record_line(&delve, 20), Effect::of_code(11)), (255, Effect::Plain));
}

#[test]
fn she_arrives_on_the_floor_of_a_room_that_is_narrower_than_its_door() {
    let mut delve = delve(&[("start north: x 10", "start north: x 8")]);
    play(&mut delve, "9O9", &[]);
    assert_eq!((delve.trip.room, delve.trip.place), (2, Place::new(4, 4)));
    assert_eq!(delve.side_kind(Facing::South), SideKind::Open);
}

#[test]
fn opening_the_way_out_changes_no_other_room() {
    let mut delve = delve(&[("south open", "south door")]);
    let den = delve.stock.rooms[&2];
    play(&mut delve, "V9O1", &[]);
    assert_eq!((delve.trip.outcome, delve.stock.rooms[&2]), (Some(Outcome::Left), den));
}

#[test]
fn a_secret_door_stays_found() {
    let (mut delve, mut ledger) = (delve(&[("north door", "north secret")]), Ledger::default());
    play(&mut delve, "EV9", &[31]);
    ledger.note(&delve);
    let (again, _) = ledger.enter(delve.level, delve.character, 0);
    assert_eq!(again.side_kind(Facing::North), SideKind::Door);
}

#[test]
fn neither_a_monster_that_is_heard_nor_one_that_is_dead_lends_its_chill() {
    let mut delve =
        delve(&[("monster Ogre\n", "monster Ghost\n"), ("> A", "trap Pit: x 10, y 10\n> A")]);
    face(&mut delve, 0, 0, 3);
    assert_eq!(play(&mut delve, "Q", &[1, 8]), [Event::Heard(1), Event::Struck { harm: 0 }]);
    face(&mut delve, 1, 0, 3);
    delve.trip.foe.as_mut().unwrap().hits = 0;
    play(&mut delve, " ", &[1]);
    assert_eq!(play(&mut delve, "0", &[1, 2]), [Event::Sprung(0), Event::Struck { harm: 0 }]);
}

#[test]
fn a_monster_that_is_not_there_cannot_be_hit_or_calmed() {
    let mut delve = delve(&[]);
    delve.stock.wandering = 20;
    assert_eq!(
        play(&mut delve, "A!", &[100, 1, 1]),
        [Event::TooFar, Event::Unheeded, Event::Appears(0)]
    );
    assert!(!delve.trip.foe.unwrap().is_calm);
}

#[test]
fn treasure_to_the_south_or_west_must_be_within_three_feet() {
    for place in ["x 6, y 10", "x 10, y 6"] {
        assert_eq!(play(&mut delve(&[("x 12, y 8", place)]), "G", &[]), [Event::CannotGrab]);
    }
}

#[test]
fn a_second_cloak_adds_nothing_and_the_first_is_saved() {
    let mut delve = with_effect("cloak");
    let bare = delve.chance_to_be_hit(0);
    play(&mut delve, "G", &[]);
    restock(&mut delve);
    play(&mut delve, "G", &[]);
    assert_eq!(
        (delve.chance_to_be_hit(0), record_line(&delve, 30), record_line(&delve, 69)),
        (bare - 5, 1, 11)
    );
}

#[test]
fn a_magic_shield_is_wider_and_blocks_at_least_four() {
    for (shield, harm) in [(0, 6), (1, 5)] {
        let mut delve = with_effect("shield");
        delve.character.shield = Some(&SHIELDS[shield]);
        play(&mut delve, "G", &[]);
        face(&mut delve, 0, 0, 3);
        assert_eq!(play(&mut delve, " ", &[20, 7]), [Event::ShieldHit { harm }]);
    }
}

#[test]
fn found_arrows_stop_at_sixty_in_all() {
    for (effect, arrows) in [("arrows", (53, 7)), ("magic arrows", (50, 10))] {
        let mut delve = with_effect(effect);
        (delve.character.arrows, delve.character.magic_arrows) = (50, 7);
        play(&mut delve, "G", &[]);
        assert_eq!((delve.character.arrows, delve.character.magic_arrows), arrows);
    }
}

#[test]
fn boots_halve_the_effort_of_moving() {
    let mut delve = with_effect("boots");
    play(&mut delve, "G", &[]);
    delve.trip.fatigue = 50;
    play(&mut delve, "9", &[]);
    assert_eq!((delve.has(Charm::Boots), delve.trip.fatigue), (true, 61 - delve.cost(4)));
}

#[test]
fn a_book_cannot_pass_eighteen() {
    let mut delve = with_effect("ego");
    delve.character.traits[Trait::Ego] = 18;
    play(&mut delve, "G", &[]);
    assert_eq!(
        [delve.character.traits, delve.character.born_with].map(|it| it[Trait::Ego]),
        [18, 14]
    );
}

#[test]
fn a_shot_with_no_bow_or_no_arrow_is_refused_and_free() {
    let mut delve = delve(&[]);
    face(&mut delve, 0, 0, 3);
    assert_eq!(play(&mut delve, "FM", &[]), [Event::NoneLeft; 2]);
    (delve.character.has_bow, delve.character.arrows) = (false, 1);
    assert_eq!(play(&mut delve, "F", &[]), [Event::NoBow]);
}

#[test]
fn an_arrows_lane_is_the_same_all_round() {
    let mut delve = delve(&[]);
    for facing in Facing::ALL {
        for (ahead, aside, hits) in [
            (1, 2, [true; 2]),
            (1, -2, [true; 2]),
            (5, -3, [false, true]),
            (5, 5, [false; 2]),
            (0, 0, [false; 2]),
        ] {
            let Place { x, y } = Place::default().step(facing, ahead).step(facing.turned(1), aside);
            face(&mut delve, 0, x, y);
            assert_eq!([false, true].map(|is_magic| delve.is_foe_in_lane(facing, is_magic)), hits);
        }
    }
}

#[test]
fn a_goal_goes_back_to_its_place_when_it_is_dropped_or_its_bearer_dies() {
    let mut delve = with_effect("goal");
    play(&mut delve, "G", &[]);
    delve.play(Command::Drop(0));
    assert_eq!(delve.treasure_in_grasp(), Some(0));
    play(&mut delve, "G", &[]);
    face(&mut delve, 0, 0, 3);
    play(&mut delve, " ", &[]);
    assert_eq!(delve.trip.outcome, Some(Outcome::Slain(Fate::Benedic)));
    assert_eq!((delve.treasure_in_grasp(), delve.goal_held()), (Some(0), None));
}

#[test]
fn the_guide_never_stops_by_a_trap_that_has_been_found() {
    for trap in ["x 10, y 6", "x 10, y 12", "x 14, y 7"] {
        let line = format!("trap Pit: {trap}\n> A");
        let mut delve =
            delve(&[("x 10, y 10", "x 20, y 20"), ("> A", &line), ("chance 75", "chance 100")]);
        play(&mut delve, "S", &[1]);
        for command in delve.plan(Goal::WayOut).unwrap() {
            assert_eq!(delve.play(command), []);
        }
        assert_eq!(delve.trip.outcome, Some(Outcome::Left));
    }
}

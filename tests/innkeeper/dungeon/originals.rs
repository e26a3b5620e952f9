//! Level files in the TRS-80's layout. The one here is invented.

use retropc::programs::innkeeper::files::parse_level;
use retropc::programs::innkeeper::rules::dungeon::{Effect, Facing, Place, SideKind};

use super::fixture::inn;
use crate::support::assert_shows;

/// Two rooms, with the flaws that real files have.
fn file(line_end: &str) -> Vec<u8> {
    let mut table = [0u8; 9 * 249];
    let mut set = |start: usize, step: usize, values: &[u8]| {
        values.iter().enumerate().for_each(|(index, &value)| table[start + step * index] = value);
    };
    set(0, 0, &[3]);
    // West, east, north and south, each as a remainder and a count of 128s.
    set(1441, 60, &[120, 0, 16, 1, 34, 0, 10, 0]);
    set(1442, 60, &[120, 0, 16, 1, 55, 0, 31, 0]);
    // Sides: the neighbour, the kind, from and to.
    set(1, 240, &[2, 3, 7, 12]);
    set(61, 240, &[0, 0, 150, 3]);
    set(121, 240, &[0, 1, 7, 12]);
    set(122, 240, &[1, 2, 8, 13]);
    set(962, 60, &[2, 4, 1, 9, 9, 20, 90, 0]);
    set(1081, 60, &[2, 5, 5, 20, 10, 10]);
    set(1921, 10, &[0, 6, 75, 3]);
    set(1980, 20, &[7, 102]);
    set(2002, 12, &[3, 2, 11, 2, 8, 1, 99, 4, 100, 6]);
    set(2003, 12, &[99; 10]);
    set(2121, 1, b"\x03RAT\x05SHADE");
    set(2235, 1, &[0, 130, 20, 3]);
    let line =
        |block: &[u8]| Vec::from_iter(block.iter().map(|byte| byte + 59).chain(line_end.bytes()));
    table.chunks(249).flat_map(line).collect()
}

#[test]
fn an_original_is_read_with_either_line_end_and_its_flaws_are_borne() {
    for line_end in ["\r", "\r\n"] {
        let (level, findings) = parse_level("LEVEL3", &file(line_end));
        assert!(findings.iter().any(|it| it.cause == "room 2 overlaps room 1"), "{findings:?}");
        let level = level.unwrap();
        assert_eq!(
            (level.depth, level.start, level.facing),
            (3, Place::new(10, 10), Facing::South)
        );
        let [first, second] = [1, 2].map(|number| &level.rooms[&number]);
        assert_eq!((level.rooms.len(), first.size, first.trap), (2, Place::new(24, 24), None));
        assert_eq!(first.side(Facing::North).kind, SideKind::Secret);
        assert_eq!((second.monsters, second.trap), (Some((1, 4)), Some((0, Place::new(9, 9)))));
        assert_eq!(second.treasure, Some((19, Place::new(22, 2))));
        let [_, shade] = &level.monsters[..] else { panic!("{:?}", level.monsters) };
        assert_eq!(
            (&*shade.name, shade.hits, shade.is_spectral, shade.speed),
            ("SHADE", 11, true, 6)
        );
        assert_eq!(
            (&*level.traps[0].name, level.treasures[19].effect),
            ("Pit", Effect::of_code(102))
        );
    }
}

#[test]
fn one_of_another_size_is_refused() {
    let (level, findings) = parse_level("LEVEL5", &file("\r")[..2070]);
    assert!(level.is_none() && findings[0].cause.starts_with("it has 2070 bytes"), "{findings:?}");
}

#[test]
fn one_in_the_data_folder_is_played_and_its_haul_is_left_to_the_player() {
    let inn = inn(&[]);
    inn.write("LEVEL3", file("\r"));
    let screen = inn.at_gate("<End><Up><Up>|g9");
    assert_shows(&screen, "20 Treasure 20              7       ?");
    assert_shows(&screen, "Price these by the manual");
}

//! The Hercules card's 64 KiB, and the port that unlocks them.

use retropc::capture::Runner;
use retropc::pc::{Pc, Style};
use retropc::video::{Adapter, Attribute, Card, Cell, Tweak, at};

fn unlocked(adapter: Adapter, bits: u8) -> Card {
    let mut card = Card::new(adapter);
    card.write_port(0x3BF, bits);
    card
}

#[test]
fn port_3bf_decides_where_a_write_lands() {
    for (bits, address, offset, end) in [
        (0, 0xB5002, 0x0002, 0xB8000),
        (1, 0xB5002, 0x5002, 0xB8000),
        (2, 0xB5002, 0x0002, 0xC0000),
        (3, 0xBD002, 0xD002, 0xC0000),
    ] {
        let mut card = unlocked(Adapter::Hercules, bits);
        card.write_memory(address, b'A');
        assert_eq!(card.memory().iter().position(|&byte| byte == b'A'), Some(offset));
        assert_eq!(card.addresses(), 0xB0000..end);
    }
    assert_eq!(unlocked(Adapter::Mda, 3), Card::new(Adapter::Mda));
}

#[test]
fn unlocked_it_has_four_text_pages() {
    for (bits, offset) in [(0, 0), (1, 3 * 4096)] {
        let mut card = unlocked(Adapter::Hercules, bits);
        card.show_page(7);
        card.set_cell(at(0, 0), Cell::new('P', Attribute::NORMAL));
        assert_eq!(card.memory()[offset], b'P');
    }
}

#[test]
fn a_locked_mode_bit_can_be_kept_or_cleared_but_not_set() {
    let mut card = Card::new(Adapter::Hercules);
    let writes = [(0, 0xAA), (1, 0xAA), (2, 0xAA), (0, 0xAA), (0, 0x28), (0, 0xAA)];
    let modes = writes.map(|(bits, mode)| {
        card.write_port(0x3BF, bits);
        card.write_port(0x3B8, mode);
        card.mode().bits()
    });
    assert_eq!(modes, [0x28, 0x2A, 0xAA, 0xAA, 0x28, 0x28]);
}

#[test]
fn only_hercules_holds_all_of_80x43() {
    let program = async |pc: Pc| {
        pc.set_tweak(Tweak::Monochrome80x43);
        pc.write(at(42, 0), "last", Style::NORMAL);
        Ok(())
    };
    let count = |adapter| {
        let capture = Runner::new().adapter(adapter).run(program, &Default::default());
        capture.unwrap().card.text().matches("last").count()
    };
    assert_eq!(Adapter::ALL.map(count), [0, 2, 1]);
}

#[test]
fn a_program_can_detect_it_in_the_old_way() {
    let detect = async |pc: Pc| {
        let first = pc.read_port(0x3BA).await?;
        for _ in 0..32_768 {
            if (pc.read_port(0x3BA).await? ^ first) & 0x80 != 0 {
                pc.print("Hercules");
                break;
            }
        }
        Ok(())
    };
    let found = |adapter| Runner::new().adapter(adapter).run(detect, &Default::default());
    assert_eq!(Adapter::ALL.map(|adapter| found(adapter).unwrap().printed), ["", "", "Hercules"]);
}

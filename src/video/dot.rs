//! What a picture is made of.

use std::ops::{BitAnd, BitXor};

use bytemuck::Pod;

/// One dot of a [`Raster`](super::Raster): `u8` for a palette index, `u32` for RGBA bytes.
pub trait Dot: Pod + BitAnd<Output = Self> + BitXor<Output = Self> + sealed::Masks {}

impl Dot for u8 {}
impl Dot for u32 {}

mod sealed {
    /// For each byte of a font, its eight dots with every bit set or clear.
    #[repr(align(32))]
    pub struct Table<D>(pub [[D; 8]; 256]);

    pub trait Masks: Sized + 'static {
        const MASKS: &'static Table<Self>;
    }

    macro_rules! masks {
        ($($dot:ty),*) => {$(
            impl Masks for $dot {
                const MASKS: &'static Table<Self> = &{
                    let mut table = [[0; 8]; 256];
                    let mut bit = 0;
                    while bit < 256 * 8 {
                        if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
                            table[bit / 8][bit % 8] = <$dot>::MAX;
                        }
                        bit += 1;
                    }
                    Table(table)
                };
            }
        )*};
    }
    masks!(u8, u32);
}

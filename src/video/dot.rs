//! What a picture is made of.

use std::ops::BitXor;

use bytemuck::Pod;

/// One dot of a [`Raster`](super::Raster): `u8` for a palette index, `u32` for RGBA bytes.
pub trait Dot: Pod + BitXor<Output = Self> + sealed::Slices {}

impl Dot for u8 {}
impl Dot for u32 {}

mod sealed {
    use std::array::from_fn;

    use bytemuck::Pod;

    pub trait Slices {
        /// Eight dots, in the form that the processor works on at once.
        type Slice: Pod;

        fn spread(self) -> Self::Slice;

        /// `base`, with `flip` applied to the dots whose bits are set in a byte of a font.
        fn flipped(base: Self::Slice, flip: Self::Slice, bits: u8) -> Self::Slice;
    }

    /// For each byte of a font, its eight dots with every bit set or clear.
    #[repr(align(32))]
    struct Masks<D>([[D; 8]; 256]);

    macro_rules! masks {
        ($dot:ty) => {{
            let mut table = [[0; 8]; 256];
            let mut bit = 0;
            while bit < 256 * 8 {
                if (bit / 8) & (0x80 >> (bit % 8)) != 0 {
                    table[bit / 8][bit % 8] = <$dot>::MAX;
                }
                bit += 1;
            }
            Masks(table)
        }};
    }

    static INDEX_MASKS: Masks<u8> = masks!(u8);
    static RGBA_MASKS: Masks<u32> = masks!(u32);

    impl Slices for u8 {
        type Slice = u64;

        #[inline(always)]
        fn spread(self) -> u64 {
            u64::from(self) * u64::from_ne_bytes([1; 8])
        }

        #[inline(always)]
        fn flipped(base: u64, flip: u64, bits: u8) -> u64 {
            base ^ (flip & u64::from_ne_bytes(INDEX_MASKS.0[usize::from(bits)]))
        }
    }

    impl Slices for u32 {
        type Slice = [u32; 8];

        #[inline(always)]
        fn spread(self) -> [u32; 8] {
            [self; 8]
        }

        #[inline(always)]
        fn flipped(base: [u32; 8], flip: [u32; 8], bits: u8) -> [u32; 8] {
            let mask = &RGBA_MASKS.0[usize::from(bits)];
            from_fn(|dot| base[dot] ^ (flip[dot] & mask[dot]))
        }
    }
}

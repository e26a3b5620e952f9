//! The library's kinds of hardware, as values of options.

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::capture::named;
use crate::video::{Adapter, Columns, Monitor};

impl ValueEnum for Adapter {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(self.name().into())
    }
}

impl ValueEnum for Monitor {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let aliases =
            ["colour", "standard", "5153"].into_iter().filter(|it| named(it) == Some(*self));
        Some(PossibleValue::new(self.name()).aliases(aliases))
    }
}

impl ValueEnum for Columns {
    fn value_variants<'a>() -> &'a [Self] {
        &[Self::Forty, Self::Eighty]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(if *self == Self::Forty { "40" } else { "80" }.into())
    }
}

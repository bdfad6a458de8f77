//! The board in JSON and the like: a digit is a number, a set is a list, and the rest are their names.

use serde::{Serialize, Serializer};

use super::{Cell, Digit, Grid, House, Symmetry};

impl Serialize for Digit {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.get())
    }
}

macro_rules! serialize_as_text {
    ($($name:ty),+) => {$(
        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }
    )+};
}

serialize_as_text!(Cell, House, Grid, Symmetry);

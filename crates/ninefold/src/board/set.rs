//! The bitset behind `DigitSet`, `CellSet` and `HouseSet`. A macro, since traits can't be used in `const fn`.

/// Defines `$set` over `$item`, which provides `COUNT`, `index` and `at`. Bit `i` stands for the item of index `i`.
macro_rules! bitset {
    ($(#[$doc:meta])* $set:ident, $iter:ident, $item:ident, $bits:ty) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $set($bits);

        impl $set {
            /// The set with no member.
            pub const EMPTY: Self = Self(0);
            /// The set with every member.
            pub const ALL: Self = Self((1 << $item::COUNT) - 1);

            /// The set of just this member.
            #[inline]
            pub const fn of(item: $item) -> Self {
                Self(1 << item.index())
            }

            /// The set whose members' indices are the set bits. Bits past the last index are dropped.
            #[inline]
            pub const fn from_bits(bits: $bits) -> Self {
                Self(bits & Self::ALL.0)
            }

            /// One bit for each member, at its index.
            #[inline]
            pub const fn bits(self) -> $bits {
                self.0
            }

            /// The number of members.
            #[inline]
            pub const fn len(self) -> usize {
                self.0.count_ones() as usize
            }

            /// Whether there is no member.
            #[inline]
            pub const fn is_empty(self) -> bool {
                self.0 == 0
            }

            /// Whether `item` is a member.
            #[inline]
            pub const fn contains(self, item: $item) -> bool {
                self.0 >> item.index() & 1 != 0
            }

            /// Whether every member is also in `other`.
            #[inline]
            pub const fn is_subset(self, other: Self) -> bool {
                self.0 & !other.0 == 0
            }

            /// Whether the two sets share a member.
            #[inline]
            pub const fn intersects(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }

            /// Adds a member.
            #[inline]
            pub const fn insert(&mut self, item: $item) {
                self.0 |= Self::of(item).0;
            }

            /// Removes a member, if it is there.
            #[inline]
            pub const fn remove(&mut self, item: $item) {
                self.0 &= !Self::of(item).0;
            }

            /// The lowest member.
            #[inline]
            pub const fn first(self) -> Option<$item> {
                if self.is_empty() { None } else { Some($item::at(self.0.trailing_zeros() as usize)) }
            }

            /// The member, if there is exactly one.
            #[inline]
            pub const fn single(self) -> Option<$item> {
                if self.0 & self.0.wrapping_sub(1) == 0 { self.first() } else { None }
            }

            /// The members, lowest first.
            #[inline]
            pub const fn iter(self) -> $iter {
                $iter(self)
            }
        }

        /// The members of a set, lowest first.
        #[derive(Clone, Debug)]
        pub struct $iter($set);

        impl Iterator for $iter {
            type Item = $item;

            #[inline]
            fn next(&mut self) -> Option<$item> {
                let first = self.0.first()?;
                self.0.0 &= self.0.0 - 1;
                Some(first)
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                (self.0.len(), Some(self.0.len()))
            }
        }

        impl ExactSizeIterator for $iter {}

        impl IntoIterator for $set {
            type Item = $item;
            type IntoIter = $iter;

            #[inline]
            fn into_iter(self) -> $iter {
                self.iter()
            }
        }

        impl From<$item> for $set {
            #[inline]
            fn from(item: $item) -> Self {
                Self::of(item)
            }
        }

        impl<T: Into<$set>> FromIterator<T> for $set {
            /// The union of members, or of sets.
            #[inline]
            fn from_iter<I: IntoIterator<Item = T>>(items: I) -> Self {
                items.into_iter().fold(Self::EMPTY, |set, item| set | item)
            }
        }

        impl std::ops::Not for $set {
            type Output = Self;

            #[inline]
            fn not(self) -> Self {
                Self(self.0 ^ Self::ALL.0)
            }
        }

        impl std::fmt::Debug for $set {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.debug_set().entries(self.iter()).finish()
            }
        }

        impl serde::Serialize for $set {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_seq(self.iter())
            }
        }

        bitset!(@operator $set, BitOr::bitor, BitOrAssign::bitor_assign, |a, b| a | b);
        bitset!(@operator $set, BitAnd::bitand, BitAndAssign::bitand_assign, |a, b| a & b);
        bitset!(@operator $set, BitXor::bitxor, BitXorAssign::bitxor_assign, |a, b| a ^ b);
        bitset!(@operator $set, Sub::sub, SubAssign::sub_assign, |a, b| a & !b);
    };
    (@operator $set:ident, $op:ident::$apply:ident, $assign:ident::$update:ident, |$a:ident, $b:ident| $bits:expr) => {
        impl<T: Into<$set>> std::ops::$op<T> for $set {
            type Output = Self;

            #[inline]
            fn $apply(self, other: T) -> Self {
                let ($a, $b) = (self.0, other.into().0);
                Self($bits)
            }
        }

        impl<T: Into<$set>> std::ops::$assign<T> for $set {
            #[inline]
            fn $update(&mut self, other: T) {
                *self = std::ops::$op::$apply(*self, other);
            }
        }
    };
}

pub(super) use bitset;

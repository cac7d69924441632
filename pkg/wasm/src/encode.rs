//! How each sort of value is written to the wire, and how `tools/build-readers.ts` is told so.

use std::sync::Arc;

use changelens::Date;
use serde::de::{self, Deserialize, Deserializer, Visitor};

use crate::wire::Wire;

pub(crate) trait Encode {
    fn encode(&self, wire: &mut Wire);

    /// Writes the name of the shape that `encode` writes, and then the shapes inside it.
    fn describe(wire: &mut Wire);
}

macro_rules! scalars {
    ($($type:ty as $shape:literal: |$value:ident, $wire:ident| $write:expr;)*) => {$(
        impl Encode for $type {
            fn encode(&self, $wire: &mut Wire) {
                let $value = self;
                $write;
            }

            fn describe(wire: &mut Wire) {
                wire.string($shape);
            }
        }
    )*};
}

scalars! {
    usize as "number": |number, wire| wire.number(*number);
    bool as "flag": |flag, wire| wire.number(usize::from(*flag));
    f32 as "hundredths": |share, wire| wire.number((share * 100.0).round() as usize);
    f64 as "hundredths": |score, wire| wire.number((score * 100.0).round() as usize);
    String as "string": |text, wire| wire.string(text);
    &str as "string": |text, wire| wire.string(text);
    Date as "string": |date, wire| wire.string(&date.to_string());
    Arc<[String]> as "section": |titles, wire| wire.section(titles);
}

impl<T: Encode> Encode for Option<T> {
    fn encode(&self, wire: &mut Wire) {
        self.is_some().encode(wire);
        if let Some(value) = self {
            value.encode(wire);
        }
    }

    fn describe(wire: &mut Wire) {
        wire.string("optional");
        T::describe(wire);
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, wire: &mut Wire) {
        wire.number(self.len());
        self.iter().for_each(|item| item.encode(wire));
    }

    fn describe(wire: &mut Wire) {
        wire.string("list");
        T::describe(wire);
    }
}

impl<T: Encode> Encode for Box<T> {
    fn encode(&self, wire: &mut Wire) {
        T::encode(self, wire);
    }

    fn describe(wire: &mut Wire) {
        T::describe(wire);
    }
}

/// Enums with no data go as the index of their variant.
macro_rules! choices {
    ($($type:ty),*) => {$(
        impl $crate::encode::Encode for $type {
            fn encode(&self, wire: &mut $crate::wire::Wire) {
                wire.number(*self as usize);
            }

            fn describe(wire: &mut $crate::wire::Wire) {
                $crate::encode::describe_choice::<$type>(wire);
            }
        }
    )*};
}

/// Structs go as their fields in order. `as "name"` renames a field, and `as ".."` spreads it.
macro_rules! records {
    ($($type:ident { $($field:ident $(as $name:literal)?),* })*) => {
        $(impl $crate::encode::Encode for $type {
            fn encode(&self, wire: &mut $crate::wire::Wire) {
                $($crate::encode::Encode::encode(&self.$field, wire);)*
            }

            fn describe(wire: &mut $crate::wire::Wire) {
                wire.string("record");
                wire.string(stringify!($type));
            }
        })*

        /// Each record's name, and its fields' names and shapes.
        pub(crate) fn describe(wire: &mut $crate::wire::Wire) {
            type Field = (&'static str, fn(&mut $crate::wire::Wire));
            const RECORDS: &[(&str, &[Field])] = &[$((stringify!($type), &[$((
                [$($name,)? stringify!($field)][0],
                $crate::encode::describer(|record: &$type| &record.$field),
            )),*])),*];
            wire.number(RECORDS.len());
            for (name, fields) in RECORDS {
                wire.string(name);
                wire.number(fields.len());
                for (name, describe) in *fields {
                    wire.string(name);
                    describe(wire);
                }
            }
        }
    };
}

pub(crate) use {choices, records};

/// Lets a macro name a field's type, which it cannot see.
pub(crate) const fn describer<Record, Field: Encode>(_: fn(&Record) -> &Field) -> fn(&mut Wire) {
    Field::describe
}

pub(crate) fn describe_choice<'de, T: Deserialize<'de>>(wire: &mut Wire) {
    wire.string("choice");
    T::deserialize(VariantNames(wire)).ok();
}

/// Writes the names that serde gives an enum's variants, so that they are not listed a second time.
struct VariantNames<'a>(&'a mut Wire);

impl<'de> Deserializer<'de> for VariantNames<'_> {
    type Error = de::value::Error;

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &str,
        variants: &[&str],
        visitor: V,
    ) -> Result<V::Value, Self::Error> {
        variants.to_vec().encode(self.0);
        self.deserialize_any(visitor)
    }

    fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
        Err(de::Error::custom("only names are read"))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
        newtype_struct seq tuple tuple_struct map struct identifier ignored_any
    }
}

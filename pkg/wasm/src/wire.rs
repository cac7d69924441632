//! A flat message: numbers, two pools from which JavaScript slices strings in order, and a few whole objects.
//!
//! ASCII has a pool of its own, since engines decode it faster and keep it at one byte a character.

use std::sync::Arc;

use js_sys::{Array, Uint32Array};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::JsValue;

use crate::utf16::{STRIDE, is_ascii, utf16_length};

pub(crate) struct Wire {
    numbers: Vec<u32>,
    ascii: String,
    wide: String,
    objects: Array,
    /// The section of the last entry, which the next one usually shares.
    pub(crate) last_section: Option<Arc<[String]>>,
}

impl Wire {
    pub(crate) fn sized_for(text_length: usize) -> Self {
        Self {
            numbers: Vec::with_capacity(text_length / 8),
            ascii: String::with_capacity(text_length),
            wide: String::new(),
            objects: Array::new(),
            last_section: None,
        }
    }

    #[inline]
    pub(crate) fn number(&mut self, number: usize) {
        self.numbers.push(number as u32);
    }

    pub(crate) fn flag(&mut self, flag: bool) {
        self.number(usize::from(flag));
    }

    /// Writes 1 + twice the UTF-16 length, plus 1 if it is in the wide pool; 0 is kept for null.
    pub(crate) fn string(&mut self, text: &str) {
        let start = self.ascii.len();
        self.ascii.push_str(text);
        // A short string is tested with the ASCII before it, to make up a whole stride.
        if is_ascii(&self.ascii.as_bytes()[start.saturating_sub(STRIDE)..]) {
            self.number(1 + text.len() * 2);
        } else {
            self.ascii.truncate(start);
            self.wide.push_str(text);
            self.number(2 + utf16_length(text.as_bytes()) * 2);
        }
    }

    pub(crate) fn optional(&mut self, text: Option<&str>) {
        match text {
            Some(text) => self.string(text),
            None => self.number(0),
        }
    }

    pub(crate) fn strings(&mut self, texts: &[String]) {
        self.list(texts, |wire, text| wire.string(text));
    }

    pub(crate) fn list<T>(&mut self, items: &[T], mut write: impl FnMut(&mut Self, &T)) {
        self.number(items.len());
        items.iter().for_each(|item| write(self, item));
    }

    /// For results that are rare and small, serde saves code on both sides.
    pub(crate) fn object(&mut self, value: &impl Serialize) {
        const SERIALIZER: Serializer = Serializer::new().serialize_missing_as_null(true);
        self.objects.push(&value.serialize(&SERIALIZER).unwrap_or(JsValue::NULL));
    }

    pub(crate) fn finish(self) -> Array {
        Array::of4(
            &Uint32Array::from(&self.numbers[..]),
            &self.ascii.into(),
            &self.wide.into(),
            &self.objects,
        )
    }
}

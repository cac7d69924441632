//! A flat message: numbers, and two pools from which `pkg/src/wire.ts` slices strings in order. Building
//! objects from it in JavaScript is about twice as fast as building them from Rust.
//!
//! ASCII has a pool of its own, since engines decode it faster and keep it at one byte a character.

use std::sync::Arc;

use crate::utf16::utf16_length;

#[derive(Default)]
pub(crate) struct Wire {
    /// Seven bits to a byte, lowest first; the top bit says that more follow.
    numbers: Vec<u8>,
    ascii: String,
    wide: String,
    /// The section of the last entry, which the next one usually shares.
    last_section: Option<Arc<[String]>>,
}

impl Wire {
    /// Makes room for the result of parsing a text of this length.
    pub(crate) fn reserve_for(&mut self, text_length: usize) {
        self.numbers.reserve(text_length / 4);
        self.ascii.reserve(text_length);
    }

    pub(crate) fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.numbers.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.numbers.push(number as u8);
    }

    /// Writes twice the UTF-16 length, plus 1 if the text is in the wide pool.
    pub(crate) fn string(&mut self, text: &str) {
        if text.is_ascii() {
            self.ascii.push_str(text);
            self.number(2 * text.len());
        } else {
            self.wide.push_str(text);
            self.number(2 * utf16_length(text.as_bytes()) + 1);
        }
    }

    /// Writes 0 for the same section as last time, or else 1 and its titles.
    pub(crate) fn section(&mut self, titles: &Arc<[String]>) {
        let is_new = !self.last_section.as_ref().is_some_and(|last| Arc::ptr_eq(last, titles));
        self.number(usize::from(is_new));
        if is_new {
            self.number(titles.len());
            titles.iter().for_each(|title| self.string(title));
            self.last_section = Some(titles.clone());
        }
    }

    /// The address and length of the numbers and of each pool.
    pub(crate) fn extents(&self) -> [usize; 6] {
        let [numbers, ascii, wide] = [&self.numbers[..], self.ascii.as_bytes(), self.wide.as_bytes()];
        let address = |part: &[u8]| part.as_ptr() as usize;
        [address(numbers), numbers.len(), address(ascii), ascii.len(), address(wide), wide.len()]
    }
}

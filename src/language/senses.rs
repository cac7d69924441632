//! Sets of senses, so that asking for any of several takes one step.

use super::vocabulary::Sense;

#[derive(Clone, Copy, Default)]
pub(crate) struct Senses([u64; 4]);

/// The set of the senses listed, made at compile time.
macro_rules! set {
    ($($sense:expr),* $(,)?) => { const { $crate::language::Senses::of(&[$($sense),*]) } };
}
pub(crate) use set;

// Inlined, a question about a constant set touches only the parts of it that are not empty.
impl Senses {
    pub(crate) const fn of(senses: &[Sense]) -> Self {
        let (mut set, mut index) = (Self([0; 4]), 0);
        while index < senses.len() {
            set.add(senses[index]);
            index += 1;
        }
        set
    }

    #[inline(always)]
    pub(super) const fn add(&mut self, sense: Sense) {
        self.0[sense as usize / 64] |= 1 << (sense as usize % 64);
    }

    #[inline(always)]
    pub(super) fn join(&mut self, Self([a, b, c, d]): Self) {
        *self = Self([self.0[0] | a, self.0[1] | b, self.0[2] | c, self.0[3] | d]);
    }

    #[inline(always)]
    pub(crate) fn has(&self, sense: Sense) -> bool {
        self.0[sense as usize / 64] & 1 << (sense as usize % 64) != 0
    }

    #[inline(always)]
    pub(crate) fn any(&self, Self([a, b, c, d]): Self) -> bool {
        self.0[0] & a | self.0[1] & b | self.0[2] & c | self.0[3] & d != 0
    }
}

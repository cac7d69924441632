//! The one sort of this stage. Ordering, grouping and look-up all go through byte keys, since each further
//! instantiation of a sort costs kilobytes of WebAssembly.

use alloc::vec::Vec;

/// Byte keys end to end, known by their indices.
#[derive(Default)]
pub(super) struct Keys {
    /// What is pushed here belongs to the key that the next [`Keys::close`] ends.
    pub(super) bytes: Vec<u8>,
    ends: Vec<usize>,
}

impl Keys {
    pub(super) fn push(&mut self, bytes: &[u8]) -> &mut Self {
        self.bytes.extend_from_slice(bytes);
        self
    }

    pub(super) fn push_number(&mut self, number: usize) -> &mut Self {
        self.push(&(number as u32).to_be_bytes())
    }

    pub(super) fn close(&mut self) {
        self.ends.push(self.bytes.len());
    }

    pub(super) fn get(&self, index: usize) -> &[u8] {
        &self.bytes[index.checked_sub(1).map_or(0, |previous| self.ends[previous])..self.ends[index]]
    }

    /// The indices in the order of their keys; equal keys keep their order. It is a merge sort, at a tenth of
    /// the size of the library's.
    pub(super) fn sorted(&self) -> Vec<usize> {
        let count = self.ends.len();
        let mut order: Vec<usize> = (0..count).collect();
        let (mut merged, mut width) = (order.clone(), 1);
        while width < count {
            for start in (0..count).step_by(2 * width) {
                let (middle, end) = (count.min(start + width), count.min(start + 2 * width));
                let (mut left, mut right) = (start, middle);
                for slot in &mut merged[start..end] {
                    let is_left =
                        right == end || left < middle && self.get(order[left]) <= self.get(order[right]);
                    let next = if is_left { &mut left } else { &mut right };
                    *slot = order[*next];
                    *next += 1;
                }
            }
            core::mem::swap(&mut order, &mut merged);
            width *= 2;
        }
        order
    }

    /// Hands over the indices of each distinct key, in the order of the keys.
    pub(super) fn each_group(&self, visit: &mut dyn FnMut(&[usize])) {
        self.sorted().chunk_by(|&a, &b| self.get(a) == self.get(b)).for_each(visit);
    }

    /// Puts `items`, which have a key each, in the order of their keys.
    pub(super) fn arrange<T>(&self, items: &mut [T]) {
        self.permute(&mut |a, b| items.swap(a, b));
    }

    /// Follows each cycle of the sorted order, so that no second list of items is needed.
    fn permute(&self, swap: &mut dyn FnMut(usize, usize)) {
        let mut order = self.sorted();
        for start in 0..order.len() {
            let mut here = start;
            loop {
                let next = core::mem::replace(&mut order[here], here);
                if next == start || next == here {
                    break;
                }
                swap(here, next);
                here = next;
            }
        }
    }
}

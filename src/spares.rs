//! Keeps a bake's large buffers for its next frame.
//!
//! Allocators hand such buffers back to the system. Each page of the next one is then a fault, and threads queue for
//! the one table of pages.

use std::collections::VecDeque;
use std::sync::Mutex;

use crate::control::lock;

/// In floats. Allocators reuse shorter buffers themselves, and longer ones would hold too much memory idle.
const KEPT: std::ops::RangeInclusive<usize> = 1 << 15..=1 << 22;

static SPARES: Mutex<Spares> = Mutex::new(Spares::new());

/// What is lent and what is idle never add up to more than was once lent.
struct Spares {
    bakes: usize,
    /// Floats.
    lent: usize,
    /// The oldest first.
    idle: VecDeque<Vec<f32>>,
}

impl Spares {
    const fn new() -> Self {
        Self { bakes: 0, lent: 0, idle: VecDeque::new() }
    }

    fn take(&mut self, length: usize) -> Option<Vec<f32>> {
        if self.bakes == 0 {
            return None;
        }
        self.lent = self.lent.saturating_add(length);
        if let Some(index) = self.idle.iter().rposition(|buffer| buffer.len() == length) {
            return self.idle.remove(index);
        }
        let mut freed = 0;
        while freed < length {
            freed += self.idle.pop_front()?.len();
        }
        None
    }

    fn give(&mut self, buffer: Vec<f32>) {
        if let Some(lent) = self.lent.checked_sub(buffer.len()) {
            self.lent = lent;
            self.idle.push_back(buffer);
        }
    }
}

/// A buffer with any numbers in it, if one of this length is idle.
pub fn take(length: usize) -> Option<Vec<f32>> {
    KEPT.contains(&length).then(|| lock(&SPARES).take(length))?
}

pub fn give(buffer: Vec<f32>) {
    if KEPT.contains(&buffer.len()) {
        lock(&SPARES).give(buffer);
    }
}

/// Buffers are kept only while one of these lives, so a program holds none between bakes.
pub struct Keeping(());

impl Keeping {
    pub fn start() -> Self {
        lock(&SPARES).bakes += 1;
        Self(())
    }
}

impl Drop for Keeping {
    fn drop(&mut self) {
        let mut spares = lock(&SPARES);
        *spares = Spares { bakes: spares.bakes - 1, ..Spares::new() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn idle(spares: &Spares) -> usize {
        spares.idle.iter().map(Vec::len).sum()
    }

    #[test]
    fn a_buffer_comes_back_and_another_length_displaces_it() {
        let mut spares = Spares { bakes: 1, ..Spares::new() };
        assert_eq!([spares.take(3), spares.take(3)], [None, None]);
        spares.give(vec![1.0; 3]);
        assert_eq!(spares.take(3), Some(vec![1.0; 3]));
        (0..2).for_each(|_| spares.give(vec![2.0; 3]));
        assert_eq!((spares.take(2), idle(&spares)), (None, 3));
    }

    #[test]
    fn no_more_is_kept_than_was_lent_and_nothing_between_bakes() {
        for (bakes, kept) in [(1, 3), (0, 0)] {
            let mut spares = Spares { bakes, ..Spares::new() };
            spares.take(3);
            (0..100).for_each(|_| spares.give(vec![0.0; 3]));
            assert_eq!(idle(&spares), kept);
        }
    }
}

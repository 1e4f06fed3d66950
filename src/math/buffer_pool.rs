//! Keeps a bake's large buffers for its next frame.
//!
//! An allocator returns large buffers to the system when they are freed. The next frame would then take a page fault
//! for every page, and page faults on several threads wait for each other.

use std::collections::VecDeque;
use std::sync::Mutex;

use crate::control::lock;

/// In floats. Allocators reuse shorter buffers themselves, and longer ones would hold too much memory idle.
const POOLED_LENGTHS: std::ops::RangeInclusive<usize> = 1 << 15..=1 << 22;

static POOL: Mutex<Pool> = Mutex::new(Pool::new());

/// The pool never grows past the peak of live buffers.
struct Pool {
    bakes: usize,
    /// The number of floats in live buffers.
    in_use: usize,
    /// The oldest first.
    idle: VecDeque<Vec<f32>>,
}

impl Pool {
    const fn new() -> Self {
        Self { bakes: 0, in_use: 0, idle: VecDeque::new() }
    }

    fn take(&mut self, length: usize) -> Option<Vec<f32>> {
        if self.bakes == 0 {
            return None;
        }
        self.in_use = self.in_use.saturating_add(length);
        if let Some(index) = self.idle.iter().rposition(|buffer| buffer.len() == length) {
            return self.idle.remove(index);
        }
        let mut freed = 0;
        while freed < length {
            freed += self.idle.pop_front()?.len();
        }
        None
    }

    fn recycle(&mut self, buffer: Vec<f32>) {
        if let Some(in_use) = self.in_use.checked_sub(buffer.len()) {
            self.in_use = in_use;
            self.idle.push_back(buffer);
        }
    }
}

/// A buffer with any numbers in it, if one of this length is idle.
pub fn take(length: usize) -> Option<Vec<f32>> {
    POOLED_LENGTHS.contains(&length).then(|| lock(&POOL).take(length))?
}

pub fn recycle(buffer: Vec<f32>) {
    if POOLED_LENGTHS.contains(&buffer.len()) {
        lock(&POOL).recycle(buffer);
    }
}

/// Buffers are kept only while one of these lives, so a program holds none between bakes.
pub struct PoolScope(());

impl PoolScope {
    pub fn start() -> Self {
        lock(&POOL).bakes += 1;
        Self(())
    }
}

impl Drop for PoolScope {
    fn drop(&mut self) {
        let mut pool = lock(&POOL);
        *pool = Pool { bakes: pool.bakes - 1, ..Pool::new() };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn idle(pool: &Pool) -> usize {
        pool.idle.iter().map(Vec::len).sum()
    }

    #[test]
    fn a_buffer_comes_back_and_another_length_displaces_it() {
        let mut pool = Pool { bakes: 1, ..Pool::new() };
        assert_eq!([pool.take(3), pool.take(3)], [None, None]);
        pool.recycle(vec![1.0; 3]);
        assert_eq!(pool.take(3), Some(vec![1.0; 3]));
        (0..2).for_each(|_| pool.recycle(vec![2.0; 3]));
        assert_eq!((pool.take(2), idle(&pool)), (None, 3));
    }

    #[test]
    fn the_pool_keeps_no_more_than_the_peak_in_use_and_nothing_between_bakes() {
        for (bakes, kept) in [(1, 3), (0, 0)] {
            let mut pool = Pool { bakes, ..Pool::new() };
            pool.take(3);
            (0..100).for_each(|_| pool.recycle(vec![0.0; 3]));
            assert_eq!(idle(&pool), kept);
        }
    }
}

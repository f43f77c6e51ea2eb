//! The nodes that a best-first search has yet to expand.

use std::collections::BinaryHeap;

/// A node in the queue. The greatest goes first: the lowest priority, then the deepest, then the newest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Open(u128);

impl Open {
    #[inline(always)]
    pub(super) fn new(priority: f64, depth: u32, node: usize) -> Self {
        // The bits of a float sort as the number does once negative ones are flipped; here, the other way.
        let bits = priority.to_bits();
        let falling = if priority.is_sign_negative() { bits } else { !bits & u64::MAX >> 1 };
        Self(u128::from(falling) << 64 | u128::from(depth) << 32 | node as u128)
    }

    pub(super) fn depth_and_node(self) -> (u32, usize) {
        ((self.0 >> 32) as u32, self.0 as u32 as usize)
    }
}

pub(super) struct Queue {
    /// The best node pushed since the last pop. It is mostly the next to go, and then never enters the heap.
    newcomer: Option<Open>,
    heap: BinaryHeap<Open>,
}

impl Queue {
    pub(super) fn with_capacity(capacity: usize) -> Self {
        Self { newcomer: None, heap: BinaryHeap::with_capacity(capacity) }
    }

    pub(super) fn bytes(&self) -> usize {
        size_of_val(self.heap.as_slice())
    }

    #[inline(always)]
    pub(super) fn push(&mut self, node: Open) {
        self.newcomer = Some(match self.newcomer {
            Some(other) => {
                self.heap.push(node.min(other));
                node.max(other)
            }
            None => node,
        });
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Open> {
        let Some(newcomer) = self.newcomer.take() else { return self.heap.pop() };
        Some(match self.heap.peek_mut() {
            Some(mut first) if *first > newcomer => std::mem::replace(&mut *first, newcomer),
            _ => newcomer,
        })
    }
}

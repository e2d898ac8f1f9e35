//! Marking what the roots reach: the images' variables, the threads, and memory that the program has mapped.

use std::io;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::heap::{self, Block, Heap};
use super::images;
use super::mappings::Writable;
use super::threads::{self, AtExit};
use crate::interface::{Association, Visitor};
use crate::session;

pub const WORD: usize = size_of::<usize>();

/// Blocks in the order of their addresses.
pub struct Blocks(pub Vec<(usize, Block)>);

impl Blocks {
    /// The index of the block that an address is in.
    #[inline]
    pub fn find(&self, address: usize) -> Option<usize> {
        if address < self.0.first()?.0 {
            return None;
        }
        let index = self.0.partition_point(|&(start, _)| start <= address) - 1;
        let (start, block) = &self.0[index];
        (address - start < block.size.max(1)).then_some(index)
    }

    pub fn range(&self, index: usize) -> Range<usize> {
        let (start, block) = &self.0[index];
        *start..start + block.size
    }
}

/// The address and the value of each whole word.
///
/// # Safety
/// The range can be read.
pub unsafe fn words(range: Range<usize>) -> impl Iterator<Item = (usize, usize)> {
    let addresses = (range.start.next_multiple_of(WORD)..range.end.saturating_sub(WORD - 1)).step_by(WORD);
    // SAFETY: the caller's promise. A thread that could not be stopped may be writing.
    addresses.map(|address| (address, unsafe { std::ptr::with_exposed_provenance::<usize>(address).read_volatile() }))
}

/// What no root reaches.
pub struct Lost {
    pub blocks: Blocks,
    /// Words that point to an object without keeping it.
    pub weak_variables: FxHashSet<usize>,
    /// By the address of the owner's block.
    pub associations: FxHashMap<usize, Vec<Association>>,
}

struct Marker<'a> {
    all: &'a Lost,
    /// The runtime's table leads to every associated value. Only its owner may.
    association_table: Range<usize>,
    writable: &'a Writable,
    is_marked: Vec<bool>,
    /// It has room for every block.
    pending: Vec<usize>,
}

impl Marker<'_> {
    fn mark(&mut self, index: usize) {
        if !std::mem::replace(&mut self.is_marked[index], true) {
            self.pending.push(index);
        }
    }

    fn follow(&mut self, value: usize) {
        self.all.blocks.find(value).into_iter().for_each(|index| self.mark(index));
    }

    fn scan(&mut self, range: Range<usize>) {
        let writable = self.writable;
        // SAFETY: these parts are mapped.
        for (address, value) in writable.parts_of(range).flat_map(|part| unsafe { words(part) }) {
            if let Some(index) = self.all.blocks.find(value)
                && !self.is_marked[index]
                && !self.association_table.contains(&address)
                && !self.all.weak_variables.contains(&address)
            {
                self.mark(index);
            }
        }
    }

    fn finish(&mut self) {
        while let Some(index) = self.pending.pop() {
            let (all, range) = (self.all, self.all.blocks.range(index));
            all.associations.get(&range.start).into_iter().flatten().for_each(|held| self.follow(held.value));
            self.scan(range);
        }
    }
}

/// Excuses all that variables reach now, before exit handlers and destructors clear them.
pub fn excuse_what_variables_reach() {
    _ = mark(None, |heap, all, is_marked| {
        for ((start, _), _) in all.blocks.0.iter().zip(is_marked).filter(|&(_, is_marked)| is_marked) {
            heap.blocks.entry(*start).and_modify(|block| block.is_excused = true);
        }
    });
}

pub fn unreachable() -> io::Result<Lost> {
    mark(Some(threads::at_exit()), |_, mut all, is_marked| {
        let mut is_marked = is_marked.into_iter();
        all.blocks.0.retain(|_| is_marked.next() == Some(false));
        all
    })
}

/// Gives `conclude` every block and its mark. Without `at_exit` the threads go on, and their stacks are no roots.
fn mark<R>(at_exit: Option<AtExit>, conclude: impl FnOnce(&mut Heap, Lost, Vec<bool>) -> R) -> io::Result<R> {
    let (runtime, variables) = (session::runtime(), images::variables());
    // Other threads go on for now. The runtime's tables may not know what they allocate, so that counts as reached.
    let first_late_serial = heap::with(|heap| heap.next_serial);
    let (mut weak_variables, mut associations) = (FxHashSet::default(), Vec::new());
    let mut note_weak = |&address: &usize| _ = weak_variables.insert(address);
    let mut note_association = |&association: &Association| associations.push(association);
    // Busy, so that the runtime's lists for these answers, which point to everything, are not tracked.
    let table = crate::thread::current().while_busy(|| {
        (runtime.weak_variables)(Visitor::new(&mut note_weak));
        (runtime.associations)(Visitor::new(&mut note_association))
    });

    heap::with(|heap| {
        let mut blocks = Blocks(heap.blocks.iter().map(|(&start, &block)| (start, block)).collect());
        blocks.0.sort_unstable_by_key(|&(start, _)| start);
        let (mut all, mut values) = (Lost { blocks, weak_variables, associations: <_>::default() }, Vec::new());
        for association in associations {
            match all.blocks.find(association.owner) {
                Some(index) => all.associations.entry(all.blocks.0[index].0).or_default().push(association),
                None => values.push(association.value),
            }
        }
        let (writable, count) = (Writable::now()?, all.blocks.0.len());
        let mut marker = Marker {
            all: &all,
            association_table: table.start..table.end,
            writable: &writable,
            is_marked: vec![false; count],
            pending: Vec::with_capacity(count),
        };
        if let Some(at_exit) = &at_exit {
            let stacks = threads::stacks(heap, &writable)?;
            threads::stop_others(stacks, at_exit.pointer);
            at_exit.registers.iter().for_each(|&value| marker.follow(value));
            stacks.iter().for_each(|stack| marker.scan(stack.in_use()));
        }
        values.iter().for_each(|&value| marker.follow(value));
        variables.ranges.iter().cloned().chain(heap.mappings.ranges()).for_each(|range| marker.scan(range));
        marker.scan(threads::first_threads_variables(variables.bytes_per_thread));
        let own = heap.first_own_serial..first_late_serial;
        for (index, (_, block)) in all.blocks.0.iter().enumerate() {
            if block.is_excused || !own.contains(&block.serial) {
                marker.mark(index);
            }
        }
        marker.finish();
        at_exit.inspect(|_| threads::release());
        let is_marked = marker.is_marked;
        Ok(conclude(heap, all, is_marked))
    })
}

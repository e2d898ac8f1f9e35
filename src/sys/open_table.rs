//! A hash table that one thread at a time writes, and that any thread reads with no lock.
//!
//! A row is an address other than 0 and three words, and an address may have several. A reader checks the table's version before and
//! after, and tries another way if it has changed. It may meanwhile read an array that is no longer in use, so arrays are
//! never freed: each is kept for the next time that its size is needed, and a large one gives its pages back.

use std::alloc::{self, Layout};
use std::ptr;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicUsize};

pub type Words = [usize; 3];

/// The address, negated so that a leak checker does not take it for a reference, or 0 in an empty row; then the words.
#[repr(C, align(32))]
pub struct Row([AtomicUsize; 4]);

const SMALLEST_ORDER: usize = 3;
/// Arrays of this many bytes are aligned to any page size.
const LARGE: usize = 64 << 10;

#[repr(align(64))]
pub struct OpenTable {
    /// Odd while the table is being written.
    version: AtomicUsize,
    /// An array of `1 << order` rows, plus `order`. Null until the first row.
    array: AtomicPtr<Row>,
}

/// What only the writer uses. It is kept under the lock that writers take.
#[derive(Default)]
pub struct Writer {
    length: usize,
    /// Every array so far, from the smallest up.
    arrays: Vec<&'static [Row]>,
}

impl Writer {
    pub const fn new() -> Writer {
        Writer { length: 0, arrays: Vec::new() }
    }
}

impl Row {
    #[inline(always)]
    fn key(&self) -> usize {
        self.0[0].load(Acquire)
    }

    #[inline(always)]
    pub fn word(&self, index: usize) -> usize {
        self.0[index + 1].load(Acquire)
    }

    #[inline(always)]
    pub fn words(&self) -> Words {
        [self.word(0), self.word(1), self.word(2)]
    }

    #[inline(always)]
    fn set(&self, key: usize, words: Words) {
        self.0.iter().zip([key, words[0], words[1], words[2]]).for_each(|(word, value)| word.store(value, Release));
    }
}

/// Where the search for an address begins. Its rows lie between there and the next empty one.
#[inline(always)]
fn first_index(address: usize, rows: &[Row]) -> usize {
    (super::scatter(address) >> 32) & rows.len().wrapping_sub(1)
}

/// The index, key and row of each from where the search begins to the next empty one. No array is ever full.
#[inline(always)]
fn run_of(address: usize, rows: &[Row]) -> impl Iterator<Item = (usize, usize, &Row)> {
    let mut next = first_index(address, rows);
    std::iter::from_fn(move || {
        let index = next & rows.len().checked_sub(1)?;
        // SAFETY: the index is masked.
        let row = unsafe { rows.get_unchecked(index) };
        next = index + 1;
        Some((index, row.key(), row)).filter(|&(_, key, _)| key != 0)
    })
}

fn place(address: usize, words: Words, rows: &[Row]) {
    rows[(first_index(address, rows) + run_of(address, rows).count()) & (rows.len() - 1)]
        .set(address.wrapping_neg(), words);
}

impl OpenTable {
    pub const fn new() -> OpenTable {
        OpenTable { version: AtomicUsize::new(0), array: AtomicPtr::new(ptr::null_mut()) }
    }

    #[inline(always)]
    fn rows(&self) -> &'static [Row] {
        let array = self.array.load(Acquire);
        let order = array.addr() % align_of::<Row>();
        // SAFETY: arrays are never freed.
        if array.is_null() { &[] } else { unsafe { std::slice::from_raw_parts(array.byte_sub(order), 1 << order) } }
    }

    /// The index and the row of each of this address's. Outside [`OpenTable::read`], only for the writer.
    #[inline(always)]
    pub fn rows_of(&self, address: usize) -> impl Iterator<Item = (usize, &'static Row)> {
        run_of(address, self.rows())
            .filter(move |&(_, key, _)| key == address.wrapping_neg())
            .map(|(index, _, row)| (index, row))
    }

    /// `None` if a writer was at work, in which case `look` may have seen any rows at all.
    #[inline(always)]
    pub fn read<R>(&self, look: impl FnOnce() -> R) -> Option<R> {
        let version = self.version.load(Acquire);
        let result = look();
        (self.version.load(Relaxed) == version & !1).then_some(result)
    }

    pub fn all(&self, _: &Writer) -> impl Iterator<Item = (usize, &Row)> {
        self.rows().iter().filter(|row| row.key() != 0).map(|row| (row.key().wrapping_neg(), row))
    }

    #[inline(always)]
    fn write(&self, change: impl FnOnce()) {
        let version = self.version.load(Relaxed);
        self.version.store(version + 1, Relaxed);
        change();
        self.version.store(version + 2, Release);
    }

    #[inline(always)]
    pub fn replace(&self, index: usize, words: Words, _: &mut Writer) {
        let row = &self.rows()[index];
        self.write(|| row.set(row.key(), words));
    }

    #[inline]
    pub fn add(&self, address: usize, words: Words, writer: &mut Writer) {
        writer.length += 1;
        self.write(|| {
            if 2 * writer.length > self.rows().len() {
                self.resize(writer);
            }
            place(address, words, self.rows());
        });
    }

    /// Other rows may get new indices.
    #[inline]
    pub fn remove(&self, index: usize, writer: &mut Writer) {
        writer.length -= 1;
        let (rows, mut gap) = (self.rows(), index);
        let mask = rows.len() - 1;
        self.write(|| {
            for next in (index + 1..).map(|next| next & mask).take_while(|&next| rows[next].key() != 0) {
                // A row moves back into the gap unless its search begins after that.
                if next.wrapping_sub(first_index(rows[next].key().wrapping_neg(), rows)) & mask
                    >= next.wrapping_sub(gap) & mask
                {
                    rows[gap].set(rows[next].key(), rows[next].words());
                    gap = next;
                }
            }
            rows[gap].set(0, [0; 3]);
            if size_of_val(rows) >= LARGE && writer.length < rows.len() / 16 {
                self.resize(writer);
            }
        });
    }

    /// Moves the rows to an array that they fill by a quarter to a half.
    #[cold]
    fn resize(&self, writer: &mut Writer) {
        let order = ((2 * writer.length).max(1).next_power_of_two().ilog2() as usize).max(SMALLEST_ORDER);
        while writer.arrays.len() <= order - SMALLEST_ORDER {
            let count = 1 << (writer.arrays.len() + SMALLEST_ORDER);
            let size = count * size_of::<Row>();
            let layout = Layout::from_size_align(size, if size >= LARGE { LARGE } else { align_of::<Row>() });
            // SAFETY: the layout is not empty, the allocator does not return null, and a zeroed row is an empty one.
            writer.arrays.push(unsafe {
                std::slice::from_raw_parts(alloc::alloc_zeroed(layout.expect("small enough")).cast(), count)
            });
        }
        let (old, new) = (self.rows(), writer.arrays[order - SMALLEST_ORDER]);
        for row in old.iter().filter(|row| row.key() != 0) {
            place(row.key().wrapping_neg(), row.words(), new);
            row.set(0, [0; 3]);
        }
        self.array.store(new.as_ptr().cast_mut().wrapping_byte_add(order), Release);
        if size_of_val(old) >= LARGE {
            // SAFETY: the array is whole pages, and all zero whether they are dropped or not.
            unsafe { libc::madvise(old.as_ptr().cast_mut().cast(), size_of_val(old), libc::MADV_DONTNEED) };
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        /// Each step adds a row for an address, or removes one of its rows.
        #[test]
        fn agrees_with_a_list(steps in prop::collection::vec((1..40usize, any::<bool>()), 0..300)) {
            let (table, writer, mut list) = (OpenTable::new(), &mut Writer::default(), Vec::new());
            for (serial, (address, adds)) in steps.into_iter().enumerate() {
                if adds {
                    table.add(16 * address, [serial; 3], writer);
                    list.push((16 * address, serial));
                } else if let Some((index, row)) = table.rows_of(16 * address).next() {
                    let words = row.words();
                    table.remove(index, writer);
                    list.retain(|row| row.1 != words[0]);
                }
                for address in (1..40).map(|address| 16 * address) {
                    let mut found: Vec<_> = table.rows_of(address).map(|(_, row)| (address, row.word(2))).collect();
                    found.sort_unstable();
                    prop_assert_eq!(found, Vec::from_iter(list.iter().copied().filter(|row| row.0 == address)));
                }
            }
        }
    }

    #[test]
    fn shrinks_and_grows_again() {
        let (table, writer) = (OpenTable::new(), &mut Writer::default());
        for _ in 0..2 {
            (1..5000).for_each(|address| table.add(address, [address; 3], writer));
            for address in 1..5000 {
                let (index, row) = table.rows_of(address).next().unwrap();
                assert_eq!(row.words(), [address; 3]);
                table.remove(index, writer);
            }
            assert!(table.all(writer).next().is_none() && size_of_val(table.rows()) < LARGE);
        }
    }
}

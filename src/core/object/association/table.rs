//! Where associations are kept, by their owner's address. An owner's first few can be read with no lock.

use super::{Association, Policy};
use crate::core::object::Object;
use crate::core::object::address_map::AddressMap;
use crate::sys::lock::{Rank, STRIPES, StripeGuard, Striped};
use crate::sys::open_table::{OpenTable, Row, Words, Writer};

/// How many of an owner's associations get a row each: the inverted key, the value and the policy. A search reads all of
/// an owner's rows, so the rest go to `Locked::overflow`, and one more row with no value says so.
const ROWS_PER_OWNER: usize = 8;
const OVERFLOW_ROW: Words = [0; 3];

#[derive(Default)]
struct Locked {
    writer: Writer,
    overflow: AddressMap<AddressMap<Association>>,
}

type Stripes = Striped<Locked, { Rank::Association as u16 }>;

struct Table {
    rows: [OpenTable; STRIPES],
    stripes: Stripes,
}

#[doc(alias("AssociationsManager"))]
static TABLE: Table = Table { rows: [const { OpenTable::new() }; _], stripes: Stripes::new() };

/// The static memory from which every value can be reached, whether or not its owner can.
pub fn table_memory() -> std::ops::Range<usize> {
    let start = (&raw const TABLE).addr();
    start..start + size_of_val(&TABLE)
}

/// `None` for the row that stands for the overflow.
#[inline(always)]
fn association(row: &Row) -> Option<Association> {
    // SAFETY: the word came from an object, or is zero.
    Some(Association { value: unsafe { Object::from_address(row.word(1)) }?, policy: Policy(row.word(2)) })
}

/// The association under `key`, or else under the key that `other_key` gives. It takes no lock and makes no call.
/// `None` means that only the lock's holder can tell, as does `None` from `other_key`.
#[inline(always)]
pub fn peek(owner: usize, key: usize, other_key: impl FnOnce() -> Option<usize>) -> Option<Option<Association>> {
    let rows = &TABLE.rows[Stripes::index(owner)];
    rows.read(|| {
        let mut own = rows.rows_of(owner).map(|(_, row)| row);
        let Some(mut row) = own.next() else { return Some(None) };
        if row.word(0) != !key {
            let (other_key, mut is_certain) = (other_key()?, true);
            while ![!key, !other_key].contains(&row.word(0)) {
                is_certain &= row.word(1) != 0;
                let Some(next) = own.next() else { return is_certain.then_some(None) };
                row = next;
            }
        }
        association(row).map(Some)
    })?
}

#[inline]
pub fn has_none(owner: usize) -> bool {
    let rows = &TABLE.rows[Stripes::index(owner)];
    let look = || rows.rows_of(owner).next().is_none();
    rows.read(look).unwrap_or_else(|| !Stripe::lock(owner).has_any(owner))
}

/// The associations of the owners in one stripe, locked.
pub struct Stripe {
    rows: &'static OpenTable,
    locked: StripeGuard<'static, Locked>,
}

impl Stripe {
    #[inline(always)]
    pub fn lock(owner: usize) -> Stripe {
        Stripe::lock_index(Stripes::index(owner))
    }

    #[inline(always)]
    pub fn lock_index(index: usize) -> Stripe {
        Stripe { rows: &TABLE.rows[index], locked: TABLE.stripes.lock_index(index) }
    }

    #[inline(always)]
    pub fn has_any(&self, owner: usize) -> bool {
        self.rows.rows_of(owner).next().is_some()
    }

    /// The index of the key's row, and its association.
    #[inline(always)]
    fn row(&self, owner: usize, key: usize) -> Option<(usize, Association)> {
        self.rows
            .rows_of(owner)
            .filter(|(_, row)| row.word(0) == !key)
            .find_map(|(index, row)| Some((index, association(row)?)))
    }

    #[inline]
    pub fn get(&mut self, owner: usize, key: usize) -> Option<Association> {
        self.row(owner, key)
            .map(|(_, found)| found)
            .or_else(|| self.locked.overflow.get_mut(owner)?.get_mut(key).copied())
    }

    /// Sets or removes one association, and gives the old one.
    #[inline(always)]
    pub fn replace(&mut self, owner: usize, key: usize, new: Option<Association>) -> Option<Association> {
        let words = new.map(|new| [!key, new.value.address(), new.policy.0]);
        match (self.row(owner, key), words) {
            (Some((index, old)), Some(words)) => {
                self.rows.replace(index, words, &mut self.locked.writer);
                Some(old)
            }
            (Some((index, old)), None) => {
                self.rows.remove(index, &mut self.locked.writer);
                Some(old)
            }
            _ if self.locked.overflow.get_mut(owner).is_some() => self.replace_in_overflow(owner, key, new),
            (None, None) => None,
            (None, Some(words)) if self.rows.rows_of(owner).count() < ROWS_PER_OWNER => {
                self.rows.add(owner, words, &mut self.locked.writer);
                None
            }
            (None, Some(_)) => {
                self.rows.add(owner, OVERFLOW_ROW, &mut self.locked.writer);
                self.replace_in_overflow(owner, key, new)
            }
        }
    }

    #[inline(never)]
    fn replace_in_overflow(&mut self, owner: usize, key: usize, new: Option<Association>) -> Option<Association> {
        let associations = self.locked.overflow.get_or_default(owner);
        let old = associations.remove(key);
        new.inspect(|&new| associations.add(key, new));
        if associations.is_empty() {
            self.locked.overflow.remove(owner);
            if let Some((index, _)) = self.rows.rows_of(owner).find(|(_, row)| row.words() == OVERFLOW_ROW) {
                self.rows.remove(index, &mut self.locked.writer);
            }
        }
        old
    }

    /// Removes all of an owner's associations, and passes each on with its key.
    #[inline]
    pub fn take(&mut self, owner: usize, mut keep: impl FnMut(usize, Association)) {
        while let Some((index, row)) = self.rows.rows_of(owner).next() {
            let (key, found) = (!row.word(0), association(row));
            self.rows.remove(index, &mut self.locked.writer);
            match found {
                Some(association) => keep(key, association),
                None => self.locked.overflow.remove(owner).unwrap_or_default().for_each(&mut keep),
            }
        }
    }

    /// Each owner, key and association.
    pub fn all(&self) -> Vec<(usize, usize, Association)> {
        let in_rows = self
            .rows
            .all(&self.locked.writer)
            .filter_map(|(owner, row)| Some((owner, !row.word(0), association(row)?)));
        let overflow = self
            .locked
            .overflow
            .iter()
            .flat_map(|(owner, held)| held.iter().map(move |(key, &held)| (owner, key, held)));
        in_rows.chain(overflow).collect()
    }
}

//! A *ticket* is a number that a weak variable holds in place of its object's address. It leads to the object until it is
//! revoked, and never to another. So it can be copied, moved and forgotten freely.
//!
//! | Bits  | Meaning                                            |
//! |-------|----------------------------------------------------|
//! | 0-2   | zero, unlike a tagged pointer                      |
//! | 3-8   | the stripe of the weak table                       |
//! | 9-34  | the slot in that stripe                            |
//! | 35-62 | how many tickets the slot has had before           |
//! | 63    | one, unlike an address                             |

use std::num::NonZeroUsize;

use crate::core::object::tagged::TAG_MASK;
use crate::sys::lock::STRIPES;

const STRIPE_SHIFT: u32 = 3;
const SLOT_SHIFT: u32 = 9;
const SLOT_LIMIT: usize = 1 << 26;
const GENERATION: usize = 1 << 35;
const MARK: usize = 1 << 63;

const _: () = assert!(STRIPES <= 1 << (SLOT_SHIFT - STRIPE_SHIFT));

#[derive(Clone, Copy, PartialEq)]
pub struct Ticket(NonZeroUsize);

impl Ticket {
    #[inline]
    pub fn from_bits(bits: usize) -> Option<Ticket> {
        NonZeroUsize::new(bits).filter(|_| bits & (MARK | TAG_MASK) == MARK).map(Ticket)
    }

    #[inline]
    pub fn bits(self) -> usize {
        self.0.get()
    }

    #[inline]
    pub fn stripe(self) -> usize {
        (self.bits() >> STRIPE_SHIFT) % STRIPES
    }

    #[inline]
    fn slot(self) -> usize {
        (self.bits() >> SLOT_SHIFT) % SLOT_LIMIT
    }
}

/// One stripe's tickets. There are as many slots as its objects ever needed at once.
#[derive(Default)]
pub struct Tickets {
    /// The valid ticket, and its object's address, inverted so that a leak checker does not take it for a reference.
    slots: Vec<Option<(Ticket, usize)>>,
    /// The next ticket of each empty slot.
    unused: Vec<Ticket>,
}

impl Tickets {
    pub fn issue(&mut self, stripe: usize, object: usize) -> Ticket {
        let ticket = self.unused.pop().unwrap_or_else(|| {
            let slot = self.slots.len();
            assert!(slot < SLOT_LIMIT, "too many objects are weakly referenced at once");
            self.slots.push(None);
            Ticket::from_bits(MARK | slot << SLOT_SHIFT | stripe << STRIPE_SHIFT).expect("it has the mark")
        });
        self.slots[ticket.slot()] = Some((ticket, !object));
        ticket
    }

    /// The object's address, unless the ticket has been revoked.
    #[inline]
    pub fn redeem(&self, ticket: Ticket) -> Option<usize> {
        self.slots.get(ticket.slot())?.filter(|&(valid, _)| valid == ticket).map(|(_, object)| !object)
    }

    /// A slot that has run out of numbers is not used again.
    pub fn revoke(&mut self, ticket: Ticket) {
        self.slots[ticket.slot()] = None;
        self.unused.extend(ticket.0.checked_add(GENERATION).map(Ticket));
    }
}

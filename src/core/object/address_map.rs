//! A table keyed by address, for the many places that usually hold one entry and sometimes a great many.
//!
//! The first entry needs no allocation and no hashing. Keys are stored inverted, so that a leak checker does not
//! take them for references.

use crate::sys::Map;

pub struct AddressMap<V> {
    first: Option<(usize, V)>,
    rest: Option<Box<Map<usize, V>>>,
}

impl<V> Default for AddressMap<V> {
    fn default() -> Self {
        Self { first: None, rest: None }
    }
}

impl<V> AddressMap<V> {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.first.is_none() && self.rest.as_ref().is_none_or(|rest| rest.is_empty())
    }

    #[inline(always)]
    pub fn get_mut(&mut self, address: usize) -> Option<&mut V> {
        match &mut self.first {
            Some((key, value)) if *key == !address => Some(value),
            _ => self.rest.as_mut()?.get_mut(&!address),
        }
    }

    #[inline(always)]
    pub fn get_or_default(&mut self, address: usize) -> &mut V
    where
        V: Default,
    {
        let is_in_rest =
            |rest: &Option<Box<Map<usize, V>>>| rest.as_ref().is_some_and(|rest| rest.contains_key(&!address));
        if self.first.as_ref().map_or_else(|| !is_in_rest(&self.rest), |(key, _)| *key == !address) {
            return &mut self.first.get_or_insert_with(|| (!address, V::default())).1;
        }
        self.rest.get_or_insert_default().entry(!address).or_default()
    }

    /// Adds an entry for an address that has none.
    #[inline]
    pub fn add(&mut self, address: usize, value: V) {
        match self.first {
            None => self.first = Some((!address, value)),
            Some(_) => self.add_to_rest(address, value),
        }
    }

    #[inline(never)]
    fn add_to_rest(&mut self, address: usize, value: V) {
        self.rest.get_or_insert_default().insert(!address, value);
    }

    #[inline]
    pub fn remove(&mut self, address: usize) -> Option<V> {
        match self.first.take_if(|(key, _)| *key == !address) {
            Some((_, value)) => Some(value),
            None => Self::remove_from_rest(self.rest.as_mut()?, address),
        }
    }

    /// A table that has emptied gives its memory back; a small one stays, for the next entry.
    #[inline(never)]
    fn remove_from_rest(rest: &mut Map<usize, V>, address: usize) -> Option<V> {
        let value = rest.remove(&!address);
        if rest.capacity() > 32 && rest.len() < rest.capacity() / 8 {
            rest.shrink_to(2 * rest.len());
        }
        value
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, &V)> {
        let first = self.first.iter().map(|(key, value)| (key, value));
        first.chain(self.rest.iter().flat_map(|rest| rest.iter())).map(|(key, value)| (!key, value))
    }

    #[inline]
    pub fn for_each(self, mut visit: impl FnMut(usize, V)) {
        if let Some((key, value)) = self.first {
            visit(!key, value);
        }
        if let Some(rest) = self.rest {
            rest.into_iter().for_each(|(key, value)| visit(!key, value));
        }
    }
}

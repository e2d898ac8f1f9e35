//! A class's method lists in lookup order: the newest `rwe` list first, the `ro` list last.

use std::hash::BuildHasher;

use super::{Method, MethodList, structors};
use crate::core::class::{Realized, overrides};
use crate::core::dispatch::selector::Marks;
use crate::core::dispatch::{Name, cache};
use crate::core::runtime::Runtime;
use crate::sys::{self, HashTable, Hasher};

/// A class with more methods than this is searched through an [`Index`].
const SHORT: u32 = 32;

/// The method that wins for each name.
pub struct Index(HashTable<Method>);

impl Index {
    fn prepend(&mut self, list: MethodList) {
        let hash = |method: &Method| Hasher.hash_one(method.key());
        for method in list.iter().rev() {
            self.0.entry(hash(&method), |other| other.key() == method.key(), hash).insert(method);
        }
    }
}

impl Realized {
    pub fn base_methods(self, runtime: &Runtime) -> Option<MethodList> {
        self.data(runtime).base_methods
    }

    pub(super) fn method_lists(self, runtime: &Runtime) -> impl DoubleEndedIterator<Item = MethodList> {
        let attached = self.rwe(runtime).map_or(&[][..], |rwe| &rwe.methods);
        attached.iter().rev().copied().chain(self.base_methods(runtime))
    }

    pub fn method_count(self, runtime: &Runtime) -> usize {
        self.data(runtime).method_count as usize
    }

    /// Every method of this class itself in lookup order, shadowed ones too.
    pub fn methods(self, runtime: &Runtime) -> impl Iterator<Item = Method> {
        self.method_lists(runtime).flat_map(MethodList::iter)
    }

    #[doc(alias("getMethodNoSuper_nolock"))]
    pub fn own_method(self, name: Name, runtime: &mut Runtime) -> Option<Method> {
        let count = self.data(runtime).method_count;
        if count <= SHORT {
            return self.method_lists(runtime).find_map(|list| list.iter().find(|method| method.key() == name.key()));
        }
        if self.data(runtime).index.is_none() {
            let mut index = Index(sys::hash_table());
            index.0.reserve(count as usize, |method| Hasher.hash_one(method.key()));
            self.method_lists(runtime).rev().for_each(|list| index.prepend(list));
            self.data_mut(runtime).index = Some(Box::new(index));
        }
        self.data(runtime)
            .index
            .as_ref()?
            .0
            .find(Hasher.hash_one(name.key()), |method| method.key() == name.key())
            .copied()
    }

    /// The method that answers for `name`, with the class that has it. It reads no cache.
    pub fn find_method(self, name: Name, runtime: &mut Runtime) -> Option<(Realized, Method)> {
        self.ancestry().find_map(|class| Some((class, class.own_method(name, runtime)?)))
    }

    /// `marks` came from interning the list.
    pub(in crate::core::class) fn set_base_methods(self, list: MethodList, marks: Marks, runtime: &mut Runtime) {
        let data = self.data_mut(runtime);
        data.base_methods = Some(list);
        data.method_count += list.len() as u32;
        overrides::note_methods(self, marks, true, runtime);
    }

    /// `marks` came from interning the list.
    pub fn prepend_methods(self, list: MethodList, marks: Marks, runtime: &mut Runtime) {
        self.rwe_or_create(runtime).methods.push(list);
        let data = self.data_mut(runtime);
        data.method_count += list.len() as u32;
        if let Some(index) = &mut data.index {
            index.prepend(list);
        }
        structors::added(self, list, marks, runtime);
        overrides::note_methods(self, marks, false, runtime);
        cache::methods_added(self, list.iter(), runtime);
    }
}

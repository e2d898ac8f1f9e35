//! The program's classes, categories and methods, with method lookup as the runtime does it: a list that comes
//! later goes in front, and nothing is ever removed.

use std::collections::HashMap;
use std::rc::Rc;

use crate::log::{Address, Shape, Side};
use crate::symbols::Place;

pub type ClassId = usize;
pub type CategoryId = usize;
pub type MethodId = usize;

#[derive(Default)]
pub struct Classes {
    pub all: Vec<Class>,
    pub categories: Vec<Category>,
    pub methods: Vec<Method>,
    by_name: HashMap<String, ClassId>,
    by_address: HashMap<Address, ClassId>,
    /// Categories that came before their class.
    orphans: HashMap<Address, Vec<CategoryId>>,
}

#[derive(Default)]
pub struct Class {
    pub name: String,
    pub superclass: Option<Address>,
    /// None for a class made at run time.
    pub image: Option<Rc<str>>,
    pub is_built_in: bool,
    /// The instance side and the class side, oldest list first.
    pub lists: [Vec<List>; 2],
    pub categories: Vec<CategoryId>,
    /// Indices of steps.
    pub realized: Option<usize>,
    pub initialized: Option<usize>,
    pub loads: Vec<usize>,
    pub is_disposed: bool,
    /// These cover class and metaclass.
    pub ro_bytes: u64,
    pub rw_bytes: u64,
    /// Known if the class was realized and the program reached `exit`.
    pub shape: Option<Shape>,
}

pub struct Category {
    /// `Person(Loud)`.
    pub name: String,
    pub image: Option<Rc<str>>,
    pub methods: [Vec<MethodId>; 2],
    pub is_attached: bool,
}

pub struct List {
    pub source: Source,
    pub methods: Vec<MethodId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    Class,
    Category(CategoryId),
    Added,
}

pub struct Method {
    /// `-[Person(Loud) greet]`.
    pub name: String,
    pub selector: String,
    pub source: Source,
    /// The implementation that it came with.
    pub original: Place,
    /// The name of the one that it has now, if that is another.
    pub replacement: Option<String>,
    /// Indices of the steps that added or changed it.
    pub changes: Vec<usize>,
}

impl Class {
    /// One side's lists, in lookup order.
    pub fn lists(&self, side: Side) -> impl Iterator<Item = &List> {
        self.lists[side as usize].iter().rev()
    }

    pub fn prepend(&mut self, side: Side, source: Source, methods: Vec<MethodId>) {
        if !methods.is_empty() {
            self.lists[side as usize].push(List { source, methods });
        }
    }
}

impl Classes {
    pub fn named(&self, name: &str) -> Option<ClassId> {
        self.by_name.get(name).copied()
    }

    pub fn at(&self, address: Address) -> Option<ClassId> {
        self.by_address.get(&address).copied()
    }

    pub fn at_mut(&mut self, address: Address) -> Option<&mut Class> {
        self.at(address).map(|class| &mut self.all[class])
    }

    /// A name stays with its first class, unless that one has gone or is the runtime's own.
    pub fn add(&mut self, class: Class, address: Address) {
        let id = self.all.len();
        if self.named(&class.name).is_none_or(|old| self.all[old].is_disposed || self.all[old].is_built_in) {
            self.by_name.insert(class.name.clone(), id);
        }
        self.by_address.insert(address, id);
        self.all.push(class);
        self.orphans.remove(&address).into_iter().flatten().for_each(|category| self.bind(category, id));
    }

    pub fn add_category(&mut self, category: Category, class: Address) {
        let id = self.categories.len();
        self.categories.push(category);
        match self.at(class) {
            Some(class) => self.bind(id, class),
            None => self.orphans.entry(class).or_default().push(id),
        }
    }

    fn bind(&mut self, id: CategoryId, class: ClassId) {
        self.all[class].categories.push(id);
        for side in Side::BOTH {
            self.all[class].prepend(side, Source::Category(id), self.categories[id].methods[side as usize].clone());
        }
    }

    /// The class and its superclasses. The count bounds the walk, since malformed classes can form a cycle.
    pub fn ancestry(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.at(self.all[class].superclass?)).take(self.all.len())
    }

    /// Where a message is looked for, in order. A class is also an instance of its root class.
    pub fn search_path(&self, class: ClassId, side: Side) -> Vec<(ClassId, Side)> {
        let mut path: Vec<_> = self.ancestry(class).map(|class| (class, side)).collect();
        if let Some(&(root, Side::Class)) = path.last() {
            path.push((root, Side::Instance));
        }
        path
    }

    /// Every method of that selector on one side of one class, the winner first.
    pub fn definitions(&self, class: ClassId, side: Side, selector: &str) -> impl Iterator<Item = MethodId> {
        let methods = self.all[class].lists(side).flat_map(|list| list.methods.iter().copied());
        methods.filter(move |&method| self.methods[method].selector == selector)
    }
}

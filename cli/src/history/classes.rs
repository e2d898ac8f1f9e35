//! The program's classes, categories and methods, with method lookup as the runtime does it: a list that comes
//! later goes in front, and nothing is ever removed.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::lineage::{ByAddress, Lineage, Point};
use crate::log::{Address, Shape, Side};
use crate::symbols::Place;
use crate::terminal::count;

pub type ClassId = usize;
pub type CategoryId = usize;
pub type MethodId = usize;

#[derive(Default)]
pub struct Classes {
    pub all: Vec<Class>,
    pub categories: Vec<Category>,
    pub methods: Vec<Method>,
    by_name: HashMap<String, ClassId>,
    by_address: ByAddress<ClassId>,
    pub lineage: Lineage,
    /// The record that is being replayed, whose process says what an address means.
    pub now: Point,
    /// Categories that came before their class.
    orphans: HashMap<Address, Vec<CategoryId>>,
}

#[derive(Default)]
pub struct Class {
    pub name: String,
    /// The process in which `superclass` has its meaning.
    pub process: usize,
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
    /// It or its metaclass.
    pub has_rwe: bool,
    /// It had the rwe when it was registered.
    pub was_built: bool,
    /// How often the API gave it each thing other than a method.
    pub amendments: BTreeMap<String, usize>,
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
    /// Its arrival in each process that loaded it.
    pub arrivals: Vec<Point>,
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

    /// What the API put into the rwe, in words.
    pub fn additions(&self) -> Vec<String> {
        let added = self.lists.iter().flatten().filter(|list| list.source == Source::Added).count();
        let built = self.was_built.then(|| "built at run time".to_owned());
        let methods = (added > 0).then(|| format!("{} added at run time", count(added, "method")));
        let others = self.amendments.iter().map(|(noun, &n)| match &**noun {
            "version" => "its version was set".to_owned(),
            noun => format!("{} added at run time", count(n, noun)),
        });
        built.into_iter().chain(methods).chain(others).collect()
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
        self.by_address.get(&self.lineage, self.now.process, address)
    }

    /// Says that this process too has the class at this address.
    pub fn place(&mut self, class: ClassId, address: Address) {
        self.by_address.insert(self.now, address, class);
    }

    /// Whether some process has both categories.
    pub fn coexist(&self, first: CategoryId, second: CategoryId) -> bool {
        let [first, second] = [first, second].map(|category| &self.categories[category].arrivals);
        let knows = |a: &Point, b: &Point| self.lineage.knows(a.process, *b);
        first.iter().any(|a| second.iter().any(|b| knows(a, b) || knows(b, a)))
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
        self.place(id, address);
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
        let superclass = |class: &Class| self.by_address.get(&self.lineage, class.process, class.superclass?);
        std::iter::successors(Some(class), move |&class| superclass(&self.all[class])).take(self.all.len())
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

//! The program's classes, categories and methods, with method lookup as the runtime does it: a list that comes
//! later goes in front, and nothing is ever removed.

use std::collections::HashMap;
use std::rc::Rc;

use crate::log::Side;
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
    /// Categories that came before their class.
    orphans: HashMap<String, Vec<CategoryId>>,
}

#[derive(Default)]
pub struct Class {
    pub name: String,
    pub superclass: Option<String>,
    /// None for a class made at run time.
    pub image: Option<Rc<str>>,
    pub instance_size: u64,
    pub ivars: Vec<(String, String)>,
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
    pub rwe_count: u64,
    pub rwe_bytes: u64,
}

pub struct Category {
    /// `Person(Loud)`.
    pub name: String,
    pub image: Option<Rc<str>>,
    pub methods: [Vec<MethodId>; 2],
    pub class: Option<ClassId>,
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

    /// A name stays with its first class, unless that one has gone or is the runtime's own.
    pub fn add(&mut self, class: Class, runtime: Option<&Rc<str>>) -> ClassId {
        let id = self.all.len();
        let yields = |old: &Class| old.is_disposed || (runtime.is_some() && old.image.as_ref() == runtime);
        if self.named(&class.name).is_none_or(|old| yields(&self.all[old])) {
            self.by_name.insert(class.name.clone(), id);
        }
        let waiting = self.orphans.remove(&class.name).unwrap_or_default();
        self.all.push(class);
        waiting.into_iter().for_each(|category| self.bind(category, id));
        id
    }

    pub fn add_category(&mut self, category: Category, class: String) -> CategoryId {
        let id = self.categories.len();
        self.categories.push(category);
        match self.named(&class) {
            Some(class) => self.bind(id, class),
            None => self.orphans.entry(class).or_default().push(id),
        }
        id
    }

    /// Puts a category's lists in front of the class's, taking them from any other class that had the name.
    pub fn bind(&mut self, id: CategoryId, class: ClassId) {
        let category = &mut self.categories[id];
        match category.class.replace(class) {
            Some(old) if old == class => return,
            Some(old) => {
                let old = &mut self.all[old];
                old.categories.retain(|&other| other != id);
                old.lists.iter_mut().for_each(|lists| lists.retain(|list| list.source != Source::Category(id)));
            }
            None => {}
        }
        self.all[class].categories.push(id);
        for side in Side::BOTH {
            self.all[class].prepend(side, Source::Category(id), category.methods[side as usize].clone());
        }
    }

    /// The class and its superclasses. The count bounds the walk, since malformed classes can form a cycle.
    pub fn ancestry(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.named(self.all[class].superclass.as_ref()?))
            .take(self.all.len())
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

    /// The method that a message reaches.
    pub fn look_up(&self, class: ClassId, side: Side, selector: &str) -> Option<MethodId> {
        self.search_path(class, side)
            .into_iter()
            .find_map(|(class, side)| self.definitions(class, side, selector).next())
    }
}

//! Which references among the lost objects are strong.
//!
//! ARC, properties, associations and block layouts declare it. Any other pointer counts only while its target has a
//! retain count to spare for it, and most need a sign of ownership too: see [`Graph::is_plausible`].

use std::ffi::c_char;
use std::ops::Range;
use std::rc::Rc;

use robjc_protocol::Link;
use rustc_hash::FxHashMap;

use super::block_layout::{Literal, Variable};
use super::heap::Object;
use super::images;
use super::scan::{Lost, WORD, words};
use crate::interface::{Hold, Ivar, Visitor};
use crate::session::{self, text};

/// These retain what they hold.
const COLLECTIONS: [&str; 5] = ["NSArray", "NSDictionary", "NSSet", "NSOrderedSet", "NSCache"];
/// These may.
const POINTER_COLLECTIONS: [&str; 3] = ["NSHashTable", "NSMapTable", "NSPointerArray"];

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Declared,
    /// In a collection's storage, which may be stale.
    Collected,
    /// A capture of a block that retains some.
    Likely,
    Doubtful,
    None,
}

#[derive(Clone, Copy)]
pub struct Edge {
    /// Both are indexes of lost blocks.
    pub from: u32,
    pub to: u32,
    /// Indexes [`Graph::links`].
    pub link: u32,
    pub strength: Strength,
    is_foundations: bool,
}

/// What a class's instances hold.
pub struct Shape {
    /// The public class, if it is a collection.
    pub collection: Option<String>,
    is_foundations: bool,
    /// Each starts at an offset and lasts until the next. Only `from` and `to` are left to fill in.
    parts: Vec<(usize, Edge)>,
}

pub struct Graph<'a> {
    pub lost: &'a Lost,
    /// The strong ones, in the order of their holders.
    pub edges: Vec<Edge>,
    /// An association whose key is no selector has the key's address.
    pub links: Vec<Link>,
    link_of: FxHashMap<Link, u32>,
    pub shapes: FxHashMap<usize, Rc<Shape>>,
    /// For each block, the bytes of plain memory that it was first to lead to.
    pub buffer_bytes: Vec<u64>,
    is_claimed: Vec<bool>,
}

impl<'a> Graph<'a> {
    pub fn of(lost: &'a Lost) -> Self {
        let count = lost.blocks.0.len();
        let mut graph = Graph {
            lost,
            edges: Vec::new(),
            links: Vec::new(),
            link_of: FxHashMap::default(),
            shapes: FxHashMap::default(),
            buffer_bytes: vec![0; count],
            is_claimed: vec![false; count],
        };
        (0..count).for_each(|index| graph.add_edges_of(index));
        graph.keep_strong();
        graph
    }

    pub fn object(&self, index: u32) -> Option<Object> {
        self.lost.blocks.0[index as usize].1.object
    }

    pub fn serial(&self, index: u32) -> u64 {
        self.lost.blocks.0[index as usize].1.serial
    }

    /// Where the references to a block's object point.
    pub fn address(&self, index: u32) -> usize {
        self.lost.blocks.0[index as usize].0 + self.object(index).map_or(0, |object| object.offset.into())
    }

    fn variable(&self, index: usize) -> Option<&'a Variable> {
        let (start, block) = &self.lost.blocks.0[index];
        // SAFETY: that is a block of `malloc`'s.
        unsafe { Variable::in_memory(*start, block.size) }.filter(|_| block.object.is_none())
    }

    fn edge(&mut self, link: Link, strength: Strength, is_foundations: bool) -> Edge {
        let link = *self.link_of.entry(link).or_insert_with_key(|link| {
            self.links.push(link.clone());
            self.links.len() as u32 - 1
        });
        Edge { from: 0, to: 0, link, strength, is_foundations }
    }

    fn shape(&mut self, class: usize) -> Rc<Shape> {
        if let Some(shape) = self.shapes.get(&class) {
            return shape.clone();
        }
        let (runtime, mut lineage, mut ivars) = (session::runtime(), Vec::new(), Vec::new());
        // SAFETY: it is the class of a live object.
        unsafe {
            (runtime.lineage)(class, Visitor::new(&mut |&name: &*const c_char| lineage.extend(text(name))));
            (runtime.ivars)(class, Visitor::new(&mut |&ivar: &Ivar| ivars.push(ivar)));
        }
        ivars.sort_by_key(|ivar| ivar.offset);

        let is_any = |names: &[&str]| lineage.iter().any(|name| names.contains(&&**name));
        let content = is_any(&COLLECTIONS).then_some(Strength::Collected);
        let content = content.or(is_any(&POINTER_COLLECTIONS).then_some(Strength::Doubtful));
        let is_foundations = images::is_foundation(class);
        let mut parts = Vec::new();
        for ivar in ivars {
            let is_object = text(ivar.types).is_some_and(|types| types.starts_with('@'));
            let declared_by_foundation = images::is_foundation(ivar.class);
            let named = Link::Ivar(text(ivar.name).unwrap_or_default());
            let (link, strength) = match (ivar.hold, content) {
                (_, Some(strength)) if declared_by_foundation && !is_object => (Link::Content, strength),
                (Hold::Strong, _) => (named, Strength::Declared),
                (Hold::Unowned, _) if is_object => (named, Strength::None),
                _ => (named, Strength::Doubtful),
            };
            parts.push((ivar.offset, self.edge(link, strength, declared_by_foundation)));
            if is_object {
                // What follows the last ivar are the object's extra bytes.
                let extra = self.edge(Link::Content, content.unwrap_or(Strength::Doubtful), is_foundations);
                parts.push((ivar.offset + WORD, extra));
            }
        }
        let is_public = |name: &&String| name.starts_with("NS") && !name.starts_with("NSConcrete");
        let collection = lineage.iter().find(is_public).filter(|_| content.is_some() && is_foundations).cloned();
        self.shapes.entry(class).or_insert(Rc::new(Shape { collection, is_foundations, parts })).clone()
    }

    fn add_edges_of(&mut self, index: usize) {
        let (lost, from) = (self.lost, index as u32);
        let (start, end) = (self.address(from), lost.blocks.range(index).end);
        let content = self.edge(Link::Content, Strength::None, false);
        let content = |strength| Edge { from, strength, ..content };
        match (self.object(from), self.variable(index)) {
            (None, None) => return,
            (None, Some(variable)) => {
                self.add_edges_in(start + size_of::<Variable>()..end, |_| content(variable.strength()))
            }
            (Some(Object { class: 0, .. }), _) => {
                // SAFETY: the runtime said that it is a block.
                let ((listed, rest), captures) =
                    (unsafe { Literal::at(start) }.strengths(), start + size_of::<Literal>());
                let strength = |address| listed.get((address - captures) / WORD).copied().unwrap_or(rest);
                self.add_edges_in(captures..end, |address| content(strength(address)));
            }
            (Some(Object { class, .. }), _) => {
                let shape = self.shape(class);
                self.add_edges_in(start + WORD..end, |address| {
                    let before = &shape.parts[..shape.parts.partition_point(|&(offset, _)| start + offset <= address)];
                    before.last().map_or(content(Strength::Doubtful), |&(_, edge)| Edge { from, ..edge })
                });
            }
        }
        for association in lost.associations.get(&lost.blocks.0[index].0).into_iter().flatten() {
            let link = Link::Association(text(association.key_name).ok_or(association.key));
            let edge = Edge { from, ..self.edge(link, Strength::Declared, false) };
            self.edges.extend(lost.blocks.find(association.value).map(|to| Edge { to: to as u32, ..edge }));
        }
    }

    /// Goes on through plain memory, whose references count as those of the word that led there.
    fn add_edges_in(&mut self, range: Range<usize>, edge_at: impl Fn(usize) -> Edge) {
        let (lost, mut pending) = (self.lost, vec![(range, None)]);
        while let Some((range, inherited)) = pending.pop() {
            // SAFETY: the range is in a block that nothing can free.
            for (address, value) in unsafe { words(range) } {
                let Some(to) = lost.blocks.find(value) else { continue };
                let edge = Edge { to: to as u32, ..inherited.unwrap_or_else(|| edge_at(address)) };
                if edge.strength == Strength::None || lost.weak_variables.contains(&address) {
                    continue;
                }
                if self.object(edge.to).is_some() || self.variable(to).is_some() {
                    self.edges.extend((value == self.address(edge.to)).then_some(edge));
                } else if !std::mem::replace(&mut self.is_claimed[to], true) {
                    self.buffer_bytes[edge.from as usize] += lost.blocks.range(to).len() as u64;
                    let strength =
                        if edge.strength == Strength::Collected { edge.strength } else { Strength::Doubtful };
                    pending.push((lost.blocks.range(to), Some(Edge { strength, ..edge })));
                }
            }
        }
    }

    /// Whether the holder may have retained the target, or have made it and kept the first reference.
    fn is_plausible(&self, edge: &Edge, target: Object) -> bool {
        let may_have_made_it = self.object(edge.from).is_some()
            && self.serial(edge.from) < self.serial(edge.to)
            && (!edge.is_foundations || self.shapes[&target.class].is_foundations);
        let may_have_retained =
            if edge.is_foundations { target.retains.by_foundation } else { target.retains.by_program };
        edge.strength != Strength::Doubtful || may_have_made_it || may_have_retained
    }

    fn keep_strong(&mut self) {
        let mut edges = std::mem::take(&mut self.edges);
        // Owners tend to be older than what points back to them.
        edges.sort_unstable_by_key(|edge| (edge.to, edge.strength, self.serial(edge.from)));
        let mut strong = Vec::new();
        for to_one in edges.chunk_by(|first, second| first.to == second.to) {
            let declared = to_one.iter().take_while(|edge| edge.strength == Strength::Declared).count();
            match self.object(to_one[0].to) {
                Some(target) if target.class != 0 && declared < to_one.len() => {
                    // SAFETY: that object has been born, and has not died.
                    let count = unsafe { (session::runtime().count)(self.address(to_one[0].to)) };
                    let plausible = to_one.iter().filter(|edge| self.is_plausible(edge, target));
                    strong.extend(plausible.take(count.max(declared)));
                }
                Some(_) => strong.extend(to_one),
                // A block always owns the `__block` variables that it points to.
                None => strong.extend(to_one.iter().map(|&edge| Edge { strength: Strength::Declared, ..edge })),
            }
        }
        strong.sort_unstable_by_key(|edge| (edge.from, edge.link, edge.to));
        self.edges = strong;
    }
}

//! The lost objects in groups, and their cycles by name.

use robjc_protocol::{Cycle, Group, Holder, Leaks, Link, Step};
use rustc_hash::FxHashMap;

use super::block_layout::Literal;
use super::cycles::Cycles;
use super::heap;
use super::references::{Edge, Graph, Strength};
use super::scan::Lost;
use crate::session;

/// The addresses that need names.
#[derive(Default)]
struct Places {
    addresses: Vec<usize>,
    indexes: FxHashMap<usize, usize>,
}

impl Places {
    fn index(&mut self, address: usize) -> usize {
        *self.indexes.entry(address).or_insert_with(|| {
            self.addresses.push(address);
            self.addresses.len() - 1
        })
    }
}

pub fn of(lost: &Lost) -> Leaks {
    let graph = Graph::of(lost);
    let cycles = Cycles::new(lost.blocks.0.len(), graph.edges.iter().map(|edge| (edge.from, edge.to)).collect());
    let mut places = Places::default();
    let (groups, group_of) = groups(&graph, &cycles, &mut places);

    let (mut found, mut index_of) = (Vec::<Cycle>::new(), FxHashMap::default());
    let kind = |edge: usize| (identity(&graph, graph.edges[edge].from), graph.edges[edge].link);
    cycles.find(kind, |mut cycle| {
        // It reads best from the oldest of the program's own objects.
        let rank = |&at: &usize| {
            let from = graph.edges[cycle[at]].from;
            let class = graph.object(from).map(|object| object.class);
            (
                class.is_none(),
                class.is_none_or(|it| it == 0 || graph.shapes[&it].collection.is_some()),
                graph.serial(from),
            )
        };
        let first = (0..cycle.len()).min_by_key(rank).unwrap_or(0);
        cycle.rotate_left(first);
        let runs = cycle.chunk_by(|&first, &second| kind(first) == kind(second));
        let key: Vec<_> = runs.clone().map(|run| (kind(run[0]), run.len())).collect();
        let index = *index_of.entry(key).or_insert_with(|| {
            let holder = |from: u32| &groups[group_of[from as usize]].class;
            let steps = runs.map(|run| (&graph.edges[run[0]], run.len() as u64));
            let steps = steps.map(|(edge, times)| Step { times, ..step(&graph, edge, holder(edge.from), &mut places) });
            found.push(Cycle {
                steps: steps.collect(),
                count: 0,
                group: group_of[graph.edges[cycle[0]].from as usize],
            });
            found.len() - 1
        });
        found[index].count += 1;
    });
    Leaks { groups, cycles: found, frames: session::frames(&places.addresses) }
}

/// The groups, and the index of each object's.
fn groups(graph: &Graph, cycles: &Cycles, places: &mut Places) -> (Vec<Group>, Vec<usize>) {
    let blocks = &graph.lost.blocks.0;
    let (mut is_held, mut is_in_cycle) = (vec![false; blocks.len()], vec![false; blocks.len()]);
    for (index, edge) in graph.edges.iter().enumerate() {
        is_held[edge.to as usize] = true;
        is_in_cycle[edge.to as usize] |= cycles.is_in_cycle(index);
    }
    let (mut groups, mut group_of, mut index_of) = (Vec::new(), vec![0; blocks.len()], FxHashMap::default());
    for (index, (_, block)) in blocks.iter().enumerate() {
        let Some(object) = block.object else { continue };
        group_of[index] = *index_of.entry((object.tally, object.stack)).or_insert_with(|| {
            groups.push(heap::with(|heap| Group {
                class: heap.tallies[object.tally as usize].class.clone(),
                stack: heap.stacks[object.stack as usize].iter().map(|&position| places.index(position)).collect(),
                ..Group::default()
            }));
            groups.len() - 1
        });
        let group = &mut groups[group_of[index]];
        group.count += 1;
        group.bytes += block.size as u64;
        group.buffer_bytes += graph.buffer_bytes[index];
        group.in_cycles += u64::from(is_in_cycle[index]);
        group.held += u64::from(is_held[index] && !is_in_cycle[index]);
    }
    (groups, group_of)
}

/// The class of an instance, the code of a block, or zero for a `__block` variable.
fn identity(graph: &Graph, index: u32) -> usize {
    match graph.object(index).map(|object| object.class) {
        // SAFETY: the runtime said that it is a block.
        Some(0) => unsafe { Literal::at(graph.address(index)) }.function,
        class => class.unwrap_or(0),
    }
}

fn step(graph: &Graph, edge: &Edge, class_name: &str, places: &mut Places) -> Step {
    let holder = match graph.object(edge.from).map(|object| object.class) {
        None => Holder::Variable,
        Some(0) => Holder::Block(places.index(identity(graph, edge.from))),
        Some(class) => Holder::Instance(graph.shapes[&class].collection.as_deref().unwrap_or(class_name).into()),
    };
    let link = match &graph.links[edge.link as usize] {
        &Link::Association(Err(key)) => Link::Association(Err(places.index(key))),
        link => link.clone(),
    };
    Step { holder, link, is_inferred: edge.strength > Strength::Collected, times: 1 }
}

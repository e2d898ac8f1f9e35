//! Cycles in a directed graph, in time linear in its size and with no recursion.

use std::collections::VecDeque;
use std::hash::Hash;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

/// A tangle of objects can have any number of cycles. It is searched for this many.
const MOST_PER_COMPONENT: usize = 8;

const NONE: u32 = u32::MAX;

/// A cycle is a list of indexes of edges.
pub struct Cycles {
    /// From and to, in the order of the first.
    edges: Vec<(u32, u32)>,
    /// Where each node's edges begin.
    starts: Vec<usize>,
    /// Each node's strongly connected component.
    component: Vec<u32>,
}

impl Cycles {
    pub fn new(nodes: usize, edges: Vec<(u32, u32)>) -> Self {
        let mut starts = vec![0; nodes + 1];
        edges.iter().for_each(|&(from, _)| starts[from as usize + 1] += 1);
        (0..nodes).for_each(|node| starts[node + 1] += starts[node]);
        let mut cycles = Cycles { edges, starts, component: vec![NONE; nodes] };
        cycles.find_components();
        cycles
    }

    fn edges_of(&self, node: u32) -> Range<usize> {
        self.starts[node as usize]..self.starts[node as usize + 1]
    }

    pub fn is_in_cycle(&self, edge: usize) -> bool {
        let (from, to) = self.edges[edge];
        self.component[from as usize] == self.component[to as usize]
    }

    /// Tarjan's algorithm.
    fn find_components(&mut self) {
        let nodes = self.component.len();
        let (mut order, mut lowest, mut visited) = (vec![NONE; nodes], vec![NONE; nodes], 0);
        let (mut open, mut path) = (Vec::new(), Vec::new());
        for root in 0..nodes {
            path.extend((order[root] == NONE).then(|| (root, self.edges_of(root as u32))));
            while let Some(&mut (node, ref mut edges)) = path.last_mut() {
                if order[node] == NONE {
                    (order[node], lowest[node]) = (visited, visited);
                    visited += 1;
                    open.push(node);
                }
                match edges.next().map(|edge| self.edges[edge].1 as usize) {
                    Some(next) if order[next] == NONE => path.push((next, self.edges_of(next as u32))),
                    Some(next) if self.component[next] == NONE => lowest[node] = lowest[node].min(order[next]),
                    Some(_) => {}
                    None => {
                        path.pop();
                        while lowest[node] == order[node] && self.component[node] == NONE {
                            self.component[open.pop().expect("the node is open")] = node as u32;
                        }
                        path.last().inspect(|&&(parent, _)| lowest[parent] = lowest[parent].min(lowest[node]));
                    }
                }
            }
        }
    }

    /// In each component, the shortest cycle through one edge of each kind that no earlier cycle there has.
    pub fn find<K: Hash + Eq>(&self, kind: impl Fn(usize) -> K, mut visit: impl FnMut(Vec<usize>)) {
        let component = |&edge: &usize| self.component[self.edges[edge].0 as usize];
        let mut inner: Vec<usize> = (0..self.edges.len()).filter(|&edge| self.is_in_cycle(edge)).collect();
        inner.sort_by_key(component);
        for edges in inner.chunk_by(|first, second| component(first) == component(second)) {
            let (mut covered, mut found) = (FxHashSet::default(), 0);
            for &edge in edges {
                if found < MOST_PER_COMPONENT && !covered.contains(&kind(edge)) {
                    let cycle = self.shortest_through(edge);
                    covered.extend(cycle.iter().map(|&edge| kind(edge)));
                    found += 1;
                    visit(cycle);
                }
            }
        }
    }

    fn shortest_through(&self, first: usize) -> Vec<usize> {
        let (home, start) = self.edges[first];
        let (mut reached_by, mut queue) = (FxHashMap::from_iter([(start, first)]), VecDeque::from([start]));
        while !reached_by.contains_key(&home) {
            let node = queue.pop_front().expect("a component's nodes reach each other");
            for edge in self.edges_of(node).filter(|&edge| self.is_in_cycle(edge)) {
                reached_by.entry(self.edges[edge].1).or_insert_with_key(|&next| {
                    queue.push_back(next);
                    edge
                });
            }
        }
        let before = |&edge: &usize| (edge != first).then(|| reached_by[&self.edges[edge].0]);
        let mut cycle: Vec<usize> = std::iter::successors(Some(reached_by[&home]), before).collect();
        cycle.reverse();
        cycle
    }
}

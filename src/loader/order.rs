//! The order in which images that arrive together are mapped, which decides whose category wins.

use std::ffi::CStr;

use crate::sys::Map;

/// The loaded objects and what each needs. Add them in load order.
#[derive(Default)]
pub struct Dependencies {
    objects: Vec<Object>,
    by_name: Map<Vec<u8>, usize>,
}

struct Object {
    start: usize,
    needed: std::vec::IntoIter<Vec<u8>>,
    is_reached: bool,
}

fn file_name(path: &CStr) -> Vec<u8> {
    path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default().to_vec()
}

impl Dependencies {
    pub fn add<'a>(
        &mut self,
        start: usize,
        names: impl Iterator<Item = &'a CStr>,
        needed: impl Iterator<Item = &'a CStr>,
    ) {
        for name in names {
            self.by_name.entry(file_name(name)).or_insert(self.objects.len());
        }
        self.objects.push(Object {
            start,
            needed: needed.map(file_name).collect::<Vec<_>>().into_iter(),
            is_reached: false,
        });
    }

    /// Each object's rank, by its start address: after those that it needs, and otherwise in link order.
    pub fn ranks(mut self) -> Map<usize, usize> {
        let (mut ranks, mut path) = (Map::default(), Vec::new());
        for root in 0..self.objects.len() {
            self.reach(root, &mut path);
            while let Some(&current) = path.last() {
                match self.objects[current].needed.next().map(|name| self.by_name.get(&name).copied()) {
                    Some(Some(needed)) => self.reach(needed, &mut path),
                    Some(None) => {}
                    None => {
                        path.pop();
                        ranks.insert(self.objects[current].start, ranks.len());
                    }
                }
            }
        }
        ranks
    }

    fn reach(&mut self, object: usize, path: &mut Vec<usize>) {
        if !std::mem::replace(&mut self.objects[object].is_reached, true) {
            path.push(object);
        }
    }
}

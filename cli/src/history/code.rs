//! From addresses in one program to files, functions and source lines.

use std::collections::{BTreeMap, HashMap};
use std::fmt;
use std::rc::Rc;

use serde::Serialize;

use crate::log::{Address, File, Frame};
use crate::symbols::{Place, Symbols};
use crate::terminal::image_name;

/// The place that a call came from.
#[derive(PartialEq, Eq, Hash, Serialize)]
pub struct Code {
    /// Without a symbol, the image's name and an offset.
    pub function: String,
    pub image: Option<Rc<str>>,
    /// `file:line`, where there is debug information.
    pub source: Option<String>,
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.source.as_deref().or(self.image.as_deref()).map(|path| image_name(Some(path))) {
            Some(place) if !self.function.starts_with(&format!("{place}+")) => write!(f, "{} ({place})", self.function),
            _ => f.write_str(&self.function),
        }
    }
}

/// Each file's end and path, by its start.
type Files = BTreeMap<Address, (Address, Rc<str>)>;

#[derive(Default)]
pub struct AddressSpace {
    /// By process id.
    files: HashMap<u32, Rc<Files>>,
    /// Compiled methods by their implementation, which names them even in a stripped file.
    /// A linker can fold several into one.
    methods: HashMap<Place, Vec<String>>,
    callers: HashMap<Place, Rc<Code>>,
}

impl AddressSpace {
    pub fn add_file(&mut self, pid: u32, File { start, end, path }: File) {
        let files = Rc::make_mut(self.files.entry(pid).or_default());
        while let Some((&old, _)) = files.range(start..end.max(start)).next() {
            files.remove(&old);
        }
        files.insert(start, (end, path));
    }

    /// A forked child does not repeat the files that it inherits.
    pub fn fork(&mut self, pid: u32, parent: u32) {
        self.files.insert(pid, self.files.get(&parent).cloned().unwrap_or_default());
    }

    pub fn add_method(&mut self, imp: Place, name: &str) {
        self.methods.entry(imp).or_default().push(name.to_owned());
    }

    pub fn place(&self, pid: u32, address: Address) -> Place {
        let find = |files: &Rc<Files>| {
            let (start, (end, path)) = files.range(..=address).next_back()?;
            (address < *end).then(|| Place { image: Some(path.clone()), offset: address - start })
        };
        let found = self.files.get(&pid).and_then(find);
        found.unwrap_or(Place { image: None, offset: address })
    }

    /// The best name for the implementation of a method with this selector.
    pub fn implementation(&self, place: &Place, selector: &str, symbols: &mut Symbols) -> String {
        let ending = format!(" {selector}]");
        let namesake = self.methods.get(place).and_then(|names| names.iter().find(|name| name.ends_with(&ending)));
        namesake.cloned().unwrap_or_else(|| self.name(place, symbols))
    }

    /// The best name for a function or variable.
    pub fn name(&self, place: &Place, symbols: &mut Symbols) -> String {
        self.methods.get(place).map(|names| names[0].clone()).or_else(|| symbols.name(place)).unwrap_or_else(|| {
            match &place.image {
                Some(image) => format!("{}+{:#x}", image_name(Some(image)), place.offset),
                None => format!("{:#x}", place.offset),
            }
        })
    }

    pub fn caller(&mut self, pid: u32, frame: &Frame, symbols: &mut Symbols) -> Rc<Code> {
        let call = self.place(pid, frame.position);
        if let Some(known) = self.callers.get(&call) {
            return known.clone();
        }
        let method = self.methods.get(&self.place(pid, frame.function)).map(|names| names[0].clone());
        let function = method.unwrap_or_else(|| self.name(&call, symbols));
        let code = Rc::new(Code { function, image: call.image.clone(), source: symbols.source(&call) });
        self.callers.insert(call, code.clone());
        code
    }
}

/// Whether a function belongs to the runtime, for when it shares a file with the program.
pub fn is_runtime_function(name: &str) -> bool {
    const RUST: [&str; 4] = ["robjc::", "core::", "std::", "alloc::"];
    const C: [&str; 5] = ["objc_", "object_", "class_", "method_", "robjc_"];
    RUST.iter().any(|path| name.contains(path))
        || C.iter().any(|prefix| name.trim_start_matches('_').starts_with(prefix))
}

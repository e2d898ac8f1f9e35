//! Names and source lines for places in image files. Each file is read once, when first asked about; one that has
//! gone or cannot be parsed simply has no names.

use std::collections::HashMap;
use std::rc::Rc;

use object::{Object, ObjectSegment, ObjectSymbol, SymbolKind};

/// An address, in terms that outlive the process.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place {
    /// None for memory that no file backs; `offset` is then the address itself.
    pub image: Option<Rc<str>>,
    /// The distance from the image's header.
    pub offset: u64,
}

#[derive(Default)]
pub struct Symbols {
    images: HashMap<Rc<str>, Option<Image>>,
}

struct Image {
    /// The header's address in the file's own terms.
    base: u64,
    /// Start, size and name, sorted.
    symbols: Vec<(u64, u64, String)>,
    lines: Option<addr2line::Loader>,
}

impl Symbols {
    /// The function or variable that contains the place. In a stripped file, the nearest name would be a wrong one.
    pub fn name(&mut self, place: &Place) -> Option<String> {
        let image = self.image(place)?;
        let address = image.base + place.offset;
        let (start, size, name) =
            image.symbols[..image.symbols.partition_point(|symbol| symbol.0 <= address)].last()?;
        (address - start < *size).then(|| demangle(name))
    }

    /// The same, unless the compiler has merged several functions there.
    pub fn sole_name(&mut self, place: &Place) -> Option<String> {
        let name = self.name(place)?;
        let image = self.image(place)?;
        let before = &image.symbols[..image.symbols.partition_point(|symbol| symbol.0 <= image.base + place.offset)];
        let last = before.last()?;
        before.iter().rev().take_while(|symbol| symbol.0 == last.0).all(|symbol| symbol.2 == last.2).then_some(name)
    }

    /// `file:line`, if the image has debug information.
    pub fn source(&mut self, place: &Place) -> Option<String> {
        let image = self.image(place)?;
        let location = image.lines.as_ref()?.find_location(image.base + place.offset).ok()??;
        Some(format!("{}:{}", location.file?, location.line?))
    }

    fn image(&mut self, place: &Place) -> Option<&Image> {
        self.images.entry(place.image.clone()?).or_insert_with_key(|path| Image::read(path)).as_ref()
    }
}

/// Without the prefix, a C name such as `f` would be read as a C++ type.
fn demangle(name: &str) -> String {
    let is_mangled = name.starts_with("_Z") || name.starts_with("_R") || name.starts_with("___Z");
    if is_mangled { addr2line::demangle_auto(name.into(), None).into_owned() } else { name.to_owned() }
}

impl Image {
    fn read(path: &str) -> Option<Self> {
        let data = object::ReadCache::new(std::fs::File::open(path).ok()?);
        let file = object::File::parse(&data).ok()?;
        let base = file.segments().find(|segment| segment.file_range().1 > 0)?.address();
        let is_mach_o = file.format() == object::BinaryFormat::MachO;
        let mut symbols: Vec<_> = (file.symbols().chain(file.dynamic_symbols()))
            .filter(|symbol| symbol.is_definition() && matches!(symbol.kind(), SymbolKind::Text | SymbolKind::Data))
            .filter_map(|symbol| {
                let name = symbol.name().ok()?;
                // Mach-O records no sizes, and puts an underscore before C names.
                let (size, name) =
                    if is_mach_o { (u64::MAX, name.strip_prefix('_').unwrap_or(name)) } else { (symbol.size(), name) };
                (size > 0).then(|| (symbol.address(), size, name.to_owned()))
            })
            .collect();
        symbols.sort_unstable();
        Some(Self { base, symbols, lines: addr2line::Loader::new(path).ok() })
    }
}

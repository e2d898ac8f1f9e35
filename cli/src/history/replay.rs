//! Applies one program's records, in order, to build its history.

use std::collections::HashMap;
use std::rc::Rc;

use super::classes::{Category, CategoryId, Method};
use super::code::{self, AddressSpace};
use super::timeline::{Details, Moment, Timeline};
use super::{Association, Class, ClassId, Code, History, Kind, MethodId, Source};
use crate::log::{self, Address, Event, Frame, Record, Side};
use crate::symbols::Symbols;
use crate::terminal::image_name;

#[derive(Default)]
pub struct Replay {
    history: History,
    timeline: Timeline,
    space: AddressSpace,
    runtime: Address,
    classes: HashMap<Address, ClassId>,
    categories: HashMap<Address, CategoryId>,
    methods: HashMap<Address, MethodId>,
}

impl Replay {
    pub fn apply(&mut self, record: Record, symbols: &mut Symbols) {
        if let Event::Start { .. } = record.event {
            (self.history.start_ns, self.history.pid) = (record.ns, record.pid);
        }
        let ns = record.ns.saturating_sub(self.history.start_ns);
        let now = Moment { pid: record.pid, tid: record.tid, ns, overhead: record.overhead };
        self.history.duration_ns = ns.max(self.history.duration_ns);
        self.timeline.advance(now);
        self.event(now, record.event, symbols);
    }

    pub fn finish(self) -> History {
        History { steps: self.timeline.finish(), ..self.history }
    }

    /// Gives up on an event whose subject is unknown, such as a method added to a class that is still being built.
    fn event(&mut self, now: Moment, event: Event, symbols: &mut Symbols) -> Option<()> {
        match event {
            Event::Start { executable, runtime, .. } => (self.history.executable, self.runtime) = (executable, runtime),
            Event::File { start, end, path } => {
                let path: Rc<str> = path.into();
                if (start..end).contains(&self.runtime) && *path != self.history.executable {
                    self.history.runtime = Some(path.clone());
                }
                self.space.add_file(now.pid, start, end, path);
            }
            Event::ImageMapped { header } => self.image(now, Kind::Map, header),
            Event::ImageInitialized { header } => self.image(now, Kind::Init, header),
            Event::Class(class) => self.class(now, class),
            Event::Category(category) => self.category(now, category),
            Event::Realized { class, rw_bytes } => {
                let class = &mut self.history.classes.all[*self.classes.get(&class)?];
                let details = Details { image: class.image.clone(), ..Details::default() };
                class.realized.get_or_insert(self.timeline.mark(now, Kind::Realize, class.name.clone(), details));
                class.rw_bytes = rw_bytes;
            }
            Event::Disposed { class } => self.history.classes.all[self.classes.remove(&class)?].is_disposed = true,
            Event::Attached { class, category } => {
                let id = *self.categories.get(&category)?;
                self.history.classes.bind(id, *self.classes.get(&class)?);
                let category = &mut self.history.classes.categories[id];
                category.is_attached = true;
                let details = Details { image: category.image.clone(), ..Details::default() };
                self.timeline.mark(now, Kind::Attach, category.name.clone(), details);
            }
            Event::Load { class, category, imp, stack } => self.load(now, class, category, imp, stack),
            Event::Initialize { class, cause, frames, stack } => {
                let cause = cause.map(|message| message.side.method_name(&message.class, &message.selector));
                let details = Details { cause, caller: self.caller(now, &frames, symbols), ..Details::default() };
                self.initialize(now, class, details, stack);
            }
            Event::End {} => self.timeline.end(now),
            Event::MethodAdded { class, side, method, frames } => {
                let class = *self.classes.get(&class)?;
                let owner = self.history.classes.all[class].name.clone();
                let id = self.method(now, &owner, side, Source::Added, &method);
                self.history.classes.all[class].prepend(side, Source::Added, vec![id]);
                self.change(now, Kind::Add, &[method], &frames, symbols);
            }
            Event::MethodReplaced { method, frames } => self.change(now, Kind::Replace, &[method], &frames, symbols),
            Event::MethodsExchanged { methods, frames } => self.change(now, Kind::Exchange, &methods, &frames, symbols),
            Event::Memory { class, rw_bytes, rwe_count, rwe_bytes } => {
                let class = &mut self.history.classes.all[*self.classes.get(&class)?];
                (class.rw_bytes, class.rwe_count, class.rwe_bytes) = (rw_bytes, rwe_count, rwe_bytes);
            }
            Event::Association(association) => self.association(now, association, symbols),
            Event::Exit {} => self.history.is_complete = true,
        }
        Some(())
    }

    fn image(&mut self, now: Moment, kind: Kind, header: Address) {
        let image = self.space.place(now.pid, header).image;
        self.timeline.mark(now, kind, image_name(image.as_deref()).to_owned(), Details { image, ..Details::default() });
    }

    fn class(&mut self, now: Moment, record: log::Class) {
        let image = self.space.place(now.pid, record.address).image;
        // Two forked children can load the same plug-in.
        let same = |old: &ClassId| {
            let old = &self.history.classes.all[*old];
            image.is_some() && old.image == image && old.name == record.name
        };
        if self.classes.get(&record.address).is_some_and(same) {
            return;
        }
        let log::Class { name, superclass, instance_size, ro_bytes, ivars, .. } = record;
        let mut class = Class { name, superclass, image, instance_size, ro_bytes, ivars, ..Class::default() };
        for (side, methods) in Side::BOTH.into_iter().zip([record.instance_methods, record.class_methods]) {
            let ids = methods.iter().map(|method| self.method(now, &class.name, side, Source::Class, method)).collect();
            class.prepend(side, Source::Class, ids);
        }
        self.classes.insert(record.address, self.history.classes.add(class, self.history.runtime.as_ref()));
    }

    fn category(&mut self, now: Moment, record: log::Category) {
        let name = format!("{}({})", record.class, record.name);
        let known = &self.history.classes.categories;
        if self.categories.get(&record.address).is_some_and(|&old| known[old].name == name) {
            return;
        }
        let source = Source::Category(known.len());
        let methods =
            [(Side::Instance, record.instance_methods), (Side::Class, record.class_methods)].map(|(side, methods)| {
                methods.iter().map(|method| self.method(now, &name, side, source, method)).collect()
            });
        let image = self.space.place(now.pid, record.address).image;
        let category = Category { name, image, methods, class: None, is_attached: false };
        self.categories.insert(record.address, self.history.classes.add_category(category, record.class));
    }

    fn method(&mut self, now: Moment, owner: &str, side: Side, source: Source, record: &log::Method) -> MethodId {
        let name = side.method_name(owner, &record.selector);
        let original = self.space.place(now.pid, record.imp);
        if source != Source::Added && self.space.place(now.pid, record.address).image.is_some() {
            self.space.add_method(original.clone(), &name);
        }
        let methods = &mut self.history.classes.methods;
        let selector = record.selector.clone();
        methods.push(Method { name, selector, source, original, replacement: None, changes: Vec::new() });
        self.methods.insert(record.address, methods.len() - 1);
        methods.len() - 1
    }

    fn load(&mut self, now: Moment, class: Address, category: Option<String>, imp: Address, stack: Address) {
        let class = self.classes.get(&class).map(|&class| &mut self.history.classes.all[class]);
        let name = class.as_ref().map_or("?", |class| &class.name);
        let owner = category.map_or_else(|| name.to_owned(), |category| format!("{name}({category})"));
        let details = Details { image: self.space.place(now.pid, imp).image, ..Details::default() };
        let step = self.timeline.mark(now, Kind::Load, Side::Class.method_name(&owner, "load"), details);
        self.timeline.begin(now, step, stack);
        class.into_iter().for_each(|class| class.loads.push(step));
    }

    fn initialize(&mut self, now: Moment, class: Address, mut details: Details, stack: Address) {
        let classes = &mut self.history.classes;
        let mut name = "?";
        if let Some(&id) = self.classes.get(&class) {
            let method = classes.look_up(id, Side::Class, "initialize").map(|method| &classes.methods[method]);
            details.implementation = method.map(|method| method.replacement.as_ref().unwrap_or(&method.name).clone());
            let class = &mut classes.all[id];
            class.initialized.get_or_insert(self.timeline.steps.len());
            details.image = class.image.clone();
            name = &class.name;
        }
        let step = self.timeline.mark(now, Kind::Initialize, Side::Class.method_name(name, "initialize"), details);
        self.timeline.begin(now, step, stack);
    }

    fn change(&mut self, now: Moment, kind: Kind, changed: &[log::Method], frames: &[Frame], symbols: &mut Symbols) {
        let mut details = Details { caller: self.caller(now, frames, symbols), ..Details::default() };
        let mut names = Vec::new();
        for record in changed {
            let place = self.space.place(now.pid, record.imp);
            let implementation = self.space.name(&place, symbols);
            details.implementation.get_or_insert_with(|| implementation.clone());
            let Some(&id) = self.methods.get(&record.address) else {
                names.push(record.selector.clone());
                continue;
            };
            let method = &mut self.history.classes.methods[id];
            method.replacement = (kind == Kind::Add || place != method.original).then_some(implementation);
            method.changes.push(self.timeline.steps.len());
            names.push(method.name.clone());
            details.image = details.image.or_else(|| method.original.image.clone());
        }
        details.with = names.get(1).cloned();
        self.timeline.mark(now, kind, names.swap_remove(0), details);
    }

    /// The first frame outside the runtime.
    fn caller(&mut self, now: Moment, frames: &[Frame], symbols: &mut Symbols) -> Option<Rc<Code>> {
        let is_static = self.history.runtime.is_none();
        let (frame, code) = (frames.iter().map(|frame| (frame, self.space.caller(now.pid, frame, symbols))))
            .find(|(_, code)| !(is_static && code::is_runtime_function(&code.function)))?;
        match self.timeline.running(now) {
            // The running +load or +initialize made a tail call, which left no frame of its own.
            Some((call, stack)) if frame.stack > stack => {
                let function = call.details.implementation.as_ref().unwrap_or(&call.name).clone();
                Some(Rc::new(Code { function, image: call.details.image.clone(), source: None }))
            }
            _ => Some(code),
        }
    }

    fn association(&mut self, now: Moment, record: log::Association, symbols: &mut Symbols) {
        let name = |address| self.classes.get(&address).map(|&class| &self.history.classes.all[class].name);
        let describe = |object: &log::Object| match name(object.address) {
            Some(class) => format!("class {class}"),
            None => name(object.class).cloned().unwrap_or_else(|| "(unknown)".to_owned()),
        };
        let key = match record.key_selector {
            Some(selector) => format!("@selector({selector})"),
            None => self.space.name(&self.space.place(now.pid, record.key), symbols),
        };
        let policy = match (record.policy & 0xff, record.policy > 0xff) {
            (0, _) => "assign",
            (3, false) => "copy, nonatomic",
            (3, true) => "copy",
            (_, false) => "retain, nonatomic",
            (_, true) => "retain",
        };
        let association = Association { owner: describe(&record.owner), key, policy, value: describe(&record.value) };
        *self.history.associations.entry(association).or_default() += 1;
    }
}

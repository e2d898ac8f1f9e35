//! Applies one program's records, in order, to build its history.

use std::collections::HashMap;
use std::rc::Rc;

use super::classes::{Category, CategoryId, Method};
use super::code::{self, AddressSpace};
use super::lineage::ByAddress;
use super::timeline::{Details, Moment, Timeline};
use super::{Association, Class, Classes, Code, History, Kind, MethodId, Source};
use crate::log::{self, Address, Event, Frame, Side, Stamp};
use crate::symbols::{Place, Symbols};
use crate::terminal::image_name;

#[derive(Default)]
pub struct Replay {
    history: History,
    timeline: Timeline,
    space: AddressSpace,
    /// The runtime is linked into the executable.
    is_static: bool,
    /// By their class's address and their own.
    categories: ByAddress<CategoryId, (Address, Address)>,
    methods: ByAddress<MethodId>,
    /// The place of each compiled category's record: forked children can load one plug-in, at any address.
    compiled_categories: HashMap<(String, Place), CategoryId>,
}

impl Replay {
    pub fn apply(&mut self, stamp: Stamp, event: Event, symbols: &mut Symbols) {
        if let Event::Start { .. } = event {
            (self.history.start_ns, self.history.pid) = (stamp.ns, stamp.pid);
        }
        let classes = &mut self.history.classes;
        if let Event::Forked { parent, records } = event {
            classes.lineage.fork(stamp.pid, parent, records);
            self.space.fork(stamp.pid, parent);
        }
        classes.now = classes.lineage.advance(stamp.pid);
        let ns = stamp.ns.saturating_sub(self.history.start_ns);
        let now = Moment { pid: stamp.pid, tid: stamp.tid, ns, overhead: stamp.overhead };
        self.timeline.advance(now);
        self.event(now, event, symbols);
    }

    pub fn finish(self) -> History {
        let (steps, pauses) = self.timeline.finish();
        History { steps, pauses, ..self.history }
    }

    /// Gives up on an event whose subject is unknown, because the record that described it was lost.
    fn event(&mut self, now: Moment, event: Event, symbols: &mut Symbols) -> Option<()> {
        let classes = &mut self.history.classes;
        match event {
            Event::Start { executable, runtime } => {
                self.is_static = runtime.as_ref().is_some_and(|file| file.path == executable);
                self.history.executable = executable.to_string();
                self.space.add_file(now.pid, runtime?);
            }
            Event::Forked { .. } => {}
            Event::File(file) => self.space.add_file(now.pid, file),
            Event::ImageMapped { header } => self.image(now, Kind::Map, header),
            Event::ImageInitialized { header } => self.image(now, Kind::Init, header),
            Event::Class(class) => self.class(now, class),
            Event::Category(category) => self.category(now, category),
            Event::Realized { class, rw_bytes } => {
                let class = classes.at_mut(class)?;
                let details = Details { image: class.image.clone(), ..Details::default() };
                class.realized.get_or_insert(self.timeline.mark(now, Kind::Realize, class.name.clone(), details));
                class.rw_bytes = rw_bytes;
            }
            Event::Requested { class, entry, frames } => self.request(now, class, entry, &frames, symbols)?,
            Event::Extended { class } => classes.at_mut(class)?.has_rwe = true,
            Event::Amended { class, addition } => *classes.at_mut(class)?.amendments.entry(addition).or_default() += 1,
            Event::Disposed { class } => classes.at_mut(class)?.is_disposed = true,
            Event::Attached { class, category } => {
                let id = self.categories.get(&classes.lineage, classes.now.process, (class, category))?;
                let category = &mut classes.categories[id];
                category.is_attached = true;
                let details = Details { image: category.image.clone(), ..Details::default() };
                self.timeline.mark(now, Kind::Attach, category.name.clone(), details);
            }
            Event::Load { class, name, category, imp, stack } => {
                let owner = category.map(|category| format!("{name}({category})")).unwrap_or(name);
                let details = Details { image: self.space.place(now.pid, imp).image, ..Details::default() };
                let step = self.timeline.mark(now, Kind::Load, Side::Class.method_name(&owner, "load"), details);
                self.timeline.begin(now, step, stack);
                classes.at_mut(class)?.loads.push(step);
            }
            Event::Initialize(call) => self.initialize(now, call, symbols)?,
            Event::End {} => self.timeline.end(now),
            Event::MethodAdded { class, is_meta, method, frames } => {
                let side = Side::of(is_meta);
                let owner = classes.at_mut(class)?.name.clone();
                let id = self.method(now, &owner, side, Source::Added, &method);
                self.history.classes.at_mut(class)?.prepend(side, Source::Added, vec![id]);
                self.change(now, Kind::Add, &[method], &frames, symbols);
            }
            Event::MethodReplaced { method, frames } => self.change(now, Kind::Replace, &[method], &frames, symbols),
            Event::MethodsExchanged { methods, frames } => {
                self.change(now, Kind::Exchange, &[methods.0, methods.1], &frames, symbols)
            }
            Event::Shape(shape) => {
                let class = classes.at_mut(shape.class)?;
                class.has_rwe |= shape.rwe_count > 0;
                (class.superclass, class.shape) = (shape.superclass, Some(shape));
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
        let log::Class { name, superclass, is_built_in, has_rwe, ro_bytes, .. } = record;
        let sides = Side::BOTH.into_iter().zip([record.instance_methods, record.class_methods]);
        let classes = &self.history.classes;
        // Forked children can load the same plug-in.
        if let Some(old) = classes.named(&name).filter(|&old| image.is_some() && classes.all[old].image == image) {
            for (side, methods) in sides {
                let own = self.history.classes.all[old].lists(side).find(|list| list.source == Source::Class);
                self.meet_again(own.map(|list| list.methods.clone()).unwrap_or_default(), &methods);
            }
            return self.history.classes.place(old, record.address);
        }
        let (process, was_built) = (classes.now.process, has_rwe && image.is_none());
        let mut class =
            Class { name, process, superclass, image, is_built_in, has_rwe, was_built, ro_bytes, ..Class::default() };
        for (side, methods) in sides {
            let ids = methods.iter().map(|method| self.method(now, &class.name, side, Source::Class, method)).collect();
            class.prepend(side, Source::Class, ids);
        }
        self.history.classes.add(class, record.address);
    }

    /// Notes where this process has methods that another has described.
    fn meet_again(&mut self, ids: Vec<MethodId>, methods: &[log::Method]) {
        ids.into_iter().zip(methods).for_each(|(id, it)| self.methods.insert(self.history.classes.now, it.address, id));
    }

    fn category(&mut self, now: Moment, record: log::Category) {
        let (name, place) =
            (format!("{}({})", record.class_name, record.name), self.space.place(now.pid, record.address));
        let (image, classes) = (place.image.clone(), &mut self.history.classes);
        let new = classes.categories.len();
        let id =
            if image.is_some() { *self.compiled_categories.entry((name.clone(), place)).or_insert(new) } else { new };
        self.categories.insert(classes.now, (record.class, record.address), id);
        let sides = [(Side::Instance, record.instance_methods), (Side::Class, record.class_methods)];
        if let Some(old) = classes.categories.get_mut(id) {
            old.arrivals.push(classes.now);
            return old.methods.clone().into_iter().zip(sides).for_each(|(ids, side)| self.meet_again(ids, &side.1));
        }
        let arrivals = vec![classes.now];
        let methods = sides.map(|(side, methods)| {
            methods.iter().map(|method| self.method(now, &name, side, Source::Category(id), method)).collect()
        });
        self.history
            .classes
            .add_category(Category { name, image, methods, is_attached: false, arrivals }, record.class);
    }

    /// Gives the caller to the steps that have just realized the class and its superclasses.
    fn request(
        &mut self,
        now: Moment,
        class: Address,
        entry: Option<Address>,
        frames: &[Frame],
        symbols: &mut Symbols,
    ) -> Option<()> {
        let caller = self.caller(now, frames, symbols);
        let function = entry.and_then(|entry| symbols.sole_name(&self.space.place(now.pid, entry)));
        // An exported function that ends in a jump leaves only inner frames.
        let cause = function.filter(|name| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_'));
        let classes = &self.history.classes;
        let steps = self.timeline.take_realizations(now);
        for (class, &step) in classes.ancestry(classes.at(class)?).zip(steps.iter().rev()) {
            let (class, step) = (&classes.all[class], &mut self.timeline.steps[step]);
            if step.name != class.name {
                break;
            }
            (step.details.caller, step.details.cause) = (caller.clone(), cause.clone());
        }
        Some(())
    }

    fn method(&mut self, now: Moment, owner: &str, side: Side, source: Source, record: &log::Method) -> MethodId {
        let name = side.method_name(owner, &record.selector);
        let original = self.space.place(now.pid, record.imp);
        if source != Source::Added && self.space.place(now.pid, record.address).image.is_some() {
            self.space.add_method(original.clone(), &name);
        }
        let Classes { methods, now: point, .. } = &mut self.history.classes;
        let selector = record.selector.clone();
        methods.push(Method { name, selector, source, original, replacement: None, changes: Vec::new() });
        self.methods.insert(*point, record.address, methods.len() - 1);
        methods.len() - 1
    }

    fn initialize(&mut self, now: Moment, call: log::Initialize, symbols: &mut Symbols) -> Option<()> {
        let imp = call.imp.map(|imp| self.space.place(now.pid, imp));
        let details = Details {
            image: self.space.place(now.pid, call.class).image,
            cause: call.cause.map(|message| Side::of(message.is_meta).method_name(&message.class, &message.selector)),
            implementation: imp.map(|imp| self.space.implementation(&imp, "initialize", symbols)),
            caller: self.caller(now, &call.frames, symbols),
            ..Details::default()
        };
        let step =
            self.timeline.mark(now, Kind::Initialize, Side::Class.method_name(&call.name, "initialize"), details);
        self.timeline.begin(now, step, call.stack);
        self.history.classes.at_mut(call.class)?.initialized.get_or_insert(step);
        Some(())
    }

    fn change(&mut self, now: Moment, kind: Kind, changed: &[log::Method], frames: &[Frame], symbols: &mut Symbols) {
        let mut details = Details { caller: self.caller(now, frames, symbols), ..Details::default() };
        let mut names = Vec::new();
        for record in changed {
            let place = self.space.place(now.pid, record.imp);
            let implementation = self.space.implementation(&place, &record.selector, symbols);
            details.implementation.get_or_insert_with(|| implementation.clone());
            let classes = &self.history.classes;
            let Some(id) = self.methods.get(&classes.lineage, classes.now.process, record.address) else {
                names.push(record.selector.clone());
                continue;
            };
            let method = &mut self.history.classes.methods[id];
            method.replacement = (method.source == Source::Added || place != method.original).then_some(implementation);
            method.changes.push(self.timeline.steps.len());
            names.push(method.name.clone());
            details.image = details.image.or_else(|| method.original.image.clone());
        }
        details.with = names.get(1).cloned();
        self.timeline.mark(now, kind, names.swap_remove(0), details);
    }

    /// The first frame outside the runtime.
    fn caller(&mut self, now: Moment, frames: &[Frame], symbols: &mut Symbols) -> Option<Rc<Code>> {
        let (frame, code) = (frames.iter().map(|frame| (frame, self.space.caller(now.pid, frame, symbols))))
            .find(|(_, code)| !(self.is_static && code::is_runtime_function(&code.function)))?;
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
        let classes = &self.history.classes;
        let name = |address| classes.at(address).map(|class| &classes.all[class].name);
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

//! What the tool asks of the probe, and what the probe reports.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum Task {
    Leaks,
    Zombies,
    Messages { filter: Filter, lists_each: bool },
}

/// An empty list lets everything through. A name that ends in `*` matches every name that starts so.
#[derive(Default, Serialize, Deserialize)]
pub struct Filter {
    /// The receiver's class, or the one that has the method.
    pub classes: Vec<String>,
    pub selectors: Vec<String>,
}

impl Filter {
    pub fn accepts(&self, message: &Message) -> bool {
        let is_any = |patterns: &[String], name: &str| {
            let matches =
                |pattern: &String| pattern.strip_suffix('*').map_or(pattern == name, |it| name.starts_with(it));
            patterns.is_empty() || patterns.iter().any(matches)
        };
        is_any(&self.selectors, &message.selector)
            && [&message.class].into_iter().chain(&message.owner).any(|name| is_any(&self.classes, name))
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Message {
    /// Where the search for the method began.
    pub class: String,
    /// The class that has the method. A message without one is forwarded.
    pub owner: Option<String>,
    pub is_class_method: bool,
    pub selector: String,
}

/// The index of a counter in the shared memory.
pub type Counter = u32;

/// Each travels with the id of its process.
#[derive(Serialize, Deserialize)]
pub enum Record {
    /// Comes first, and again in a forked child. After an exec it has another stamp.
    Start {
        executable: String,
        stamp: u64,
    },
    /// The counter has the number of such messages.
    Message(Counter, Message),
    /// A message's counter, the thread and the receiver.
    Sent(Counter, u32, u64),
    /// The counter has the number of the class's live instances, and the next one their bytes.
    Class(Counter, String),
    Leaks(Leaks),
    /// Why there will be no [`Record::Leaks`].
    Unchecked(String),
    Zombie(Zombie),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Frame {
    pub image: Option<String>,
    /// From the image's header.
    pub offset: u64,
    pub method: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Zombie {
    pub summary: String,
    pub address: u64,
    pub class: String,
    pub selector: Option<String>,
    pub thread: u32,
    pub used: Vec<Frame>,
    pub freed: Vec<Frame>,
    pub allocated: Vec<Frame>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Leaks {
    pub groups: Vec<Group>,
    pub cycles: Vec<Cycle>,
    /// Stacks and blocks refer to these by index.
    pub frames: Vec<Frame>,
}

/// The leaked objects of one class that were allocated at one stack.
#[derive(Default, Serialize, Deserialize)]
pub struct Group {
    pub class: String,
    pub stack: Vec<usize>,
    pub count: u64,
    pub bytes: u64,
    /// The plain memory that is lost with them.
    pub buffer_bytes: u64,
    /// How many are in a cycle.
    pub in_cycles: u64,
    /// How many of the others are held by another leaked object.
    pub held: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Cycle {
    pub steps: Vec<Step>,
    /// How many cycles have these steps.
    pub count: u64,
    /// The group of the object that the first of them starts at.
    pub group: usize,
}

/// An object, and its reference to the next.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Step {
    pub holder: Holder,
    pub link: Link,
    /// Nothing declares the reference to be strong: retains and retain counts suggest it.
    pub is_inferred: bool,
    /// How many times in a row the step is taken.
    pub times: u64,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Holder {
    Instance(String),
    /// With the frame of its code.
    Block(usize),
    /// A `__block` variable.
    Variable,
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Link {
    Ivar(String),
    /// With the key's name, if it is a selector, or else the key's frame.
    Association(Result<String, usize>),
    /// A collection's element, a block's capture or a variable's value.
    Content,
}

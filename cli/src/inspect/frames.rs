//! Names for the frames of a stack.

use std::collections::HashMap;
use std::io::{self, Write};
use std::rc::Rc;

use serde::Serialize;

use crate::symbols::{Place, Symbols};
use crate::terminal::{self, FAINT, PLAIN, cell, image_name};

#[derive(Serialize)]
pub struct Frame {
    pub function: Option<String>,
    /// `file:line`.
    source: Option<String>,
    image: Option<String>,
    offset: u64,
}

pub type Stack = Vec<Rc<Frame>>;

#[derive(Default)]
pub struct Namer {
    symbols: Symbols,
    frames: HashMap<Place, Rc<Frame>>,
}

impl Namer {
    pub fn frame(&mut self, frame: &robjc_protocol::Frame) -> Rc<Frame> {
        let place = Place { image: frame.image.as_deref().map(Into::into), offset: frame.offset };
        let named = self.frames.entry(place).or_insert_with_key(|place| {
            // Only the runtime has a method's real name under every ABI, and only a symbol has its category's.
            let symbol = self.symbols.name(place);
            let has_category = symbol.as_ref().is_some_and(|name| name.starts_with(['-', '+']));
            let function = if has_category { symbol } else { frame.method.clone().or(symbol) };
            Rc::new(Frame {
                function,
                source: self.symbols.source(place),
                image: frame.image.clone(),
                offset: frame.offset,
            })
        });
        named.clone()
    }

    /// It ends at `main`.
    pub fn stack<'a>(&mut self, frames: impl IntoIterator<Item = &'a robjc_protocol::Frame>) -> Stack {
        let mut stack: Stack = frames.into_iter().map(|frame| self.frame(frame)).collect();
        if let Some(main) = stack.iter().rposition(|frame| frame.function.as_deref() == Some("main")) {
            stack.truncate(main + 1);
        }
        stack
    }
}

impl Frame {
    /// `view.m:40`, or else the image and the offset.
    pub fn place(&self) -> String {
        match &self.source {
            Some(source) => image_name(Some(source)).to_owned(),
            None => format!("{}+{:#x}", image_name(self.image.as_deref()), self.offset),
        }
    }

    /// The block whose code this is. Its symbol is `__main_block_invoke`, or `__14-[View update]_block_invoke_2`.
    pub fn as_block(&self) -> String {
        let parent = self.function.as_ref().and_then(|name| name.strip_prefix("__")?.split_once("_block_invoke"));
        match parent.filter(|_| self.source.is_none()) {
            Some((parent, _)) => format!("block in {}", parent.trim_start_matches(|c: char| c.is_ascii_digit())),
            None => format!("block at {}", self.place()),
        }
    }
}

pub fn write(out: &mut dyn Write, stack: &[Rc<Frame>]) -> io::Result<()> {
    let row = |frame: &Rc<Frame>| {
        vec![cell(PLAIN, format_args!("  {}", frame.function.as_deref().unwrap_or("?"))), cell(FAINT, frame.place())]
    };
    terminal::table(out, &stack.iter().map(row).collect::<Vec<_>>())
}

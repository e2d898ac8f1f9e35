//! The protocols that a class adopts.

use super::{Protocol, any_conforms, canonical};
use crate::core::class::memo::{self, Kind};
use crate::core::class::{Class, Realized};
use crate::core::event::{self, Event};
use crate::core::runtime::Runtime;

/// How a class comes to conform to a protocol.
#[derive(Clone, Copy, PartialEq)]
pub enum Conformance {
    Own,
    /// Only through a superclass.
    Inherited,
}

impl Class {
    /// `None` if neither it nor any class above it conforms. It takes the runtime lock if the answer is not remembered.
    #[inline(always)]
    pub fn conformance(self, protocol: Protocol) -> Option<Conformance> {
        let depth = move |runtime: &mut Runtime| {
            let mut classes = self.realize_locked(runtime).ancestry();
            classes.position(|class| class.conforms_to(protocol, runtime)).unwrap_or(usize::MAX)
        };
        match memo::get_or(Kind::Conformance, self.as_ptr().addr(), protocol.0.addr().get(), depth) {
            0 => Some(Conformance::Own),
            usize::MAX => None,
            _ => Some(Conformance::Inherited),
        }
    }
}

impl Realized {
    fn listed_protocols(self, runtime: &Runtime) -> Vec<Protocol> {
        let mut protocols = self.ro().protocols();
        if let Some(rwe) = self.rwe(runtime) {
            protocols.splice(..0, rwe.protocols.iter().rev().flatten().copied());
        }
        protocols
    }

    /// Those that this class itself adopts, newest list first.
    pub fn protocols(self, runtime: &mut Runtime) -> Vec<Protocol> {
        canonical(self.listed_protocols(runtime), runtime)
    }

    /// Superclasses are not asked.
    pub fn conforms_to(self, protocol: Protocol, runtime: &mut Runtime) -> bool {
        any_conforms(self.listed_protocols(runtime), protocol, runtime)
    }

    /// Fails if the class conforms already.
    pub fn add_protocol(self, protocol: Protocol, runtime: &mut Runtime) -> bool {
        let is_new = !self.conforms_to(protocol, runtime);
        if is_new {
            event::emit(Event::Amended(self, c"protocol"));
            memo::drop_answers(Kind::Conformance, runtime);
            self.rwe_or_create(runtime).protocols.push(vec![protocol]);
        }
        is_new
    }
}

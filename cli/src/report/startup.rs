//! The time that +load and +initialize took, by call and by image.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use crate::history::{Code, History, Kind};

#[derive(Serialize)]
pub struct Startup<'a> {
    pub load_ns: u64,
    pub initialize_ns: u64,
    /// The slowest first.
    pub calls: Vec<Call<'a>>,
}

#[derive(Serialize)]
pub struct Call<'a> {
    pub kind: Kind,
    pub name: &'a str,
    pub image: Option<&'a str>,
    start_ns: u64,
    pub self_ns: u64,
    pub total_ns: u64,
    pub finished: bool,
    implementation: Option<&'a str>,
    pub cause: Option<&'a str>,
    pub caller: Option<&'a Code>,
}

#[derive(Default, Serialize)]
pub struct Image<'a> {
    pub path: &'a str,
    pub classes: usize,
    pub categories: usize,
    pub startup_ns: u64,
}

impl<'a> Startup<'a> {
    pub fn new(history: &'a History) -> Self {
        let mut calls: Vec<_> = (history.steps.iter())
            .filter_map(|step| {
                let (span, details) = (step.span.as_ref()?, &step.details);
                Some(Call {
                    kind: step.kind,
                    name: &step.name,
                    image: details.image.as_deref(),
                    start_ns: step.start_ns,
                    self_ns: span.self_ns,
                    total_ns: span.total_ns,
                    finished: span.finished,
                    implementation: details.implementation.as_deref(),
                    cause: details.cause.as_deref(),
                    caller: details.caller.as_deref(),
                })
            })
            .collect();
        calls.sort_by_key(|call| Reverse(call.self_ns));
        let sum = |kind| calls.iter().filter(|call| call.kind == kind).map(|call| call.self_ns).sum();
        Self { load_ns: sum(Kind::Load), initialize_ns: sum(Kind::Initialize), calls }
    }
}

/// The files that brought classes or categories, the slowest first.
pub fn images(history: &History) -> Vec<Image<'_>> {
    let mut images = BTreeMap::<&str, Image>::new();
    for path in history.classes.all.iter().filter_map(|class| class.image.as_deref()) {
        images.entry(path).or_default().classes += 1;
    }
    for path in history.classes.categories.iter().filter_map(|category| category.image.as_deref()) {
        images.entry(path).or_default().categories += 1;
    }
    for (path, span) in history.steps.iter().filter_map(|step| step.details.image.as_deref().zip(step.span.as_ref())) {
        images.entry(path).or_default().startup_ns += span.self_ns;
    }
    let mut images: Vec<_> = images.into_iter().map(|(path, image)| Image { path, ..image }).collect();
    images.sort_by_key(|image| Reverse(image.startup_ns));
    images
}

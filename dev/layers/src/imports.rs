//! Imports go downward only. Every path that starts with `crate` or `super` counts, in macros too.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// Lowest first. A part may import itself and the parts of earlier rows, but no other part of its own row. A module
/// belongs to the longest path that it starts with.
const ROWS: &[&[&str]] = &[
    &["sys"],
    &["encoding"],
    &["core"],
    &["loader"],
    &["services::builtin"],
    &["services::block"],
    &["services::exception"],
    &["services::inspection", "services::trace"],
    &["services"],
    &["abi::gnu"],
    &["abi::apple", "abi::gcc", "abi::gnustep"],
    &["abi"],
    &["compat"],
    &["compat::foundation", "compat::libobjc", "compat::libobjc2"],
    &["api"],
    &["start"],
    &[UPWARD],
];

/// The one module that any part may import, and that may import any.
const UPWARD: &str = "upward";

type ModulePath = Vec<String>;

/// The row and the name of the part that a path lies in.
fn part_of(path: &[String]) -> Option<(usize, &'static str)> {
    let parts = ROWS.iter().enumerate().flat_map(|(row, parts)| parts.iter().map(move |&part| (row, part)));
    let holds = |part: &str| part.split("::").enumerate().all(|(at, name)| path.get(at).is_some_and(|it| it == name));
    parts.filter(|(_, part)| holds(part)).max_by_key(|(_, part)| part.len())
}

fn module_of(file: &str) -> ModulePath {
    file.trim_end_matches(".rs").split('/').filter(|&name| name != "mod").map(String::from).collect()
}

/// Follows the path or the tree of paths that `tokens` start with.
fn follow(tokens: &[TokenTree], mut path: ModulePath, found: &mut Vec<ModulePath>) {
    let is_punct = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark);
    match tokens {
        [TokenTree::Group(group), ..] if group.delimiter() == Delimiter::Brace => {
            let inner: Vec<TokenTree> = group.stream().into_iter().collect();
            let branches = inner.split(|token| is_punct(token, ',')).filter(|branch| !branch.is_empty());
            branches.for_each(|branch| follow(branch, path.clone(), found));
        }
        [TokenTree::Ident(name), rest @ ..] => {
            match name.to_string().as_str() {
                "crate" => path.clear(),
                "super" => drop(path.pop()),
                "self" => {}
                name => path.push(name.into()),
            }
            match rest {
                [first, second, rest @ ..] if is_punct(first, ':') && is_punct(second, ':') => {
                    follow(rest, path, found)
                }
                _ => found.push(path),
            }
        }
        _ => found.push(path),
    }
}

fn collect(stream: TokenStream, module: &[String], found: &mut Vec<ModulePath>) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    for at in 0..tokens.len() {
        match &tokens[at..] {
            [TokenTree::Group(group), ..] => collect(group.stream(), module, found),
            rest @ [TokenTree::Ident(name), TokenTree::Punct(_), ..] if name == "crate" || name == "super" => {
                follow(rest, module.to_vec(), found);
            }
            _ => {}
        }
    }
}

fn upward_imports(file: &str, text: &str) -> Vec<String> {
    let module = module_of(file);
    let Some((own_row, own)) = part_of(&module) else {
        return Vec::from_iter((file != "lib.rs").then(|| format!("{file} is in no layer")));
    };
    let mut paths = Vec::new();
    collect(text.parse().expect("the source is Rust"), &module, &mut paths);
    let is_allowed =
        |path: &ModulePath| part_of(path).is_some_and(|(row, part)| row < own_row || part == own || part == UPWARD);
    paths.iter().filter(|path| !is_allowed(path)).map(|path| format!("{file} imports {}", path.join("::"))).collect()
}

#[test]
fn imports_go_downward() {
    crate::assert_no_complaints(upward_imports);
}

#[test]
fn every_form_of_upward_import_is_found() {
    for (file, text, import) in [
        ("core/class/rw.rs", "use crate::abi::apple;", "abi::apple"),
        ("core/class/rw.rs", "use crate::{sys, loader::{self as images}};", "loader"),
        ("sys/fork.rs", "fn f() { crate::core::object::after_fork() }", "core::object::after_fork"),
        ("sys/log.rs", "macro_rules! m { () => { $crate::api::f() } }", "api::f"),
        ("abi/apple/map.rs", "use super::super::gcc::module;", "abi::gcc::module"),
        ("compat/libobjc/mod.rs", "use super::foundation::*;", "compat::foundation"),
    ] {
        assert_eq!(upward_imports(file, text), [format!("{file} imports {import}")]);
    }
    assert_eq!(upward_imports("loader/mod.rs", "use crate::{core::class, sys, upward};"), [""; 0]);
    assert_eq!(upward_imports("new.rs", ""), ["new.rs is in no layer"]);
}

#[test]
fn the_architecture_page_lists_every_upward_call() {
    let read = |file| std::fs::read_to_string(crate::root().join(file)).unwrap();
    let page = read("docs/architecture.md");
    let mut paths = Vec::new();
    // Each call goes by its last name, so `target as name` is read as `target::name`.
    collect(read("src/upward.rs").replace(" as ", "::").parse().unwrap(), &[], &mut paths);
    let names = paths.iter().filter_map(|path| path.last()).filter(|name| name.starts_with(char::is_lowercase));
    let missing: Vec<&String> = names.filter(|name| !page.contains(&format!("`{name}`"))).collect();
    assert!(!paths.is_empty() && missing.is_empty(), "docs/architecture.md lacks {missing:?}");
}

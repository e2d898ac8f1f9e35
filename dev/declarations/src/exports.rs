//! Finds the exported functions, the type aliases and the structures of the crate.
//!
//! Functions that a macro defines are not found. They are declared by hand.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::punctuated::Punctuated;
use syn::{Attribute, Expr, ExprLit, Item, ItemMod, ItemStruct, Lit, Meta, Signature, Token, Type, Visibility};

/// The `cfg` predicates that must all hold.
type Conditions = BTreeSet<String>;

pub struct Export {
    pub name: String,
    pub file: PathBuf,
    pub documentation: Vec<String>,
    /// Its own, and those of the modules around it.
    pub conditions: Conditions,
    pub signature: Signature,
}

struct Alias {
    name: String,
    file: PathBuf,
    meaning: Type,
}

#[derive(Default)]
pub struct Sources {
    pub exports: Vec<Export>,
    aliases: Vec<Alias>,
    /// The public structures, each with its file.
    pub structures: Vec<(PathBuf, ItemStruct)>,
}

impl Sources {
    pub fn read(source_folder: &Path) -> Result<Sources> {
        let mut sources = Sources::default();
        sources.read_module(&source_folder.join("lib.rs"), source_folder, &Conditions::new())?;
        // In this order, moving a function to another file changes no header.
        sources.exports.sort_by(|a, b| (&a.conditions, &a.name).cmp(&(&b.conditions, &b.name)));
        Ok(sources)
    }

    /// Of several aliases with one name, the nearest to `file` is meant.
    pub fn alias(&self, name: &str, file: &Path) -> Option<&Type> {
        let nearness = |alias: &&Alias| alias.file.iter().zip(file).take_while(|(a, b)| a == b).count();
        self.aliases.iter().filter(|alias| alias.name == name).max_by_key(nearness).map(|alias| &alias.meaning)
    }

    fn read_module(&mut self, file: &Path, folder: &Path, conditions: &Conditions) -> Result<()> {
        let syntax = syn::parse_file(&fs::read_to_string(file)?).with_context(|| file.display().to_string())?;
        self.read_items(syntax.items, file, folder, conditions)
    }

    fn read_items(&mut self, items: Vec<Item>, file: &Path, folder: &Path, conditions: &Conditions) -> Result<()> {
        for item in items {
            match item {
                Item::Fn(function) if function.attrs.iter().any(is_no_mangle) => self.exports.push(Export {
                    name: function.sig.ident.to_string(),
                    file: file.into(),
                    documentation: function
                        .attrs
                        .iter()
                        .filter_map(|attribute| text_of(&attribute.meta, "doc"))
                        .collect(),
                    conditions: conditions | &conditions_of(&function.attrs),
                    signature: function.sig,
                }),
                Item::Type(alias) => {
                    self.aliases.push(Alias { name: alias.ident.to_string(), file: file.into(), meaning: *alias.ty });
                }
                Item::Struct(structure) if matches!(structure.vis, Visibility::Public(_)) => {
                    self.structures.push((file.into(), structure));
                }
                Item::Mod(module) => self.read_submodule(module, file, folder, conditions)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn read_submodule(&mut self, module: ItemMod, file: &Path, folder: &Path, conditions: &Conditions) -> Result<()> {
        let conditions = conditions | &conditions_of(&module.attrs);
        let folder = folder.join(module.ident.to_string());
        if let Some((_, items)) = module.content {
            return self.read_items(items, file, &folder, &conditions);
        }
        for (condition, path) in module.attrs.iter().filter_map(explicit_path) {
            let file = file.with_file_name(path);
            self.read_module(&file, &file.with_file_name(""), &(&conditions | &condition))?;
        }
        let usual_file = [folder.with_extension("rs"), folder.join("mod.rs")].into_iter().find(|file| file.exists());
        usual_file.map_or(Ok(()), |file| self.read_module(&file, &folder, &conditions))
    }
}

fn conditions_of(attributes: &[Attribute]) -> Conditions {
    let lists = attributes.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists.filter(|list| list.path.is_ident("cfg")).map(|list| list.tokens.to_string()).collect()
}

/// Reads `#[path = "…"]` and `#[cfg_attr(…, path = "…")]`.
fn explicit_path(attribute: &Attribute) -> Option<(Conditions, String)> {
    if !attribute.path().is_ident("cfg_attr") {
        return Some((Conditions::new(), text_of(&attribute.meta, "path")?));
    }
    let arguments = attribute.parse_args_with(Punctuated::<Meta, Token![,]>::parse_terminated).ok()?;
    let path = arguments.iter().find_map(|argument| text_of(argument, "path"))?;
    Some(([arguments.first()?.to_token_stream().to_string()].into(), path))
}

/// Reads `name = "…"`.
fn text_of(meta: &Meta, name: &str) -> Option<String> {
    match &meta.require_name_value().ok().filter(|pair| pair.path.is_ident(name))?.value {
        Expr::Lit(ExprLit { lit: Lit::Str(text), .. }) => Some(text.value()),
        _ => None,
    }
}

fn is_no_mangle(attribute: &Attribute) -> bool {
    attribute.path().is_ident("unsafe") && attribute.to_token_stream().to_string().contains("no_mangle")
}

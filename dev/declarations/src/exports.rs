//! Finds the exported functions in `src/api`, and the type aliases and structures of the whole crate.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use quote::ToTokens;
use syn::{Attribute, Item, ItemStruct, Signature, Type, Visibility};

pub struct Export {
    pub name: String,
    pub file: PathBuf,
    /// Its documentation, and every `cfg` on it or on a module around it.
    pub attributes: Vec<Attribute>,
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
        sources.read_module(&source_folder.join("lib.rs"), source_folder, &[])?;
        sources.exports.retain(|export| export.file.starts_with(source_folder.join("api")));
        Ok(sources)
    }

    /// Of several aliases with one name, the nearest to `file` is meant.
    pub fn alias(&self, name: &str, file: &Path) -> Option<&Type> {
        let nearness = |alias: &&Alias| alias.file.iter().zip(file).take_while(|(a, b)| a == b).count();
        self.aliases.iter().filter(|alias| alias.name == name).max_by_key(nearness).map(|alias| &alias.meaning)
    }

    fn read_module(&mut self, file: &Path, folder: &Path, conditions: &[Attribute]) -> Result<()> {
        let syntax = syn::parse_file(&fs::read_to_string(file)?).with_context(|| file.display().to_string())?;
        self.read_items(syntax.items, file, folder, conditions)
    }

    fn read_items(&mut self, items: Vec<Item>, file: &Path, folder: &Path, conditions: &[Attribute]) -> Result<()> {
        let inherit = |attributes: &[Attribute], kinds: &[&str]| {
            let own = attributes.iter().filter(|attribute| kinds.iter().any(|kind| attribute.path().is_ident(kind)));
            let mut all = conditions.to_vec();
            for attribute in own {
                if attribute.path().is_ident("doc") || !all.contains(attribute) {
                    all.push(attribute.clone());
                }
            }
            all
        };
        for item in items {
            match item {
                Item::Fn(function) if function.attrs.iter().any(is_no_mangle) => self.exports.push(Export {
                    name: function.sig.ident.to_string(),
                    file: file.into(),
                    attributes: inherit(&function.attrs, &["cfg", "doc"]),
                    signature: function.sig,
                }),
                Item::Type(alias) => {
                    self.aliases.push(Alias { name: alias.ident.to_string(), file: file.into(), meaning: *alias.ty });
                }
                Item::Struct(structure) if matches!(structure.vis, Visibility::Public(_)) => {
                    self.structures.push((file.into(), structure));
                }
                Item::Mod(module) => {
                    let conditions = inherit(&module.attrs, &["cfg"]);
                    let folder = folder.join(module.ident.to_string());
                    let files = [folder.with_extension("rs"), folder.join("mod.rs")];
                    match (module.content, files.iter().find(|file| file.exists())) {
                        (Some((_, items)), _) => self.read_items(items, file, &folder, &conditions)?,
                        (None, Some(file)) => self.read_module(file, &folder, &conditions)?,
                        // A module with a `path` attribute is assembly for one architecture.
                        (None, None) => {}
                    }
                }
                _ => {}
            }
        }
        Ok(())
    }
}

fn is_no_mangle(attribute: &Attribute) -> bool {
    attribute.path().is_ident("unsafe") && attribute.to_token_stream().to_string().contains("no_mangle")
}

//! Rewrites an export as a Rust function in C's vocabulary, with the attributes that Rust has no words for.

use anyhow::{Result, bail};
use quote::ToTokens;
use syn::{FnArg, ReturnType, Type};

use crate::annotation::Annotation;
use crate::exports::{Export, Sources};
use crate::types::{self, Translator};

pub fn with_c_types(export: &Export, annotation: &Annotation, sources: &Sources) -> Result<String> {
    let translator = Translator { sources, file: &export.file };
    let mut given_types = annotation.types.clone();
    let mut c_type = |name: &str, rust: &Type| match given_types.remove(name) {
        Some(given) => Ok(types::placeholder(&given)),
        None => translator.translate(rust),
    };

    let mut parameters = Vec::new();
    for parameter in &export.signature.inputs {
        if let FnArg::Typed(parameter) = parameter {
            let pattern = parameter.pat.to_token_stream().to_string();
            let name = pattern.rsplit(' ').next().unwrap_or(&pattern);
            parameters.push(format!("{}: {}", c_name(name), c_type(name, &parameter.ty)?));
        }
    }
    let result = match &export.signature.output {
        ReturnType::Type(_, result) => c_type("return", result)?,
        ReturnType::Default => "()".into(),
    };
    if let Some(name) = given_types.keys().next() {
        bail!("@type names `{name}`, which the function does not have");
    }

    let mut text: String = export.conditions.iter().map(|condition| format!("#[cfg({condition})]\n")).collect();
    for line in &annotation.comment {
        text += &format!("///{}\n", line.replace("*/", "* /").replace("/*", "/ *"));
    }
    if !annotation.attributes.is_empty() {
        text += &format!("/// cbindgen:postfix={}\n", annotation.attributes.join(" "));
    }
    Ok(format!("{text} #[no_mangle] pub extern \"C\" fn {}({}) -> {result} {{}}\n", export.name, parameters.join(", ")))
}

/// A parameter's name, clear of the words that C++ and Objective-C keep.
fn c_name(name: &str) -> &str {
    match name.trim_start_matches('_') {
        "" => "_",
        "class" => "cls",
        "new" => "replacement",
        "id" => "identifier",
        name => name,
    }
}

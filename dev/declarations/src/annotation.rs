//! The lines of an export's doc comment that say how C declares it.
//!
//! | Line | Meaning |
//! |---|---|
//! | `@header runtime.h` | the declaration is written to `include/objc/generated/runtime.h` |
//! | `@header message.h by hand` | that public header declares it, with a type that Rust cannot express |
//! | `@header none` | its callers are compilers, or bring a declaration of their own |
//! | `@type hook: objc_hook_getClass *` | the C type of a parameter, or of `return`, in place of the translated one |
//! | `@attribute OBJC_RETURNS_RETAINED` | follows the declaration |

use std::collections::BTreeMap;

use anyhow::{Context, Result, bail, ensure};

#[derive(Debug, PartialEq)]
pub enum Header {
    Generated(String),
    ByHand(String),
    None,
}

#[derive(Debug)]
pub struct Annotation {
    pub header: Header,
    /// C types by parameter name, and the result's under `return`.
    pub types: BTreeMap<String, String>,
    pub attributes: Vec<String>,
    /// The other lines of the doc comment.
    pub comment: Vec<String>,
}

impl Annotation {
    pub fn parse(documentation: &[String]) -> Result<Annotation> {
        let (mut header, mut types, mut attributes, mut comment) = (None, BTreeMap::new(), Vec::new(), Vec::new());
        for line in documentation {
            match line.split_whitespace().collect::<Vec<_>>()[..] {
                ["@header", ref words @ ..] => {
                    ensure!(header.replace(Header::parse(words)?).is_none(), "two @header lines")
                }
                ["@type", name, ref c_type @ ..] if name.ends_with(':') && !c_type.is_empty() => {
                    types.insert(name.trim_end_matches(':').into(), c_type.join(" "));
                }
                ["@attribute", attribute] => attributes.push(attribute.into()),
                ["@type" | "@attribute", ..] => {
                    bail!("expected `@type NAME: C TYPE` or `@attribute MACRO`, not `{}`", line.trim())
                }
                _ => comment.push(line.clone()),
            }
        }
        while comment.last().is_some_and(|line| line.trim().is_empty()) {
            comment.pop();
        }
        let header = header.context("its doc comment needs a line `@header NAME.h` or `@header none`")?;
        Ok(Annotation { header, types, attributes, comment })
    }
}

impl Header {
    fn parse(words: &[&str]) -> Result<Header> {
        match *words {
            ["none"] => Ok(Header::None),
            [name] => Ok(Header::Generated(name.into())),
            [name, "by", "hand"] => Ok(Header::ByHand(name.into())),
            _ => bail!("@header takes `NAME.h`, `NAME.h by hand` or `none`"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(text: &str) -> Result<Annotation> {
        Annotation::parse(&text.lines().map(String::from).collect::<Vec<_>>())
    }

    #[test]
    fn annotations_leave_the_comment() {
        let annotation = parse(" Locks as\n @synchronized does.\n\n @header a.h\n @type place: volatile id *").unwrap();
        assert_eq!(annotation.comment, [" Locks as", " @synchronized does."]);
        assert_eq!(annotation.header, Header::Generated("a.h".into()));
        assert_eq!(annotation.types["place"], "volatile id *");
    }

    #[test]
    fn missing_and_malformed_annotations_are_errors() {
        for text in ["Says nothing.", "@header", "@header a.h\n@header none", "@header a.h\n@type place id"] {
            assert!(parse(text).is_err(), "{text}");
        }
    }
}

//! The hand-written headers that declare exports, themselves or by including generated ones.

use std::fs;
use std::path::Path;

use anyhow::Result;

pub struct PublicHeader {
    /// As a program includes it, such as `objc/runtime.h`.
    pub name: String,
    text: String,
}

impl PublicHeader {
    pub fn read_all(include_folder: &Path) -> Result<Vec<PublicHeader>> {
        let mut headers = Vec::new();
        for entry in fs::read_dir(include_folder)?.chain(fs::read_dir(include_folder.join("objc"))?) {
            let path = entry?.path();
            if path.extension().is_some_and(|extension| extension == "h") {
                let name = path.strip_prefix(include_folder)?.display().to_string();
                headers.push(PublicHeader { name, text: fs::read_to_string(path)? });
            }
        }
        headers.retain(|header| header.text.contains("\nOBJC_EXPORT") || header.generated_parts().next().is_some());
        headers.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(headers)
    }

    /// The file names of the generated headers that it includes.
    pub fn generated_parts(&self) -> impl Iterator<Item = &str> {
        self.text.lines().filter_map(|line| line.strip_prefix("#include <objc/generated/")?.strip_suffix('>'))
    }

    pub fn declares(&self, function: &str) -> bool {
        let declarations = self.text.lines().filter(|line| line.starts_with("OBJC_EXPORT"));
        declarations
            .flat_map(|line| line.split(|c: char| !c.is_alphanumeric() && c != '_'))
            .any(|word| word == function)
    }
}

//! The ways to compile a test, and which language features each can express.

use anyhow::{Result, bail};

use crate::settings::SETTINGS;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Abi {
    /// Plain C or C++, with no Objective-C compiler.
    C,
    Apple,
    /// Apple's ABI on Debian's Foundation.
    Mac,
    Gcc,
    GccClang,
    Gnustep,
    Gnustep1,
}

impl Abi {
    pub const ALL: [Abi; 7] = [Abi::C, Abi::Apple, Abi::Mac, Abi::Gcc, Abi::GccClang, Abi::Gnustep, Abi::Gnustep1];

    pub fn named(name: &str) -> Result<Abi> {
        match Abi::ALL.into_iter().find(|abi| abi.name() == name) {
            Some(abi) => Ok(abi),
            None => bail!("unknown ABI '{name}'"),
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Abi::C => "c",
            Abi::Apple => "apple",
            Abi::Mac => "mac",
            Abi::Gcc => "gcc",
            Abi::GccClang => "gcc-clang",
            Abi::Gnustep => "gnustep",
            Abi::Gnustep1 => "gnustep1",
        }
    }

    /// What a test says of this one holds for `self` too, unless it says otherwise.
    pub fn base(self) -> Abi {
        if self == Abi::Mac { Abi::Apple } else { self }
    }

    /// The name as part of a C identifier.
    pub fn identifier(self) -> String {
        self.name().replace('-', "_")
    }

    /// The pkg-config module.
    pub fn module(self) -> &'static str {
        match self {
            Abi::C => "robjc",
            Abi::Apple => "robjc-apple",
            Abi::Mac => "robjc-mac",
            Abi::Gcc | Abi::GccClang => "robjc-gcc",
            Abi::Gnustep => "robjc-gnustep",
            Abi::Gnustep1 => "robjc-gnustep1",
        }
    }

    pub fn uses_clang(self, needs: Needs) -> bool {
        match self {
            Abi::C => needs.clang || SETTINGS.is_macos(),
            Abi::Gcc => false,
            _ => true,
        }
    }

    pub fn exists_on_this_system(self) -> bool {
        match self {
            Abi::C | Abi::Apple => true,
            Abi::Mac => !SETTINGS.is_macos() && SETTINGS.target.is_none(),
            _ => !SETTINGS.is_macos(),
        }
    }

    pub fn can_express(self, needs: Needs) -> bool {
        match self {
            Abi::C | Abi::Apple | Abi::Gnustep => !needs.foundation,
            Abi::Gcc => !needs.clang,
            Abi::GccClang => !needs.nonfragile,
            Abi::Mac | Abi::Gnustep1 => true,
        }
    }
}

/// What a test asks of its compiler and libraries.
#[derive(Clone, Copy, Default)]
pub struct Needs {
    pub clang: bool,
    pub blocks: bool,
    pub nonfragile: bool,
    pub arc: bool,
    pub foundation: bool,
}

impl Needs {
    pub fn add(&mut self, need: &str) -> Result<()> {
        match need {
            "clang" => self.clang = true,
            "blocks" => (self.clang, self.blocks) = (true, true),
            "nonfragile" => (self.clang, self.nonfragile) = (true, true),
            "arc" => (self.clang, self.nonfragile, self.arc) = (true, true, true),
            "foundation" => self.foundation = true,
            _ => bail!("unknown need '{need}'"),
        }
        Ok(())
    }
}

//! Encodings taken from the compilers' output, and seeded random ones.

use std::alloc::Layout as Native;
use std::ffi::{CStr, CString};

use proptest::prelude::*;
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};

use super::*;

/// The size and alignment of a type that must take up the whole string.
fn measure(text: &CStr) -> Result<(u64, u64), Fault> {
    let mut cursor = Cursor::new(text);
    let layout = read_type(&mut cursor)?;
    assert_eq!(cursor.peek(), 0, "{text:?} was not read to its end");
    Ok((layout.size, layout.align))
}

fn split(types: &CStr) -> Vec<&str> {
    parts(types).map(|part| str::from_utf8(part.unwrap()).unwrap()).collect()
}

fn check<S: Strategy>(strategy: S, test: impl Fn(S::Value)) {
    let config = Config { cases: 500, failure_persistence: None, ..Config::default() };
    let mut runner = TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    let outcome = runner.run(&strategy, |value| {
        test(value);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn compiler_output_has_the_compilers_layout() {
    for (text, size, align) in [
        (c"r^^{Opaque}", 8, 8),
        (c"T", 16, 16),
        (c"jf", 8, 4),
        (c"A{Three=ccc}", 4, 4),
        (c"![32,32d]", 32, 32),
        (c"{B=cb8i3b32i0b64Q40b104B1s}", 16, 8),
        (c"{B=cb3b30s}", 12, 4),
        (c"(U=b0i3[9c])", 12, 4),
        (c"{Flexible=i[0d]}", 8, 8),
        (c"{V<void (*)(int), 2>=[2^?]}", 16, 8),
        (c"(V<void (*)(int), 2>=s)", 2, 2),
        (c"{Ch<'}'>={Ch<'='>={Ch<'>'>=i}}}", 4, 4),
        (c"{F<&A::operator==>=i}", 4, 4),
        (c"{AU=(<unnamed union>=i){<unnamed struct>=c}}", 8, 4),
        (c"{?=\"a\"@\"b\"@\"R\"\"c\"@\"d\"b192i2\"e\"^@\"f\"[1@\"R\"]\"g\"@\"R\"}", 56, 8),
        (c"{?=@\"R\"i}", 16, 8),
        (c"@?<v@?@\"R<P>\"@?<i@?@>>", 8, 8),
        (c"{Vectors=\"one\"\"many\"[4]\"pointer\"^}", 8, 8),
    ] {
        assert_eq!(measure(text), Ok((size, align)), "{text:?}");
    }
}

#[test]
fn faults_are_named() {
    for (text, fault) in [
        (c"", Fault::Truncated),
        (c"{A=i", Fault::Truncated),
        (c"@\"R", Fault::Truncated),
        (c"@?<v", Fault::Truncated),
        (c"{A=i)", Fault::Unexpected(b')')),
        (c"[i]", Fault::Unexpected(b'i')),
        (c"Z", Fault::Unexpected(b'Z')),
        (c"![8,0c]", Fault::Alignment),
        (c"[99999999999999999999c]", Fault::TooLarge),
        (c"[4000000000[4000000000q]]", Fault::TooLarge),
    ] {
        assert_eq!(measure(text), Err(fault), "{text:?}");
    }
}

#[test]
fn nesting_is_bounded() {
    for opener in ["^", "A", "j", "[1", "{a=", "(a=", "@?<", "![8,8"] {
        assert_eq!(measure(&CString::new(opener.repeat(100_000)).unwrap()), Err(Fault::TooDeep), "{opener}");
    }
}

#[test]
fn signatures_split_into_whole_types() {
    assert_eq!(split(c"Vv44@0:8Ai16jd+20rn*-28^ 36"), ["Vv", "@", ":", "Ai", "jd", "rn*", "^ "]);
    assert_eq!(split(c"24@0:8^16"), ["", "@", ":", "^"]);
    assert_eq!(split(c"@\"R\"@:@?<v@?>i"), ["@\"R\"", "@", ":", "@?<v@?>", "i"]);
}

#[test]
fn signatures_compare_without_decoration() {
    assert!(same_signature(c"Vv32@0:8r*16^r*24", c"v@:*r^*"));
    assert!(same_signature(c"@\"R\"24@0:8^{Zone=ii}16", c"@@:^{Zone}"));
    for other in [c"v@:", c"v@:[2i]i", c"v@:[3i]", c"i@:[2i]", c"v@:[2i"] {
        assert!(!same_signature(c"v@:[2i]", other), "{other:?}");
    }
}

#[test]
fn only_large_results_come_back_in_memory() {
    assert_eq!(returns_in_memory(c"r{Rect=dddd}16@0:8"), cfg!(target_arch = "x86_64"));
    for types in [c"{Range=QQ}16@0:8", c"jD16@0:8", c"D@:", c"^{Rect=dddd}@:", c"{", c""] {
        assert!(!returns_in_memory(types), "{types:?}");
    }
}

#[test]
fn attributes_split_at_commas_outside_the_type() {
    let found: Vec<_> = attributes(c"T{P<int, int>=ii},,N,\"long\"value,V_p").collect();
    let expected = [("T", "{P<int, int>=ii}"), ("N", ""), ("long", "value"), ("V", "_p")];
    assert_eq!(found, expected.map(|(name, value)| (name.as_bytes(), value.as_bytes())));
}

/// Random types, each with the layout that the standard library computes for it.
fn types() -> impl Strategy<Value = (String, Native)> {
    let leaves = [
        ("c", Native::new::<u8>()),
        ("rS", Native::new::<u16>()),
        ("f", Native::new::<f32>()),
        ("jf", Native::new::<[f32; 2]>()),
        ("t", Native::new::<i128>()),
        ("@", Native::new::<usize>()),
        ("@\"Name\"", Native::new::<usize>()),
        ("@?<v@?i>", Native::new::<usize>()),
    ];
    let leaf = prop::sample::select(leaves.map(|(text, layout)| (text.to_owned(), layout)).to_vec());
    leaf.prop_recursive(5, 40, 5, |inner| {
        let record = (prop::collection::vec(inner.clone(), 0..5), any::<bool>(), any::<bool>());
        prop_oneof![
            inner.clone().prop_map(|(text, _)| (format!("^{text}"), Native::new::<usize>())),
            (inner, 0..9_usize).prop_map(|((text, element), count)| {
                (format!("[{count}{text}]"), Native::from_size_align(element.size() * count, element.align()).unwrap())
            }),
            record.prop_map(|(members, is_union, named)| {
                let name = if named { "\"member\"" } else { "" };
                let body: String = members.iter().flat_map(|(text, _)| [name, text]).collect();
                let layout = members.iter().fold(Native::new::<()>(), |all, &(_, one)| match is_union {
                    true => Native::from_size_align(all.size().max(one.size()), all.align().max(one.align())).unwrap(),
                    false => all.extend(one).unwrap().0,
                });
                (if is_union { format!("(U={body})") } else { format!("{{S<a, (b)>={body}}}") }, layout.pad_to_align())
            }),
        ]
    })
}

#[test]
fn random_types_have_the_native_layout() {
    check(types(), |(text, layout)| {
        assert_eq!(measure(&CString::new(text).unwrap()), Ok((layout.size() as u64, layout.align() as u64)));
    });
}

#[test]
fn random_signatures_split_where_they_were_joined() {
    check(prop::collection::vec(types(), 1..5), |types| {
        let texts: Vec<_> = types.iter().map(|(text, _)| text.as_str()).collect();
        let [bare, framed] = ["", "16"].map(|offset| CString::new(texts.join(offset)).unwrap());
        assert_eq!(split(&framed), texts);
        assert!(same_signature(&bare, &framed));
    });
}

#[test]
fn a_record_cut_short_is_a_fault() {
    check((types(), any::<prop::sample::Index>()), |((text, _), cut)| {
        let whole = format!("{{S={text}}}");
        assert!(measure(&CString::new(&whole[..cut.index(whole.len())]).unwrap()).is_err());
    });
}

#[test]
fn noise_is_read_within_bounds() {
    let byte = prop::sample::select(b"{}()[]<>=\"'@?^!,bjAirT0199 +-".as_slice());
    check(prop::collection::vec(byte, 0..40), |bytes| {
        let text = CString::new(bytes.clone()).unwrap();
        let mut cursor = Cursor::new(&text);
        _ = read_type(&mut cursor);
        assert!(cursor.as_ptr().addr() - text.as_ptr().addr() <= bytes.len());
        assert!(parts(&text).take(100).count() <= bytes.len());
        assert!(attributes(&text).take(100).count() <= bytes.len());
    });
}

//! Compares Rust source apart from its comments and spacing.

use rustc_lexer::TokenKind::{BlockComment, LineComment, Whitespace};

/// The tokens that the compiler would see. Any text will do, even if it isn't Rust.
pub fn tokens(source: &str) -> Vec<&str> {
    let mut rest = source;
    let tokens = rustc_lexer::tokenize(source).filter_map(|token| {
        let text;
        (text, rest) = rest.split_at(token.len);
        (!matches!(token.kind, Whitespace | LineComment | BlockComment { .. })).then_some(text)
    });
    tokens.collect()
}

/// The names of the public functions and types that a file defines.
pub fn public_items(source: &str) -> Vec<&str> {
    let tokens = tokens(source);
    let names = (0..tokens.len()).filter_map(|at| match tokens[at..] {
        ["pub", "fn" | "struct" | "enum", name, ..]
        | ["pub", "unsafe" | "const", "fn", name, ..] => Some(name),
        _ => None,
    });
    names.collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_comments_and_spacing_are_left_out() {
        assert_eq!(tokens("/// doc\nlet a /* /* b */ */= 1; // c"), ["let", "a", "=", "1", ";"]);
        assert_eq!(tokens("f(\"a // b\")"), ["f", "(", "\"a // b\"", ")"]);
        assert_ne!(tokens("mut a"), tokens("muta"));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: prop::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn a_comment_in_front_of_any_text_changes_nothing(text in "[rb#!'\"/*\\\\0e._é \n]{0,24}") {
            let commented = format!("// note\n  {text}");
            prop_assert_eq!(tokens(&commented), tokens(&text));
        }
    }
}

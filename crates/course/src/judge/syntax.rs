//! Reads a learner's file with `syn`, which recurses as deep as the file nests.

use std::thread;

use proc_macro2::{TokenStream, TokenTree};

/// An exercise has a thousand or two. Each can nest at most once more.
const MOST_TOKENS: usize = 10_000;
/// Only the part that is used takes any memory.
const STACK_BYTES: usize = 512 << 20;

/// What `read` makes of the file's syntax tree, unless the file is huge or has a syntax error.
///
/// It runs on a thread of its own, which also frees the copy of the text that spans refer to.
pub fn with_tree<R: Send>(source: &str, read: impl FnOnce(&syn::File) -> R + Send) -> Option<R> {
    let parse = || {
        let tokens: TokenStream = source.parse().ok()?;
        let file = is_small(tokens.clone()).then(|| syn::parse2(tokens))?.ok()?;
        Some(read(&file))
    };
    thread::scope(|scope| {
        thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn_scoped(scope, parse)
            .ok()?
            .join()
            .ok()?
    })
}

fn is_small(tokens: TokenStream) -> bool {
    let (mut pending, mut count) = (vec![tokens], 0);
    while let Some(stream) = pending.pop() {
        for token in stream {
            count += 1;
            if let TokenTree::Group(group) = token {
                pending.push(group.stream());
            }
        }
    }
    count <= MOST_TOKENS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_deepest_file_is_read_and_a_deeper_one_is_left_alone() {
        for (open, close) in [("(", ")"), ("{", "}"), ("!", "")] {
            let nested = |n| format!("fn f() {{ {}x{} }}", open.repeat(n), close.repeat(n));
            assert_eq!(with_tree(&nested(MOST_TOKENS - 5), |file| file.items.len()), Some(1));
            assert_eq!(with_tree(&nested(MOST_TOKENS), |file| file.items.len()), None);
        }
    }
}

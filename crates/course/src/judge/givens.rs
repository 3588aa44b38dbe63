//! Which of the starter's types, fields and signatures a learner has changed.

use quote::ToTokens;
use syn::spanned::Spanned;
use syn::{Attribute, Fields, FnArg, Generics, ImplItem, Item, Signature, Visibility};

use crate::Exercise;
use crate::text::harmless;

const MOST_SHOWN: usize = 3;

/// Something in a file that a check may depend on.
struct Declaration {
    /// What a message calls it, such as "the field `next` of `Node`".
    name: String,
    /// The name of the type that it is a field or a variant of.
    owner: Option<String>,
    /// What must stay the same, without layout or the names of parameters.
    shape: String,
    /// The bounds on its type parameters. A learner may add some, such as `Debug`.
    bounds: String,
    /// As it is written, on one line.
    text: String,
    line: usize,
}

/// Words for how `source` differs from what the exercise gave, if it does.
pub fn changes(exercise: &Exercise, source: &str) -> Option<String> {
    let (ours, theirs) = (declarations(&exercise.solution())?, declarations(source)?);
    let starter = declarations(&exercise.starter());
    let starter = starter.as_ref().unwrap_or(&ours);
    let at = |declaration: &Declaration| format!("{}:{}", exercise.path(), declaration.line);
    let compared = |given: &Declaration, yours: &Declaration, how: &str| {
        let (name, at) = (&yours.name, at(yours));
        format!("{at}: {name} {how}.\n    starter   {}\n    yours     {}", given.text, yours.text)
    };

    let (mut changes, mut bounds) = (Vec::new(), Vec::new());
    for given in starter {
        let solved = find(&ours, &given.name).unwrap_or(given);
        match find(&theirs, &given.name) {
            None if given.owner.as_ref().is_some_and(|owner| find(&theirs, owner).is_none()) => {}
            None => changes.push(format!("{} is missing:\n    {}", given.name, given.text)),
            Some(yours) if yours.shape == solved.shape => {
                if yours.bounds != solved.bounds {
                    bounds.push(compared(given, yours, "has other bounds than the starter's"));
                }
            }
            Some(yours) if given.shape == solved.shape => {
                changes.push(compared(given, yours, "differs from the starter's"))
            }
            Some(yours) => changes.push(compared(
                given,
                yours,
                "is yours to change, but the checks can't use this type for it",
            )),
        }
    }
    for yours in theirs.iter().filter(|yours| find(&ours, &yours.name).is_none()) {
        if yours.owner.as_ref().is_some_and(|owner| find(starter, owner).is_some()) {
            changes.push(format!("{}: {} is not in the starter.", at(yours), yours.name));
        }
    }
    let shown = if changes.is_empty() { bounds } else { changes };
    let shown = Vec::from_iter(shown.iter().take(MOST_SHOWN).map(|change| capitalised(change)));
    (!shown.is_empty()).then(|| harmless(&shown.join("\n\n")))
}

fn capitalised(text: &str) -> String {
    text.strip_prefix("the ").map_or(text.to_owned(), |rest| format!("The {rest}"))
}

fn find<'a>(declarations: &'a [Declaration], name: &str) -> Option<&'a Declaration> {
    declarations.iter().find(|declaration| declaration.name == name)
}

fn declarations(source: &str) -> Option<Vec<Declaration>> {
    super::syntax::with_tree(source, |file| file.items.iter().flat_map(declared_by).collect())
}

fn declared_by(item: &Item) -> Vec<Declaration> {
    match item {
        Item::Type(alias) => {
            let mut bare = alias.clone();
            bare.attrs.clear();
            vec![Declaration::new(format!("the type `{}`", alias.ident), &[&bare])]
        }
        Item::Const(constant) => {
            let syn::ItemConst { vis, const_token, ident, colon_token, ty, .. } = constant;
            let name = format!("the constant `{ident}`");
            vec![Declaration::new(name, &[vis, const_token, ident, colon_token, ty])]
        }
        Item::Struct(it) => {
            let head: [&dyn ToTokens; 4] = [&it.vis, &it.struct_token, &it.ident, &it.generics];
            with_members(&it.ident, &head, &it.attrs, fields(&it.ident, &it.fields))
        }
        Item::Enum(it) => {
            let variants = it.variants.iter().map(|variant| {
                let name = format!("the variant `{}::{}`", it.ident, variant.ident);
                let mut fields = variant.fields.clone();
                fields.iter_mut().for_each(|field| field.attrs.clear());
                Declaration::new(name, &[&variant.ident, &fields])
            });
            let head: [&dyn ToTokens; 4] = [&it.vis, &it.enum_token, &it.ident, &it.generics];
            with_members(&it.ident, &head, &it.attrs, variants.collect())
        }
        Item::Fn(it) => vec![function(&it.sig.ident.to_string(), &it.vis, &it.sig, None)],
        Item::Impl(block) => {
            let owner = written(&[&block.self_ty]);
            let owner = owner.split('<').next().unwrap_or_default();
            let methods = block.items.iter().filter_map(|item| match item {
                ImplItem::Fn(it) => {
                    let name = format!("{owner}::{}", it.sig.ident);
                    Some(function(&name, &it.vis, &it.sig, Some(&block.generics)))
                }
                _ => None,
            });
            methods.collect()
        }
        _ => Vec::new(),
    }
}

/// A struct or an enum, the traits that it derives, and its fields or variants.
fn with_members(
    ident: &syn::Ident,
    head: &[&dyn ToTokens],
    attributes: &[Attribute],
    members: Vec<Declaration>,
) -> Vec<Declaration> {
    let name = format!("the type `{ident}`");
    let mut all = vec![Declaration::new(name.clone(), head)];
    for derive in attributes.iter().filter(|attribute| attribute.path().is_ident("derive")) {
        _ = derive.parse_nested_meta(|derived| {
            let name = format!("the derived `{}` of `{ident}`", written(&[&derived.path]));
            all.push(Declaration { shape: String::new(), ..Declaration::new(name, &[derive]) });
            Ok(())
        });
    }
    all.extend(members.into_iter().map(|it| Declaration { owner: Some(name.clone()), ..it }));
    all
}

fn fields(owner: &syn::Ident, fields: &Fields) -> Vec<Declaration> {
    let named = fields.iter().zip(fields.members()).map(|(field, member)| {
        let name = format!("the field `{}` of `{owner}`", member.to_token_stream());
        Declaration::new(name, &[&field.vis, &field.ident, &field.colon_token, &field.ty])
    });
    named.collect()
}

fn function(
    name: &str,
    vis: &Visibility,
    sig: &Signature,
    outer: Option<&Generics>,
) -> Declaration {
    let inputs = sig.inputs.iter().map(|input| match input {
        FnArg::Typed(typed) => tokens(&[&typed.ty]),
        FnArg::Receiver(receiver) => tokens(&[receiver]).trim_start_matches("mut ").to_owned(),
    });
    let shape = tokens(&[vis, &sig.safety, &sig.output]) + &Vec::from_iter(inputs).join(",");
    let mut declaration = Declaration::new(format!("the function `{name}`"), &[vis, sig]);
    declaration.shape = shape;
    declaration.bounds = tokens(&[&sig.generics, &sig.generics.where_clause]);
    if let Some(outer) = outer.filter(|outer| !outer.params.is_empty()) {
        let (params, clause) = (written(&[outer]), written(&[&outer.where_clause]));
        let block = format!("impl{params} {clause}");
        declaration.text = format!("{} … {}", block.trim_end(), declaration.text);
        declaration.bounds += &tokens(&[outer, &outer.where_clause]);
    }
    declaration
}

impl Declaration {
    fn new(name: String, parts: &[&dyn ToTokens]) -> Self {
        let line = joined(parts).span().start().line;
        let (shape, text) = (tokens(parts), written(parts));
        Self { name, owner: None, shape, bounds: String::new(), text, line }
    }
}

fn joined(parts: &[&dyn ToTokens]) -> proc_macro2::TokenStream {
    parts.iter().map(|part| part.to_token_stream()).collect()
}

fn tokens(parts: &[&dyn ToTokens]) -> String {
    joined(parts).to_string()
}

/// The source text from the first part to the last, on one line of a sane length.
fn written(parts: &[&dyn ToTokens]) -> String {
    let text = joined(parts).span().source_text().unwrap_or_default();
    Vec::from_iter(text.split_whitespace()).join(" ").chars().take(200).collect()
}

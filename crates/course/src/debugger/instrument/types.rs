//! The code that tells the probes how to read the learner's types.

use syn::visit::{self, Visit};
use syn::{Fields, Item, Type};

use super::{PROBE, code, is_conditional};

/// An implementation of `Reflect` for a struct or an enum.
pub fn reflect(item: &Item) -> Option<String> {
    let (attributes, name, generics, variants) = match item {
        Item::Struct(it) => {
            (&it.attrs, &it.ident, &it.generics, vec![("Self".to_owned(), &it.ident, &it.fields)])
        }
        Item::Enum(it) if !it.variants.iter().any(|variant| is_conditional(&variant.attrs)) => {
            let variants = it.variants.iter();
            let variants =
                variants.map(|it| (format!("Self::{}", it.ident), &it.ident, &it.fields));
            (&it.attrs, &it.ident, &it.generics, variants.collect())
        }
        _ => return None,
    };
    let fields = || variants.iter().flat_map(|(.., fields)| fields.iter());
    let is_packed = |it: &syn::Attribute| it.path().is_ident("repr") && code(it).contains("packed");
    let is_unsized = code(generics).contains('?') || code(&generics.where_clause).contains('?');
    let may_differ = is_conditional(attributes) || fields().any(|it| is_conditional(&it.attrs));
    if may_differ || is_unsized || attributes.iter().any(is_packed) {
        return None;
    }
    let arms: String =
        variants.iter().map(|(path, name, fields)| arm(path, name, fields)).collect();
    let others: String = fields().map(|field| learn(&field.ty)).collect();
    let (parameters, arguments, bounds) = generics.split_for_impl();
    Some(format!(
        "impl {} {PROBE}::Reflect for {name} {} {} {{ type Inner = (); \
         fn shape(&self) -> {PROBE}::Shape {{ match *self {{ {arms} }} }} \
         fn learn_others() {{ {others} }} }}",
        code(&parameters),
        code(&arguments),
        code(&bounds),
    ))
}

fn arm(path: &str, name: &syn::Ident, fields: &Fields) -> String {
    let (mut pattern, mut parts) = (String::new(), String::new());
    for (index, member) in fields.members().enumerate() {
        let member = code(&member);
        pattern += &format!("{member}: ref __field{index}, ");
        parts += &format!("({member:?}, {PROBE}::Part::of(__field{index})), ");
    }
    format!("{path} {{ {pattern} }} => {PROBE}::Shape::record(\"{name}\", &[{parts}]), ")
}

/// Statements that learn the types that a signature returns, its closures' results among them.
pub fn learn_results(signature: &syn::Signature) -> String {
    struct Results(String);
    impl Visit<'_> for Results {
        fn visit_return_type(&mut self, result: &syn::ReturnType) {
            self.0.extend(nameable(result).map(learn));
            visit::visit_return_type(self, result);
        }

        fn visit_type_path(&mut self, path: &syn::TypePath) {
            // The harness can't name the `slotmap` crate, which some exercises may use.
            let last = path.path.segments.last().filter(|last| last.ident == "SlotMap");
            if last.is_some_and(|last| code(&last.arguments).contains("DefaultKey")) {
                self.0 += &format!(
                    "{PROBE}::Of::<{}>::learn_as(|map| {PROBE}::Shape::values(map.values())); ",
                    code(path)
                );
            }
            visit::visit_type_path(self, path);
        }
    }
    let mut results = Results(String::new());
    results.visit_signature(signature);
    results.0
}

/// The type of a result, if a `let` can be given it.
pub fn nameable(result: &syn::ReturnType) -> Option<&Type> {
    let syn::ReturnType::Type(_, result) = result else { return None };
    let is_opaque = code(result).split(' ').any(|word| word == "impl");
    (!is_opaque && !matches!(**result, Type::Never(_))).then_some(result)
}

fn learn(named: &Type) -> String {
    format!("::harness::learn!({PROBE}::Of::<{}>::TYPE); ", code(named))
}

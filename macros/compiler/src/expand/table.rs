//! The proved model, written out as the static tables that the run time evaluates.

use std::collections::HashMap;
use std::fmt::Write;

use proc_macro2::{Ident, Literal, Span, TokenStream};
use quote::{format_ident, quote, quote_spanned};
use toolgate_model::{Field, Gate, Kind, NameIndex, Op, PIECE};

use crate::model::Model;

/// Every gate's nodes, end to end. Equal gates are stored once.
#[derive(Default)]
struct Ops<'a> {
    source: String,
    length: usize,
    roots: HashMap<&'a [Op], usize>,
}

impl<'a> Ops<'a> {
    fn root(&mut self, gate: Gate<'a>) -> Literal {
        let root = *self.roots.entry(gate.ops()).or_insert(self.length);
        if root == self.length {
            self.length += gate.ops().len();
            // The `Debug` form of a node is the expression that builds it.
            for op in gate.ops() {
                let _ = write!(self.source, "{op:?},");
            }
        }
        Literal::usize_unsuffixed(root)
    }
}

/// Statics that end in `TABLE`, for the inside of an anonymous const.
pub fn table(krate: &TokenStream, model: &Model, call: &Ident) -> TokenStream {
    let mut ops = Ops::default();
    let assumptions: Vec<_> = model
        .assumptions
        .iter()
        .map(|assumption| {
            let (text, root) = (&assumption.text, ops.root(assumption.gate.gate()));
            quote!((#text, #root))
        })
        .collect();
    let mut pieces = TokenStream::new();
    let mut references = String::new();
    for (number, tools) in model.tools.chunks(PIECE).enumerate() {
        let (piece, length) = (format_ident!("__ENTRIES_{number}"), tools.len());
        let entries = tools.iter().map(|tool| {
            let (variant, tags) = (&tool.variant, tool.tags.join(" "));
            let gate = ops.root(tool.gate(false));
            let listed_gate = if tool.listed_gate.is_some() { ops.root(tool.gate(true)) } else { gate.clone() };
            let proved = tool.fingerprint.map_or_else(|| quote!(None), |fingerprint| quote!(Some(#fingerprint)));
            let at_entry = Span::call_site().located_at(variant.span());
            quote_spanned!(at_entry=> __Entry::new(&__Variant(#call::#variant), #gate, #listed_gate, #tags, #proved))
        });
        pieces.extend(quote!(static #piece: [__Entry<#call>; #length] = [#(#entries),*];));
        let _ = write!(references, "&{piece},");
    }
    let numbers = model.fields.iter().enumerate().filter(|(_, field)| matches!(field.kind, Kind::Number(..)));
    let [fields, numbers, ops, references, by_name] = [
        model.fields.iter().map(field).collect(),
        format!("{:?}", numbers.map(|(at, _)| at).collect::<Vec<_>>()),
        ops.source,
        references,
        format!("{:?}", NameIndex::lay_out(model.tools.iter().map(|tool| tool.name.as_str()))),
    ]
    // rustc's lexer is far quicker than unoptimised `quote!` on tables of this size.
    .map(|source: String| source.parse::<TokenStream>().unwrap_or_default());
    quote! {
        #[allow(unused_imports)]
        use ::core::option::Option::{None, Some};
        use #krate::__private::{Entry as __Entry, Variant as __Variant};
        #pieces
        static __TABLE: #krate::__private::Table<#call> = {
            #[allow(unused_imports, clippy::enum_glob_use)]
            use #krate::__private::nodes::*;
            static FIELDS: &[Field] = &[#fields];
            static OPS: &[Op] = &[#ops];
            #krate::__private::Table {
                fields: FIELDS,
                numbers: &#numbers,
                ops: OPS,
                assumptions: &[#(#assumptions),*],
                pieces: &[#references],
                by_name: &#by_name,
            }
        };
    }
}

fn field(Field { name, slot, kind, workflow }: &Field) -> String {
    let kind = match kind {
        Kind::Enum(labels) => format!("Enum(Labels::new({:?}, {}))", labels.names, labels.count),
        Kind::Set(labels) => format!("Set(Labels::new({:?}, {}))", labels.names, labels.count),
        Kind::Bool | Kind::Number(..) => format!("{kind:?}"),
    };
    format!("Field::new({name:?}, {slot}, Kind::{kind}, {workflow}),")
}

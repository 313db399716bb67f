//! The call enum, the `Scope` impl, and the methods that spare users an import.

use proc_macro2::{Ident, Literal, TokenStream};
use quote::{format_ident, quote, quote_spanned};

use super::state::{state_impl, unproved};
use super::{report, table};
use crate::check::Checked;
use crate::model::Model;
use crate::syntax::attrs::derives;
use crate::syntax::plain;
use crate::syntax::scope::ScopeDecl;
use crate::syntax::state::{FieldType, StateDecl};
use crate::verify::Verdict;

/// The name of a scope's call enum.
pub fn call_ident(state: &Ident) -> Ident {
    format_ident!("{}Call", state, span = state.span())
}

/// Everything of a scope that depends on its tools. Without a verdict the build is failing, and this
/// only keeps the rest of the author's code from failing too.
pub fn scope(krate: &TokenStream, scope: &ScopeDecl, checked: &Checked, verdict: Option<&Verdict>) -> TokenStream {
    let (state, model) = (&scope.state, &checked.model);
    let (ident, call) = (&state.ident, call_ident(&state.ident));
    let (table, proof) = (table::table(krate, model, &call), report::proof(krate, scope, model, verdict));
    let (slots, words) = (model.fields.last().map_or(0, |field| field.slots().end), model.tools.len().div_ceil(64));
    let (read_slots, hooks) = (read_slots(krate, state, model), hooks(krate, scope, &checked.scoped_fields));
    let (calls, methods, comparisons) =
        (call_enum(krate, state, model), methods(krate, state), comparisons(krate, state, model));
    quote! {
        #calls
        const _: () = {
            #table
            impl #krate::Scope for #ident {
                type Call = #call;
                const PROOF: &'static #krate::Proof = &#proof;
                type Slots = [i64; #slots];
                type Bits = [u64; #words];
                const NO_BITS: [u64; #words] = [0; #words];
                #[inline]
                fn table() -> &'static #krate::__private::Table<#call> {
                    &__TABLE
                }
                #[inline]
                fn slots(&self) -> [i64; #slots] {
                    #read_slots
                }
                #hooks
            }
            #krate::__private::const_assert!(#ident::PROOF.peak <= #ident::PROOF.ceiling);
            #methods
            #comparisons
        };
    }
}

fn call_enum(krate: &TokenStream, StateDecl { vis, ident, .. }: &StateDecl, model: &Model) -> TokenStream {
    let (call, doc) = (call_ident(ident), format!("A call that [`{ident}::admit`] has let through."));
    let variants = model.tools.iter().map(|tool| {
        let (variant, ty, doc) = (&tool.variant, &tool.ty, format!("A call to `{}`.", tool.name));
        quote!(#[doc = #doc] #variant(#krate::Admitted<#ty>))
    });
    let (patterns, names) = (model.tools.iter().map(|tool| &tool.variant), model.tools.iter().map(|tool| &tool.name));
    let debug_name = call.to_string();
    quote! {
        #[doc = #doc]
        #[allow(dead_code, private_interfaces, clippy::large_enum_variant, clippy::enum_variant_names)]
        #vis enum #call { #(#variants),* }

        #[allow(dead_code)]
        impl #call {
            /// The name of the tool that was called.
            #[must_use]
            #vis fn name(&self) -> &'static str {
                match *self { #(Self::#patterns(..) => #names),* }
            }
        }

        /// Shows the tool and not its arguments, which may hold secrets.
        impl ::core::fmt::Debug for #call {
            fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
                f.debug_tuple(#debug_name).field(&self.name()).finish()
            }
        }
    }
}

fn read_slots(krate: &TokenStream, state: &StateDecl, model: &Model) -> TokenStream {
    let (mut values, mut rest) = (TokenStream::new(), TokenStream::new());
    for (decl, field) in state.fields.iter().filter(|decl| decl.ty.is_proved()).zip(&model.fields) {
        let name = &decl.ident;
        match &decl.ty {
            FieldType::Set(_) => {
                let (first, zeros) =
                    (Literal::usize_unsuffixed(field.slot), field.slots().map(|_| Literal::u8_unsuffixed(0)));
                values.extend(quote!(#(#zeros,)*));
                rest.extend(quote!(#krate::Set::write_slots(&self.#name, &mut slots[#first..]);));
            }
            _ => values.extend(quote!(self.#name as i64,)),
        }
    }
    if !state.wide_fields().is_empty() {
        let wide = wide_values(state, model);
        rest.extend(quote!(#krate::__private::fit_wide(&mut slots, &mut #wide);));
    }
    if rest.is_empty() { quote!([#values]) } else { quote!(let mut slots = [#values]; #rest slots) }
}

/// The slot and the true value of each of [`StateDecl::wide_fields`], as an array.
fn wide_values(state: &StateDecl, model: &Model) -> TokenStream {
    let mut wide = state.wide_fields().into_iter().peekable();
    let proved = state.fields.iter().filter(|decl| decl.ty.is_proved()).zip(&model.fields);
    let values = proved.filter_map(|(decl, field)| {
        let (name, slot) = (&wide.next_if(|wide| wide.ident == decl.ident)?.ident, field.slot);
        Some(quote!((#slot, self.#name as i128)))
    });
    quote!([#(#values),*])
}

fn hooks(krate: &TokenStream, scope: &ScopeDecl, scoped_fields: &[usize]) -> TokenStream {
    let mut hooks = TokenStream::new();
    if let Some(field) = scope.state.fields.iter().find(|field| matches!(field.ty, FieldType::Deny)) {
        let name = &field.ident;
        hooks.extend(quote! {
            fn deny_list(&self) -> ::core::option::Option<&#krate::DenyList<Self>> {
                ::core::option::Option::Some(&self.#name)
            }
        });
    }
    if let Some(describe) = &scope.describe {
        hooks.extend(quote! {
            fn describe(&self, tool: &#krate::ToolInfo) -> ::core::option::Option<::std::string::String> {
                #describe(self, tool)
            }
        });
    }
    if !scoped_fields.is_empty() {
        let arms = scoped_fields.iter().map(|&at| {
            let field = &scope.state.fields[at];
            let (name, text, workflow) = (&field.ident, plain(&field.ident), field.workflow);
            // An enum with no `Serialize` of its own goes by the names of its variants.
            let by_name = field.ty.variants().is_some_and(|decl| !derives(&decl.attrs, "Serialize"));
            let convert = match field.ty {
                FieldType::Enum(_) if by_name => quote!(scoped_variant),
                FieldType::Set(_) if by_name => quote!(scoped_members),
                _ => quote_spanned!(name.span()=> scoped_value),
            };
            quote!(#text => ::core::option::Option::Some((#krate::__private::#convert(&self.#name), #workflow)),)
        });
        hooks.extend(quote! {
            fn scoped_field(&self, name: &str) -> ::core::option::Option<(#krate::serde_json::Value, bool)> {
                match name { #(#arms)* _ => ::core::option::Option::None }
            }
        });
    }
    hooks
}

fn methods(krate: &TokenStream, StateDecl { vis, ident, .. }: &StateDecl) -> TokenStream {
    let (call, definitions) = (call_ident(ident), quote!(::std::vec::Vec<#krate::Definition>));
    let queries = [
        ("tools", quote!(#krate::ToolSet<Self>), "The live tools, in the order of `tools:`. Allocates nothing."),
        (
            "listed_tools",
            quote!(#krate::ToolSet<Self>),
            "The live tools, and those that only workflow state holds back.",
        ),
        ("definitions", definitions.clone(), "The live tools as a host advertises them."),
        ("listed_definitions", definitions, "The listed tools as a host advertises them."),
    ];
    let queries = queries.map(|(name, output, doc)| {
        let name = format_ident!("{name}");
        quote!(#[doc = #doc] #[must_use] #vis fn #name(&self) -> #output { #krate::Scope::#name(self) })
    });
    quote! {
        #[allow(dead_code)]
        impl #ident {
            /// What the build proved.
            #vis const PROOF: &'static #krate::Proof = <Self as #krate::Scope>::PROOF;

            #(#queries)*

            /// Every tool of the scope, live or not.
            #[must_use]
            #vis fn catalogue() -> #krate::ToolSet<Self> {
                <Self as #krate::Scope>::catalogue()
            }

            /// Checks one call's gate and arguments, and gives the typed call.
            ///
            /// # Errors
            /// If the tool is not live, or the arguments break its schema.
            #vis fn admit<'a>(
                &self,
                name: &str,
                arguments: impl ::core::convert::Into<#krate::arguments::Arguments<'a>>,
            ) -> ::core::result::Result<#call, #krate::Denied> {
                #krate::Scope::admit(self, name, arguments)
            }

            /// Why the tool called `name` is not live, or `None` if it is.
            #[must_use]
            #vis fn why_not(&self, name: &str) -> ::core::option::Option<#krate::Absence> {
                #krate::Scope::why_not(self, name)
            }

            /// Whether the proof covers this state.
            ///
            /// # Errors
            /// If a number is out of range or an assumption is broken. Such a state has no tools.
            #vis fn check(&self) -> ::core::result::Result<(), #krate::OutsideProof> {
                #krate::Scope::check(self)
            }
        }
    }
}

/// `Debug`, `PartialEq` and `Eq`, by way of the slots.
fn comparisons(krate: &TokenStream, state: &StateDecl, model: &Model) -> TokenStream {
    let (name, slots) = (state.ident.to_string(), quote!(#krate::Scope::slots));
    let others: Vec<_> = unproved(state).map(|field| &field.ident).collect();
    let (wide, wide_values) = (state.wide_fields().into_iter().map(|field| &field.ident), wide_values(state, model));
    let labels = others.iter().map(|field| plain(field));
    let debug = quote! {
        fn fmt(&self, f: &mut ::core::fmt::Formatter<'_>) -> ::core::fmt::Result {
            #krate::__private::debug_state(f, #name, __TABLE.fields, &#slots(self), &#wide_values)#(.field(#labels, &self.#others))*.finish()
        }
    };
    let equal = quote!(fn eq(&self, other: &Self) -> bool { #slots(self) == #slots(other) #(&& self.#wide == other.#wide)* #(&& self.#others == other.#others)* });
    let impls = [
        (quote!(::core::fmt::Debug), debug),
        (quote!(::core::cmp::PartialEq), equal),
        (quote!(::core::cmp::Eq), TokenStream::new()),
    ];
    impls.into_iter().filter_map(|(path, body)| state_impl(state, &path, &body)).collect()
}

//! The type under `#[tool]` or `#[arguments]`.

use proc_macro2::{Ident, TokenStream};
use quote::quote;
use syn::parse::ParseStream;
use syn::{Attribute, DeriveInput, Field, Result, Token, Visibility};

use super::list::{braced_body, each_item};
use crate::errors::Errors;

/// Reads a type. An editor also sends structs with half-typed fields, which are reported and left out.
pub fn parse(item: TokenStream, errors: &mut Errors) -> Result<DeriveInput> {
    syn::parse2(item.clone()).or_else(|error| crate::entry::parse(sound_fields, item, errors).map_err(|_| error))
}

fn sound_fields(input: ParseStream<'_>, errors: &mut Errors) -> Result<DeriveInput> {
    let (attrs, vis): (_, Visibility) = (input.call(Attribute::parse_outer)?, input.parse()?);
    let (word, ident): (Token![struct], Ident) = (input.parse()?, input.parse()?);
    let mut fields = Vec::new();
    each_item(&braced_body(input, "its fields")?, ',', errors, |input, _| {
        let start = input.span();
        let unfinished = || syn::Error::new(start, "this field is not finished\nhelp: write it as `name: Type,`");
        let field = input.call(Field::parse_named).map_err(|_| unfinished())?;
        if input.peek(Token![:]) {
            // What was read as its type is the next field's name.
            return Err(unfinished());
        }
        fields.push(field);
        Ok(())
    });
    syn::parse2(quote!(#(#attrs)* #vis #word #ident { #(#fields),* }))
}

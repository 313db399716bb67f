//! The fields of a scope's state.

use proc_macro2::{Ident, Span};
use syn::parse::{Parse, ParseStream};
use syn::punctuated::Punctuated;
use syn::{Attribute, Error, Path, Result, Token, Type, Visibility, parse_quote};

use super::expr::integer;
use super::keyword;
use super::list::{braced_body, each_item, is_at_key, skip_to_next_item};
use crate::errors::{Errors, Place};

/// Rust's integers and the values of each that a slot can hold.
const INTEGERS: [(&str, i64, i64); 10] = [
    ("u8", 0, u8::MAX as i64),
    ("u16", 0, u16::MAX as i64),
    ("u32", 0, u32::MAX as i64),
    ("u64", 0, i64::MAX),
    ("usize", 0, i64::MAX),
    ("i8", i8::MIN as i64, i8::MAX as i64),
    ("i16", i16::MIN as i64, i16::MAX as i64),
    ("i32", i32::MIN as i64, i32::MAX as i64),
    ("i64", i64::MIN, i64::MAX),
    ("isize", i64::MIN, i64::MAX),
];

/// The numbers above this are needed to keep values past `i64::MAX` apart: see [`StateDecl::wide_fields`].
pub const LARGEST_BESIDE_WIDE: i64 = 9_000_000_000_000_000_000;

/// `pub Ops { .. }`
pub struct StateDecl {
    /// Attributes for the struct.
    pub attrs: Vec<Attribute>,
    /// The visibility of the struct, its fields and its enums.
    pub vis: Visibility,
    /// Its name.
    pub ident: Ident,
    /// Its fields.
    pub fields: Vec<FieldDecl>,
}

/// One field of the state.
pub struct FieldDecl {
    /// Attributes for the field, without `#[workflow]`.
    pub attrs: Vec<Attribute>,
    /// Its name.
    pub ident: Ident,
    /// Whether it is marked `#[workflow]`.
    pub workflow: bool,
    /// The values it can take.
    pub ty: FieldType,
}

/// What follows a field's colon.
pub enum FieldType {
    /// `bool`
    Bool,
    /// `0..=3`, held in an `i64`, or an integer type.
    Number {
        /// The least value.
        least: i64,
        /// The greatest value.
        greatest: i64,
        /// The Rust type, if one was named.
        rust: Option<Ident>,
    },
    /// `enum Role { .. }`
    Enum(EnumDecl),
    /// `set Toolset { .. }`
    Set(EnumDecl),
    /// `deny`
    Deny,
    /// Any other type. Gates cannot read it.
    Data(Box<Type>),
}

/// The enum behind an `enum` or `set` field.
#[derive(Clone)]
pub struct EnumDecl {
    /// Attributes for the enum.
    pub attrs: Vec<Attribute>,
    /// Its name.
    pub ident: Ident,
    /// Its variants, with their attributes.
    pub variants: Vec<(Vec<Attribute>, Ident)>,
    /// Whether an earlier field declared it.
    pub reused: bool,
}

impl StateDecl {
    /// Reads the struct. A bad field is reported, and kept as nearly as it can be.
    pub fn parse(input: ParseStream<'_>, errors: &mut Errors) -> Result<Self> {
        let (mut attrs, vis) = (input.call(Attribute::parse_outer)?, input.parse()?);
        input.parse::<Option<Token![struct]>>()?;
        attrs.iter_mut().for_each(drop_derived_default);
        let mut state = Self { attrs, vis, ident: input.parse()?, fields: Vec::new() };
        let body = braced_body(input, "the state's fields")?;
        let mut names = std::collections::HashSet::new();
        each_item(&body, ',', errors, |input, errors| {
            let field = state.field(input, errors)?;
            if names.insert(super::plain(&field.ident)) {
                state.fields.push(field);
            } else {
                errors.add(&field.ident, format!("`{}` is declared twice\nhelp: rename or remove one", field.ident));
            }
            Ok(())
        });
        Ok(state)
    }

    fn field(&self, input: ParseStream<'_>, errors: &mut Errors) -> Result<FieldDecl> {
        let mut attrs = input.call(Attribute::parse_outer)?;
        let workflow = attrs.extract_if(.., |attr| attr.path().is_ident("workflow")).count() > 0;
        for attr in attrs.extract_if(.., |attr| attr.path().is_ident("cfg")) {
            errors.add(
                attr.pound_token.span,
                "a field cannot have `#[cfg]`\nhelp: put it on the tools that read the field",
            );
        }
        input.parse::<Visibility>()?;
        let ident: Ident = input.parse()?;
        if input.parse::<Option<Token![:]>>()?.is_none()
            || input.is_empty()
            || input.peek(Token![,])
            || is_at_key(input)
        {
            let help = "follow it with a colon and `bool`, a range such as `0..=3`, `enum`, `set` or any Rust type";
            return Err(Error::new(ident.span(), format!("`{ident}` has no type\nhelp: {help}")));
        }
        Ok(FieldDecl { attrs, ident, workflow, ty: self.field_type(input, errors)? })
    }

    fn field_type(&self, input: ParseStream<'_>, errors: &mut Errors) -> Result<FieldType> {
        let attrs = input.call(Attribute::parse_outer)?;
        if keyword(input, "enum").is_some() {
            return self.enum_decl(attrs, input, errors).map(FieldType::Enum);
        }
        if input.peek2(syn::Ident) && keyword(input, "set").is_some() {
            return self.enum_decl(attrs, input, errors).map(FieldType::Set);
        }
        if let Some(attr) = attrs.first() {
            errors.add(
                attr.pound_token.span,
                "only `enum` and `set` take attributes here\nhelp: move it before the field's name",
            );
        }
        if input.peek(syn::Lit) || input.peek(Token![-]) || input.peek2(Token![..]) {
            return Ok(range(input, errors));
        }
        if keyword(input, "bool").is_some() {
            return Ok(FieldType::Bool);
        }
        if let Some(span) = keyword(input, "deny") {
            if self.fields.iter().any(|field| matches!(field.ty, FieldType::Deny)) {
                return Err(Error::new(span, "a scope has one deny list\nhelp: remove this field"));
            }
            return Ok(FieldType::Deny);
        }
        let integer = INTEGERS.into_iter().find_map(|(name, least, greatest)| {
            Some(FieldType::Number { least, greatest, rust: Some(Ident::new(name, keyword(input, name)?)) })
        });
        integer.map_or_else(|| input.parse().map(FieldType::Data), Ok)
    }

    fn enum_decl(&self, attrs: Vec<Attribute>, input: ParseStream<'_>, errors: &mut Errors) -> Result<EnumDecl> {
        let ident: Ident = input.parse()?;
        let earlier = self.enums().find(|earlier| earlier.ident == ident);
        if !input.peek(syn::token::Brace) {
            let missing = || {
                Error::new(
                    ident.span(),
                    format!("the proof needs the variants of `{ident}`\nhelp: list them: `{ident} {{ A, B }}`"),
                )
            };
            return Ok(EnumDecl { reused: true, ..earlier.ok_or_else(missing)?.clone() });
        }
        let mut decl = EnumDecl { attrs, ident, variants: Vec::new(), reused: false };
        let body = braced_body(input, "the variants")?;
        let mut names = std::collections::HashSet::new();
        each_item(&body, ',', errors, |input, errors| {
            let (attrs, variant) = (input.call(Attribute::parse_outer)?, Ident::parse(input)?);
            if attrs.iter().any(|attr| attr.path().is_ident("cfg")) {
                errors.add(&variant, "a variant cannot have `#[cfg]`\nhelp: put it on the tools that read the variant");
                decl.variants.push((Vec::new(), variant));
            } else if names.insert(super::plain(&variant)) {
                decl.variants.push((attrs, variant));
            } else {
                errors.add(&variant, format!("`{variant}` is declared twice\nhelp: remove one"));
            }
            Ok(())
        });
        if let Some(earlier) = earlier {
            errors.add(
                &decl.ident,
                format!("`{}` is declared twice\nhelp: leave out the braces to use the earlier one", decl.ident),
            );
            return Ok(EnumDecl { reused: true, ..earlier.clone() });
        }
        if decl.variants.is_empty() {
            errors.add(&decl.ident, format!("`{}` has no variants\nhelp: give it at least one", decl.ident));
            decl.variants.push((Vec::new(), Ident::new("Unnamed", Span::call_site())));
        }
        Ok(decl)
    }

    /// For each field that gates can read, the name of its enum if it has one.
    pub fn enum_names(&self) -> Vec<Option<String>> {
        let proved = self.fields.iter().filter(|field| field.ty.is_proved());
        proved.map(|field| field.ty.variants().map(|decl| decl.ident.to_string())).collect()
    }

    /// If any field can pass `i64::MAX`, every field that can come near it. A slot cannot hold such
    /// a value, so the run time keeps only their order.
    pub fn wide_fields(&self) -> Vec<&FieldDecl> {
        let is_wide = |field: &&FieldDecl| matches!(field.ty, FieldType::Number { greatest, .. } if greatest > LARGEST_BESIDE_WIDE);
        let wide: Vec<_> = self.fields.iter().filter(is_wide).collect();
        if wide.iter().any(|field| field.ty.passes_i64()) { wide } else { Vec::new() }
    }

    /// The enums that the state declares, each once.
    pub fn enums(&self) -> impl Iterator<Item = &EnumDecl> {
        self.fields.iter().filter_map(|field| field.ty.variants()).filter(|decl| !decl.reused)
    }
}

impl FieldType {
    /// The enum of an `enum` or `set` field.
    pub fn variants(&self) -> Option<&EnumDecl> {
        match self {
            Self::Enum(decl) | Self::Set(decl) => Some(decl),
            _ => None,
        }
    }

    /// Whether its Rust type holds more than a slot does.
    pub fn passes_i64(&self) -> bool {
        matches!(self, Self::Number { rust: Some(ty), .. } if ty == "u64" || ty == "usize")
    }

    /// Whether the proof covers its values.
    pub fn is_proved(&self) -> bool {
        !matches!(self, Self::Deny | Self::Data(_))
    }
}

/// The derive knows nothing of ranges, and counterexamples are written against the generated `Default`.
fn drop_derived_default(attr: &mut Attribute) {
    if attr.path().is_ident("derive")
        && let Ok(paths) = attr.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated)
    {
        let kept = paths.iter().filter(|path| path.segments.last().is_none_or(|last| last.ident != "Default"));
        *attr = parse_quote!(#[derive(#(#kept),*)]);
    }
}

fn range(input: ParseStream<'_>, errors: &mut Errors) -> FieldType {
    let bound = || {
        input.step(|cursor| {
            let (value, span, rest) = integer(*cursor, "the proof reads a range's ends as written, as in `0..=3`")?;
            Ok(((value, span), rest))
        })
    };
    let ends = bound().and_then(|least| {
        let inclusive = input.parse::<Option<Token![..=]>>()?.is_some();
        if !inclusive {
            input.parse::<Token![..]>()?;
        }
        Ok((least, inclusive, bound()?))
    });
    let Some(((least, start), inclusive, (top, end))) = errors.parsed(ends) else {
        skip_to_next_item(input, ',');
        return FieldType::Number { least: i64::MIN, greatest: i64::MAX, rust: None };
    };
    let greatest = top.checked_sub(i64::from(!inclusive)).filter(|greatest| least <= *greatest);
    if greatest.is_none() {
        errors.add(Place { start, end }, "this range is empty\nhelp: write the least value first, as in `0..=3`");
    }
    FieldType::Number { least, greatest: greatest.unwrap_or(least), rust: None }
}

//! Checks that the two sides of a comparison fit each other.

use toolgate_model::{Comparison, GateBuf, Term};

use super::{Gates, refuse};
use crate::errors::Errors;
use crate::syntax::expr::Expr;
use crate::syntax::plain;
use crate::syntax::state::{EnumDecl, FieldType, LARGEST_BESIDE_WIDE};

/// Comparing a set's length with a field takes one case for each value of the narrower.
const MOST_COMPARED_VALUES: u64 = 1024;

/// One side of a comparison.
#[derive(Clone, Copy)]
struct Side<'a> {
    term: Term,
    sort: Sort<'a>,
    least: i64,
    greatest: i64,
}

#[derive(Clone, Copy)]
enum Sort<'a> {
    Bool,
    Number,
    Variant(&'a EnumDecl),
}

impl<'a> Gates<'a> {
    pub(super) fn comparison(
        &self,
        left: &Expr,
        comparison: Comparison,
        right: &Expr,
        errors: &mut Errors,
    ) -> Option<GateBuf> {
        let reads_state = |expr: &Expr| match expr {
            Expr::Name(name) => self.names.contains_key(&plain(name)),
            _ => matches!(expr, Expr::Len(_)),
        };
        let is_value = matches!(left, Expr::Bool(..) | Expr::Number(..) | Expr::Variant(..));
        if !reads_state(left) && (reads_state(right) || is_value && matches!(right, Expr::Name(_))) {
            let known = self.side(right, errors)?;
            return self.compare_with(right, known, comparison.mirrored(), left, reads_state(left), errors);
        }
        self.compare_with(left, self.side(left, errors)?, comparison, right, reads_state(right), errors)
    }

    fn compare_with(
        &self,
        subject: &Expr,
        known: Side<'_>,
        comparison: Comparison,
        other: &Expr,
        reads_state: bool,
        errors: &mut Errors,
    ) -> Option<GateBuf> {
        if let (Sort::Variant(decl), false) = (known.sort, reads_state) {
            let position = i64::try_from(self.variant(decl, other, errors)?).ok()?;
            return Some(GateBuf::compare(known.term, comparison, Term::Number(position)));
        }
        let side = self.side(other, errors)?;
        let alike = match (known.sort, side.sort) {
            (Sort::Variant(one), Sort::Variant(another)) => one.ident == another.ident,
            (one, another) => matches!((one, another), (Sort::Bool, Sort::Bool) | (Sort::Number, Sort::Number)),
        };
        let (least, greatest) = (known.least, known.greatest);
        match (known.term, side.term) {
            _ if !alike => refuse(
                errors,
                other,
                format!("`{subject}` and `{other}` are of different types\nhelp: compare like with like"),
            ),
            (Term::Slot(_), Term::Number(value)) if value < least || greatest < value => refuse(
                errors,
                other,
                format!(
                    "{value} is out of range: `{subject}` runs from {least} to {greatest}\nhelp: change the number, or widen the field's range"
                ),
            ),
            (Term::Slot(_), Term::Number(value))
                if value > LARGEST_BESIDE_WIDE && self.state.wide_fields().len() > 1 =>
            {
                refuse(
                    errors,
                    other,
                    format!(
                        "{value} is too large beside a `u64` or `usize` field\nhelp: use at most {LARGEST_BESIDE_WIDE}, or keep the number in a field"
                    ),
                )
            }
            (Term::Len(..), _) | (_, Term::Len(..))
                if greatest.abs_diff(least).min(side.greatest.abs_diff(side.least)) >= MOST_COMPARED_VALUES =>
            {
                refuse(
                    errors,
                    other,
                    format!(
                        "`{subject}` and `{other}` are too wide to compare with each other\nhelp: give one at most {MOST_COMPARED_VALUES} values, or keep the outcome in a `bool` field"
                    ),
                )
            }
            (left, right) => Some(GateBuf::compare(left, comparison, right)),
        }
    }

    fn side(&self, expr: &Expr, errors: &mut Errors) -> Option<Side<'a>> {
        let literal = |value, sort| Some(Side { term: Term::Number(value), sort, least: value, greatest: value });
        match expr {
            Expr::Bool(value, _) => literal(i64::from(*value), Sort::Bool),
            Expr::Number(value, _) => literal(*value, Sort::Number),
            Expr::Len(set) => {
                let slots = self.fields[self.set(set, errors)?.1].slots();
                let greatest = i64::try_from(slots.len()).ok()?;
                Some(Side { term: Term::Len(slots.start, slots.len()), sort: Sort::Number, least: 0, greatest })
            }
            Expr::Name(name) => {
                let (decl, at) = self.field(name, errors)?;
                let sort = match &decl.ty {
                    FieldType::Enum(decl) => Sort::Variant(decl),
                    FieldType::Bool => Sort::Bool,
                    FieldType::Set(_) => {
                        return refuse(
                            errors,
                            expr,
                            format!("a set cannot be compared\nhelp: use `{name}.has(..)` or `{name}.len()`"),
                        );
                    }
                    _ => Sort::Number,
                };
                let (least, greatest) = self.fields[at].range().into_inner();
                Some(Side { term: Term::Slot(self.fields[at].slot), sort, least, greatest })
            }
            _ => refuse(
                errors,
                expr,
                format!(
                    "`{expr}` cannot be compared here\nhelp: compare a field or a `.len()` with a value or another field"
                ),
            ),
        }
    }
}

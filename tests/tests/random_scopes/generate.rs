//! Random scopes, with their own syntax tree and evaluator so that they share nothing with toolgate.

use std::fmt::Write;
use std::ops::RangeInclusive;

use fastrand::Rng;

const COMPARISONS: [&str; 6] = ["==", "!=", "<", "<=", ">", ">="];
pub const TAGS: [&str; 2] = ["red", "blue"];

/// A state is one number for each field. A set's is a bit mask.
#[derive(Clone, Copy)]
pub enum Kind {
    Bool,
    Range(i64, i64),
    Enum(i64),
    Set(u32),
}

pub enum Gate {
    Flag(usize),
    Has(usize, u32),
    /// A field, or a set's length, against a number.
    Against(usize, usize, i64),
    /// The same against another.
    Between(usize, usize, usize),
    Predicate,
    Tool(usize),
    AnyTagged(usize),
    Not(Box<Gate>),
    All(Vec<Gate>),
    Any(Vec<Gate>),
}

pub struct Tool {
    pub gate: Gate,
    pub tag: usize,
    pub weight: i64,
}

pub struct Scope {
    pub fields: Vec<Kind>,
    /// The first so many fields are workflow state.
    pub workflow: usize,
    pub predicate: Gate,
    pub assumptions: Vec<Gate>,
    pub tools: Vec<Tool>,
}

impl Kind {
    pub fn values(self) -> RangeInclusive<i64> {
        match self {
            Self::Bool => 0..=1,
            Self::Range(least, greatest) => least..=greatest,
            Self::Enum(variants) => 0..=variants - 1,
            Self::Set(members) => 0..=(1 << members) - 1,
        }
    }
}

impl Scope {
    /// Most scopes are small and mixed. The rest are chains, wide sets and dense knots, which need
    /// elimination, running counts and branching.
    pub fn random(seed: u64, rng: &mut Rng) -> Self {
        let (fields, tools, window) = match seed % 50 {
            0 => (vec![Kind::Bool; 16], 16, 16),
            1 | 2 => (vec![Kind::Bool, Kind::Set(13)], rng.usize(10..30), 2),
            3 => (vec![Kind::Bool; 14], 24, 3),
            10..=13 => (vec![Kind::Range(-3, 14), Kind::Range(0, 16), Kind::Range(2, 9)], rng.usize(2..5), 3),
            4..=9 => (vec![Kind::Bool; rng.usize(10..=11)], 22, 4),
            _ => (mixed_fields(rng), rng.usize(2..10), rng.usize(1..6)),
        };
        let workflow = usize::from(rng.u8(..4) == 0);
        let mut scope =
            Self { fields, workflow, predicate: Gate::All(Vec::new()), assumptions: Vec::new(), tools: Vec::new() };
        scope.predicate = scope.gate(rng, 1, window, false);
        for _ in 0..rng.usize(0..3) {
            let assumption = Gate::Any(vec![scope.gate(rng, 1, window, false), scope.gate(rng, 0, window, false)]);
            scope.assumptions.push(assumption);
        }
        if let Kind::Set(13) = scope.fields[1] {
            scope.assumptions.push(Gate::Against(1, rng.usize(..6), rng.i64(2..12)));
        }
        for at in 0..tools {
            let gate = scope.gate(rng, if seed.is_multiple_of(50) { 2 } else { 1 + at % 2 }, window, true);
            scope.tools.push(Tool { gate, tag: if at < 2 { at } else { rng.usize(..2) }, weight: rng.i64(0..1000) });
        }
        scope
    }

    /// A gate over `window` neighbouring fields.
    pub fn gate(&self, rng: &mut Rng, depth: usize, window: usize, with_predicate: bool) -> Gate {
        let first = rng.usize(..=self.fields.len().saturating_sub(window));
        let gate = self.gate_over(rng, depth, &(first..=(first + window).min(self.fields.len()) - 1));
        if with_predicate && rng.u8(..12) == 0 { Gate::All(vec![Gate::Predicate, gate]) } else { gate }
    }

    fn gate_over(&self, rng: &mut Rng, depth: usize, fields: &RangeInclusive<usize>) -> Gate {
        let (field, other, comparison) = (rng.usize(fields.clone()), rng.usize(fields.clone()), rng.usize(..6));
        let is_number = |field: usize| matches!(self.fields[field], Kind::Range(..) | Kind::Set(_));
        let gate = match self.fields[field] {
            _ if depth > 0 => {
                let parts = (0..rng.usize(2..=3)).map(|_| {
                    let depth = rng.usize(..depth);
                    self.gate_over(rng, depth, fields)
                });
                let parts = parts.collect();
                if rng.u8(..3) == 0 { Gate::Any(parts) } else { Gate::All(parts) }
            }
            Kind::Bool => Gate::Flag(field),
            Kind::Set(members) if rng.u8(..8) > 0 => Gate::Has(field, rng.u32(..members)),
            _ if field != other && is_number(field) && is_number(other) => Gate::Between(field, comparison, other),
            Kind::Set(members) => Gate::Against(field, comparison, rng.i64(0..=members.into())),
            kind => Gate::Against(field, comparison, rng.i64(kind.values())),
        };
        if rng.u8(..if depth > 0 { 6 } else { 2 }) == 0 { Gate::Not(Box::new(gate)) } else { gate }
    }

    /// Every state, the first field varying fastest.
    pub fn states(&self) -> Vec<Vec<i64>> {
        self.fields.iter().fold(vec![Vec::new()], |states, kind| {
            kind.values()
                .flat_map(|value| states.iter().map(move |state| [state.as_slice(), &[value]].concat()))
                .collect()
        })
    }

    /// With `workflow_as`, every test of a workflow field has that outcome.
    pub fn holds(&self, gate: &Gate, state: &[i64], workflow_as: Option<bool>) -> bool {
        let value = |field: usize| match self.fields[field] {
            Kind::Set(_) => state[field].count_ones().into(),
            _ => state[field],
        };
        let compare = |a: i64, comparison: usize, b: i64| [a == b, a != b, a < b, a <= b, a > b, a >= b][comparison];
        let test = |field: usize, outcome| workflow_as.filter(|_| field < self.workflow).unwrap_or(outcome);
        let holds = |gate| self.holds(gate, state, workflow_as);
        match gate {
            Gate::Flag(field) => test(*field, state[*field] == 1),
            Gate::Has(field, member) => test(*field, state[*field] >> member & 1 == 1),
            Gate::Against(field, comparison, number) => test(*field, compare(value(*field), *comparison, *number)),
            Gate::Between(a, comparison, b) => test(*a.min(b), compare(value(*a), *comparison, value(*b))),
            Gate::Predicate => holds(&self.predicate),
            Gate::Tool(tool) => holds(&self.tools[*tool].gate),
            Gate::AnyTagged(tag) => self.tools.iter().any(|tool| tool.tag == *tag && holds(&tool.gate)),
            Gate::Not(part) => !self.holds(part, state, workflow_as.map(|outcome| !outcome)),
            Gate::All(parts) => parts.iter().all(holds),
            Gate::Any(parts) => parts.iter().any(holds),
        }
    }

    pub fn text(&self, gate: &Gate) -> String {
        let value =
            |field: usize| format!("f{field}{}", if let Kind::Set(_) = self.fields[field] { ".len()" } else { "" });
        let joined =
            |parts: &[Gate], operator| parts.iter().map(|part| self.text(part)).collect::<Vec<_>>().join(operator);
        match gate {
            Gate::Flag(field) => format!("f{field}"),
            Gate::Has(field, member) => format!("f{field}.has(V{member})"),
            Gate::Against(field, comparison, number) => {
                let prefix = if let Kind::Enum(_) = self.fields[*field] { "V" } else { "" };
                format!("{} {} {prefix}{number}", value(*field), COMPARISONS[*comparison])
            }
            Gate::Between(a, comparison, b) => format!("{} {} {}", value(*a), COMPARISONS[*comparison], value(*b)),
            Gate::Predicate => "shared".into(),
            Gate::Tool(tool) => format!("Tool{tool}"),
            Gate::AnyTagged(tag) => format!("any({})", TAGS[*tag]),
            Gate::Not(part) => format!("!({})", self.text(part)),
            Gate::All(parts) => format!("({})", joined(parts, " && ")),
            Gate::Any(parts) => format!("({})", joined(parts, " || ")),
        }
    }

    /// The scope as Rust, each rule on a line of its own.
    pub fn source<'a>(&self, rules: impl Iterator<Item = &'a str>) -> String {
        let mut out = String::from("use toolgate::{scope, tool};\n");
        for (at, Tool { gate, tag, weight }) in self.tools.iter().enumerate() {
            let (gate, tag) = (self.text(gate), TAGS[*tag]);
            writeln!(
                out,
                "/// A tool.\n#[tool(when = {gate}, tags = [{tag}], weights = [cost = {weight}])] struct Tool{at};"
            )
            .unwrap();
        }
        out += "scope! { State {\n";
        for (at, kind) in self.fields.iter().enumerate() {
            let variants = |count: i64| (0..count).map(|at| format!("V{at}")).collect::<Vec<_>>().join(", ");
            let ty = match *kind {
                Kind::Bool => "bool".into(),
                Kind::Range(least, greatest) => format!("{least}..={greatest}"),
                Kind::Enum(count) => format!("enum E{at} {{ {} }}", variants(count)),
                Kind::Set(count) => format!("set E{at} {{ {} }}", variants(count.into())),
            };
            writeln!(out, "{} f{at}: {ty},", if at < self.workflow { "#[workflow]" } else { "" }).unwrap();
        }
        let tools: Vec<_> = (0..self.tools.len()).map(|at| format!("Tool{at}")).collect();
        writeln!(out, "}} tools: [{}]; let shared = {};", tools.join(", "), self.text(&self.predicate)).unwrap();
        self.assumptions.iter().for_each(|gate| writeln!(out, "assume: {};", self.text(gate)).unwrap());
        rules.for_each(|rule| writeln!(out, "{rule};").unwrap());
        out + "}\n"
    }
}

fn mixed_fields(rng: &mut Rng) -> Vec<Kind> {
    let (mut fields, mut states) = (Vec::new(), 1);
    while fields.len() < 2 || states < 100 && rng.u8(..8) > 0 {
        let least = rng.i64(-2..3);
        let kind = match rng.u8(..6) {
            0 => Kind::Range(least, least + rng.i64(0..8)),
            1 => Kind::Enum(rng.i64(1..5)),
            2 => Kind::Set(rng.u32(1..5)),
            _ => Kind::Bool,
        };
        states *= kind.values().count();
        fields.push(kind);
    }
    fields
}

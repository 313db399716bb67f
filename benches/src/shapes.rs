//! Scopes of many shapes, as source text. Their tools are declared in a shuffled order.

use std::fmt::Write;

use fastrand::Rng;

type Shape = fn(&mut Draft, usize);

const SHAPES: [(&str, Shape); 9] = [
    ("mixed", mixed),
    ("clusters", clusters),
    ("chain", chain),
    ("toolsets", toolsets),
    ("tree", tree),
    ("ladder", ladder),
    ("stages", stages),
    ("limits", limits),
    ("capped chain", capped_chain),
];

/// Each shape at 100 and 1,000 tools, and some dense knots.
pub fn all(seed: u64) -> Vec<(String, String)> {
    let sized =
        SHAPES.iter().flat_map(|&(name, shape)| [100, 1000].map(|tools| (name.to_owned(), source(shape, tools, seed))));
    let knots = [60, 100, 140].map(|tools| (format!("knot of {} flags", tools / 4), source(knot, tools, seed)));
    sized.chain(knots).chain([("github".to_owned(), cross_tests::github::SOURCE.to_owned())]).collect()
}

/// A scope of `shape`, its ceiling high enough to pass.
pub fn source(shape: Shape, tools: usize, seed: u64) -> String {
    let mut draft = Draft { rng: Rng::with_seed(seed), fields: Vec::new(), gates: Vec::new(), assumptions: Vec::new() };
    shape(&mut draft, tools);
    let Draft { mut rng, mut fields, mut gates, assumptions } = draft;
    rng.shuffle(&mut gates);
    rng.shuffle(&mut fields);
    let mut out = String::from("use toolgate::{scope, tool};\n");
    for (at, gate) in gates.iter().enumerate() {
        let _ = writeln!(out, "/// Runs a step.\n#[tool(when = {gate})]\npub struct Tool{at} {{}}");
    }
    let (fields, names, assumptions) = (fields.join(", "), numbered("Tool", gates.len()), assumptions.concat());
    out + &format!("scope! {{ pub State {{ {fields} }} tools: [{names}]; {assumptions} ceiling: {tools}; }}\n")
}

pub struct Draft {
    rng: Rng,
    fields: Vec<String>,
    gates: Vec<String>,
    assumptions: Vec<String>,
}

fn numbered(prefix: &str, count: usize) -> String {
    (0..count).map(|at| format!("{prefix}{at}")).collect::<Vec<_>>().join(", ")
}

impl Draft {
    fn flags(&mut self, count: usize) {
        self.fields.extend((0..count).map(|at| format!("f{at}: bool")));
    }

    fn either_way(&mut self, test: &str) -> String {
        format!("{}{test}", if self.rng.bool() { "!" } else { "" })
    }

    /// Three of `flags`, each on or off.
    fn three_of(&mut self, flags: impl Iterator<Item = usize>) -> String {
        let chosen = self.rng.choose_multiple(flags, 3);
        chosen.iter().map(|flag| self.either_way(&format!("f{flag}"))).collect::<Vec<_>>().join(" && ")
    }

    fn tools(&mut self, count: usize, mut gate: impl FnMut(&mut Self, usize) -> String) {
        self.gates = (0..count).map(|at| gate(self, at)).collect();
    }
}

/// Every kind of field and operator over a few fields.
fn mixed(draft: &mut Draft, tools: usize) {
    draft.flags(6);
    draft.fields.extend(
        ["level: 0..=5", "role: enum Role { R0, R1, R2 }", "areas: set Area { A0, A1, A2, A3 }"].map(String::from),
    );
    draft.assumptions.push("assume: areas.len() <= 2;".into());
    draft.tools(tools, |draft, _| {
        let mut comparison = || ["==", "!=", "<", "<=", ">", ">="][draft.rng.usize(..6)];
        let (role, level) = (format!("role {} R1", comparison()), comparison());
        let (level, area) = (format!("level {level} {}", draft.rng.u8(1..5)), draft.rng.u8(..4));
        format!("({} || {role}) && ({level} || areas.has(A{area}))", draft.three_of(0..6))
    });
}

/// Independent groups of ten tools.
fn clusters(draft: &mut Draft, tools: usize) {
    draft.flags(tools);
    draft.tools(tools, |draft, at| draft.three_of(at / 10 * 10..at / 10 * 10 + 10));
}

/// A long workflow in which nothing splits off.
pub fn chain(draft: &mut Draft, tools: usize) {
    draft.flags(tools + 6);
    draft.tools(tools, |draft, at| draft.three_of(at..at + 6));
}

/// A large server with at most four toolsets on.
fn toolsets(draft: &mut Draft, tools: usize) {
    let sets = tools / 12;
    draft.flags(sets + 1);
    draft
        .fields
        .extend([format!("sets: set Toolset {{ {} }}", numbered("S", sets)), "role: enum Role { R0, R1, R2 }".into()]);
    draft.assumptions.push("assume: sets.len() <= 4;".into());
    draft.tools(tools, |draft, _| {
        let (home, role) = (draft.rng.usize(..sets), draft.rng.u8(..3));
        let flag = if draft.rng.bool() { home } else { sets };
        let comparison = if draft.rng.bool() { ">=" } else { "==" };
        format!("sets.has(S{home}) && role {comparison} R{role} && {}", draft.either_way(&format!("f{flag}")))
    });
}

/// Nested features, each of which needs its parent.
fn tree(draft: &mut Draft, tools: usize) {
    let flags = tools / 2;
    draft.flags(flags);
    draft.assumptions.extend((1..flags).map(|at| format!("assume: !f{at} || f{};", (at - 1) / 3)));
    draft.tools(tools, |draft, _| {
        let parent = draft.rng.usize(..(flags - 1) / 3);
        let children = draft.rng.choose_multiple(3 * parent + 1..=3 * parent + 3, 2);
        let children: Vec<_> = children.iter().map(|child| draft.either_way(&format!("f{child}"))).collect();
        format!("f{parent} && {}", children.join(" && "))
    });
}

/// Five workflows side by side, whose steps read their neighbours.
fn ladder(draft: &mut Draft, tools: usize) {
    draft.flags(tools / 2 + 7);
    draft.tools(tools, |draft, at| draft.three_of([0, 1, 5, 6].into_iter().map(|step| at / 2 + step)));
}

/// One enum picks a stage, and each stage reads flags from anywhere.
fn stages(draft: &mut Draft, tools: usize) {
    draft.flags(tools / 10);
    draft.fields.push(format!("stage: enum Stage {{ {} }}", numbered("S", tools / 10)));
    draft.tools(tools, |draft, at| format!("stage == S{} && {}", at / 10, draft.three_of(0..tools / 10)));
}

/// Bands of amounts and risk scores, each desk with its own and all under one tier.
fn limits(draft: &mut Draft, tools: usize) {
    draft.fields.push("tier: 0..=4".into());
    draft.fields.extend((0..tools / 10).flat_map(|at| [format!("amount{at}: u32"), format!("risk{at}: 0..=100")]));
    draft.tools(tools, |draft, at| {
        let (desk, least, risk, tier) = (at / 10, draft.rng.u32(..1_000_000), draft.rng.u8(1..100), draft.rng.u8(..5));
        let risk = draft.either_way(&format!("(risk{desk} < {risk})"));
        format!("amount{desk} >= {least} && amount{desk} < {} && {risk} && tier != {tier}", least + 400_000)
    });
}

/// A chain over the members of a set, at most six of which are on.
fn capped_chain(draft: &mut Draft, tools: usize) {
    draft.fields.push(format!("steps: set Step {{ {} }}", numbered("S", tools / 4 + 4)));
    draft.assumptions.push("assume: steps.len() <= 6;".into());
    draft.tools(tools, |draft, at| {
        let (own, next) = (at / 4, at / 4 + draft.rng.usize(1..4));
        format!("steps.has(S{own}) && {}", draft.either_way(&format!("steps.has(S{next})")))
    });
}

/// Four tools to a flag, tied at random. This is the hardest kind.
fn knot(draft: &mut Draft, tools: usize) {
    draft.flags(tools / 4);
    draft.tools(tools, |draft, _| draft.three_of(0..tools / 4));
}

//! The live tools on a sheet: the strike and the stamp.
//!
//! This list is given a registry and no game, so it can show only what an agent would be shown.

use std::rc::Rc;

use party_of_two_game::Adventure;
use toolgate::game::Action;
use toolgate::webmcp::{Listed, Registry, Subscription};
use wasm_bindgen_futures::spawn_local;

use crate::dom::{self, Node};

/// How long a lost tool stays on the paper. `sheet.css` folds it away just before.
const STRUCK_MS: i32 = 1850;

struct ToolList {
    registry: Registry,
    section: Node,
    adventure: Adventure,
    owner: String,
}

/// Keeps `section` equal to the registry until the subscription is dropped.
pub(super) fn follow(registry: &Registry, section: Node, adventure: Adventure, owner: &str) -> Subscription {
    let pips = section.find(".pips");
    for _ in 0..adventure.ceiling {
        pips.append(&dom::element("i"));
    }
    let list = Rc::new(ToolList { registry: registry.clone(), section, adventure, owner: owner.into() });
    let read = move || spawn_local(Rc::clone(&list).read());
    read();
    registry.on_change(read)
}

impl ToolList {
    async fn read(self: Rc<Self>) {
        match self.registry.tools().await {
            Ok(tools) => self.draw(&tools),
            Err(error) => super::notice(&format!("The sheet cannot read the registry: {error}.")),
        }
    }

    fn draw(&self, tools: &[Listed]) {
        let rows: Vec<_> = self.section.all("[data-tool]").into_iter().map(|row| (row.get("data-tool"), row)).collect();
        let (mut went, mut came) = (Vec::new(), Vec::new());
        for (name, row) in rows.iter().filter(|(name, _)| tools.iter().all(|tool| tool.name != *name)) {
            strike(row, went.len());
            went.push(name.as_str());
        }
        for tool in tools {
            let row = rows.iter().find(|(name, _)| *name == tool.name).map(|(_, row)| row.clone());
            let row = row.unwrap_or_else(|| {
                came.push(tool.name.as_str());
                self.add(&tool.name, (!rows.is_empty()).then_some(came.len()))
            });
            row.fill(".gist", &tool.description).fill(".description", &tool.description);
        }
        self.section.fill(".count", &format!("{} of {}", tools.len(), self.adventure.ceiling));
        for (index, pip) in self.section.all(".pips i").iter().enumerate() {
            pip.class("filled", index < tools.len());
        }
        let changes = [("loses", went), ("gains", came)].into_iter().filter(|(_, names)| !names.is_empty());
        let changes: Vec<_> = changes.map(|(verb, names)| format!("{verb} {}", names.join(", "))).collect();
        if !rows.is_empty() && !changes.is_empty() {
            self.section.fill(".changes", &format!("{} {}.", self.owner, changes.join(", and ")));
        }
    }

    /// The first tools of a game are simply there. Later ones stamp in, in order.
    fn add(&self, name: &str, stamp_order: Option<usize>) -> Node {
        let row = dom::template("tool");
        row.set("data-tool", name).fill(".name", name);
        if let Some(order) = stamp_order {
            row.class("stamped", true).variable("--order", order);
        }
        let is_voice = self.adventure.act(name).is_some() || name == Action::Wait.tool();
        self.section.find(if is_voice { ".voice" } else { ".deeds" }).append(&row);
        row
    }
}

/// From here on the row is only ink: no test, pointer or screen reader takes it for a tool.
fn strike(row: &Node, order: usize) {
    row.unset("data-tool").set("inert", "").class("stamped", false).class("struck", true).variable("--order", order);
    row.find("details").unset("open").find(".name").class("strike", true);
    let row = row.clone();
    dom::after(STRUCK_MS, move || row.remove());
}

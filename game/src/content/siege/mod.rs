//! The second adventure: one night at a siege that should have ended eleven years ago.
//!
//! No companion has the skill `heraldry`, so whatever needs it is the player's own decision.
//! Where one prop gives way to the next, each gate names all that came before: the ceiling is
//! proved over every combination of flags, and not only those that play can reach.

mod bakery;
mod battery;
mod belfry;
pub mod cast;
mod gallery;
mod graves;
mod inn;
mod market;
mod mine;
mod office;
mod picket;
mod rampart;
mod road;
mod tent;
mod tunnel;

use super::acts;
use super::cast::{Brakka, Ilke, Wen};

toolgate::world! {
    pub SeventhHerald "The Seventh Herald"
    "The war ended eleven years ago, everywhere but at Tarry. A siege is not over until the peace has been read
     from the belfry of the place besieged, and until then the King must go on feeding the army outside, and the
     League the town within. Six heralds have been sent to read it. All six were killed on arrival.

     You asked to be the seventh. Your brother Wat was taken in the levy, and fell at Tarry three years ago, and
     your mother would like to know if the grave is being kept nice."
    goal "Carry the peace to the belfry of Tarry, and find out what became of Wat."

    rooms
        road::Road, picket::Picket, battery::Battery, office::Office, tent::Tent, graves::Graves, tunnel::Tunnel,
        market::Market, bakery::Bakery, inn::Inn, rampart::Rampart, gallery::Gallery, mine::Mine, belfry::Belfry
    cast cast::Gannet, cast::Pim, cast::Crake, Brakka, Wen, Ilke
    companions 2

    skills
        heraldry, mourning, drill, climbing, stagecraft,
        force, intimidation, perception, medicine, lore, persuasion, stealth, lockpicking
    acts
        acts::StateFlatly, acts::Insist,
        acts::ChangeSubject, acts::Dismiss,
        acts::RefuseFlatly,
        acts::Mock, acts::Threaten, acts::Goad,
        acts::Reassure, acts::Encourage, acts::Apologize,
        acts::AdmitFear, acts::ShareMemory
}

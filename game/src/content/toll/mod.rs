//! The first adventure: four rooms under a bridge that is no longer there.

mod cistern;
mod hall;
mod landing;
mod vault;

pub use cistern::Cistern;
pub use hall::Hall;
pub use landing::Landing;
pub use vault::Vault;

use super::{acts, cast};

toolgate::world! {
    pub DrownedToll "The Drowned Toll"
    "Ninety years ago the town of Ebbing borrowed the price of a bridge from the Duke. The bridge has since fallen
     in the river. The debt has not. Every autumn the collector takes one sheep in five, drops the counterfoil
     down the old toll-house well, as custom requires, and says that the balance is a matter for the ledger.
     Nobody has seen the ledger. This year the town passed a hat round, and the hat came to you."
    goal "Find the ledger, and learn what Ebbing still owes."

    rooms Landing, Hall, Cistern, Vault
    cast cast::Brakka, cast::Wen, cast::Ilke
    companions 2

    skills force, intimidation, perception, medicine, lore, persuasion, stealth, lockpicking
    acts
        acts::StateFlatly, acts::Insist,
        acts::ChangeSubject, acts::Dismiss,
        acts::RefuseFlatly,
        acts::Mock, acts::Threaten, acts::Goad,
        acts::Reassure, acts::Encourage, acts::Apologize,
        acts::AdmitFear, acts::ShareMemory

    creation
        forbid lore and acts > 5
        "A companion who knows lore may have at most five acts: with six, they would have 13 tools in the Long Hall."
}

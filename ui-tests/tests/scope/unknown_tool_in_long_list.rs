use toolgate::{scope, tool};

macro_rules! tools {
    ($($name:ident)*) => {$(
        /// Does one thing.
        #[tool]
        pub struct $name {}
    )*};
}

tools!(A0 A1 A2 A3 A4 A5 A6 A7 A8 A9 B0 B1 B2 B3 B4 B5 B6 B7 B8 B9 C0 C1 C2 C3 C4 C5 C6 C7 C8 C9 D0 D1 D2);

mod billing {}

fn main() {
    scope! {
        Ops { open: bool }
        tools: [
            A0, A1, A2, A3, A4, A5, A6, A7, A8, A9, B0, B1, B2, B3, B4, B5, B6, B7, B8, B9,
            billing::Refund,
            C0, C1, C2, C3, C4, C5, C6, C7, C8, C9, D0, D1, D2,
        ];
    }
    if let Ok(OpsCall::A0(_) | OpsCall::C0(_) | OpsCall::D2(_)) = Ops::default().admit("a0", "{}") {}
}

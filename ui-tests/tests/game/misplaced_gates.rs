toolgate::room! {
    Porch "The Porch" "Dust."
    exit study "the door" needs force
}

toolgate::room! {
    Shed "The Shed" "Dust."
    prop rake "the rake" only lore when nerve > 50 "Old." tell "Old."
}

toolgate::room! {
    Barn "The Barn" "Dust."
    prop hay "the hay" once dry && warm "Old." tell "Old."
}

fn main() {}

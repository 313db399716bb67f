use toolgate::tool;

/// Does one thing.
#[tool]
pub struct Pay {
    #[scoped(fill = tenant)]
    #[serde(skip)]
    pub tenant: String,
    #[scoped(at_most = limit, at_most = balance)]
    pub cents: u64,
    #[scoped(at_most = limit)]
    #[serde(default = "tip")]
    pub tip: Option<u64>,
}

fn tip() -> Option<u64> {
    Some(100)
}

fn main() {}

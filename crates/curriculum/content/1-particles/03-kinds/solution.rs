//! Every particle is one of four kinds.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A rocket that bursts into fading sparks.
    Exploding,
    /// A rocket that bursts into fragments.
    Flower,
    /// A flower's second stage, which bursts into fading sparks.
    Fragment,
    /// A spark, which just goes.
    Fading,
}

/// The kind of its children, if it has any.
pub fn bursts_into(kind: Kind) -> Option<Kind> {
    // BEGIN SOLUTION
    // STARTER: match kind {
    // STARTER:     Kind::Exploding => Some(Kind::Fading),
    // STARTER:     Kind::Fading => None,
    // STARTER: }
    match kind {
        Kind::Exploding => Some(Kind::Fading),
        Kind::Flower => Some(Kind::Fragment),
        Kind::Fragment => Some(Kind::Fading),
        Kind::Fading => None,
    }
    // END SOLUTION
}

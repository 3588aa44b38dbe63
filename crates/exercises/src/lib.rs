//! Empty on purpose. This package's manifest shows cargo, clippy and editors the Rust that only the
//! course's runner builds: the learner's files under `exercises/` and, through `solved/`, each
//! exercise's solution, check and play adapter.

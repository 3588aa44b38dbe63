//! One small adapter for each way to write a link.

use std::rc::{Rc, Weak};

/// Something that leads to a node, or to none.
pub trait Link {
    /// The index of the node's slot, or an address inside the node. It is never followed.
    fn target(&self) -> Option<usize>;
}

impl Link for usize {
    fn target(&self) -> Option<usize> {
        Some(*self)
    }
}

impl<L: Link> Link for Option<L> {
    fn target(&self) -> Option<usize> {
        self.as_ref()?.target()
    }
}

impl<N> Link for *const N {
    fn target(&self) -> Option<usize> {
        (!self.is_null()).then_some(self.addr())
    }
}

impl<N> Link for *mut N {
    fn target(&self) -> Option<usize> {
        self.cast_const().target()
    }
}

impl<N> Link for Box<N> {
    fn target(&self) -> Option<usize> {
        (&raw const **self).target()
    }
}

impl<N> Link for Rc<N> {
    fn target(&self) -> Option<usize> {
        Rc::as_ptr(self).target()
    }
}

impl<N> Link for Weak<N> {
    fn target(&self) -> Option<usize> {
        self.as_ptr().target().filter(|_| !self.ptr_eq(&Weak::new()))
    }
}

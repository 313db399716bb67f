//! A scope's state, kept in step with a registry.

use std::cell::RefCell;
use std::rc::Rc;

use super::{Registry, Reply, Request, Source};
use crate::{Definition, Scope};

/// A handle on the state that [`Registry::bind`] took. Dropping it leaves the tools in place.
pub struct Binding<S> {
    state: Rc<RefCell<S>>,
    registry: Registry,
}

impl<S> Binding<S> {
    /// Reads the state.
    ///
    /// # Panics
    /// Inside [`update`](Self::update) or a handler's synchronous part, which already hold the state.
    pub fn read<R>(&self, read: impl FnOnce(&S) -> R) -> R {
        read(&self.state.borrow())
    }

    /// Changes the state, and brings the registry up to date before returning.
    ///
    /// # Panics
    /// Inside `read`, `update` or a handler's synchronous part, which already hold the state.
    pub fn update<R>(&self, change: impl FnOnce(&mut S) -> R) -> R {
        self.registry.then_sync(|| change(&mut self.state.borrow_mut()))
    }
}

impl<S> Clone for Binding<S> {
    fn clone(&self) -> Self {
        Self { state: Rc::clone(&self.state), registry: self.registry.clone() }
    }
}

impl Registry {
    /// Offers the live tools of `state`, in place of whatever was offered before.
    ///
    /// `handler` gets each admitted call in the same task as the check of its gate, so nothing can
    /// come between the two. For slow work it returns [`Reply::later`], with a clone of the
    /// [`Binding`] if that work changes the state.
    pub fn bind<S: Scope, R: Into<Reply>>(
        &self,
        state: S,
        handler: impl Fn(&mut S, S::Call, Request, &Binding<S>) -> R + 'static,
    ) -> Binding<S> {
        let binding = Binding { state: Rc::new(RefCell::new(state)), registry: self.clone() };
        self.serve(Bound { binding: binding.clone(), handler });
        binding
    }
}

struct Bound<S, Handler> {
    binding: Binding<S>,
    handler: Handler,
}

impl<S: Scope, R: Into<Reply>, Handler> Source for Bound<S, Handler>
where
    Handler: Fn(&mut S, S::Call, Request, &Binding<S>) -> R + 'static,
{
    fn definitions(&self) -> Vec<Definition> {
        self.binding.read(S::definitions)
    }

    fn ceiling(&self) -> usize {
        S::PROOF.ceiling
    }

    fn call(&self, request: Request) -> Reply {
        let mut state = self.binding.state.borrow_mut();
        match request.admit(&*state) {
            Ok(call) => (self.handler)(&mut state, call, request, &self.binding).into(),
            Err(denied) => denied.into(),
        }
    }
}

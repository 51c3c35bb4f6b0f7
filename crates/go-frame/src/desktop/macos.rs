//! Two things that macOS tells only the application's delegate, and winit's does not pass on:
//! files from Finder, and Quit. This code has been type-checked, but never run.

#![allow(unsafe_code)]

use std::sync::OnceLock;

use iced::Task;
use iced::futures::channel::mpsc::{self, UnboundedSender};
use objc2::runtime::{AnyObject, ClassBuilder, Sel};
use objc2::{MainThreadMarker, sel};
use objc2_app_kit::{NSApplication, NSApplicationTerminateReply};
use objc2_foundation::{NSArray, NSURL};

use crate::chrome::Request;

static WINDOW: OnceLock<UnboundedSender<Request>> = OnceLock::new();

/// Call it once, after winit has made its event loop and before that runs.
pub fn requests() -> Task<Request> {
    let (sender, requests) = mpsc::unbounded();
    _ = WINDOW.set(sender);
    if extend_delegate().is_none() {
        log::warn!("the application has no delegate, so files from Finder will not open");
    }
    Task::stream(requests)
}

/// winit needs its own delegate, so that one is given a subclass and not replaced.
fn extend_delegate() -> Option<()> {
    let application = NSApplication::sharedApplication(MainThreadMarker::new()?);
    let delegate = application.delegate()?;
    let object: &AnyObject = (*delegate).as_ref();
    let mut class = ClassBuilder::new(c"IgoApplicationDelegate", object.class())?;
    // SAFETY: both functions have the types that `NSApplicationDelegate` gives these selectors.
    // The subclass adds no variables and overrides nothing, so it fits the existing object.
    unsafe {
        class.add_method(sel!(application:openURLs:), open as extern "C" fn(_, _, _, _));
        class.add_method(sel!(applicationShouldTerminate:), quit as extern "C" fn(_, _, _) -> _);
        AnyObject::set_class(object, class.register());
    }
    // AppKit looks up what a delegate can do when it is set.
    application.setDelegate(None);
    application.setDelegate(Some(&delegate));
    Some(())
}

fn ask(request: Request) {
    if let Some(window) = WINDOW.get() {
        _ = window.unbounded_send(request);
    }
}

extern "C" fn open(_: &AnyObject, _: Sel, _: &NSApplication, urls: &NSArray<NSURL>) {
    let paths = urls.iter().filter_map(|url| url.path());
    ask(Request::Open(paths.map(|path| path.to_string().into()).collect()));
}

/// The window ends the program itself, once unsaved work has been asked about.
extern "C" fn quit(_: &AnyObject, _: Sel, _: &NSApplication) -> NSApplicationTerminateReply {
    ask(Request::Close);
    NSApplicationTerminateReply::TerminateCancel
}

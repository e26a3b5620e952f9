//! The event loop: it passes input and time to the session, and sleeps until there is more.

use std::sync::Arc;
use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::keyboard::ModifiersState;
use winit::window::{Fullscreen, WindowId};

use super::clock::Clock;
use super::desktop::{self, Clipboard};
use super::ending;
use super::keyboard::{Press, keys_of_text};
use super::overlay::Overlay;
use super::panel::{Panel, Request};
use super::pointer::Pointer;
use super::present::{Presenter, Renderer, Scene};
use super::session::Session;
use super::settings::{Settings, Store};
use super::sound::Sound;
use crate::Error;
use crate::capture::DisplayChange;
use crate::pc::{Input, Key};
use crate::speaker::{Note, Track};
use crate::video::{Size, Viewport};

/// Shows `session` until it ends or the window closes. `trouble` is told to the user first.
pub fn run(
    session: &mut Session<'_>,
    store: Store,
    trouble: Option<String>,
    renderer: Renderer,
) -> Result<(), Error> {
    let mut app = App {
        session,
        clock: Clock::start(),
        sound: Sound::new(store.settings().volume),
        store,
        overlay: trouble.map(Overlay::Notice),
        clipboard: Clipboard::default(),
        renderer,
        presenter: None,
        surface: Size::default(),
        exposed: true,
        held: ModifiersState::empty(),
        pointer: Pointer::default(),
        failure: None,
    };
    let event_loop = desktop::connect()?;
    ending::forward_signals(event_loop.create_proxy());
    event_loop.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

struct App<'a, 'program> {
    session: &'a mut Session<'program>,
    clock: Clock,
    sound: Sound,
    store: Store,
    overlay: Option<Overlay>,
    clipboard: Clipboard,
    renderer: Renderer,
    presenter: Option<Presenter>,
    surface: Size,
    exposed: bool,
    held: ModifiersState,
    pointer: Pointer,
    failure: Option<Error>,
}

impl App<'_, '_> {
    /// The stored settings, with the card and monitor that the command line or a script chose.
    fn settings(&self) -> Settings {
        let mut settings = self.store.settings();
        settings.display = self.session.machine().display();
        settings
    }

    fn press(&mut self, press: Press, repeated: bool) {
        let keys = match press {
            Press::Keys(keys) => keys,
            _ if repeated => return,
            Press::Paste => keys_of_text(&self.clipboard.paste().unwrap_or_default()),
            Press::Settings => {
                self.overlay = self.overlay.take().xor(Some(Overlay::Settings(Panel::new())));
                return;
            }
            Press::FullScreen => {
                if let Some(window) = self.presenter.as_ref().map(Presenter::window) {
                    window.set_fullscreen(
                        window.fullscreen().xor(Some(Fullscreen::Borderless(None))),
                    );
                }
                return;
            }
        };
        keys.into_iter().for_each(|key| self.send(Input::Key(key)));
    }

    fn send(&mut self, input: Input) {
        self.session.advance_to(self.clock.now());
        match self.overlay.take() {
            None => self.session.send(input),
            Some(Overlay::Notice(_)) => {}
            Some(Overlay::Settings(_)) if input == Input::Key(Key::Esc) => {}
            Some(Overlay::Settings(mut panel)) => {
                if let Some(request) = panel.handle(input, self.settings()) {
                    panel.answer =
                        self.carry_out(request).unwrap_or_else(|error| Some(error.to_string()));
                }
                self.overlay = Some(Overlay::Settings(panel));
            }
        }
    }

    /// Returns what to tell the user.
    fn carry_out(&mut self, request: Request) -> Result<Option<String>, Error> {
        let (card, before) = (self.session.machine().card().clone(), self.settings());
        match request {
            Request::CopyText => self
                .clipboard
                .copy(&card.text())
                .map(|()| Some("The text is on the clipboard.".into())),
            Request::SaveScreenshot => {
                let path = desktop::save_screenshot(&card, before.display)?;
                Ok(Some(format!("Saved as {}", path.display())))
            }
            Request::Change(mut settings) => {
                self.session.set_display(settings.display);
                if settings.volume != before.volume {
                    let mut sample = Track::default();
                    sample.queue(self.clock.now(), Note::BEEP);
                    self.sound.set_volume(settings.volume);
                    self.sound.play(sample.changes());
                }
                // What the command line chose is not remembered by changing something else.
                let chosen = DisplayChange::between(before.display, settings.display);
                settings.display = chosen.applied_to(self.store.settings().display);
                Ok(self.store.change(settings)?.map(|news| news.to_string()))
            }
        }
    }

    /// Draws the frame for `now`, and returns when the picture next changes by itself.
    fn draw(&mut self, now: Duration) -> Result<Duration, Error> {
        let (settings, card) = (self.settings(), self.session.machine().card());
        let overlaid = self.overlay.as_ref().map(|overlay| overlay.over(&card, settings));
        let frame = overlaid.as_ref().unwrap_or(&card).frame(card.frame_at(now));
        let change = card.next_change(now);
        // A minimised window has no pixels on some desktops.
        let Some(presenter) = self.presenter.as_mut().filter(|_| self.surface.area() > 0) else {
            return Ok(change);
        };
        let viewport = Viewport::new(&frame, self.surface, settings.scaling)
            .with_scan_lines(settings.scan_lines)
            .with_tube(settings.display.tube);
        let has_cells = overlaid.as_ref().unwrap_or(&card).columns() > 0;
        self.pointer.grid = has_cells.then(|| (viewport, frame.cell_size()));
        let (monitor, exposed) = (settings.display.monitor, std::mem::take(&mut self.exposed));
        let again = presenter.present(&Scene { frame, monitor, viewport, now, exposed })?;
        Ok(again.map_or(change, |again| again.min(change)))
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler for App<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let opened = desktop::open_window(event_loop).and_then(|window| {
            self.surface = desktop::size_of(window.inner_size());
            Presenter::new(Arc::new(window), self.renderer)
        });
        match opened {
            Ok(presenter) => self.presenter = Some(presenter),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            // Windows ends a process at logout without a word to winit, but takes the focus first.
            WindowEvent::Focused(false) => self.session.save_now(),
            WindowEvent::Resized(size) => self.surface = desktop::size_of(size),
            WindowEvent::RedrawRequested => self.exposed = true,
            WindowEvent::ModifiersChanged(modifiers) => self.held = modifiers.state(),
            // A synthetic press is a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                self.press(Press::of(&event, self.held), event.repeat);
            }
            WindowEvent::DroppedFile(path) => {
                self.overlay = None;
                self.session.advance_to(self.clock.now());
                self.session.drop_file(path);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer.move_to(position).into_iter().for_each(|drag| self.send(drag))
            }
            WindowEvent::MouseInput { button, state, .. } => {
                self.pointer.press(button, state).into_iter().for_each(|click| self.send(click))
            }
            _ => {}
        }
    }

    /// A signal has asked the process to end.
    fn user_event(&mut self, event_loop: &ActiveEventLoop, (): ()) {
        event_loop.exit();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.clock.now();
        self.session.advance_to(now);
        self.sound.play(&self.session.take_sound());
        if self.session.has_ended() || event_loop.exiting() {
            return event_loop.exit();
        }
        match self.draw(now) {
            Ok(change) => {
                let wake = self.session.next_wake().map_or(change, |wake| wake.min(change));
                event_loop.set_control_flow(ControlFlow::WaitUntil(self.clock.instant_of(wake)));
            }
            Err(error) => self.fail(event_loop, error),
        }
    }

    /// After macOS's Quit the loop never returns, so the session closes here. The surface must go
    /// before the connection to the desktop does.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Err(error) = self.session.close() {
            self.failure.get_or_insert(error);
        }
        self.presenter = None;
    }
}

//! The event loop: it passes input and time to the session, and sleeps until there is more.

use std::sync::Arc;
use std::time::Duration;

use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::{Ime, Modifiers, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Fullscreen, Window, WindowId};

use super::alarm::Alarm;
use super::clock::Clock;
use super::desktop::{self, Clipboard};
use super::keyboard::{Press, keys_of_text};
use super::notes::{Notebook, Search};
use super::overlay::Overlay;
use super::panel::{Panel, Request};
use super::platform::Platform;
use super::pointer::Pointer;
use super::present::{Presenter, Renderer, Scene};
use super::session::Session;
use super::settings::{Settings, Store};
use super::sound::Sound;
use super::{ending, opening};
use crate::Error;
use crate::capture::DisplayChange;
use crate::pc::{Input, Key};
use crate::speaker::{Note, Track};
use crate::video::Viewport;

/// What other threads tell the loop.
#[derive(Clone, Copy)]
enum Message {
    Wake,
    Close,
}

/// Shows `session` until it ends or the window closes. `trouble` is told to the user first.
pub fn run(
    session: &mut Session<'_>,
    store: Store,
    notebook: Notebook,
    trouble: Option<String>,
    renderer: Renderer,
) -> Result<(), Error> {
    let event_loop = desktop::connect()?;
    let sender_of = |message| {
        let proxy = event_loop.create_proxy();
        move || _ = proxy.send_event(message)
    };
    ending::on_signal(sender_of(Message::Close));
    let needs_alarm = Platform::CURRENT == Platform::Windows;
    let mut app = App {
        session,
        clock: Clock::start(),
        alarm: needs_alarm.then(|| Alarm::start(sender_of(Message::Wake))).transpose()?,
        sound: Sound::new(store.settings().volume),
        store,
        notebook,
        overlay: trouble.map(Overlay::Notice),
        clipboard: Clipboard::default(),
        renderer,
        presenter: None,
        surface: PhysicalSize::default(),
        opened_at: [0.0; 2],
        exposed: true,
        held: Modifiers::default(),
        pointer: Pointer::default(),
        failure: None,
    };
    event_loop.run_app(&mut app)?;
    app.failure.map_or(Ok(()), Err)
}

struct App<'a, 'program> {
    session: &'a mut Session<'program>,
    clock: Clock,
    alarm: Option<Alarm>,
    sound: Sound,
    store: Store,
    notebook: Notebook,
    overlay: Option<Overlay>,
    clipboard: Clipboard,
    renderer: Renderer,
    presenter: Option<Presenter>,
    surface: PhysicalSize<u32>,
    /// The first size, as [`Notes::size`](super::notes::Notes::size) would have it.
    opened_at: [f64; 2],
    exposed: bool,
    held: Modifiers,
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

    fn open(&mut self, event_loop: &ActiveEventLoop) -> Result<Presenter, Error> {
        let (notes, search) = (self.notebook.read(), Search::now());
        let window = opening::open(event_loop, notes)?;
        self.surface = window.inner_size();
        self.opened_at = self.surface.to_logical::<f64>(window.scale_factor()).into();
        let lacks_gpu = notes.no_gpu.is_some_and(|last| search.repeats(last));
        let renderer = match self.renderer {
            Renderer::Auto if lacks_gpu => Renderer::Software,
            chosen => chosen,
        };
        let presenter = Presenter::new(Arc::new(window), renderer, Platform::CURRENT)?;
        if renderer != Renderer::Software {
            let no_gpu = (!presenter.has_real_gpu()).then_some(search);
            self.notebook.change(|notes| notes.no_gpu = no_gpu);
        }
        Ok(presenter)
    }

    fn remember_size(&self, window: &Window) {
        if window.fullscreen().is_some() || self.surface.width == 0 {
            return;
        }
        let size = self.surface.to_logical::<f64>(window.scale_factor()).into();
        self.notebook.change(|notes| {
            notes.maximized = window.is_maximized();
            if !notes.maximized && size != self.opened_at {
                notes.size = Some(size);
            }
        });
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
    fn draw(&mut self, event_loop: &ActiveEventLoop, now: Duration) -> Result<Duration, Error> {
        let (settings, card) = (self.settings(), self.session.machine().card());
        let overlaid = self.overlay.as_ref().map(|overlay| overlay.over(&card, settings));
        let frame = overlaid.as_ref().unwrap_or(&card).frame(card.frame_at(now));
        let change = card.next_change(now);
        let surface = opening::size_of(self.surface);
        // A minimised window has no pixels on some desktops.
        let Some(presenter) = self.presenter.as_mut().filter(|_| surface.area() > 0) else {
            return Ok(change);
        };
        let viewport = Viewport::new(&frame, surface, settings.scaling)
            .with_scan_lines(settings.scan_lines)
            .with_tube(settings.display.tube);
        let has_cells = overlaid.as_ref().unwrap_or(&card).columns() > 0;
        self.pointer.grid = has_cells.then(|| (viewport, frame.cell_size()));
        let (monitor, exposed) = (settings.display.monitor, std::mem::take(&mut self.exposed));
        let again =
            presenter.present(event_loop, &Scene { frame, monitor, viewport, now, exposed })?;
        Ok(again.map_or(change, |again| again.min(change)))
    }

    fn fail(&mut self, event_loop: &ActiveEventLoop, error: Error) {
        self.failure = Some(error);
        event_loop.exit();
    }
}

impl ApplicationHandler<Message> for App<'_, '_> {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        match self.open(event_loop) {
            Ok(presenter) => self.presenter = Some(presenter),
            Err(error) => self.fail(event_loop, error),
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if self.presenter.as_ref().is_none_or(|presenter| presenter.window().id() != id) {
            return;
        }
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            // Windows ends a process at logout without a word to winit, but takes the focus first.
            WindowEvent::Focused(false) => self.session.save_now(),
            WindowEvent::Resized(size) => self.surface = size,
            WindowEvent::Occluded(false) => self.exposed = true,
            WindowEvent::RedrawRequested => {
                self.exposed = true;
                // Windows gets to no wait until a resizing is over.
                if Platform::CURRENT == Platform::Windows {
                    self.about_to_wait(event_loop);
                }
            }
            WindowEvent::ModifiersChanged(modifiers) => self.held = modifiers,
            // A synthetic press is a key that was already down when the window got the focus.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. }
                if event.state.is_pressed() =>
            {
                self.press(Press::of(&event, self.held), event.repeat);
            }
            WindowEvent::Ime(Ime::Commit(text)) => {
                self.press(Press::Keys(keys_of_text(&text)), false)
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

    fn user_event(&mut self, event_loop: &ActiveEventLoop, message: Message) {
        match message {
            Message::Wake => self.about_to_wait(event_loop),
            Message::Close => event_loop.exit(),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let now = self.clock.now();
        self.session.advance_to(now);
        self.sound.play(&self.session.take_sound());
        if self.session.has_ended() || event_loop.exiting() {
            return event_loop.exit();
        }
        match self.draw(event_loop, now) {
            Ok(change) => {
                let wake = self.session.next_wake().map_or(change, |wake| wake.min(change));
                let wake = self.clock.instant_of(wake);
                event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
                self.alarm.iter().for_each(|alarm| alarm.set(wake));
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
        if let Some(presenter) = self.presenter.take() {
            self.remember_size(presenter.window());
        }
    }
}

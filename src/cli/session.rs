//! Running a program in the window, or into `--out` files.

use super::options::{Options, STANDARD_OUTPUT};
use crate::Error;
use crate::capture::{Format, Golden, Runner, Screen, Script, reports};
use crate::pc::Program;

pub fn run(program: Program, script: Script, options: &Options) -> Result<(), Error> {
    if options.out.is_empty() {
        #[cfg(feature = "window")]
        return crate::host::Window::new()
            .script(script)
            .renderer(options.renderer)
            .record(options.record.clone())
            .run(program.into_fn());
        #[cfg(not(feature = "window"))]
        return Err(super::usage_error("this build has no window: add --out FILE"));
    }
    let filmed = options.out.iter().any(|path| Format::of(path) == Ok(Format::Gif));
    let capture = Runner::new().film(filmed).run(program.into_fn(), &script)?;
    capture.remarks.iter().for_each(|remark| eprintln!("retropc: warning: {remark}"));
    options.out.iter().try_for_each(|path| match path.to_str() {
        Some(STANDARD_OUTPUT) => super::print(&capture.card.text()),
        _ => capture.save(path, options.picture()),
    })?;
    let beside_script = Golden::new(options.script.clone().unwrap_or("keys".into()));
    match &beside_script.earlier_failures(&capture.still())[..] {
        [] => Ok(()),
        failures => Err(reports(failures).into()),
    }
}

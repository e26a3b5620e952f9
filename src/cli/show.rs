//! `retropc show`.

use std::path::PathBuf;

use super::{Job, Options};
use crate::Error;
use crate::pc::Program;
use crate::storage::read_file;

#[derive(clap::Args, Default)]
pub struct Arguments {
    file: PathBuf,
    /// Load FILE as it is into video memory, then make these port writes, in hex: 3D8=09,3D9=01
    #[arg(long, value_name = "PORT=BYTE", value_delimiter = ',', value_parser = port_write)]
    ports: Vec<(u16, u8)>,
}

impl Arguments {
    pub fn job(self, _: &Options) -> Result<Job, Error> {
        let memory = read_file(&self.file, 16 << 10)?;
        Ok(Job::Run(Program::new(async move |pc| {
            pc.each_card(|card| {
                card.memory_mut().iter_mut().zip(&memory).for_each(|(byte, new)| *byte = *new);
                self.ports.iter().for_each(|&(port, value)| card.write_port(port, value));
            });
            pc.key().await.map(drop)
        })))
    }
}

fn port_write(text: &str) -> Result<(u16, u8), &'static str> {
    let parse = |(port, value): (&str, &str)| {
        u16::from_str_radix(port.trim(), 16).ok().zip(u8::from_str_radix(value.trim(), 16).ok())
    };
    text.split_once('=').and_then(parse).ok_or("write a port and a byte in hex, such as 3D8=09")
}

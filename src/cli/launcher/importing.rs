//! `retropc frp import` in the window: the report first, and then the question.

use std::path::Path;

use crate::cli::frp::import;
use crate::cli::openable::{Openable, folder_of};
use crate::pc::{Pc, Result, Stop};
use crate::programs::frp::exchange::Choices;
use crate::programs::launcher::recent_paths;
use crate::storage::{DataHome, name_of};
use crate::ui::{Theme, Ui, wrap};
use crate::video::{Area, Color};

const REPORT_WIDTH: usize = Area::SCREEN.width() - 4;

/// Each answer, and whether it replaces monsters.
const WAYS: [(&str, bool); 2] = [
    ("Add them; a name that is taken becomes NAME #2", false),
    ("Add them, and replace monsters of the same name", true),
];

pub async fn run(pc: &Pc, list: &Path, home: &DataHome) -> Result<()> {
    let ui = Ui::new(pc, Theme::BLUE);
    pc.set_border(Color::Blue);
    pc.clear(Area::SCREEN, Theme::BLUE.text);
    let (name, campaign) = choose_campaign(pc, home).await?;
    let report = |replace, dry_run| {
        let report = import(list, &campaign, Choices { replace, armor: None }, dry_run);
        report.map(|report| report.to_string()).map_err(Stop::Failed)
    };
    // The report ends in its totals, which matter most. A backtick would be taken for markup.
    let preview = report(false, true)?.replace('`', "'");
    let (details, totals) = preview.trim_end().rsplit_once('\n').unwrap_or(("", &preview));
    let text = format!(
        "`Nothing is saved yet.` When you leave this page, you are asked.\n{totals}\n\n{details}"
    );
    let lines = Vec::from_iter(text.lines().flat_map(|line| wrap(line, REPORT_WIDTH)));
    ui.read(&format!("What importing {} would do", name_of(list)), &lines, 0).await?;
    let way =
        ui.choose(&format!("Import into {name}?"), &WAYS.map(|(answer, _)| answer), 0).await?;
    ui.notice(&name, report(WAYS[way].1, false)?.lines().last().unwrap_or_default()).await
}

/// FRP's own folder, or one of the campaigns that were opened lately.
async fn choose_campaign(pc: &Pc, home: &DataHome) -> Result<(String, DataHome)> {
    let mut campaigns = vec![("FRP's own game".to_owned(), home.clone())];
    for path in recent_paths(pc, home) {
        if Openable::of(&path) == Some(Openable::Campaign) {
            campaigns.push((name_of(folder_of(&path)), DataHome::exactly(folder_of(&path))));
        }
    }
    let names = Vec::from_iter(campaigns.iter().map(|(name, _)| name));
    let chosen = match names.len() {
        1 => 0,
        _ => Ui::new(pc, Theme::BLUE).choose("Monsters for which campaign?", &names, 0).await?,
    };
    Ok(campaigns.swap_remove(chosen))
}

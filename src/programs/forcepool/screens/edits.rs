//! The keys that change a pool, and the questions that they ask.

use super::table::Place;
use crate::pc::{Key, Result, Stop};
use crate::programs::forcepool::rules::{
    Build, CounterSet, Entry, Factors, MAX_COUNT, MAX_FACTORS, MAX_LINES, MAX_SETS, Nation, Pool,
    Turn, Unit,
};
use crate::storage::parse_number;
use crate::ui::Ui;

const LONGEST_NATION: usize = 20;
/// Fall 1939, when the war begins.
const FIRST_TURN: Turn = Turn(2);

/// Does what `key` means at `place`, and returns the place to show next.
pub async fn apply(ui: Ui<'_>, pool: &mut Pool, place: Place, key: Key) -> Result<Place> {
    let Place { stage, build } = place;
    let turn = match pool.stages[stage].entry {
        Entry::Later(turn) => Some(turn),
        _ => None,
    };
    match (key, build) {
        (Key::Char('A') | Key::Ins, _) => return add_unit(ui, pool, stage).await,
        (Key::Char('L'), _) => {
            if pool.later_sets().count() == MAX_SETS as usize {
                return refuse(ui, &format!("A pool has at most {MAX_SETS} later sets.")).await;
            }
            let turn = choose_turn(ui, turn.unwrap_or(FIRST_TURN)).await?;
            return Ok(Place::heading(pool.add_set(turn)));
        }
        (Key::Char('T'), _) => {
            let Some(turn) = turn else { return refuse(ui, "Only a later set has a turn.").await };
            return Ok(Place::heading(pool.move_set(stage, choose_turn(ui, turn).await?)));
        }
        (Key::Char('N'), _) => pool.nation = ask_nation(ui, pool.nation).await?,
        (Key::Char('C'), _) => change_counters(ui, pool).await?,
        (Key::Char('F'), _) | (Key::Enter, None) => {
            let (old, counted) = (pool.stages[stage].declared, pool.counted()[stage]);
            let question = |arm, counted| format!("Total {arm} factors ({counted} are counted)");
            pool.stages[stage].declared = Factors {
                air: ask_number(ui, &question("air", counted.air), old.air, MAX_FACTORS).await?,
                naval: ask_number(ui, &question("naval", counted.naval), old.naval, MAX_FACTORS)
                    .await?,
            };
        }
        (Key::Del, None) if turn.is_some() => pool.edit(|stages| _ = stages.remove(stage)),
        (Key::Del, Some(build)) => pool.edit(|stages| _ = stages[stage].builds.remove(build)),
        (_, Some(build)) => {
            let changed = change_build(ui, pool.counters, pool.stages[stage].builds[build], key);
            let changed = changed.await?;
            pool.edit(|stages| stages[stage].builds[build] = changed);
        }
        (_, None) => {}
    }
    Ok(place)
}

async fn change_build(
    ui: Ui<'_>,
    counters: CounterSet,
    mut build: Build,
    key: Key,
) -> Result<Build> {
    match key {
        Key::Char('+' | '=') | Key::Right => build.count = MAX_COUNT.min(build.count + 1),
        Key::Char('-') | Key::Left => build.count = build.count.saturating_sub(1),
        Key::Char('U') => build.unit = choose_unit(ui, counters, Some(build.unit)).await?,
        Key::Enter => build.count = ask_count(ui, build.unit, build.count).await?,
        _ => {}
    }
    Ok(build)
}

/// Adds a line to `stage`, or changes the count of the line that it has for that unit.
async fn add_unit(ui: Ui<'_>, pool: &mut Pool, stage: usize) -> Result<Place> {
    let unit = choose_unit(ui, pool.counters, None).await?;
    let mut builds = pool.stages[stage].builds.clone();
    let index = builds.iter().position(|build| build.unit == unit).unwrap_or(builds.len());
    if index == MAX_LINES as usize {
        return refuse(ui, &format!("These builds already have {MAX_LINES} lines.")).await;
    }
    if index == builds.len() {
        builds.push(Build { unit, count: 1, line: None });
    }
    builds[index].count = ask_count(ui, unit, builds[index].count).await?;
    pool.edit(|stages| stages[stage].builds = builds);
    Ok(Place { stage, build: Some(index) })
}

async fn change_counters(ui: Ui<'_>, pool: &mut Pool) -> Result<()> {
    let label = |set: CounterSet| set.name().into();
    let counters = choose(ui, "Counters", CounterSet::all(), Some(pool.counters), label).await?;
    let Err(unit) = pool.change_counters(counters) else { return Ok(()) };
    let name = counters.name();
    refuse(ui, &format!("The {name} counters have no {unit}. Change or delete it first.")).await
}

async fn ask_nation(ui: Ui<'_>, current: Nation) -> Result<Nation> {
    let question = "Type a name or a number, or just Enter for the list.";
    match Nation::named(&ui.ask("Nation", question, "", LONGEST_NATION).await?) {
        Some(nation) => Ok(nation),
        None => {
            let label = |nation: Nation| format!("{:14}{:3}", nation.name(), nation.number());
            choose(ui, "Nation", Nation::all(), Some(current), label).await
        }
    }
}

async fn choose_unit(ui: Ui<'_>, counters: CounterSet, current: Option<Unit>) -> Result<Unit> {
    choose(ui, "Unit", counters.units(), current, |unit| unit.to_string()).await
}

async fn choose_turn(ui: Ui<'_>, current: Turn) -> Result<Turn> {
    choose(ui, "Turn", (0..=Turn::LAST.0).map(Turn), Some(current), |turn| turn.to_string()).await
}

async fn choose<T: Copy + PartialEq>(
    ui: Ui<'_>,
    title: &str,
    items: impl Iterator<Item = T>,
    current: Option<T>,
    label: impl Fn(T) -> String,
) -> Result<T> {
    let (items, labels): (Vec<_>, Vec<_>) = items.map(|item| (item, label(item))).unzip();
    let first = items.iter().position(|&item| Some(item) == current).unwrap_or_default();
    Ok(items[ui.choose(title, &labels, first).await?])
}

async fn ask_count(ui: Ui<'_>, unit: Unit, count: u32) -> Result<u32> {
    ask_number(ui, &format!("Number of {unit} counters"), count, MAX_COUNT).await
}

async fn ask_number(ui: Ui<'_>, question: &str, default: u32, most: u32) -> Result<u32> {
    let (question, digits) = (format!("{question}, from 0 to {most}:"), most.to_string().len());
    loop {
        let typed = ui.ask("", &question, &default.to_string(), digits).await?;
        if let Some(number) = parse_number(&typed).filter(|&number| number <= most) {
            return Ok(number);
        }
    }
}

/// Says why an edit cannot be made, and abandons it.
async fn refuse<T>(ui: Ui<'_>, reason: &str) -> Result<T> {
    ui.notice("", reason).await.and(Err(Stop::Escaped))
}

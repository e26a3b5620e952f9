//! MONSTER FILE UTILITIES. Each change is sorted in as soon as it is confirmed.

use crate::pc::{OrEscaped, Result, Stop};
use crate::programs::frp::files::Campaign;
use crate::programs::frp::rules::bestiary::{MAX_MONSTERS, Refusal};
use crate::programs::frp::rules::monster::{Field, Monster};
use crate::programs::frp::screens::monsters::{ask_for_fields, show_in_heading};
use crate::programs::frp::screens::names::{name_prompt, resolve};
use crate::programs::frp::screens::shell::{Frp, MESSAGE_ROW, Menu, Prompt};
use crate::video::at;

const AFTER_NAME: [Field; 10] = [
    Field::ArmorClass,
    Field::HitDice,
    Field::Damage,
    Field::Attacks,
    Field::Size,
    Field::Movement,
    Field::Treasure,
    Field::Experience,
    Field::LairChance,
    Field::Alignment,
];

#[derive(Clone, Copy)]
enum Job {
    Modify,
    Add,
    Delete,
}

const MENU: [(&str, char, Option<Job>); 4] = [
    ("MODIFY MONSTER FILE", 'M', Some(Job::Modify)),
    ("ADD TO MONSTER FILE", 'A', Some(Job::Add)),
    ("DELETE FROM MONSTER FILE", 'D', Some(Job::Delete)),
    ("EXIT", 'X', None),
];

struct Editor<'a> {
    frp: &'a mut Frp,
    menu: Menu<Option<Job>>,
    /// The monster last typed in, which gives the defaults for the next.
    added: Monster,
    changed: bool,
}

pub async fn run(frp: &mut Frp) -> Result<()> {
    let menu = Menu::new(at(9, 29), MENU);
    let mut editor = Editor { added: first_defaults(frp), frp, menu, changed: false };
    editor.begin();
    while let Some(job) = editor.menu.choose(editor.frp).await? {
        editor.repeat(job).await.or_escaped()?;
        editor.begin();
        if std::mem::take(&mut editor.changed) {
            let first = editor.frp.campaign.bestiary.monsters()[0];
            show_in_heading(editor.frp, Some(&first));
        }
        editor.frp.say(at(MESSAGE_ROW, 29), "OPERATION COMPLETE");
    }
    if frp.evening.fight.current().is_some() {
        show_in_heading(frp, None);
    }
    Ok(())
}

/// The fields of the current group, but for the lair chance.
fn first_defaults(frp: &Frp) -> Monster {
    let group = frp.evening.fight.current();
    let mut monster = group.map(|group| group.monster).unwrap_or_default();
    monster.set(Field::Treasure, &frp.treasure_types());
    monster.set(Field::LairChance, "");
    monster
}

impl Editor<'_> {
    fn begin(&self) {
        self.frp.begin_page(29, "MONSTER FILE UTILITY");
        self.frp.draw_key_line();
        self.menu.draw(self.frp);
    }

    /// Does a job for one monster after another, until Q or Esc escapes.
    async fn repeat(&mut self, job: Job) -> Result<()> {
        loop {
            match job {
                Job::Modify => self.modify().await?,
                Job::Add => self.add().await?,
                Job::Delete => self.delete().await?,
            }
        }
    }

    async fn add(&mut self) -> Result<()> {
        if self.frp.campaign.bestiary.monsters().len() >= MAX_MONSTERS {
            self.frp.report("NOT ADDED", Refusal::Full).await?;
            return Err(Stop::Escaped);
        }
        let prompt = name_prompt(at(MESSAGE_ROW, 23), "INPUT MONSTER NAME OR Q TO QUIT  ");
        let name = self.name_or_quit(prompt.with_default(self.added.name())).await?;
        self.added.set(Field::Name, &name);
        if name.is_empty() || self.refuses_name(&name, None) {
            return Ok(());
        }
        ask_for_fields(self.frp, MESSAGE_ROW, &mut self.added, &AFTER_NAME).await?;
        let monster = self.added;
        if self.confirms(&monster).await? {
            self.commit("Added", &monster, |campaign| campaign.bestiary.push(monster)).await?;
        }
        Ok(())
    }

    async fn modify(&mut self) -> Result<()> {
        let (position, mut monster) = self.look_up(22).await?;
        loop {
            ask_for_fields(self.frp, MESSAGE_ROW, &mut monster, &[Field::Name]).await?;
            monster.set(Field::Name, monster.name().trim());
            if !self.refuses_name(&monster.name(), Some(position)) {
                break;
            }
        }
        ask_for_fields(self.frp, MESSAGE_ROW, &mut monster, &AFTER_NAME).await?;
        if self.confirms(&monster).await? {
            let replace = |Campaign { bestiary, lore, .. }: &mut Campaign| {
                lore.rename(&bestiary.monsters()[position].name(), &monster.name());
                bestiary.replace(position, monster);
                Ok(())
            };
            self.commit("Changed", &monster, replace).await?;
        }
        Ok(())
    }

    async fn delete(&mut self) -> Result<()> {
        let (position, monster) = self.look_up(24).await?;
        let answer =
            Prompt::new(at(MESSAGE_ROW, 34), "Y TO DELETE  ").with_limit(1).text(self.frp).await?;
        if answer.eq_ignore_ascii_case("Y") {
            let remove = |Campaign { bestiary, lore, .. }: &mut Campaign| {
                bestiary.remove(position).map(|()| _ = lore.remove(&monster.name()))
            };
            self.commit("Deleted", &monster, remove).await?;
        }
        Ok(())
    }

    async fn name_or_quit(&mut self, mut prompt: Prompt) -> Result<String> {
        let name = prompt.text(self.frp).await?.trim().to_owned();
        if name.eq_ignore_ascii_case("Q") { Err(Stop::Escaped) } else { Ok(name) }
    }

    async fn look_up(&mut self, column: usize) -> Result<(usize, Monster)> {
        let prompt = name_prompt(at(MESSAGE_ROW, column), "MONSTER NAME OR Q TO QUIT  ");
        let entry = self.name_or_quit(prompt).await?;
        let position = resolve(self.frp, &entry).await?;
        let monster = self.frp.campaign.bestiary.monsters()[position];
        show_in_heading(self.frp, Some(&monster));
        self.show(&monster);
        Ok((position, monster))
    }

    /// Says so if `name` would be new to the monster at `own` and another has it.
    fn refuses_name(&mut self, name: &str, own: Option<usize>) -> bool {
        let bestiary = &self.frp.campaign.bestiary;
        let is_unchanged = own.is_some_and(|own| bestiary.monsters()[own].name() == name);
        let is_taken = !is_unchanged && bestiary.find(name).is_some_and(|other| Some(other) != own);
        if is_taken {
            self.frp.notify(format!("There is already a monster named {}", name.to_uppercase()));
        }
        is_taken
    }

    async fn confirms(&mut self, monster: &Monster) -> Result<bool> {
        self.show(monster);
        self.frp.say(at(MESSAGE_ROW, 34), "SAVE? (Y/N)");
        self.frp.yes_or_no().await
    }

    async fn commit(
        &mut self,
        verb: &str,
        monster: &Monster,
        change: impl FnOnce(&mut Campaign) -> std::result::Result<(), Refusal>,
    ) -> Result<()> {
        if let Err(refusal) = change(&mut self.frp.campaign) {
            return self.frp.report("NOT CHANGED", refusal).await;
        }
        self.changed = true;
        // The whole record goes into the log, from where a mistake can be typed back in.
        let fields = AFTER_NAME.map(|field| monster.get(field)).join(", ");
        self.frp.record(&format!("{verb} monster {}: {fields}", monster.name()));
        self.frp.campaign.bestiary.sort();
        Ok(())
    }

    fn show(&self, monster: &Monster) {
        self.begin();
        let [
            armor,
            hit_dice,
            damage,
            attacks,
            size,
            movement,
            treasure,
            experience,
            lair,
            alignment,
        ] = AFTER_NAME.map(|field| monster.get(field));
        let lines = [
            format!("NAME  {}", monster.name()),
            format!("AC  {armor}"),
            format!("HIT DICE  {hit_dice}"),
            format!("DAMAGE  {damage}"),
            format!("#ATKS/ROUND  {attacks}"),
            format!("SIZE {size}  MOVEMENT {movement}"),
            format!("TREASURE TYPES {treasure}"),
            format!("EXPERIENCE PTS.{experience}"),
            format!("PROBABILITY IN LAIR {lair}"),
            format!("ALIGNMENT/INT {alignment}"),
        ];
        for (line, row) in lines.iter().zip(4..) {
            self.frp.write(at(row, 2), line);
        }
    }
}

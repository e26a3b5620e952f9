//! Which cells of a row each field is read from.

use super::super::columns::Column;
use super::super::markup::{mended, plain, tidy};
use super::super::report::Change::{Guessed, Shortened};
use super::super::table::Row;
use super::armor::{self, ArmorScale};
use super::reading::Reading;
use super::round::Round;
use super::{attacks, details, experience, hit_dice, prose, treasure};
use crate::programs::frp::rules::statistics::HitDice;

/// No more of a statistic than this is read, which is several times the longest in published lists.
const LONGEST_STATISTIC: usize = 500;
/// Nor of prose, in characters.
pub const LONGEST_TEXT: usize = 8000;

/// A field's source, and what it comes to.
type Sourced = (String, Reading);

pub struct Cells<'a> {
    pub row: &'a Row,
}

impl Cells<'_> {
    /// Each field, in the order of the record.
    pub fn read(&self, name: Reading, scale: ArmorScale, is_judged: bool) -> [Sourced; 11] {
        let (armor_column, own_scale) = armor::source(self.row);
        let armor = self.field([armor_column], |[class]| {
            armor::read(class, own_scale.unwrap_or(scale), is_judged || own_scale.is_some())
        });
        let hit_dice = self.field([Column::HitDice, Column::HitPoints], |[dice, points]| {
            hit_dice::read(dice, points, self.row.cells.contains_key(&Column::Actions))
        });
        let varies = matches!(HitDice::parse(&hit_dice.1.0), Some(HitDice::Variable { .. }));
        let (count, damage) = self.round();
        [
            (self.source(&[Column::Name]), name),
            armor,
            hit_dice,
            damage,
            (String::new(), Reading::converted(count)),
            self.field([Column::Treasure], |[types]| treasure::read(types)),
            self.field([Column::Size], |[size]| details::size(size)),
            self.field([Column::LairChance], |[chance]| details::lair_chance(chance)),
            self.field([Column::Movement], |[rates]| details::movement(rates)),
            self.field([Column::Alignment, Column::Intelligence], |[alignment, intelligence]| {
                details::mind(alignment, intelligence)
            }),
            self.experience(varies),
        ]
    }

    fn round(&self) -> (String, Sourced) {
        let has = |column| !self.row.get(column).trim().is_empty();
        let lists = [Column::Attacks, Column::Actions, Column::AttackCount];
        let text = |column| format!("{:.LONGEST_TEXT$}", plain(self.row.get(column)));
        let told = lists.into_iter().find(|&it| {
            !has(Column::Damage)
                && prose::is_prose(&text(it), it == Column::Actions && !has(Column::Attacks))
        });
        let listed = lists.into_iter().find(|&it| has(it)).unwrap_or(Column::Attacks);
        let mut count = String::new();
        let (_, damage) =
            self.field([told.unwrap_or(listed), Column::Damage], |[attacks, damage]| {
                let round = match told {
                    Some(column) => prose::read(&text(column)),
                    // Sentences that tell of no hit.
                    None if listed == Column::Actions
                        && damage.is_empty()
                        && attacks.contains(". ") =>
                    {
                        Round::special("Special")
                    }
                    None => attacks::read(attacks, damage),
                };
                count = round.count;
                round.damage
            });
        let read = told.unwrap_or(listed);
        let stated = tidy(self.row.get(Column::AttackCount));
        let disagrees = read != Column::AttackCount && !stated.is_empty() && stated != count;
        let has_more = [Column::Attacks, Column::Actions].iter().any(|&it| it != read && has(it));
        let source =
            self.source(&[Column::AttackCount, Column::Attacks, Column::Damage, Column::Actions]);
        (count, (source, damage.marked_if(has_more, Shortened).marked_if(disagrees, Guessed)))
    }

    fn experience(&self, hit_dice_vary: bool) -> Sourced {
        let columns = [Column::Experience, Column::RatedExperience, Column::Challenge];
        let column = columns.into_iter().find(|&it| !self.row.get(it).trim().is_empty());
        let column = column.unwrap_or(Column::Experience);
        self.field([column], |[text]| {
            let points = experience::of_challenge(text, column == Column::RatedExperience);
            match column {
                Column::Experience => experience::read(text, hit_dice_vary),
                _ => experience::read(&points.unwrap_or_default(), hit_dice_vary),
            }
        })
    }

    /// Reads a field from its cells, after undoing what a spreadsheet did to them.
    fn field<const N: usize>(
        &self,
        columns: [Column; N],
        read: impl FnOnce([&str; N]) -> Reading,
    ) -> Sourced {
        let (mut is_cut, mut is_mended) = (false, false);
        let cells = columns.map(|column| {
            let mut text = tidy(self.row.get(column));
            is_cut |= text.len() > LONGEST_STATISTIC;
            text.truncate(LONGEST_STATISTIC);
            let mended = mended(&text);
            is_mended |= mended.is_some();
            mended.unwrap_or(text)
        });
        let reading = read(cells.each_ref().map(String::as_str));
        (self.source(&columns), reading.marked_if(is_cut, Shortened).marked_if(is_mended, Guessed))
    }

    fn source(&self, columns: &[Column]) -> String {
        let cells = columns.iter().map(|&column| plain(self.row.get(column)));
        let source = Vec::from_iter(cells.filter(|cell| !cell.is_empty())).join(" | ");
        format!("{source:.LONGEST_TEXT$}")
    }
}

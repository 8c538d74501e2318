id: waki-ibn-al-jarrah
name:
  ar: وكيع بن الجراح
  en: Waki ibn al-Jarrah
  translit: Wakīʻ ibn al-Jarrāḥ
born: 129
died: 197
prominence: 3
tradition: sunni
regions:
  - iraq
teachers:
  - sufyan-al-thawri
aliases:
  known-as:
    - وكيع
  full:
    - وكيع بن الجراح بن مليح
  kunya:
    - أبو سفيان
  nisba:
    - الرؤاسي
    - الكوفي
ids:
  shamela: 306
  openiti: 0197WakicIbnJarrah
  wikidata: Q12251200
  tdv: veki-b-cerrah
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - born
      - died
      - teachers
review:
  status: model-labelled

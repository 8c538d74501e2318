id: ibn-wahb
name:
  ar: ابن وهب
  en: Ibn Wahb
  translit: Ibn Wahb
born: 125
died: 197
prominence: 3
school: maliki
tradition: sunni
regions:
  - egypt
teachers:
  - malik-ibn-anas
  - al-layth-ibn-sad
aliases:
  full:
    - عبد الله بن وهب بن مسلم
  kunya:
    - أبو محمد
  nisba:
    - المصري
    - القرشي
    - الفهري
    - المالكي
ids:
  shamela: 295
  openiti: 0197IbnWahbQurashi
  wikidata: Q3147461
  tdv: ibn-vehb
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

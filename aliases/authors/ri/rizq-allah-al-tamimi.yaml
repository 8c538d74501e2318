id: rizq-allah-al-tamimi
name:
  ar: رزق الله التميمي
  en: Rizq Allah al-Tamimi
died: 488
prominence: 2
school: hanbali
regions:
  - iraq
aliases:
  full:
    - رزق الله بن عبد الوهاب بن عبد العزيز
  kunya:
    - أبو محمد
  nisba:
    - التميمي
ids:
  shamela: 2237
  openiti: 0488IbnWahhabHanbali
sources:
  - work: hadiyya
    at: 1/367
    for:
      - name
      - died
      - school
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-al-sabbah-al-zafarani
name:
  ar: ابن الصباح الزعفراني
  en: Ibn al-Sabbah al-Za'farani
died: 260
prominence: 2
school: shafii
regions:
  - iraq
teachers:
  - al-shafii
aliases:
  full:
    - الحسن بن محمد بن الصباح
  kunya:
    - أبو علي
  nisba:
    - الزعفراني
    - البغدادي
ids:
  shamela: 548
  openiti: 0260AbuCaliZacfarani
  tdv: zaferani
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
      - teachers
review:
  status: model-labelled

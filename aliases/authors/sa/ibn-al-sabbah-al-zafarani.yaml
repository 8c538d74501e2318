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
  - work: kahhala
    at: 3/284
    for:
      - name
      - died
  - work: zirikli
    at: ابن الصباح الزعفراني
    for:
      - name
    says:
      died: 259
  - work: taqrib
    at: "1281"
    for:
      - name
  - work: tdv
    at: zaferani
    for:
      - died
      - teachers
  - work: shamela
    for:
      - died
review:
  status: model-labelled

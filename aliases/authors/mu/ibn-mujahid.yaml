id: ibn-mujahid
name:
  ar: ابن مجاهد
  en: Ibn Mujahid
  translit: Ibn Mujāhid
born: 245
died: 324
prominence: 3
tradition: sunni
regions:
  - iraq
aliases:
  full:
    - أحمد بن موسى بن العباس بن مجاهد
  kunya:
    - أبو بكر
  nisba:
    - التميمي
    - البغدادي
ids:
  shamela: 1612
  openiti: 0324IbnMujahid
  wikidata: Q4670097
  tdv: ibn-mucahid
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

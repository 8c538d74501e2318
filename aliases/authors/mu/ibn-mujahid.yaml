id: ibn-mujahid
name:
  ar: ابن مجاهد
  en: Ibn Mujahid
  translit: Ibn Mujāhid
born: 245
died: 324
prominence: 3
tradition: sunni
fields:
  - reciter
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
  - work: kahhala
    at: 2/188
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/59
    for:
      - name
      - born
    says:
      died: 323
  - work: tdv
    at: ibn-mucahid
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-zakariyya-al-tibrizi
name:
  ar: أبو زكريا التبريزي
  en: Abu Zakariyya al-Tibrizi
born: 421
died: 502
prominence: 2
aliases:
  known-as:
    - الخطيب التبريزي
  full:
    - يحيى بن علي بن محمد
  kunya:
    - أبو زكريا
  laqab:
    - الخطيب
  nisba:
    - التبريزي
    - الشيباني
ids:
  shamela: 1759
  openiti: 0502IbnCaliTabriziShaybani
  viaf: "265481188"
  lc: n85142433
  tdv: tebrizi-hatib
sources:
  - work: kahhala
    at: 13/214
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/519
    for:
      - name
      - born
      - died
  - work: tdv
    at: tebrizi-hatib
    for:
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

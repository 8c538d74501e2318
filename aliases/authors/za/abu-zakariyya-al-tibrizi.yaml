id: abu-zakariyya-al-tibrizi
name:
  ar: أبو زكريا التبريزي
  en: Abu Zakariyya al-Tibrizi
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
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

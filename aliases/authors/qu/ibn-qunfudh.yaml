id: ibn-qunfudh
name:
  ar: ابن قنفذ
  en: Ibn Qunfudh
died: 810
prominence: 2
school: maliki
regions:
  - maghrib
aliases:
  known-as:
    - ابن قنفذ القسنطيني
  ism:
    - أحمد
  kunya:
    - أبو العباس
  nisba:
    - القسنطيني
ids:
  shamela: 675
  openiti: 0809IbnQunfudh
  tdv: ibn-kunfuz
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

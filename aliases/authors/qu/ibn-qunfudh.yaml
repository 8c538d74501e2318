id: ibn-qunfudh
name:
  ar: ابن قنفذ
  en: Ibn Qunfudh
born: 740
died: 810
prominence: 2
school: maliki
regions:
  - maghrib
aliases:
  known-as:
    - ابن قنفذ القسنطيني
  full:
    - أحمد بن حسين بن علي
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
  - work: kahhala
    at: 1/205
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/117
    for:
      - born
      - died
      - school
  - work: zirikli
    at: ابن قنفذ
    for:
      - name
      - aliases
      - born
      - died
  - work: tdv
    at: ibn-kunfuz
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

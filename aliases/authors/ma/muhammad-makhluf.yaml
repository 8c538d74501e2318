id: muhammad-makhluf
name:
  ar: محمد مخلوف
  en: Muhammad Makhluf
died: 1360
prominence: 2
school: maliki
aliases:
  full:
    - محمد بن محمد بن عمر مخلوف
  nisba:
    - المالكي
    - التونسي
ids:
  shamela: 2615
  openiti: 1360IbnQasimMakhluf
  tdv: muhammed-mahluf
sources:
  - work: tdv
    at: muhammed-mahluf
    for:
      - name
  - work: shamela
    for:
      - died
review:
  status: model-labelled

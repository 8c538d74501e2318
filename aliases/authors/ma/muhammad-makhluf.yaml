id: muhammad-makhluf
name:
  ar: محمد مخلوف
  en: Muhammad Makhluf
died: 1360
prominence: 2
aliases:
  full:
    - محمد بن محمد بن عمر مخلوف
  nisba:
    - المالكي
    - التونسي
ids:
  shamela: 2615
  openiti: 1360IbnQasimMakhluf
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

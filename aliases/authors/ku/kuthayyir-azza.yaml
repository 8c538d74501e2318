id: kuthayyir-azza
name:
  ar: كثير عزة
  en: Kuthayyir Azza
  translit: Kuthayyir ʻAzzah
died: 105
prominence: 3
regions:
  - hijaz
aliases:
  full:
    - كثير بن عبد الرحمن
  nisba:
    - الخزاعي
ids:
  openiti: 0105KuthayyirCazza
  tdv: kuseyyir
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

id: kuthayyir-azza
name:
  ar: كثير عزة
  en: Kuthayyir Azza
  translit: Kuthayyir ʻAzzah
died: 105
prominence: 3
fields:
  - poet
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
  - work: kahhala
    at: 8/141
    for:
      - name
      - died
  - work: hadiyya
    at: 1/837
    for:
      - name
      - died
  - work: tdv
    at: kuseyyir
    for:
      - died
review:
  status: model-labelled

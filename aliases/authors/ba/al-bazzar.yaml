id: al-bazzar
name:
  ar: البزار
  en: al-Bazzar
  translit: al-Bazzār
born: after 210
died: 292
prominence: 3
tradition: sunni
regions:
  - iraq
aliases:
  full:
    - أحمد بن عمرو بن عبد الخالق
  kunya:
    - أبو بكر
  nisba:
    - البزار
    - العتكي
    - البصري
ids:
  shamela: 289
  openiti: 0292AbuBakrBazzar
  tdv: bezzar
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

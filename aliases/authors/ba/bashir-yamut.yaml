id: bashir-yamut
name:
  ar: بشير يموت
  en: Bashir Yamut
died: after 1347
prominence: 1
aliases:
  nisba:
    - البيروتي
ids:
  shamela: 1251
  openiti: 1347BashirYamut
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: abu-dawud-sulayman-ibn-najah
name:
  ar: سليمان بن نجاح
  en: Sulayman ibn Najah
died: 496
prominence: 2
aliases:
  full:
    - سليمان بن نجاح
  kunya:
    - أبو داود
  nisba:
    - الأندلسي
    - الأموي
ids:
  shamela: 2501
  openiti: 0496IbnNajahAndalusi
  tdv: ebu-davud-suleyman-b-necah
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

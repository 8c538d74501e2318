id: abu-dawud-sulayman-ibn-najah
name:
  ar: سليمان بن نجاح
  en: Sulayman ibn Najah
born: 413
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
  - work: kahhala
    at: 4/278
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 1/398
    for:
      - name
      - died
  - work: zirikli
    at: سليمان بن نجاح
    for:
      - name
      - born
      - died
  - work: tdv
    at: ebu-davud-suleyman-b-necah
    for:
      - name
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

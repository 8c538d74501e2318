id: al-sari-ibn-sahl
name:
  ar: السري بن سهل
  en: al-Sari ibn Sahl
died: 346
prominence: 1
aliases:
  nisba:
    - الجنديسابوري
ids:
  shamela: 2270
  openiti: 0346IbnSahlJundisaburi
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

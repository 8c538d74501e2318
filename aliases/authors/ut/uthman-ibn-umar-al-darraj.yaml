id: uthman-ibn-umar-al-darraj
name:
  ar: عثمان بن عمر الدراج
  en: Uthman ibn Umar al-Darraj
died: 361
prominence: 1
aliases:
  full:
    - عثمان بن عمر بن خفيف
  laqab:
    - الدراج
ids:
  shamela: 1832
  openiti: 0361IbnCumarDarraj
sources:
  - work: shamela
    for:
      - died
review:
  status: model-labelled

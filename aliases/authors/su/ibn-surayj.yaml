id: ibn-surayj
name:
  ar: ابن سريج
  en: Ibn Surayj
  translit: Ibn Surayj
died: 306
prominence: 3
school: shafii
regions:
  - iraq
aliases:
  full:
    - أحمد بن عمر بن سريج
  kunya:
    - أبو العباس
ids:
  openiti: 0306CumarIbnSurayj
  tdv: ibn-sureyc-ebul-abbas
sources:
  - work: tdv
    for:
      - died
review:
  status: model-labelled

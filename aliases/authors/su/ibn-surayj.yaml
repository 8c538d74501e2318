id: ibn-surayj
name:
  ar: ابن سريج
  en: Ibn Surayj
  translit: Ibn Surayj
died: 306
prominence: 3
school: shafii
fields:
  - jurist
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
  - work: kahhala
    at: 2/31
    for:
      - name
      - died
  - work: hadiyya
    at: 1/57
    for:
      - name
      - died
      - school
  - work: tdv
    at: ibn-sureyc-ebul-abbas
    for:
      - name
      - died
review:
  status: model-labelled

id: jamil-buthayna
name:
  ar: جميل بثينة
  en: Jamil Buthayna
  translit: Jamīl Buthaynah
died: 82
prominence: 3
fields:
  - poet
regions:
  - hijaz
aliases:
  full:
    - جميل بن عبد الله بن معمر
  nisba:
    - العذري
ids:
  openiti: 0082JamilButhayna
  tdv: cemil--arap-sairi
sources:
  - work: kahhala
    at: 3/160
    for:
      - name
      - died
  - work: hadiyya
    at: 1/258
    for:
      - died
  - work: tdv
    at: cemil--arap-sairi
    for:
      - died
review:
  status: model-labelled

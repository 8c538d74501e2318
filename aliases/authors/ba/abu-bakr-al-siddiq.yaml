id: abu-bakr-al-siddiq
name:
  ar: أبو بكر الصديق
  en: Abu Bakr al-Siddiq
  translit: Abū Bakr al-Ṣiddīq
died: 13
prominence: 5
fields:
  - statesman
regions:
  - hijaz
aliases:
  known-as:
    - أبو بكر بن أبي قحافة
  full:
    - عبد الله بن عثمان بن عامر
  nisba:
    - التيمي
    - القرشي
ids:
  tdv: ebu-bekir
sources:
  - work: taqrib
    at: "3467"
    for:
      - name
  - work: tdv
    at: ebu-bekir
    for:
      - died
review:
  status: model-labelled

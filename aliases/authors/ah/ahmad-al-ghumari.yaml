id: ahmad-al-ghumari
name:
  ar: أحمد بن الصديق الغماري
  en: Ahmad ibn al-Siddiq al-Ghumari
died: 1380
prominence: 2
aliases:
  known-as:
    - أحمد الغماري
    - الغماري
  full:
    - أحمد بن محمد بن الصديق
  kunya:
    - أبو الفيض
  nisba:
    - الغماري
    - الحسني
ids:
  shamela: 2814
  lc: n80119537
sources:
  - work: kahhala
    at: 13/368
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

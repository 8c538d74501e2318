id: abu-al-qasim-al-kabi
name:
  ar: أبو القاسم الكعبي
  en: Abu al-Qasim al-Ka'bi
died: 319
prominence: 2
aliases:
  known-as:
    - الكعبي
    - أبو القاسم البلخي
  full:
    - عبد الله بن أحمد بن محمود
  kunya:
    - أبو القاسم
  nisba:
    - الكعبي
    - البلخي
    - المعتزلي
ids:
  shamela: 2910
  openiti: 0319AbuQasimKacbi
  wikidata: Q20180742
  tdv: kabi
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

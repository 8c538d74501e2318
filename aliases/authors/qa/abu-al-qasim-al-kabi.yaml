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
  - work: kahhala
    at: 6/31
    for:
      - died
  - work: hadiyya
    at: 1/444
    for:
      - name
    says:
      died: 317
  - work: tdv
    at: kabi
    for:
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled

id: ibn-sana-al-mulk
name:
  ar: ابن سناء الملك
  en: Ibn Sana al-Mulk
died: 608
prominence: 2
aliases:
  full:
    - هبة الله بن جعفر
  kunya:
    - أبو القاسم
  nisba:
    - السعدي
    - المصري
ids:
  shamela: 809
  openiti: 0608IbnSanaMulk
  wikidata: Q6536185
  tdv: ibn-senaulmulk
sources:
  - work: shamela
    for:
      - died
  - work: tdv
    for:
      - died
review:
  status: model-labelled

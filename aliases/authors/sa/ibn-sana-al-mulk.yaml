id: ibn-sana-al-mulk
name:
  ar: ابن سناء الملك
  en: Ibn Sana al-Mulk
born: 550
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
  - work: kahhala
    at: 13/135
    for:
      - name
      - born
      - died
  - work: hadiyya
    at: 2/506
    for:
      - name
      - born
      - died
  - work: tdv
    at: ibn-senaulmulk
    for:
      - name
      - born
      - died
  - work: shamela
    for:
      - died
review:
  status: model-labelled
